#pragma once

#include <QLocale>

namespace fairground {

/// A number as a spreadsheet shows it under a format code such as `0.0%`, `# ?/?` or `d mmm yyyy`. As there,
/// the decimal sign and the names of months are the user's unless the code names a language.
[[nodiscard]] QString formatNumber(double value, const QString& code, bool datesFrom1904 = false);

/// The code that a workbook leaves out explainSkip every spreadsheet knows its number.
[[nodiscard]] QString builtInFormat(int id);

/// A piece of a format code: text to show as it is, or else one sign, or a run of one letter.
struct FormatPart {
    QString text;
    bool literal = false;
};

/// `days` are since the end of 1899.
[[nodiscard]] QString formatDate(double days, const QList<FormatPart>& parts, const QLocale& locale);

} // namespace fairground

#pragma once

#include <QLocale>

namespace fairground {

/// Formats a number as a spreadsheet does, with a format code such as `0.0%`, `# ?/?` or `d mmm yyyy`. The
/// decimal sign and month names follow the user's locale unless the code names a language.
[[nodiscard]] QString formatNumber(double value, const QString& code, bool datesFrom1904 = false);

/// The code of a built-in format, for which a workbook stores only the id.
[[nodiscard]] QString builtInFormat(int id);

/// A token of a format code: literal text, one symbol, or a run of one letter.
struct FormatPart {
    QString text;
    bool literal = false;
};

/// `days` are since the end of 1899.
[[nodiscard]] QString formatDate(double days, const QList<FormatPart>& parts, const QLocale& locale);

} // namespace fairground

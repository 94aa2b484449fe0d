#pragma once

#include <QStringList>

#include <functional>

// Where a text holds TeX: between `\(` `\)`, `\[` `\]`, or `$$` `$$`. A single `$` is money.
namespace fairground {

struct FormulaSpan {
    qsizetype start = 0;
    qsizetype end = 0;
    QString source; ///< With its brackets.

    [[nodiscard]] QString tex() const { return source.sliced(2, source.size() - 4); }
    [[nodiscard]] bool display() const { return !source.startsWith(u"\\("); }
    [[nodiscard]] bool standsAlone() const { return source.startsWith(u"\\["); }
};

/// Stands for a formula in a text that is being put in order or laid out.
inline constexpr QChar formulaMark{0xFFFC};

/// Any beyond `limits::formulas` stay text.
[[nodiscard]] QList<FormulaSpan> findFormulas(QStringView text);

[[nodiscard]] QString replaceFormulas(const QString& text,
                                      const std::function<QString(const FormulaSpan&)>& replacement);

/// The `\)` or `\]` that the text lacks, if any.
[[nodiscard]] QString missingFormulaEnd(const QString& text);

} // namespace fairground

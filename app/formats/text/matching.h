#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace fairground {

/// The option that reads as `key` does, or -1. Letter case, width, accents, a final full stop and the
/// spelling of a number count only where they tell two options apart.
[[nodiscard]] int optionWithText(const QStringList& options, const QString& key);

/// Replaces each match of `pattern` with what `replace` returns for its QRegularExpressionMatch.
template <typename Replace>
[[nodiscard]] QString replaceMatches(const QString& text, const QRegularExpression& pattern, Replace replace)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += replace(match);
        done = match.capturedEnd();
    }
    return result += QStringView(text).sliced(done);
}

} // namespace fairground

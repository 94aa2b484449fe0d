#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace fairground {

/// The option whose text matches `key`, or -1. Letter case, width, accents, a final full stop and number
/// formatting matter only when they distinguish two options.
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

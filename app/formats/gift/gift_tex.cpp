#include "formats/gift/gift_syntax.h"

#include "core/formula_spans.h"

#include <QRegularExpression>

namespace fairground::gift {
namespace {

/// An escaped brace where TeX wants an argument, or another escape that means nothing to TeX.
bool hasGiftEscapes(const QString& tex)
{
    static const QRegularExpression sign(
        R"((?:[_^]|\\\}|\\(?!(?:c[au]p|in|notin|su[bp]set\w*|setminus|left|[bB]igg?l?|mid|neq?|times|quad)\b)[a-zA-Z]+(?:\[\w*\])?)\\\{|\\[=~])");
    static const QRegularExpression doubledCommand(R"(\\\\[a-zA-Z]{2})");
    return tex.contains(sign) || (findUnescaped(tex, u"{") < 0 && tex.contains(doubledCommand));
}

/// False for an unterminated formula, which extends into the answers or the next formula.
bool isTerminated(const QString& tex)
{
    int depth = 1;
    return findClosing(tex, 0, depth) < 0 && depth == 1 && findUnescaped(tex, u"\\(") < 0 &&
           findAnswers(tex) < 0;
}

} // namespace

QString withTexEscaped(QStringView block, bool& doubtful)
{
    static const QRegularExpression special(R"(([\\{}=~#:]))");
    return replaceFormulas(block.toString(), [&](const FormulaSpan& span) -> QString {
        QString tex = span.tex();
        const bool bare = findUnescaped(tex, u"{") >= 0;
        // An exporter doubles the backslash of `\(` and `\[`, but dollar signs give no such clue.
        if ((!bare && span.source.startsWith(u'$')) || hasGiftEscapes(tex) || !isTerminated(tex))
            return span.source;
        doubtful = doubtful || (!bare && tex.contains(u"\\{"));
        return span.source.left(2) + tex.replace(special, R"(\\1)") + span.source.right(2);
    });
}

} // namespace fairground::gift

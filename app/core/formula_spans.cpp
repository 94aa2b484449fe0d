#include "core/formula_spans.h"

#include "core/size_limits.h"

namespace fairground {
namespace {

/// A backslash with what it escapes, a whole run of dollar signs, or else one character.
QStringView tokenAt(QStringView text, qsizetype at)
{
    if (text[at] == u'\\')
        return text.mid(at, 2);
    qsizetype end = at + 1;
    while (text[at] == u'$' && end < text.size() && text[end] == u'$')
        ++end;
    return text.sliced(at, end - at);
}

QStringView closerOf(QStringView token)
{
    if (token == u"\\(")
        return u"\\)";
    if (token == u"\\[")
        return u"\\]";
    return token == u"$$" ? token : QStringView();
}

/// Where the formula that starts here ends, or -1.
qsizetype endOf(QStringView text, qsizetype start, QStringView closer)
{
    for (qsizetype at = start + 2; at < text.size(); at += tokenAt(text, at).size()) {
        const QStringView token = tokenAt(text, at);
        // Four dollar signs end one formula and start the next.
        if (token == closer || (closer == u"$$" && token == u"$$$$"))
            return at + 2;
    }
    return -1;
}

} // namespace

QList<FormulaSpan> findFormulas(QStringView text)
{
    QList<FormulaSpan> spans;
    if (!text.contains(u'\\') && !text.contains(u'$'))
        return spans;
    QList<QStringView> absent;
    for (qsizetype at = 0; at < text.size() && spans.size() < limits::formulas;) {
        const QStringView token = tokenAt(text, at);
        const QStringView closer = closerOf(token);
        const bool opens = !closer.isEmpty() && !absent.contains(closer);
        const qsizetype end = opens ? endOf(text, at, closer) : -1;
        if (opens && end < 0)
            absent.append(closer);
        if (end >= 0 && !text.sliced(at + 2, end - at - 4).trimmed().isEmpty())
            spans.append({at, end, text.sliced(at, end - at).toString()});
        at = end >= 0 ? end : at + token.size();
    }
    return spans;
}

QString replaceFormulas(const QString& text, const std::function<QString(const FormulaSpan&)>& replacement)
{
    QString result;
    qsizetype done = 0;
    for (const FormulaSpan& span : findFormulas(text)) {
        result += text.sliced(done, span.start - done) + replacement(span);
        done = span.end;
    }
    return done == 0 ? text : result + text.sliced(done);
}

QString missingFormulaEnd(const QString& text)
{
    if (!text.contains(u'\\'))
        return {};
    for (qsizetype at = 0; at < text.size();) {
        const QStringView token = tokenAt(text, at);
        const QStringView closer = closerOf(token);
        const qsizetype end = closer.isEmpty() ? -1 : endOf(text, at, closer);
        if (end < 0 && closer.startsWith(u'\\'))
            return closer.toString();
        at = end >= 0 ? end : at + token.size();
    }
    return {};
}

} // namespace fairground

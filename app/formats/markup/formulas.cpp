#include "formats/markup/formulas.h"
#include "formats/content.h"

#include <QRegularExpression>

namespace fairground {
namespace {

bool isOneTerm(const QString& text)
{
    const auto isDigit = [](QChar c) { return c.isDigit() || c == u'.' || c == u','; };
    const bool bracketed = text.startsWith(u'(') && text.indexOf(u')') == text.size() - 1;
    return text.size() <= 1 || bracketed || std::ranges::all_of(text, isDigit);
}

QString grouped(const QString& text)
{
    return isOneTerm(text) ? text : u'(' + text + u')';
}

/// Above or below a bar, a letter with an index or a power needs no brackets.
QString fractionPart(const QString& text)
{
    static const QRegularExpression scripted(R"(\A\p{L}[₀-₉]*[⁰¹²³⁴-⁹]*\z)");
    return text.contains(scripted) ? text : grouped(text);
}

QString shifted(const QString& text, QStringView plain, QStringView moved, QChar sign)
{
    const QString core = text.trimmed();
    QString result;
    for (const QChar c : core) {
        const qsizetype at = plain.indexOf(c);
        if (at < 0 && !QStringView(u"®™°ºª*′″†").contains(c)) {
            result = sign + grouped(core);
            break;
        }
        result += at < 0 ? c : moved[at];
    }
    return text.endsWith(u' ') ? result + u' ' : result;
}

/// A fraction with no bar, as in a binomial coefficient.
bool isBarless(const Node& node)
{
    static const QRegularExpression none(R"(\A0+(?:\.0*)?[a-z%]*\z)");
    return (node.name == u"mfrac" && node.attribute(u"linethickness").contains(none)) ||
           (node.name == u"f" && node.child(u"fPr").child(u"type").attribute(u"val") == u"noBar");
}

/// False for any element that is not known to keep its meaning on one line.
bool fitsOneLine(const Node& node)
{
    static const QStringList mathMl =
        QString(
            "math semantics mrow mstyle mpadded mi mn mo ms mtext mspace mfrac msup msub msubsup munderover "
            "msqrt mroot mfenced")
            .split(u' ');
    static const QStringList word =
        QString(
            "oMath oMathPara r t e f num den sSup sSub sSubSup sub sup rad deg nary d func fName limLow lim "
            "box bookmarkStart bookmarkEnd proofErr lastRenderedPageBreak ins")
            .split(u' ');
    // A vector or a set of numbers differs from a plain letter only by its typeface.
    const bool plainLetters = QStringList{"", "normal", "italic"}.contains(node.attribute(u"mathvariant"));
    return (mathMl.contains(node.name) || word.contains(node.name)) && plainLetters && !isBarless(node) &&
           node.attribute(u"separators").trimmed().size() <= 1;
}

// Private-use characters that enclose a fraction until its neighbours are known.
constexpr QChar fractionStart{0xE000};
constexpr QChar fractionEnd{0xE001};

QString powerBase(const QString& text)
{
    const bool word = std::ranges::all_of(text, [](QChar c) { return c.isLetterOrNumber(); });
    return word || text.endsWith(u')') ? text : grouped(text);
}

/// MathML and Word list the parts in the same order, except for a root.
QString joinParts(const Node& node, const QStringList& parts)
{
    const QString& name = node.name;
    const auto is = [&](std::initializer_list<QStringView> names) {
        return std::find(names.begin(), names.end(), name) != names.end();
    };
    if (isBarless(node))
        return parts.join(u' ');
    if (is({u"mfrac", u"f"}))
        return fractionStart + fractionPart(parts.value(0)) + u'/' + fractionPart(parts.value(1)) +
               fractionEnd;
    if (is({u"msup", u"sSup"}))
        return powerBase(parts.value(0)) + raised(parts.value(1));
    if (is({u"msub", u"sSub", u"limLow"}))
        return parts.value(0) + lowered(parts.value(1));
    if (is({u"msubsup", u"munderover", u"sSubSup"}))
        return parts.value(0) + lowered(parts.value(1)) + raised(parts.value(2));
    if (name == u"msqrt")
        return u'√' + grouped(parts.join(QString()));
    if (is({u"mroot", u"rad"})) {
        const int degree = name == u"rad" ? 0 : 1;
        return raised(parts.value(degree)) + u'√' + grouped(parts.value(1 - degree));
    }
    if (name == u"nary")
        return node.find(u"chr").attribute(u"val", "∫") + lowered(parts.value(0)) + raised(parts.value(1)) +
               u' ' + parts.value(2);
    if (name == u"mspace")
        return " ";
    if (name == u"munder")
        return parts.value(0) + lowered(parts.value(1)) + u' ';
    if (name == u"mfenced")
        return node.attribute(u"open", "(") +
               parts.join(node.attribute(u"separators", ",").trimmed().left(1)) +
               node.attribute(u"close", ")");
    if (name == u"d") {
        const Node& style = node.child(u"dPr");
        return style.child(u"begChr").attribute(u"val", "(") +
               parts.join(style.child(u"sepChr").attribute(u"val", "|")) +
               style.child(u"endChr").attribute(u"val", ")");
    }
    if (is({u"mtable", u"m", u"eqArr"}))
        return u'[' + parts.join("; ").remove(u'&') + u']'; // Word aligns rows at that sign.
    return parts.join(is({u"mtr", u"mr", u"func"}) ? " " : "");
}

QString writeFormula(const Node& node, bool& lost)
{
    if (!node.exists())
        return node.text.trimmed().isEmpty() ? QString() : node.text;
    if (node.name.startsWith("annotation") || node.name.endsWith("Pr") || node.name == u"mphantom")
        return {};
    lost = lost || !fitsOneLine(node);
    QStringList parts;
    for (const Node& child : node.children) {
        if (child.exists() ? !child.name.endsWith("Pr") : !child.text.trimmed().isEmpty())
            parts.append(writeFormula(child, lost));
    }
    return joinParts(node, parts);
}

/// Adds spaces so that “1 1/2” does not become “11/2”, nor “1/2 x” become “1/2x”.
QString withFractionsApart(const QString& text)
{
    QString result;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool starts = text[at] == fractionStart;
        if (!starts && text[at] != fractionEnd) {
            result += text[at];
            continue;
        }
        const QStringView beside = starts ? QStringView(result).right(1) : QStringView(text).mid(at + 1, 1);
        if (!beside.isEmpty() && (beside[0].isLetterOrNumber() || beside[0] == (starts ? u')' : u'(')))
            result += u' ';
    }
    return result;
}

} // namespace

QString raised(const QString& text)
{
    return shifted(text, u"0123456789+-−–=()abcdefghijklmnoprstuvwxyz",
                   u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ", u'^');
}

QString lowered(const QString& text)
{
    return shifted(text, u"0123456789+-−–=()aehijklmnoprstuvx", u"₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", u'_');
}

QString formulaText(const Node& formula, quint8& losses)
{
    bool lost = false;
    QString text = withFractionsApart(writeFormula(formula, lost));
    losses |= lost ? LostFormula : 0;
    // The invisible operators, such as “times”.
    text.removeIf([](QChar c) { return c.unicode() >= 0x2061 && c.unicode() <= 0x2064; });
    return text;
}

QString mathMlText(const Node& formula, quint8& losses)
{
    quint8 lostHere = 0;
    QString text = formulaText(formula, lostHere);
    for (const Node* note : lostHere != 0 ? formula.findAll(u"annotation") : QList<const Node*>()) {
        if (note->attribute(u"encoding").endsWith("tex", Qt::CaseInsensitive) &&
            !note->allText().trimmed().isEmpty())
            return "\\(" + note->allText().trimmed() + "\\)";
    }
    losses |= lostHere;
    return text;
}

QString formulaAfter(QStringView before, const QString& formula)
{
    const bool joins = !before.isEmpty() && before.back().isDigit() && formula.contains(u'/') &&
                       (formula[0].isLetterOrNumber() || formula[0] == u'(');
    return joins ? u' ' + formula : formula;
}

QString listNumber(int number, const QString& style)
{
    static const QStringList roman = QString("i ii iii iv v vi vii viii ix x").split(u' ');
    QString text = QString::number(number);
    if (style.compare(u"a", Qt::CaseInsensitive) == 0 && number >= 1 && number <= 26)
        text = QChar(u'a' + number - 1);
    if (style.compare(u"i", Qt::CaseInsensitive) == 0 && number >= 1 && number < 40)
        text = QString(number / 10, u'x') + roman.value(number % 10 - 1);
    return style.isUpper() ? text.toUpper() : text;
}

} // namespace fairground

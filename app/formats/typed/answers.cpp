#include "formats/typed/answers.h"

#include "core/problem.h"
#include "formats/text/vocabulary.h"

#include <QRegularExpression>

namespace fairground {
namespace {

using Options = QList<TypedOption>;

QStringList textsOf(const Options& options)
{
    QStringList texts;
    for (const TypedOption& option : options)
        texts.append(option.content.text);
    return texts;
}

template <typename Test>
QList<int> placesWhere(const Options& options, Test test)
{
    QList<int> places;
    for (int at = 0; at < options.size(); ++at) {
        if (test(options[at]))
            places.append(at);
    }
    return places;
}

/// Matches an option's label of the same kind, or else uses the label's position.
int optionWithLabel(const Options& options, const Label& label)
{
    const auto same = [&](const TypedOption& option) {
        return option.label && option.label->script == label.script && option.label->place == label.place;
    };
    const auto alike = [&](const TypedOption& option) {
        return option.label && option.label->looksLike(label);
    };
    QList<int> places = placesWhere(options, same);
    if (places.isEmpty())
        places = placesWhere(options, alike);
    if (places.size() == 1)
        return places.first();
    if (label.place < 0 || label.place >= options.size())
        return -1;
    // With A, B, D and the key C, either the label or the key is mistyped.
    const std::optional<Label>& there = options[label.place].label;
    const bool skipsOne = places.isEmpty() && there && there->script == label.script &&
                          there->place == label.place + 1 &&
                          options.first().label.value_or(label).place == 0 &&
                          options.value(label.place + 1).label.value_or(label).place != there->place;
    return skipsOne ? -1 : label.place;
}

struct KeyResult {
    int right = -1;
    QString fault = {};
    QString remainder = {}; ///< Any further text in the key, used as the explanation.
};

KeyResult ambiguousKey(const QString& key)
{
    return {-1, TypedQuizReader::tr("The answer “%1” could mean two different options.").arg(excerpt(key))};
}

/// Reads “B) Nile”, “B (Nile)” or “B, because it is longer”.
KeyResult readLabelAndText(const Options& options, const QString& key)
{
    static const QRegularExpression shape(
        R"(\A\(?(\w|\S)ـ?(?:\)|[.．、:,，]|\s[(–—-]|（)\s*(.+?)\z|\A(\w)\s+(.+)\z)",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = shape.match(key);
    const auto label = labelOf(match.captured(1) + match.captured(3));
    if (!label)
        return {-1, unmatchedKeyMessage(key)};
    const int right = optionWithLabel(options, *label);
    QString rest = match.captured(2) + match.captured(4);
    if (rest.count(u')') > rest.count(u'(') || rest.count(u'）') > rest.count(u'（'))
        rest.chop(1);
    const int named = optionWithText(textsOf(options), rest);
    const bool decimal = label->isNumber() && key.size() > 2 && key[2].isDigit();
    // The “A” in “A whale” is not a label, unless “whale” is option A.
    if (right < 0 || decimal ||
        (match.capturedLength(3) > 0 && named != right &&
         (key[0].isLower() || (label->place == 0 && !rest.startsWith("because")) || label->isNumber())))
        return {-1, unmatchedKeyMessage(key)};
    static const QRegularExpression another(R"((?:[,;&]|\s(?:and|y|e|et|und))\s*\(?([a-hA-H])\))");
    if (const auto second = labelOf(another.match(key).captured(1));
        second && optionWithLabel(options, *second) > right)
        return {-1, explainSkip(SkipReason::SeveralRight)};
    if (named >= 0)
        return named == right ? KeyResult{right} : ambiguousKey(key);
    return {right,
            {},
            rest.startsWith(options[right].content.text) &&
                    rest.size() < options[right].content.text.size() + 3
                ? QString()
                : rest};
}

KeyResult readKey(const Options& options, const QString& key)
{
    static const QRegularExpression roman(R"(\A\(?(?:i{1,3}|iv|vi{0,3})\)?\.?\z)");
    const bool isRoman = options.first().label.value_or(Label()).isNumber() && roman.match(key).hasMatch();
    const auto label = isRoman ? markerOf(QString(key + u')')).label : labelInKey(key);
    const int byLabel = label ? optionWithLabel(options, *label) : -1;
    const bool ownKind =
        label && options.first().label && options.first().label->isNumber() == label->isNumber();
    if (byLabel >= 0 && ownKind)
        return {byLabel};
    const int byText = optionWithText(textsOf(options), key);
    // If the options have letters, a number that equals an option's text means that option.
    if (byText >= 0)
        return byLabel < 0 || byLabel == byText || options.first().label ? KeyResult{byText}
                                                                         : ambiguousKey(key);
    const auto isNumeric = [](const TypedOption& option) {
        return !option.content.text.isEmpty() && option.content.text[0].isDigit();
    };
    if (byLabel >= 0 && !(label && label->isNumber() && std::ranges::all_of(options, isNumeric)))
        return {byLabel};
    return namesSeveral(key, options.size()) ? KeyResult{-1, explainSkip(SkipReason::SeveralRight)}
                                             : readLabelAndText(options, key);
}

QList<int> starredPlaces(const Options& options)
{
    const QList<int> places = placesWhere(options, std::mem_fn(&TypedOption::starred));
    return places.size() == options.size() ? QList<int>() : places;
}

/// The options with a mark in their text, which is removed, or else the emphasised ones.
QList<int> markedPlaces(Options& options, bool italicsMarkKey)
{
    Options bare = options;
    QList<int> places;
    for (int at = 0; at < bare.size(); ++at) {
        if (takeMark(bare[at].content.text))
            places.append(at);
    }
    if (!places.isEmpty() && places.size() < options.size()) {
        options = bare;
        return places;
    }
    QList<int> several;
    for (const char flag : {Highlighted, Bold, Underlined, Coloured, Italic}) {
        places =
            placesWhere(options, [flag](const TypedOption& option) { return (option.emphasis & flag) != 0; });
        if (places.size() == 1 && (flag != Italic || italicsMarkKey))
            return places;
        if (several.isEmpty() && places.size() < options.size() && flag != Italic)
            several = places;
    }
    return several;
}

/// Chinese exams put the key in brackets inside the question.
QString takeKeyFromStem(QString& stem)
{
    static const QRegularExpression bracketed(
        R"(（\s*([A-HＡ-Ｈ]{1,8})\s*）|\A\(\s*([A-H])\s*\)|\(\s*([A-H])\s*\)(?=[。.]?\z))");
    const QRegularExpressionMatch match = bracketed.match(stem);
    const bool chinese =
        std::any_of(stem.cbegin(), stem.cend(), [](QChar c) { return c.script() == QChar::Script_Han; });
    if (!match.hasMatch() || (!chinese && match.capturedLength(1) <= 0))
        return {};
    const QString key = match.captured(match.lastCapturedIndex());
    stem.replace(match.capturedStart(), match.capturedLength(), match.capturedStart() == 0 ? "" : "（　）");
    return key;
}

void addWithoutOptions(TypedQuestion& question, ImportBuilder& builder, const ImportBuilder::Fetch& fetch)
{
    ParsedQuestion& parsed = question.parsed;
    if (const auto truth = truthOf(question.key)) {
        parsed.makeTrueOrFalse(*truth);
        builder.add(std::move(parsed), fetch);
    } else {
        builder.skip(parsed.origin, explainSkip(SkipReason::NoOptions), parsed.stem.text);
    }
}

/// `marked` are the options with a star before their label.
KeyResult readKeys(TypedQuestion& question, const QList<int>& marked)
{
    KeyResult result = readKey(question.options, question.key);
    const int second =
        question.secondKey.isEmpty() ? -1 : readKey(question.options, question.secondKey).right;
    if (result.right < 0)
        return result;
    if ((second >= 0 && second != result.right) || (!marked.isEmpty() && marked != QList{result.right}))
        return {-1, TypedQuizReader::tr("Two different options are given as the answer.")};
    if (second < 0 && !question.secondKey.isEmpty())
        result.remainder = question.secondKey;
    // A tick that stayed on the right option would give it away. A star may be the `*` of `int*`.
    Options bare = question.options;
    static const QRegularExpression pointer(R"(\A(?:\*+[a-z_]\w*|[a-z_].*\w\*+)\z)");
    const bool inCode = bare[result.right].content.text.contains(pointer);
    if (!question.literal && !inCode && markedPlaces(bare, false) == QList{result.right})
        question.options = bare;
    return result;
}

} // namespace

void addTypedQuestion(TypedQuestion question, ImportBuilder& builder, const ImportBuilder::Fetch& fetch)
{
    if (question.options.isEmpty()) {
        addWithoutOptions(question, builder, fetch);
        return;
    }
    ParsedQuestion& parsed = question.parsed;
    QList<int> right = starredPlaces(question.options);
    if (right.isEmpty() && question.key.isEmpty())
        right = markedPlaces(question.options, question.italicsMarkKey);
    if (right.isEmpty() && question.key.isEmpty())
        question.key = takeKeyFromStem(parsed.stem.text);
    if (!question.key.isEmpty()) {
        const KeyResult result = readKeys(question, right);
        if (result.right < 0) {
            builder.skip(parsed.origin, result.fault, parsed.stem.text);
            return;
        }
        right = {result.right};
        if (parsed.explanation.isEmpty())
            parsed.explanation = result.remainder;
    }
    for (int at = 0; at < question.options.size(); ++at)
        parsed.options.append({question.options[at].content, right.contains(at)});
    builder.add(std::move(parsed), fetch);
}

} // namespace fairground

#include "formats/typed/answers.h"

#include "core/problem.h"
#include "formats/text/matching.h"
#include "formats/text/vocabulary.h"
#include "formats/typed/page.h"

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

/// By its own label if it has the same kind, or else by its place.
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

struct Reading {
    int right = -1;
    QString fault = {};
    QString remainder = {}; ///< What the key says besides, which explains it.
};

Reading twoReadings(const QString& key)
{
    return {-1, Typed::tr("The answer “%1” could mean two different options.").arg(excerpt(key))};
}

/// “B) Nile”, “B (Nile)” or “B, explainSkip it is longer”.
Reading readLabelAndText(const Options& options, const QString& key)
{
    static const QRegularExpression shape(
        R"(\A\(?(\w|\S)ـ?(?:\)|[.．、:,，]|\s[(–—-]|（)\s*(.+?)\z|\A(\w)\s+(.+)\z)",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = shape.match(key);
    const auto label = labelOf(match.captured(1) + match.captured(3));
    if (!label)
        return {-1, keyNamesNothing(key)};
    const int right = optionWithLabel(options, *label);
    QString rest = match.captured(2) + match.captured(4);
    if (rest.count(u')') > rest.count(u'(') || rest.count(u'）') > rest.count(u'（'))
        rest.chop(1);
    const int named = optionWithText(textsOf(options), rest);
    const bool decimal = label->isNumber() && key.size() > 2 && key[2].isDigit();
    // “A whale” is no label, unless “whale” is option A.
    if (right < 0 || decimal ||
        (match.capturedLength(3) > 0 && named != right &&
         (key[0].isLower() || (label->place == 0 && !rest.startsWith("because")) || label->isNumber())))
        return {-1, keyNamesNothing(key)};
    static const QRegularExpression another(R"((?:[,;&]|\s(?:and|y|e|et|und))\s*\(?([a-hA-H])\))");
    if (const auto second = labelOf(another.match(key).captured(1));
        second && optionWithLabel(options, *second) > right)
        return {-1, explainSkip(SkipReason::SeveralRight)};
    if (named >= 0)
        return named == right ? Reading{right} : twoReadings(key);
    return {right,
            {},
            rest.startsWith(options[right].content.text) &&
                    rest.size() < options[right].content.text.size() + 3
                ? QString()
                : rest};
}

Reading readKey(const Options& options, const QString& key)
{
    static const QRegularExpression roman(R"(\A\(?(?:i{1,3}|iv|vi{0,3})\)?\.?\z)");
    const bool isRoman = options.first().label.value_or(Label()).isNumber() && roman.match(key).hasMatch();
    const auto label = isRoman ? leadOf(QString(key + u')')).label : labelInKey(key);
    const int byLabel = label ? optionWithLabel(options, *label) : -1;
    const bool ownKind =
        label && options.first().label && options.first().label->isNumber() == label->isNumber();
    if (byLabel >= 0 && ownKind)
        return {byLabel};
    const int byText = optionWithText(textsOf(options), key);
    // Under lettered options, a number that is one of them means itself.
    if (byText >= 0)
        return byLabel < 0 || byLabel == byText || options.first().label ? Reading{byText} : twoReadings(key);
    const auto isNumeric = [](const TypedOption& option) {
        return !option.content.text.isEmpty() && option.content.text[0].isDigit();
    };
    if (byLabel >= 0 && !(label && label->isNumber() && std::ranges::all_of(options, isNumeric)))
        return {byLabel};
    return namesSeveral(key, options.size()) ? Reading{-1, explainSkip(SkipReason::SeveralRight)}
                                             : readLabelAndText(options, key);
}

QList<int> starredPlaces(const Options& options)
{
    const QList<int> places = placesWhere(options, std::mem_fn(&TypedOption::starred));
    return places.size() == options.size() ? QList<int>() : places;
}

/// The options with a mark in their text, which is taken off, or else those that stand out.
QList<int> markedPlaces(Options& options, bool italicsMark)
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
    for (const char look : {Highlighted, Bold, Underlined, Coloured, Italic}) {
        places =
            placesWhere(options, [look](const TypedOption& option) { return (option.looks & look) != 0; });
        if (places.size() == 1 && (look != Italic || italicsMark))
            return places;
        if (several.isEmpty() && places.size() < options.size() && look != Italic)
            several = places;
    }
    return several;
}

/// Chinese papers put the key in the question's brackets.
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

void settleWithoutOptions(TypedQuestion& question, ImportBuilder& builder, const ImportBuilder::Fetch& fetch)
{
    ParsedQuestion& found = question.found;
    if (const auto truth = truthOf(question.key)) {
        found.makeTrueOrFalse(*truth);
        builder.add(std::move(found), fetch);
    } else {
        builder.skip(found.origin, explainSkip(SkipReason::NoOptions), found.stem.text);
    }
}

/// `marked` are the options with a star before their label.
Reading readKeys(TypedQuestion& question, const QList<int>& marked)
{
    Reading reading = readKey(question.options, question.key);
    const int second =
        question.secondKey.isEmpty() ? -1 : readKey(question.options, question.secondKey).right;
    if (reading.right < 0)
        return reading;
    if ((second >= 0 && second != reading.right) || (!marked.isEmpty() && marked != QList{reading.right}))
        return {-1, Typed::tr("Two different options are given as the answer.")};
    if (second < 0 && !question.secondKey.isEmpty())
        reading.remainder = question.secondKey;
    // A tick that stayed on the right option would give it away. A star may be the `*` of `int*`.
    Options bare = question.options;
    static const QRegularExpression pointer(R"(\A(?:\*+[a-z_]\w*|[a-z_].*\w\*+)\z)");
    const bool inCode = bare[reading.right].content.text.contains(pointer);
    if (!question.literal && !inCode && markedPlaces(bare, false) == QList{reading.right})
        question.options = bare;
    return reading;
}

} // namespace

void settle(TypedQuestion question, ImportBuilder& builder, const ImportBuilder::Fetch& fetch)
{
    if (question.options.isEmpty()) {
        settleWithoutOptions(question, builder, fetch);
        return;
    }
    ParsedQuestion& found = question.found;
    QList<int> right = starredPlaces(question.options);
    if (right.isEmpty() && question.key.isEmpty())
        right = markedPlaces(question.options, question.italicsMark);
    if (right.isEmpty() && question.key.isEmpty())
        question.key = takeKeyFromStem(found.stem.text);
    if (!question.key.isEmpty()) {
        const Reading reading = readKeys(question, right);
        if (reading.right < 0) {
            builder.skip(found.origin, reading.fault, found.stem.text);
            return;
        }
        right = {reading.right};
        if (found.explanation.isEmpty())
            found.explanation = reading.remainder;
    }
    for (int at = 0; at < question.options.size(); ++at)
        found.options.append({question.options[at].content, right.contains(at)});
    builder.add(std::move(found), fetch);
}

} // namespace fairground

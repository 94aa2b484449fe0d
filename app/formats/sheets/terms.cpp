#include "formats/sheets/terms.h"

#include "core/random.h"
#include "formats/sheets/entries.h"
#include "formats/text/vocabulary.h"

#include <QRegularExpression>
#include <QSet>

namespace fairground {
namespace {

struct TermListReader {
    Q_DECLARE_TR_FUNCTIONS(TermListReader)
};

constexpr int wrongOptions = 3;

void takeSound(Content& content)
{
    static const QRegularExpression sound(R"(\[sound:[^\]]{0,300}\])");
    if (content.text.contains("[sound:")) {
        content.text = content.text.remove(sound).trimmed();
        content.hasSound = true;
    }
}

/// Anki's `{{c1::Paris::city}}` becomes a gap, and its text the definition.
void takeCloze(ParsedQuestion& card)
{
    static const QRegularExpression cloze(R"(\{\{c(\d+)::(.{0,2000}?)(?:::.{0,300}?)?\}\})",
                                          QRegularExpression::DotMatchesEverythingOption);
    if (!card.stem.text.contains("{{c"))
        return;
    QString number;
    QStringList hidden;
    card.stem.text = replaceMatches(card.stem.text, cloze, [&](const QRegularExpressionMatch& match) {
        number = number.isEmpty() ? match.captured(1) : number;
        const bool asked = match.captured(1) == number;
        if (asked)
            hidden.append(match.captured(2));
        return asked ? "_____" : match.captured(2);
    });
    if (!hidden.isEmpty())
        card.explanation = std::exchange(card.options[0].content, {hidden.join(", ")}).text;
}

void takeNumbers(QList<ParsedQuestion>& cards)
{
    QStringList terms;
    for (const ParsedQuestion& card : std::as_const(cards))
        terms.append(card.stem.text);
    takeLabels(terms);
    for (qsizetype at = 0; at < cards.size(); ++at)
        cards[at].stem.text = terms[at];
}

QString identity(const Content& content)
{
    return content.text.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified() +
           content.pictures.value(0).address;
}

} // namespace

void addTermQuestions(QList<ParsedQuestion> cards, ImportBuilder& builder, const ImportBuilder::Fetch& fetch)
{
    takeNumbers(cards);
    QList<Content> pool;
    QHash<QString, int> places;
    QHash<QString, QSet<int>> meanings; // A term that comes twice has two right definitions.
    for (ParsedQuestion& card : cards) {
        card.options.resize(1);
        takeSound(card.stem);
        takeSound(card.options[0].content);
        takeCloze(card);
        Content definition = card.options[0].content;
        if (identity(card.stem).isEmpty() || identity(definition).isEmpty() || definition.text.size() > 5000)
            continue;
        const int place = *places.insert(identity(definition),
                                         places.value(identity(definition), static_cast<int>(pool.size())));
        definition.hasSound = false;
        if (place == pool.size())
            pool.append(definition);
        meanings[identity(card.stem)].insert(place);
    }
    Random random(1);
    for (qsizetype at = 0; at < cards.size() && builder.reportProgress(cards.size() + at, 2 * cards.size());
         ++at) {
        ParsedQuestion& card = cards[at];
        if (identity(card.stem).isEmpty() || identity(card.options[0].content).isEmpty()) {
            builder.skip(card.origin, TermListReader::tr("A card needs both a term and a definition."),
                         card.stem.text + card.options[0].content.text);
            continue;
        }
        const QSet<int>& right = meanings[identity(card.stem)];
        QList<int> drawn;
        for (int tries = 0;
             tries < 200 && drawn.size() < qMin(qsizetype{wrongOptions}, pool.size() - right.size());
             ++tries) {
            if (const int place = random.below(pool.size()); !right.contains(place) && !drawn.contains(place))
                drawn.append(place);
        }
        if (drawn.isEmpty()) {
            builder.skip(card.origin,
                         TermListReader::tr("No other card has a definition to use as a wrong option."),
                         card.stem.text);
            continue;
        }
        card.options[0].right = true;
        for (const int place : std::as_const(drawn))
            card.options.append({pool[place]});
        random.shuffle(card.options);
        builder.add(std::move(card), fetch);
    }
}

} // namespace fairground

#include "questions/choice/option_order.h"

#include "core/formula_spans.h"
#include "core/text.h"
#include "questions/choice/option_label.h"
#include "questions/choice/option_words.h"

#include <QSet>
#include <QVarLengthArray>

#include <array>

namespace fairground {
namespace {

using Words = QVarLengthArray<QStringView, 32>;

/// The words point into `units`. Chinese and Japanese characters count as a word each.
Words wordsOf(QStringView text, std::u16string& units)
{
    units.clear();
    appendFolded(units, text);
    const QStringView all(units);
    Words words;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= all.size(); ++at) {
        const QChar c = at < all.size() ? all[at] : u' ';
        const bool alone = c.unicode() >= 0x3040 && c.unicode() < 0xA000;
        if (!alone && (c.isLetterOrNumber() || (c.unicode() > 0x7F && c.isMark())))
            continue;
        if (at > start)
            words.append(all.sliced(start, at - start));
        if (alone)
            words.append(all.sliced(at, 1));
        start = at + 1;
    }
    return words;
}

/// Phrases that are found in a list of words in one pass.
class Phrases {
public:
    explicit Phrases(QStringView list)
    {
        for (const QStringView phrase : list.split(u' ')) {
            std::u16string units;
            QStringList words;
            for (const QStringView word : wordsOf(phrase, units))
                words.append(word.toString());
            m_byFirstWord.at(bucketOf(words.first())).append(words);
        }
    }

    /// How many words the longest phrase that starts there has, or 0.
    [[nodiscard]] qsizetype lengthAt(const Words& words, qsizetype start) const
    {
        qsizetype longest = 0;
        for (const QStringList& phrase : m_byFirstWord.at(bucketOf(words[start]))) {
            if (phrase.size() <= words.size() - start &&
                std::equal(phrase.begin(), phrase.end(), words.begin() + start))
                longest = qMax(longest, phrase.size());
        }
        return longest;
    }

private:
    static constexpr size_t buckets = 2048;

    /// Cheaper than a hash of the whole word, which every word of every option would pay for.
    static size_t bucketOf(QStringView word)
    {
        return (size_t{word.front().unicode()} * 131 + size_t{word.back().unicode()} * 17 +
                static_cast<size_t>(word.size())) %
               buckets;
    }

    std::array<QList<QStringList>, buckets> m_byFirstWord;
};

bool speaksOfTheOthers(const Words& words)
{
    static const Phrases anywhere(closingOptions);
    static const Phrases whole(closingWholeOptions);
    for (qsizetype at = 0; at < words.size(); ++at) {
        if (anywhere.lengthAt(words, at) > 0)
            return true;
    }
    return whole.lengthAt(words, 0) == words.size();
}

bool namesOthers(const Words& words, qsizetype options)
{
    static const Phrases joining(joiningWords);
    static const Phrases framing(framingWords);
    int letters = 0;
    int numbers = 0;
    bool framed = false;
    for (qsizetype at = 0; at < words.size();) {
        // Arabic writes “and” onto the next word.
        const auto label =
            labelOf(words[at].size() == 2 && words[at][0] == u'و' ? words[at].sliced(1) : words[at]);
        if (label && label->place >= 0 && label->place < options - 1) {
            ++(label->isNumber() ? numbers : letters);
            ++at;
            continue;
        }
        const qsizetype frame = framing.lengthAt(words, at);
        const qsizetype length = qMax(frame, joining.lengthAt(words, at));
        if (length == 0)
            return false;
        framed = framed || frame > 0;
        at += length;
    }
    // “1 and 2” may as well be an answer, but “both 1 and 2” is about the options.
    return letters > 1 || (framed && letters + numbers > (letters > 0 ? 0 : 1));
}

QString truthKey(QStringView text)
{
    std::u16string units;
    appendFolded(units, text);
    return QString::fromStdU16String(units).replace(u'_', u' ').remove(u'.').remove(u'。').simplified();
}

QSet<QString> truthKeys(QStringView list)
{
    QSet<QString> keys;
    for (const QStringView word : list.split(u' '))
        keys.insert(truthKey(word));
    return keys;
}

/// The position of “True”, if the only other option is “False”.
std::optional<int> trueOption(const Choice& choice)
{
    static const QSet<QString> trues = truthKeys(trueWords);
    static const QSet<QString> falses = truthKeys(falseWords);
    for (int at = 0; at < 2 && choice.options.size() == 2; ++at) {
        if (trues.contains(truthKey(choice.options[at].text.own)) &&
            falses.contains(truthKey(choice.options[1 - at].text.own)))
            return at;
    }
    return std::nullopt;
}

} // namespace

void protectOrder(Choice& choice)
{
    constexpr qsizetype longest = 80;
    thread_local std::u16string units;
    bool anyClosing = false;
    for (Option& option : choice.options) {
        // The a and b of a formula are no options.
        const Words words = option.text.own.size() > longest || !findFormulas(option.text.own).isEmpty()
                                ? Words()
                                : wordsOf(option.text.own, units);
        const bool closing = !words.isEmpty() && speaksOfTheOthers(words);
        option.pinned = option.pinned || closing;
        // An option below “All of the above” must not be shuffled in among those above.
        if ((anyClosing && !closing) || (words.size() > 1 && namesOthers(words, choice.options.size())))
            choice.lockOrder = true;
        anyClosing = anyClosing || (closing && (words.size() > 1 || words[0].size() > 8));
    }
}

void Choice::prepareForShuffling()
{
    if (const std::optional<int> position = trueOption(*this); position && !lockOrder) {
        options.swapItemsAt(0, *position);
        lockOrder = true;
    }
    protectOrder(*this);
}

Choice withAutomaticOrder(Choice choice)
{
    choice.lockOrder = trueOption(choice).has_value();
    for (Option& option : choice.options)
        option.pinned = false;
    protectOrder(choice);
    return choice;
}

} // namespace fairground

#include "core/folding.h"

#include <QStringList>

#include <array>
#include <vector>

namespace fairground {
namespace {

/// What one UTF-16 unit folds to. Nothing, for a mark that is dropped.
struct Fold {
    std::array<char16_t, 3> units{};
    quint16 count = 0;
};

constexpr quint16 unknown = 0xFFFF;

/// The marks that a reader may leave out: Latin, Greek and Cyrillic accents, Hebrew points, Arabic vowels.
/// The vowel signs of Indian scripts and the voicing marks of kana make other letters, and stay.
bool isOptional(QChar c)
{
    const char16_t code = c.unicode();
    return c.category() == QChar::Other_Format || code == u'ـ' ||
           (c.category() == QChar::Mark_NonSpacing && (code < 0x0700 || (code >= 0x1DC0 && code <= 0x1DFF)));
}

Fold computeFold(char16_t unit)
{
    static const QStringList pairs =
        QString("ßss æae œoe øo łl đd ðd þth ħh ıi ’' ‘' “\" ”\" ىي").split(u' ');
    const QChar original(unit);
    if (original.isSpace())
        return {{u' '}, 1};
    // Taking a Korean syllable apart would let half of it match.
    const bool whole = original.isSurrogate() || original.script() == QChar::Script_Hangul;
    QString text = whole ? QString(original)
                         : QString(original).normalized(QString::NormalizationForm_KD).toCaseFolded();
    text.removeIf(isOptional);
    for (const QString& pair : pairs)
        text.replace(pair.front(), pair.mid(1));
    Fold fold;
    for (const QChar c : text.left(fold.units.size()))
        fold.units.at(fold.count++) = c.unicode();
    return fold;
}

} // namespace

void appendFolded(std::u16string& folded, QStringView text)
{
    // Filled on demand, since computing all 65,536 entries would take longer than a search.
    thread_local std::vector<Fold> known(0x10000, {{}, unknown});
    Fold* const table = known.data();
    const size_t start = folded.size();
    folded.resize(start + static_cast<size_t>(text.size()) * Fold().units.size());
    char16_t* end = folded.data() + start;
    for (const QChar c : text) {
        Fold& fold = table[c.unicode()];
        if (fold.count == unknown)
            fold = computeFold(c.unicode());
        end[0] = fold.units[0];
        end[1] = fold.units[1];
        end[2] = fold.units[2];
        end += fold.count;
    }
    folded.resize(static_cast<size_t>(end - folded.data()));
}

} // namespace fairground

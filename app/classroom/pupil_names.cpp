#include "classroom/pupil_names.h"

#include "core/folding.h"
#include "core/text.h"

#include <QRandomGenerator>

#include <unordered_set>

namespace fairground {
namespace {

constexpr int mostMarks = 4;

/// Persian, Indic scripts and emoji need these two.
bool isJoiner(char32_t point)
{
    return point == U'\u200c' || point == U'\u200d';
}

bool isInvisible(char32_t point)
{
    // Letters and symbols that draw nothing: Hangul's fillers and Braille's blank.
    constexpr std::u32string_view blanks = U"\u115f\u1160\u3164\uffa0\u2800";
    const QChar::Category category = QChar::category(point);
    return category == QChar::Other_Control || category == QChar::Other_Surrogate ||
           (category == QChar::Other_Format && !isJoiner(point)) || QChar::isNonCharacter(point) ||
           blanks.find(point) != std::u32string_view::npos;
}

void foldInto(std::u16string& letters, const QString& name)
{
    letters.clear();
    appendFolded(letters, name);
    std::erase_if(letters, isJoiner);
}

std::u16string folded(const QString& name)
{
    std::u16string letters;
    foldInto(letters, name);
    return letters;
}

} // namespace

QString tidyName(const QString& typed)
{
    std::u32string kept;
    int marks = 0;
    bool shows = false;
    for (const char32_t point : canonical(typed).toStdU32String()) {
        if (isInvisible(point))
            continue;
        const bool rides = QChar::isMark(point) || isJoiner(point);
        marks = rides ? marks + 1 : 0;
        shows = shows || (!rides && !QChar::isSpace(point));
        if (marks <= mostMarks)
            kept.push_back(point);
    }
    const QString name = canonical(QString::fromStdU32String(kept));
    return shows && name.toUcs4().size() <= pupilNameLength ? name : QString();
}

bool areSameName(const QString& one, const QString& other)
{
    return folded(one) == folded(other);
}

QString distinctName(const QString& name, const Roll& roll, int self)
{
    const std::u16string wanted = folded(name);
    std::unordered_set<std::u16string> taken;
    std::u16string other;
    for (const Pupil& pupil : roll.pupils()) {
        foldInto(other, pupil.name);
        if (pupil.id != self && other.starts_with(wanted))
            taken.insert(other);
    }
    QString free = name;
    for (int number = 2; taken.contains(folded(free)); ++number)
        free = name + u' ' + QString::number(number);
    return free;
}

QString generatedName(const Roll& roll)
{
    //: Names for pupils, with an ASCII comma between them. Put another animal in place of one that is an
    //: insult in your language
    const QStringList animals =
        QCoreApplication::translate("Roll", "Otter,Falcon,Panda,Tiger,Dolphin,Koala,Lynx,"
                                            "Penguin,Gecko,Zebra,Jaguar,Puffin,Robin,"
                                            "Leopard,Kangaroo,Toucan,Eagle,Lion,Squirrel,"
                                            "Flamingo,Gazelle,Swan,Hedgehog,Orca")
            .split(u',');
    QStringList free = animals;
    for (const Pupil& pupil : roll.pupils())
        free.removeOne(pupil.name);
    const QStringList& choices = free.isEmpty() ? animals : free;
    return distinctName(choices[QRandomGenerator::system()->bounded(choices.size())].trimmed(), roll);
}

} // namespace fairground

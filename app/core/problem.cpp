#include "core/problem.h"

namespace fairground {
namespace {

QString describePart(const Place& place)
{
    using enum Place::Part;
    const int number = place.index + 1;
    switch (place.part) {
    case File:
        return {};
    case Line:
        return Place::tr("Line %L1, column %L2").arg(number).arg(place.inner + 1);
    case Pack:
        return Place::tr("Pack");
    case Question:
        return place.inner < 0 ? Place::tr("Question %L1").arg(number)
                               : Place::tr("Question %L1, option %L2").arg(number).arg(place.inner + 1);
    case Picture:
        return Place::tr("Pictures");
    case Doors:
        return Place::tr("Treasure Doors");
    case Door:
        return Place::tr("Door %L1").arg(number);
    case Token:
        return Place::tr("Token %L1").arg(number);
    case Darts:
        return Place::tr("Darts");
    case Ring:
        return Place::tr("Ring %L1").arg(number);
    case Millionaire:
        return Place::tr("Millionaire");
    case Step:
        return Place::tr("Ladder step %L1").arg(number);
    }
    return {};
}

} // namespace

QString Place::describe() const
{
    //: %1 is a place such as "Question 3", %2 a key of the pack file
    return field.isEmpty() ? describePart(*this) : tr("%1, “%2”").arg(describePart(*this), excerpt(field));
}

QString Problem::describe() const
{
    const QString where = place.describe();
    //: %1 is a place in a pack, %2 what is wrong there
    return where.isEmpty() ? message : tr("%1: %2").arg(where, message);
}

Problems errorsAmong(Problems problems)
{
    problems.removeIf([](const Problem& problem) { return !problem.isError(); });
    return problems;
}

QString excerpt(const QString& text)
{
    constexpr qsizetype longest = 40;
    QString line = text.left(longest);
    if (!line.isEmpty() && line.back().isHighSurrogate())
        line.chop(1);
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    return text.size() > longest ? line + u'…' : line;
}

} // namespace fairground

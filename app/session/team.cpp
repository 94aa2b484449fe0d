#include "session/team.h"

#include "core/text.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace fairground {
namespace {

struct Teams {
    Q_DECLARE_TR_FUNCTIONS(Teams)
};

int freeOne(const QList<Team>& teams, int Team::*mark, int wanted)
{
    QList<int> free{0, 1, 2, 3, 4, 5, 6, 7};
    for (const Team& team : teams)
        free.removeOne(team.*mark);
    return free.contains(wanted) ? wanted : free.first();
}

int placeIn(const std::array<const char*, teamCount.most>& names, const QJsonValue& name)
{
    return static_cast<int>(QStringList(names.begin(), names.end()).indexOf(name.toString()));
}

} // namespace

QString Team::title() const
{
    if (!isBlank(name))
        return name.simplified();
    return QStringList{/*: A team's name */ Teams::tr("Stars"),
                       /*: A team's name */ Teams::tr("Rockets"),
                       /*: A team's name */ Teams::tr("Crowns"),
                       /*: A team's name */ Teams::tr("Flames"),
                       /*: A team's name */ Teams::tr("Moons"),
                       /*: A team's name. Its emblem is the sea */ Teams::tr("Waves"),
                       /*: A team's name */ Teams::tr("Lightning"),
                       /*: A team's name. If owls stand for folly, use a word for birds */ Teams::tr("Owls")}
        .value(emblem);
}

QString colourName(int colour)
{
    return QStringList{
        /*: A colour */ Teams::tr("Red"),    /*: A colour */ Teams::tr("Blue"),
        /*: A colour */ Teams::tr("Green"),  /*: A colour */ Teams::tr("Brown"),
        /*: A colour */ Teams::tr("Purple"), /*: A colour */ Teams::tr("Teal"),
        /*: A colour */ Teams::tr("Pink"),   /*: A colour */ Teams::tr("Grey")}
        .value(colour);
}

QJsonArray writeTeams(const QList<Team>& teams)
{
    QJsonArray list;
    for (const Team& team : teams)
        list.append(
            QJsonObject{{"name", team.name}, {"colour", team.colourCode()}, {"emblem", team.emblemFile()}});
    return list;
}

QList<Team> readTeams(const QJsonArray& list)
{
    QList<Team> teams;
    for (qsizetype at = 0; at < list.size() && at < teamCount.most; ++at) {
        const QJsonValue fields = list[at];
        teams.append({fields["name"].toString(),
                      freeOne(teams, &Team::colour, placeIn(teamColours, fields["colour"])),
                      freeOne(teams, &Team::emblem, placeIn(teamEmblems, fields["emblem"]))});
    }
    return teams;
}

QList<Team> resized(QList<Team> teams, int count)
{
    count = qBound(teamCount.least, count, teamCount.most);
    while (teams.size() < count)
        teams.append({{}, freeOne(teams, &Team::colour, 0), freeOne(teams, &Team::emblem, 0)});
    return teams.first(count);
}

} // namespace fairground

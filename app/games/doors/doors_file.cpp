// The numbers of Treasure Doors in a pack's file, and what makes them valid.

#include "core/checks.h"
#include "core/json_fields.h"
#include "core/json_output.h"
#include "games/doors/doors.h"

namespace fairground {
namespace {

void checkTokens(const DoorsNumbers& rules, Problems& problems)
{
    qint64 total = 0;
    for (int rank = 0; rank < rules.tokens.size(); ++rank) {
        const Token& token = rules.tokens[rank];
        const Place place = Place::in(tokenPart, rank);
        if (isBlank(token.id) || tokenRank(rules, token.id) != rank)
            problems.append({place.at("id"), Validation::tr("Give each token an id of its own.")});
        checkPositive(token.share, place.at("share"), problems);
        warnOfUnknownKeys(token.extra, place, problems);
        total += token.share;
    }
    if (total != wheelStops) {
        problems.append({Place::in(doorsPart).at("tokens"),
                         Validation::tr("The shares of the wheel add up to %L1%. Make them add up to 100%.")
                             .arg(static_cast<double>(total) / 10, 0, 'f', 1)});
    }
}

} // namespace

void DoorsNumbers::read(JsonFields& fields)
{
    levels = fields.integer("levels", levels);
    lossCosts = fields.flag("lossCosts", lossCosts);
    fields.list("tokens", Place::in(tokenPart), tokens, [](JsonFields& item, Token& token) {
        token.id = item.string("id");
        token.name = item.text("name");
        token.share = static_cast<int>(item.scaled("share", 1, limits::length));
    });
    fields.list("doors", Place::in(doorPart), doors, [](JsonFields& item, Door& door) {
        door.name = item.text("name");
        door.value = item.scaled("value", 2, limits::amount);
        door.token = item.string("token");
    });
}

void DoorsNumbers::write(JsonOutput& json) const
{
    json.value("levels", levels).value("lossCosts", lossCosts);
    json.list("tokens", tokens, [&](const Token& token) {
        json.string("id", token.id).text("name", token.name).value("share", token.share / 10.0);
    });
    json.list("doors", doors, [&](const Door& door) {
        json.text("name", door.name).value("value", inUnits(door.value)).string("token", door.token);
    });
}

QList<Text*> DoorsNumbers::texts()
{
    QList<Text*> names;
    for (Token& token : tokens)
        names.append(&token.name);
    for (Door& door : doors)
        names.append(&door.name);
    return names;
}

Problems DoorsNumbers::check() const
{
    Problems problems;
    const Place section = Place::in(doorsPart);
    checkRange(levels, limits::levels, section.at("levels"), problems);
    warnOfUnknownKeys(extra, section, problems);
    if (!checkRange(tokens.size(), limits::tokens, section.at("tokens"), problems))
        return problems;
    checkTokens(*this, problems);
    if (!checkRange(doors.size(), limits::doors, section.at("doors"), problems))
        return problems;
    for (int index = 0; index < doors.size(); ++index) {
        const Door& door = doors[index];
        const Place place = Place::in(doorPart, index);
        checkPositive(door.value, place.at("value"), problems);
        if (tokenRank(*this, door.token) < 0) {
            problems.append({place.at("token"),
                             Validation::tr("The wheel has no token “%1”. Use the id of one that it has.")
                                 .arg(excerpt(door.token))});
        }
        warnOfUnknownKeys(door.extra, place, problems);
    }
    return problems;
}

} // namespace fairground

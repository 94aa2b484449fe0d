#include "phones/room/phone_view.h"

#include "core/direction.h"
#include "games/doors/doors.h"
#include "phones/room/phone_formulas.h"
#include "questions/search.h"
#include "session/match_view.h"

namespace fairground {
namespace {

using Phase = Match::Phase;

QJsonArray teamsOf(const Match& match)
{
    QJsonArray teams;
    for (int index = 0; index < match.teams(); ++index) {
        QJsonObject team = describe(match.plan().rules.teams[index]);
        team["score"] = formatScore(match, match.standings()[index].score);
        team["place"] = match.placeOf(index);
        teams.append(team);
    }
    return teams;
}

QJsonArray doorsOf(const Match& match)
{
    const DoorsRules& rules = match.pack().doors;
    QJsonArray doors;
    for (const Door& door : rules.doors) {
        doors.append(QJsonObject{{"treasure", formatScore(match, door.value * match.level())},
                                 {"chance", static_cast<double>(openingStops(rules, door)) / wheelStops}});
    }
    return doors;
}

QJsonObject questionOf(const Match& match, const PhonePictures& pictures, const PhoneReader& reader,
                       bool& pending)
{
    const bool revealed = match.phase() != Phase::Ask;
    // A description such as “Flag of Morocco” may be the answer.
    const bool described = revealed || reader.descriptions;
    const Pack& pack = match.pack();
    const Question& question = match.question();
    const Match::Turn& turn = match.turn();
    const QString translation = pack.translationFor(reader.language);
    const auto part = [&](const Text& text, const QString& picture) {
        QJsonObject shown = phoneText(text.in(translation), pending);
        shown["picture"] = pictures.pathOf(picture);
        shown["alt"] = described ? pack.pictures.value(picture).description.in(translation) : QString();
        return shown;
    };
    const QStringList letters = QCoreApplication::translate("KeyNames", "A B C D E F G H").split(u' ');
    QJsonObject view = part(question.text, question.picture);
    QJsonArray options;
    for (int position = 0; position < turn.order.size(); ++position) {
        const Option& option = question.options[turn.order[position]];
        QJsonObject shown = part(option.text, option.picture);
        shown["letter"] = letters.value(position);
        shown["gone"] = turn.removed.contains(position) || turn.missed == position;
        options.append(shown);
        if (revealed && option.right) {
            view["right"] = position + 1;
            view["explanation"] = phoneText(question.explanation.in(translation), pending);
        }
    }
    const QString tag = shownLanguage(pack, question, reader.language);
    view["described"] = described;
    view["options"] = options;
    view["language"] = tag;
    view["rtl"] =
        runsRightToLeft(question.text.in(translation), QLocale(tag).textDirection() == Qt::RightToLeft);
    return view;
}

} // namespace

QJsonObject classView(const Match& match, const PhoneMoment& moment, const PhonePictures& pictures,
                      const PhoneReader& reader, bool& pending)
{
    QJsonObject view{
        {"phase", moment.covered && match.phase() != Phase::Over ? "wait" : phaseName(match.phase())},
        {"ballot", moment.ballot},
        {"teams", teamsOf(match)}};
    view["paused"] = moment.paused;
    if (moment.covered)
        return view;
    view["asking"] = match.turn().asking;
    view["turn"] = match.turn().team + 1;
    view["stealing"] = match.turn().stealing;
    view["open"] = moment.open;
    view["audience"] = moment.audience;
    // Any one pupil can throw, and the others may still be reading.
    if (match.phase() == Phase::Ask || match.phase() == Phase::Verdict ||
        (match.phase() == Phase::Result && match.plays("darts"))) {
        const QString& language = reader.language;
        const bool served =
            baseLanguage(shownLanguage(match.pack(), match.question(), language)) == baseLanguage(language);
        view["question"] = questionOf(
            match, pictures, {served ? language : moment.stageLanguage, reader.descriptions}, pending);
    }
    if (moment.movable && match.phase() == Phase::Pick)
        view["doors"] = doorsOf(match);
    view["throw"] = moment.movable && match.onward() == u"throw";
    return view;
}

QJsonObject pupilView(const Match* match, const VoteLog& voteLog, const Pupil& pupil)
{
    QJsonObject view{{"name", pupil.name}, {"removed", pupil.removed}};
    if (!match || pupil.removed)
        return view;
    const Match::Turn& turn = match->turn();
    const bool voting = match->phase() == Phase::Ask && mayVote(*match, pupil);
    const Tally tally = tallyOf(*match, voteLog, pupil.id);
    view["team"] = pupil.team + 1;
    view["vote"] =
        1 + (voting ? standingVote(*match, voteLog, pupil.id)
                    : turn.order.indexOf(scoringVote(*match, voteLog, ballotOf(*match), pupil.id)));
    view["stealVote"] = 1 + turn.order.indexOf(turn.stealing ? voteLog.vote(ballotOf(*match), pupil.id) : -1);
    view["late"] = pupil.lateFor == turn.asking;
    view["right"] = tally.right;
    view["answers"] = tally.answers;
    return view;
}

} // namespace fairground

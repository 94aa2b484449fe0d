#include "phones/phone_view.h"

#include "classroom/match_view.h"
#include "core/direction.h"
#include "games/doors/doors.h"
#include "games/millionaire/search.h"
#include "phones/phone_formulas.h"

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

QJsonObject questionOf(const Match& match, const PhonePictures& pictures, const QString& language,
                       bool& pending)
{
    const Pack& pack = match.pack();
    const Question& question = match.question();
    const Match::Turn& turn = match.turn();
    const QString translation = pack.translationFor(language);
    const auto part = [&](const Text& text, const QString& picture) {
        QJsonObject shown = phoneText(text.in(translation), pending);
        shown["picture"] = pictures.pathOf(picture);
        shown["alt"] = pack.pictures.value(picture).description.in(translation);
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
        if (match.phase() == Phase::Verdict && option.right) {
            view["right"] = position + 1;
            view["explanation"] = phoneText(question.explanation.in(translation), pending);
        }
    }
    const QString tag = shownLanguage(pack, question, language);
    view["options"] = options;
    view["language"] = tag;
    view["rtl"] =
        runsRightToLeft(question.text.in(translation), QLocale(tag).textDirection() == Qt::RightToLeft);
    return view;
}

} // namespace

QJsonObject classView(const Match& match, const PhoneMoment& moment, const PhonePictures& pictures,
                      const QString& language, bool& pending)
{
    QJsonObject view{
        {"phase", moment.covered && match.phase() != Phase::Over ? "wait" : phaseName(match.phase())},
        {"ballot", moment.ballot},
        {"teams", teamsOf(match)}};
    if (moment.covered)
        return view;
    view["turn"] = match.turn().team + 1;
    view["stealing"] = match.turn().stealing;
    view["open"] = moment.open;
    view["audience"] = moment.audience;
    if (match.phase() == Phase::Ask || match.phase() == Phase::Verdict) {
        const bool served =
            baseLanguage(shownLanguage(match.pack(), match.question(), language)) == baseLanguage(language);
        view["question"] = questionOf(match, pictures, served ? language : moment.stageLanguage, pending);
    }
    if (moment.movable && match.phase() == Phase::Pick)
        view["doors"] = doorsOf(match);
    view["throw"] = moment.movable && match.onward() == u"throw";
    return view;
}

QJsonObject pupilView(const Match* match, const Roll& roll, const Pupil& pupil)
{
    QJsonObject view{{"name", pupil.name}, {"removed", pupil.removed}};
    if (!match || pupil.removed)
        return view;
    const QList<Ballot> settled = settledBallots(*match);
    const auto isRight = [&](const Ballot& ballot) {
        return markOf(*match, roll, ballot, pupil.id).value_or(false);
    };
    const Match::Turn& turn = match->turn();
    const bool voting = match->phase() == Phase::Ask && mayVote(*match, pupil);
    const int second = roll.vote(ballotOf(*match), pupil.id);
    const qsizetype latest =
        turn.order.indexOf(second >= 0 ? second : roll.vote({turn.asking, turn.question}, pupil.id));
    view["team"] = pupil.team + 1;
    view["vote"] = 1 + (voting ? standingVote(*match, roll, pupil.id) : latest);
    view["right"] = static_cast<int>(std::count_if(settled.begin(), settled.end(), isRight));
    view["asked"] = settled.size();
    return view;
}

} // namespace fairground

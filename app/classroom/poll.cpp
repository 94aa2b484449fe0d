#include "classroom/poll.h"

#include <numeric>

namespace fairground {
namespace {

bool isOpenOption(const Match::Turn& turn, qsizetype position)
{
    return position >= 0 && position < turn.order.size() && position != turn.missed &&
           !turn.removed.contains(position);
}

int sum(const QList<int>& counts)
{
    return std::accumulate(counts.begin(), counts.end(), 0);
}

} // namespace

Ballot ballotOf(const Match& match)
{
    return {match.turn().asking, match.turn().question, match.turn().stealing};
}

bool takesVotes(const Match& match, const Roll& roll)
{
    return match.phase() == Match::Phase::Ask && !roll.isSealed(ballotOf(match));
}

bool mayVote(const Match& match, const Pupil& pupil)
{
    return pupil.plays() && (!match.turn().stealing || pupil.team == match.turn().team);
}

bool castVote(const Match& match, Roll& roll, int pupil, int position)
{
    if (!takesVotes(match, roll) || !mayVote(match, roll.pupils().value(pupil)) ||
        !isOpenOption(match.turn(), position))
        return false;
    roll.cast(ballotOf(match), pupil, match.turn().order[position]);
    return true;
}

int standingVote(const Match& match, const Roll& roll, int pupil)
{
    const Ballot ballot = ballotOf(match);
    int option = roll.vote(ballot, pupil);
    if (option < 0)
        option = roll.vote({ballot.asking, ballot.question}, pupil);
    const qsizetype position = match.turn().order.indexOf(option);
    return isOpenOption(match.turn(), position) ? static_cast<int>(position) : -1;
}

QList<int> Turnout::favourites() const
{
    const int most = *std::max_element(team.begin(), team.end());
    QList<int> positions;
    for (int position = 0; position < team.size() && most > 0; ++position) {
        if (team[position] == most)
            positions.append(position);
    }
    return positions;
}

Turnout turnoutOf(const Match& match, const Roll& roll)
{
    const QList<int> none(match.turn().order.size());
    Turnout turnout{none, none};
    for (const Pupil& pupil : roll.pupils()) {
        if (!mayVote(match, pupil))
            continue;
        const bool member = pupil.team == match.turn().team;
        ++(member ? turnout.members : turnout.others);
        if (const int position = standingVote(match, roll, pupil.id); position >= 0)
            ++(member ? turnout.team : turnout.audience)[position];
    }
    return turnout;
}

QJsonObject describe(const Turnout& turnout)
{
    return {{"teamVotes", sum(turnout.team)},
            {"members", turnout.members},
            {"audienceVotes", sum(turnout.audience)},
            {"others", turnout.others},
            {"tied", turnout.favourites().size() > 1}};
}

std::optional<int> teamAnswer(const Match& match, const Roll& roll)
{
    const QList<int> tied = turnoutOf(match, roll).favourites();
    if (tied.isEmpty() || match.phase() != Match::Phase::Ask)
        return std::nullopt;
    return tied[match.drawLot(tied.size())];
}

QList<Ballot> settledBallots(const Match& match)
{
    QList<Ballot> ballots;
    for (const Attempt& attempt : match.settledAnswers()) {
        if (!attempt.steal)
            ballots.append({attempt.asking, attempt.question});
    }
    return ballots;
}

std::optional<bool> markOf(const Match& match, const Roll& roll, const Ballot& ballot, int pupil)
{
    const QList<Option>& options = match.pack().questions[ballot.question].options;
    const int option = roll.vote(ballot, pupil);
    return option >= 0 && option < options.size() ? std::optional(options[option].right) : std::nullopt;
}

} // namespace fairground

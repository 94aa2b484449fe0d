#include "classes/poll.h"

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

bool takesVotes(const Match& match, const VoteLog& voteLog)
{
    return match.phase() == Match::Phase::Ask && !voteLog.isSealed(ballotOf(match));
}

bool mayVote(const Match& match, const Pupil& pupil)
{
    return pupil.plays() && (!match.turn().stealing || pupil.team == match.turn().team);
}

bool castVote(const Match& match, VoteLog& voteLog, int pupil, int position)
{
    if (!takesVotes(match, voteLog) || !mayVote(match, voteLog.pupils().value(pupil)) ||
        !isOpenOption(match.turn(), position))
        return false;
    voteLog.cast(ballotOf(match), pupil, match.turn().order[position]);
    return true;
}

int standingVote(const Match& match, const VoteLog& voteLog, int pupil)
{
    const Ballot ballot = ballotOf(match);
    int option = voteLog.vote(ballot, pupil);
    if (option < 0)
        option = voteLog.vote({ballot.asking, ballot.question}, pupil);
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

Turnout turnoutOf(const Match& match, const VoteLog& voteLog, const QSet<QString>& present)
{
    const QList<int> none(match.turn().order.size());
    Turnout turnout{none, none};
    for (const Pupil& pupil : voteLog.pupils()) {
        if (!mayVote(match, pupil) || pupil.lateFor == match.turn().asking)
            continue;
        const int position = standingVote(match, voteLog, pupil.id);
        if (position < 0 && !present.contains(pupil.key))
            continue;
        const bool member = pupil.team == match.turn().team;
        ++(member ? turnout.members : turnout.others);
        if (member && (position < 0 || voteLog.vote(ballotOf(match), pupil.id) < 0))
            ++turnout.awaited;
        if (position >= 0)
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
            {"awaited", turnout.awaited},
            {"tied", turnout.favourites().size() > 1}};
}

std::optional<int> teamAnswer(const Match& match, const VoteLog& voteLog)
{
    const QList<int> tied = turnoutOf(match, voteLog).favourites();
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

int scoringVote(const Match& match, const VoteLog& voteLog, const Ballot& ballot, int pupil)
{
    int option = voteLog.vote({ballot.asking, ballot.question}, pupil);
    if (option < 0)
        option = voteLog.vote({ballot.asking, ballot.question, true}, pupil);
    return option < match.pack().questions[ballot.question].options.size() ? option : -1;
}

std::optional<bool> markOf(const Match& match, const VoteLog& voteLog, const Ballot& ballot, int pupil)
{
    const int option = scoringVote(match, voteLog, ballot, pupil);
    return option >= 0 ? std::optional(match.pack().questions[ballot.question].options[option].right)
                       : std::nullopt;
}

Tally tallyOf(const Match& match, const VoteLog& voteLog, int pupil)
{
    Tally tally;
    for (const Ballot& ballot : settledBallots(match)) {
        if (const std::optional<bool> right = markOf(match, voteLog, ballot, pupil))
            tally.add(*right);
    }
    return tally;
}

} // namespace fairground

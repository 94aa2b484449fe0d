#pragma once

#include "classroom/match.h"
#include "classroom/roll.h"

// What the pupils' votes mean for a match. Positions are as shown, from 0.
namespace fairground {

[[nodiscard]] Ballot ballotOf(const Match& match);
[[nodiscard]] bool takesVotes(const Match& match, const Roll& roll);

/// Everyone answers a question. Only the team that may steal it gets a second vote.
[[nodiscard]] bool mayVote(const Match& match, const Pupil& pupil);

/// False, with no change, if that vote cannot count.
[[nodiscard]] bool castVote(const Match& match, Roll& roll, int pupil, int position);

/// The pupil's vote if it is for an option that is still open, or -1. In a steal, a first vote stands until
/// it is changed.
[[nodiscard]] int standingVote(const Match& match, const Roll& roll, int pupil);

struct Turnout {
    QList<int> team;     ///< For each position, of the team that answers.
    QList<int> audience; ///< Of everybody else who may vote.
    int members = 0;
    int others = 0;

    /// The positions that share the team's most votes. None if it has not voted.
    [[nodiscard]] QList<int> favourites() const;
};

[[nodiscard]] Turnout turnoutOf(const Match& match, const Roll& roll);

/// `teamVotes`, `members`, `audienceVotes`, `others` and `tied`. It tells no option.
[[nodiscard]] QJsonObject describe(const Turnout& turnout);

/// The position with the team's most votes. A tie is drawn by lot, which knows neither the right answer
/// nor who was quickest, and falls the same way after an undo.
[[nodiscard]] std::optional<int> teamAnswer(const Match& match, const Roll& roll);

/// The first vote on each question whose answer is out, in the order of asking.
[[nodiscard]] QList<Ballot> settledBallots(const Match& match);

/// Whether the vote was right, if there was one.
[[nodiscard]] std::optional<bool> markOf(const Match& match, const Roll& roll, const Ballot& ballot,
                                         int pupil);

} // namespace fairground

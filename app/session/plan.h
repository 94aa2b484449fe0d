#pragma once

#include "session/deal.h"
#include "session/team.h"

#include <QDateTime>

namespace fairground {

constexpr int mostRounds = 30;
inline constexpr QLatin1StringView audienceLifeline{"audience"};

/// What the teacher chooses before a match.
struct MatchRules {
    QString game = "millionaire";
    QString className = {};
    QList<Team> teams = resized({}, 4);
    int rounds = 1;
    int seconds = 0;       ///< For a question, or 0 for no timer.
    bool steals = false;   ///< The next team may answer a missed question.
    bool knockout = false; ///< In Millionaire, a wrong answer puts the team out.

    [[nodiscard]] int teamCount() const { return static_cast<int>(teams.size()); }

    bool operator==(const MatchRules&) const = default;
};

/// With the moves, this decides a whole match. It needs nothing of the pack that it was made from.
struct MatchPlan {
    MatchRules rules;
    Pack pack;       ///< With only the questions of the deal.
    QString packKey; ///< Names the original in the records.
    Deal deal;
    quint64 seed = 0;
    QDateTime started;

    /// The pack with the game's numbers as teams play them.
    [[nodiscard]] Pack packInPlay() const;
};

/// The setup's pack must be sound for the game, with at least one playable question.
[[nodiscard]] MatchPlan planMatch(const MatchRules& rules, GameSetup setup);

/// A pack of these questions and their pictures, and otherwise the same.
[[nodiscard]] Pack withQuestions(Pack pack, const QList<int>& questions);

/// Classic treasures on the classic wheel become ones of equal expected value, with no loss. A teacher's
/// own numbers stay as they are.
[[nodiscard]] DoorsRules doorsForTeams(DoorsRules rules);

[[nodiscard]] int longestMatch(const QString& game, const Pack& pack);

/// Roughly, with time to talk and to read the explanations.
[[nodiscard]] int minutesFor(const MatchRules& rules);

/// The rounds that fill about half an hour with no repeats, and with equal difficulties if a round or two
/// fewer give that.
[[nodiscard]] int fittedRounds(MatchRules rules, GameSetup setup);

} // namespace fairground

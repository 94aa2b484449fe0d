#pragma once

#include "core/size_limits.h"

#include <QJsonArray>
#include <QList>

#include <array>

namespace fairground {

constexpr limits::Range teamCount{2, 8};
constexpr int teamNameLength = 30;

/// As files spell them. Each names a drawing in `resources/images/teams`.
inline constexpr std::array teamEmblems{"star", "rocket", "crown", "flame", "moon", "wave", "bolt", "owl"};

/// White letters read on each.
inline constexpr std::array teamColours{"#b3163a", "#1a52c4", "#086336", "#9a4200",
                                        "#7526b5", "#065f6e", "#a3177c", "#47506b"};

struct Team {
    QString name; ///< Empty to be called after the emblem, in any language.
    int colour = 0;
    int emblem = 0;

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString colourCode() const { return teamColours.at(static_cast<size_t>(colour)); }
    [[nodiscard]] QString emblemFile() const { return teamEmblems.at(static_cast<size_t>(emblem)); }

    bool operator==(const Team&) const = default;
};

[[nodiscard]] QString colourName(int colour);

[[nodiscard]] QJsonArray writeTeams(const QList<Team>& teams);

/// At most eight. A colour or emblem that is unknown or taken becomes the first free one.
[[nodiscard]] QList<Team> readTeams(const QJsonArray& list);

/// Adds teams in free colours and emblems, or drops the last ones.
[[nodiscard]] QList<Team> resized(QList<Team> teams, int count);

} // namespace fairground

#pragma once

#include "core/view_field.h"
#include "session/team.h"

namespace fairground {

struct TeamView {
    Q_GADGET
    VIEW_FIELD(QString, name); ///< As it was typed, and perhaps empty.
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, colour);
    VIEW_FIELD(QString, emblem);
    // These are set in a session. They count from 1.
    VIEW_FIELD(int, number);
    VIEW_FIELD(double, score);
    VIEW_FIELD(int, place);
    VIEW_FIELD(int, step);
    VIEW_FIELD(bool, out);

    [[nodiscard]] static TeamView of(const Team& team)
    {
        return {team.name, team.title(), team.colourCode(), team.emblemFile()};
    }
};

} // namespace fairground

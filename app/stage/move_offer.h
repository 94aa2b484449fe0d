#pragma once

#include "core/view_field.h"
#include "session/move.h"

namespace fairground {

/// A move for a button. QML cannot make moves of its own, so it offers only what the session has listed.
struct MoveOffer {
    Q_GADGET
    VIEW_FIELD(bool, legal);
    Move move = Command::Continue;

    [[nodiscard]] static MoveOffer of(const Move& wanted, const QList<Move>& legalMoves)
    {
        return {legalMoves.contains(wanted), wanted};
    }
};

} // namespace fairground

#pragma once

#include "editor/games/rules_page.h"
#include "games/darts/darts.h"

namespace fairground {

// Edits of the rings that change more than one value. Each keeps valid numbers valid, and does nothing if the
// number of rings would go out of range.

/// Splits the widest ring.
void addRing(DartsNumbers& rules);
void removeRing(DartsNumbers& rules, int index);

/// Sets the nearest whole radius at which the ring stays between its neighbours.
void dragRing(DartsNumbers& rules, int index, double radius);

class RulesList;

/// The rings of the dartboard, with their odds.
class RingsPage final : public RulesPage {
    Q_OBJECT

public:
    explicit RingsPage(OpenDocument& openDoc);

    [[nodiscard]] bool containsPlace(const Place& place) const override;
    void reveal(const Place& place) override;
    [[nodiscard]] QString game() const override { return "darts"; }

private:
    RulesList* m_rings;
};

} // namespace fairground

#pragma once

#include "editor/games/rules_page.h"
#include "games/millionaire/millionaire.h"

namespace fairground {

// Edits of the ladder that change more than one value. They keep valid numbers valid.

/// Drops the highest steps, or adds steps that each double the last.
void resizeLadder(Ladder& ladder, int steps);

class RulesList;

/// Millionaire's steps, lifelines and order of questions.
class LadderPage final : public RulesPage {
    Q_OBJECT

public:
    explicit LadderPage(OpenDocument& openDoc);

    [[nodiscard]] bool containsPlace(const Place& place) const override;
    void reveal(const Place& place) override;
    [[nodiscard]] QString game() const override { return "millionaire"; }

private:
    RulesList* m_steps;
};

} // namespace fairground

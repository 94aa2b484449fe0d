#pragma once

#include "editor/games/rules_page.h"

namespace fairground {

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

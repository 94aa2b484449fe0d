#pragma once

#include "editor/games/rules_page.h"

namespace fairground {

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

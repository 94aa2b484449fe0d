#pragma once

#include "editor/games/rules_page.h"

namespace fairground {

class RulesList;

/// The doors and the wheel of Treasure Doors, with their odds.
class DoorsPage final : public RulesPage {
    Q_OBJECT

public:
    explicit DoorsPage(OpenDocument& openDoc);

    [[nodiscard]] bool containsPlace(const Place& place) const override;
    void reveal(const Place& place) override;
    [[nodiscard]] QString game() const override { return "doors"; }

private:
    void addShareTotal();
    void addBestBetNote();

    RulesList* m_doors;
    RulesList* m_tokens;
};

} // namespace fairground

#pragma once

#include "lab/experiment.h"
#include "lab/lab_settings.h"

#include <QMap>

namespace fairground {

/// An experiment as the class sees it.
struct LabRun {
    Experiment experiment;
    QMap<int, int> guesses = {}; ///< By row of its bars, in hundredths of a percent.
    bool started = false;        ///< The time for guessing is over.
    bool revealed = false;
};

/// What one chart of the lab is made from.
struct LabPage {
    /// Those of Treasure Doors, and then those of Darts.
    enum class Kind { Tokens, Doors, Totals, Total, Rings, Points, Pi };

    using enum Kind;
    static constexpr std::array names{"tokens", "doors", "totals", "total", "rings", "points", "pi"};

    Kind kind;
    const LabSettings& settings;
    const LabRun& labRun;

    [[nodiscard]] bool hasBars() const { return kind == Tokens || kind == Totals || kind == Rings; }
    [[nodiscard]] bool playsWholeGames() const { return kind == Totals || kind == Total; }
    [[nodiscard]] QString tab() const;
    [[nodiscard]] QString title() const;

    /// How many trials there have been, and with what seed and strategy.
    [[nodiscard]] QString subtitle() const;

    Q_DECLARE_TR_FUNCTIONS(LabPage)
};

/// Keeps a number or formula left-to-right in a right-to-left interface.
[[nodiscard]] QString leftToRight(const QString& text);

} // namespace fairground

#pragma once

#include "core/random.h"
#include "pack/pack.h"

#include <QString>

#include <memory>
#include <optional>

namespace fairground {

/// In its lowest terms.
struct Ratio {
    qint64 numerator = 0;
    qint64 denominator = 1;

    [[nodiscard]] static Ratio of(qint64 numerator, qint64 denominator);

    bool operator==(const Ratio&) const = default;
};

/// A probability, which is exactly `rational` + `ofPi` × π.
struct Chance {
    double value = 0;
    std::optional<Ratio> rational = Ratio(); ///< None if its terms are too large to store.
    Ratio ofPi = {};

    [[nodiscard]] static Chance of(qint64 numerator, qint64 denominator);

    /// `3/5`, `2π/25` or `1 − π/4`, or a decimal where nobody could read the fraction.
    [[nodiscard]] QString asFraction() const;
};

/// For chances without π.
[[nodiscard]] Chance operator+(const Chance& one, const Chance& other);
[[nodiscard]] Chance operator*(const Chance& one, const Chance& other);

/// How a whole game of Treasure Doors is played.
struct Strategy {
    enum class Stop { Never, AfterALoss, WhenAhead };

    QList<int> doors; ///< For each level, from 0.
    Stop stop = Stop::Never;

    bool operator==(const Strategy&) const = default;
};

/// One kind of trial: its outcomes, their probabilities, and how one is drawn. It never changes.
class TrialModel {
public:
    TrialModel() = default;
    virtual ~TrialModel() = default;
    Q_DISABLE_COPY_MOVE(TrialModel)

    /// The outcome of a trial. The numbers that decided it are added to `drawn`, unless that is null.
    [[nodiscard]] virtual int draw(Random& random, QList<int>* drawn) const = 0;

    [[nodiscard]] double expected(int measure) const;

    QList<Chance> chances;         ///< By outcome.
    QList<QList<double>> measures; ///< What can be averaged. Each has a value for each outcome.
};

/// A spin. The outcomes are the tokens, and the measures each door's gain at level 1. It draws a stop.
[[nodiscard]] std::shared_ptr<const TrialModel> wheelModel(const DoorsNumbers& rules);

/// A whole game. The outcomes are its totals from the lowest, which are also the measure. It draws stops.
[[nodiscard]] std::shared_ptr<const TrialModel> gameModel(const DoorsNumbers& rules,
                                                          const Strategy& strategy);

/// A throw. The outcomes are the rings and then a miss. The measures are the points, and 4 for any hit, which
/// averages π. It draws x and y.
[[nodiscard]] std::shared_ptr<const TrialModel> boardModel(const DartsNumbers& rules);

} // namespace fairground

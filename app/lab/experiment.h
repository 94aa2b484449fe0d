#pragma once

#include "lab/trial_model.h"

#include <QPointF>

namespace fairground {

/// Trials so far. They depend on the seed alone, in whatever batches they are run, and take the same memory
/// however many there are. A copy is cheap, and continues from the same state.
class Experiment {
public:
    static constexpr int mostTrials = 10'000'000;
    static constexpr int trialsKept = 10'000;

    Experiment(std::shared_ptr<const TrialModel> model, quint64 seed);

    /// Runs `count` trials, or fewer if that would exceed `mostTrials`.
    void run(int count);

    /// What the next trial will draw. It changes nothing.
    [[nodiscard]] QList<int> peek() const;

    [[nodiscard]] const TrialModel& model() const { return *m_model; }
    [[nodiscard]] quint64 seed() const { return m_seed; }
    [[nodiscard]] int trials() const { return m_trials; }
    [[nodiscard]] const QList<int>& counts() const { return m_counts; }
    [[nodiscard]] double average(int measure) const;

    /// The average after each of the first trials, then at growing intervals, and after the latest trial.
    [[nodiscard]] QList<QPointF> history(int measure) const;

    /// What the first `trialsKept` drew.
    [[nodiscard]] const QList<int>& drawn() const { return m_drawn; }

private:
    std::shared_ptr<const TrialModel> m_model;
    quint64 m_seed;
    Random m_random;
    int m_trials = 0;
    int m_nextSample = 1;
    QList<int> m_counts;
    QList<QList<QPointF>> m_histories;
    QList<int> m_drawn;
};

/// Short enough to copy from the board.
[[nodiscard]] inline quint64 freshLabSeed()
{
    return freshSeed() % 1'000'000;
}

} // namespace fairground

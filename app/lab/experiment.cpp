#include "lab/experiment.h"

namespace fairground {

Experiment::Experiment(std::shared_ptr<const TrialModel> model, quint64 seed)
    : m_model(std::move(model)), m_seed(seed), m_random(seed), m_counts(m_model->chances.size(), 0),
      m_histories(m_model->measures.size())
{
}

void Experiment::run(int count)
{
    const int end = m_trials + qBound(0, count, mostTrials - m_trials);
    int* counts = m_counts.data();
    while (m_trials < end) {
        for (const int pause = qMin(end, m_nextSample); m_trials < pause; ++m_trials)
            ++counts[m_model->draw(m_random, m_trials < trialsKept ? &m_drawn : nullptr)];
        if (m_trials < m_nextSample)
            break;
        for (int measure = 0; measure < m_histories.size(); ++measure)
            m_histories[measure].append(QPointF(m_trials, average(measure)));
        m_nextSample += 1 + m_trials / 32;
    }
}

QList<int> Experiment::peek() const
{
    Random ahead = m_random;
    QList<int> drawn;
    std::ignore = m_model->draw(ahead, &drawn);
    return drawn;
}

double Experiment::average(int measure) const
{
    double sum = 0;
    for (qsizetype outcome = 0; outcome < m_counts.size(); ++outcome)
        sum += m_counts[outcome] * m_model->measures[measure][outcome];
    return m_trials > 0 ? sum / m_trials : 0;
}

QList<QPointF> Experiment::history(int measure) const
{
    QList<QPointF> points = m_histories[measure];
    if (!points.isEmpty() && points.last().x() < m_trials)
        points.append(QPointF(m_trials, average(measure)));
    return points;
}

} // namespace fairground

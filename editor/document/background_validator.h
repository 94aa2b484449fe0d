#pragma once

#include "editor/document/background_job.h"
#include "editor/document/document.h"
#include "pack/validation.h"

namespace fairground {

/// What the editor shows that takes a pass over every question.
struct PackSummary {
    Problems problems;
    QList<int> firstProblem; ///< For each question, where its problems start in the list, or -1.

    /// The playable questions of each difficulty, with the unrated among the medium ones.
    std::array<int, difficultyNames.size()> supply{};
    int playable = 0;
    int unrated = 0;      ///< Among the playable.
    bool complete = true; ///< No formula is still to be read.
    int mostOptions = 0;
    QList<Text> topics;    ///< In alphabetical order.
    QStringList languages; ///< The tags of the translations that there are.

    [[nodiscard]] static PackSummary of(const Pack& pack);

    [[nodiscard]] Problems problemsOf(int row) const;

    /// The topic of that name, with any translations that other questions have for it.
    [[nodiscard]] Text topicCalled(const QString& name) const;
};

/// Keeps a document's summary up to date on another thread. It lags a little behind the edits, so its rows
/// may be ones that are no longer there.
class BackgroundValidator : public QObject {
    Q_OBJECT

public:
    explicit BackgroundValidator(const Document& document);

    [[nodiscard]] const PackSummary& latest() const { return m_summary; }
    [[nodiscard]] bool idle() const { return m_job.idle() && m_summary.complete; }

    /// For when the problems have to be worded again.
    void refresh() { m_job.request(); }

signals:
    void changed();

private:
    PackSummary m_summary;
    QTimer m_formulaWatch;
    BackgroundJob m_job;
};

} // namespace fairground

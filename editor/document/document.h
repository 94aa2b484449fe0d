#pragma once

#include "core/problem.h"
#include "editor/document/draft.h"

#include <QUndoStack>

#include <functional>

namespace fairground {

/// Describes an edit for the undo history.
struct EditInfo {
    QString name;        ///< For the Edit menu, after “Undo”.
    Place place = {};    ///< What undo and redo bring into view.
    bool merges = false; ///< Consecutive edits, as in typing or dragging, form one undo step.

    [[nodiscard]] static EditInfo typing(const Place& place);

    Q_DECLARE_TR_FUNCTIONS(EditInfo)
};

/// A pack being edited. Every change goes through `commit`, so that each can be undone and none exceeds a
/// limit of the format.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Pack pack);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    [[nodiscard]] const Draft& draft() const { return m_draft; }
    [[nodiscard]] const Pack& properties() const { return m_draft.properties; }
    [[nodiscard]] int count() const { return static_cast<int>(m_draft.questions.size()); }
    [[nodiscard]] const Question& question(int row) const { return m_draft.questions[row]->question; }

    [[nodiscard]] qint64 fileSize() const { return m_bytes; } ///< To within a few bytes.

    [[nodiscard]] QUndoStack& history() { return m_history; }
    [[nodiscard]] bool modified() const { return !m_history.isClean(); }

    /// An empty change for the caller to fill in.
    [[nodiscard]] Change startChange() const { return {properties(), properties(), {}, {}}; }

    /// Emits `refused` and returns false if the change would exceed a limit.
    bool commit(const EditInfo& info, Change change);
    bool editProperties(const EditInfo& info, const std::function<void(Pack&)>& edit);

    /// The next edit starts a new undo step.
    void stopMerging() { ++m_mergeGroup; }

    /// Undoes every step after the first `steps`. They cannot be redone, and `undoneOrRedone` is not emitted.
    void rollBackTo(int steps);

    /// Not an edit: undo leaves the id as it is.
    void setId(const QString& id) { m_draft.properties.id = id; }

    /// The language shown beside the pack's own, or empty. It is not saved.
    [[nodiscard]] QString translation() const { return m_translation; }
    void setTranslation(const QString& tag);

signals:
    /// A change emits at most one of these two. `rows` are the new rows of the changed, added or moved
    /// questions.
    void questionsEdited(const fairground::Rows& rows);
    void questionsRearranged(const fairground::Rows& rows);

    void propertiesChanged();
    void changed(); ///< After the three above.

    void refused(const QString& reason);
    void undoneOrRedone(const fairground::Place& place);
    void translationChanged();

private:
    class Step;

    [[nodiscard]] QString limitCrossedBy(const Change& change) const;
    [[nodiscard]] qint64 bytesAfter(const Change& change) const;
    void apply(const Change& change);

    Draft m_draft;
    qint64 m_bytes = 0;
    int m_mergeGroup = 0;
    bool m_rollingBack = false;
    QString m_translation;
    QUndoStack m_history;
};

} // namespace fairground

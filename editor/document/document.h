#pragma once

#include "core/problem.h"
#include "editor/document/change.h"

#include <QUndoStack>

#include <functional>

namespace fairground {

/// What an edit is, to the user.
struct EditInfo {
    QString name;        ///< For the Edit menu, after “Undo”.
    Place place = {};    ///< What undo and redo bring into view.
    bool merges = false; ///< One of a run, as in typing or dragging, that is undone as a whole.

    [[nodiscard]] static EditInfo typing(const Place& place);

    Q_DECLARE_TR_FUNCTIONS(EditInfo)
};

/// A pack being edited. Every change goes through `commit`, so that each can be undone and none crosses
/// a limit of the format.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Pack pack);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    [[nodiscard]] const Draft& draft() const { return m_draft; }
    [[nodiscard]] const Pack& head() const { return m_draft.head; }
    [[nodiscard]] int count() const { return static_cast<int>(m_draft.cards.size()); }
    [[nodiscard]] const Question& question(int row) const { return m_draft.cards[row]->question; }

    [[nodiscard]] qint64 fileSize() const { return m_bytes; } ///< To within a few bytes.

    [[nodiscard]] QUndoStack& history() { return m_history; }
    [[nodiscard]] bool modified() const { return !m_history.isClean(); }

    /// A change that changes nothing yet.
    [[nodiscard]] Change startChange() const { return {head(), head(), {}, {}}; }

    /// False, after `refused`, if the change would cross a limit.
    bool commit(const EditInfo& intent, Change change);
    bool editHead(const EditInfo& intent, const std::function<void(Pack&)>& edit);

    /// The next edit starts a step of its own.
    void endRun() { ++m_run; }

    /// Undoes the steps after that many, for good and without signalling `revisited`.
    void takeBackTo(int steps);

    /// Not an edit: undo leaves the id as it is.
    void setId(const QString& id) { m_draft.head.id = id; }

    /// The language shown beside the pack's own, or empty. It is not saved.
    [[nodiscard]] QString translation() const { return m_translation; }
    void setTranslation(const QString& tag);

signals:
    /// Only one of these two comes for a change. `rows` are where the changed, new or moved questions are
    /// now.
    void questionsEdited(const fairground::Rows& rows);
    void questionsRearranged(const fairground::Rows& rows);

    void headChanged();
    void changed(); ///< After the three above.

    void refused(const QString& reason);
    void revisited(const fairground::Place& place); ///< By undo or redo.
    void translationChanged();

private:
    class Step;

    [[nodiscard]] QString limitCrossedBy(const Change& change) const;
    [[nodiscard]] qint64 bytesAfter(const Change& change) const;
    void apply(const Change& change);

    Draft m_draft;
    qint64 m_bytes = 0;
    int m_run = 0;
    bool m_takingBack = false;
    QString m_translation;
    QUndoStack m_history;
};

} // namespace fairground

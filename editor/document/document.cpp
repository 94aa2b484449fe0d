#include "editor/document/document.h"

#include "core/size_limits.h"
#include "pack/pack_file.h"

namespace fairground {
namespace {

/// A recovery copy says where it belongs, and has to open too.
constexpr qint64 recoveryRoom = 1 << 16;

qsizetype longestText(const Question& question)
{
    qsizetype length = question.text.longest();
    forEachAnswerPart(question, [&](const Text& text, const QString& /*picture*/) {
        length = qMax(length, text.longest());
    });
    return length;
}

} // namespace

EditInfo EditInfo::typing(const Place& place)
{
    //: Follows “Undo” or “Redo”, as do the other names of edits
    return {tr("typing"), place, true};
}

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const EditInfo& intent, Change change)
        : QUndoCommand(intent.name), m_document(document), m_intent(intent), m_change(std::move(change)),
          m_run(document.m_run)
    {
    }

    void redo() override
    {
        m_document.apply(m_change);
        if (std::exchange(m_doneBefore, true))
            revisit();
    }

    void undo() override
    {
        m_document.apply(m_change.reversed());
        setObsolete(m_document.m_takingBack);
        revisit();
    }

    [[nodiscard]] int id() const override { return m_intent.merges ? 1 : -1; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = static_cast<const Step&>(*command);
        if (next.m_run != m_run || next.m_intent.place != m_intent.place || !next.m_change.keepsRows() ||
            next.m_change.rowsIn() != m_change.rowsIn())
            return false;
        m_change.headAfter = next.m_change.headAfter;
        m_change.in = next.m_change.in;
        setObsolete(m_change.changesNothing());
        return true;
    }

private:
    void revisit()
    {
        m_document.endRun();
        if (!m_document.m_takingBack)
            emit m_document.revisited(m_intent.place);
    }

    Document& m_document;
    EditInfo m_intent;
    Change m_change;
    int m_run;
    bool m_doneBefore = false;
};

Document::Document(Pack pack)
    : m_draft(Draft::of(std::move(pack))), m_bytes(writtenSizeWithoutQuestions(m_draft.head))
{
    for (const Card& card : std::as_const(m_draft.cards))
        m_bytes += card->bytes;
}

Document::~Document()
{
    // The stack signals as it empties itself.
    m_history.disconnect();
}

bool Document::commit(const EditInfo& intent, Change change)
{
    if (change.changesNothing())
        return true;
    change.dropUnusedPictures(m_draft);
    if (const QString reason = limitCrossedBy(change); !reason.isEmpty()) {
        emit refused(reason);
        return false;
    }
    m_history.push(new Step(*this, intent, std::move(change)));
    return true;
}

bool Document::editHead(const EditInfo& intent, const std::function<void(Pack&)>& edit)
{
    Change change = startChange();
    edit(change.headAfter);
    return commit(intent, change);
}

void Document::takeBackTo(int steps)
{
    m_takingBack = true;
    while (m_history.index() > steps)
        m_history.undo();
    m_takingBack = false;
}

void Document::setTranslation(const QString& tag)
{
    const QString other = tag == head().language ? QString() : tag;
    if (std::exchange(m_translation, other) != other)
        emit translationChanged();
}

/// A pack that came past a limit may still be edited toward it.
QString Document::limitCrossedBy(const Change& change) const
{
    if (count() + change.in.size() - change.out.size() > limits::questions)
        return tr("A pack holds at most %Ln question(s). Put the rest in another pack.", nullptr,
                  limits::questions);
    if (const qint64 bytes = bytesAfter(change);
        bytes > limits::fileBytes - recoveryRoom && bytes > m_bytes) {
        return tr("That would make the pack larger than the limit of %L1 MB. Remove some pictures, or start "
                  "another pack.")
            .arg(limits::fileMegabytes);
    }
    // Texts are typed in one question at a time. Among many pasted ones, a long one is only a problem.
    if (change.in.size() == 1) {
        const qsizetype before = change.out.isEmpty() ? 0 : longestText(change.out.first().card->question);
        if (longestText(change.in.first().card->question) > qMax(before, qsizetype{limits::textLength}))
            return tr("A question or an option holds at most %Ln character(s).", nullptr, limits::textLength);
    }
    return {};
}

qint64 Document::bytesAfter(const Change& change) const
{
    qint64 bytes = m_bytes;
    if (change.headAfter != change.headBefore)
        bytes +=
            writtenSizeWithoutQuestions(change.headAfter) - writtenSizeWithoutQuestions(change.headBefore);
    for (const PlacedCard& placed : change.out)
        bytes -= placed.card->bytes;
    for (const PlacedCard& placed : change.in)
        bytes += placed.card->bytes;
    return bytes;
}

void Document::apply(const Change& change)
{
    m_bytes = bytesAfter(change);
    const QString id = head().id;
    change.applyTo(m_draft);
    setId(id);

    if (!change.keepsRows())
        emit questionsRearranged(change.rowsIn());
    else if (!change.in.isEmpty())
        emit questionsEdited(change.rowsIn());
    if (change.headAfter != change.headBefore) {
        setTranslation(m_translation);
        emit headChanged();
    }
    emit changed();
}

} // namespace fairground

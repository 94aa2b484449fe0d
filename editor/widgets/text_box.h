#pragma once

#include "core/text.h"
#include "formats/picture_import.h"

#include <QTextEdit>

namespace fairground {

/// A field of plain text that wraps and grows. It reports every keystroke and keeps no undo history of its
/// own, so the document always has what is on the screen. Shift+Enter starts a new line.
class TextBox : public QTextEdit {
    Q_OBJECT

public:
    explicit TextBox(int minLines = 1);

    [[nodiscard]] QString value() const;

    /// Emits no signal, and leaves the cursor alone if the text is the same.
    void setValue(const QString& text);
    void setAcceptsPictures(bool accepts) { m_acceptsPictures = accepts; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void edited(const QString& text);
    void entered();
    void pictureOffered(const fairground::ImportedPicture& picture);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    int m_minLines;
    QString m_value; ///< As it was last set or reported.
    QString m_shown; ///< The same, as the text engine holds it.
    bool m_setting = false;
    bool m_acceptsPictures = false;
};

class FormulaPreview;

/// One text of a pack: in the pack's language and, while translating, in another beside it.
class TextField : public QWidget {
    Q_OBJECT

public:
    /// `name` is the object name of the first box. The second adds “Translated”.
    TextField(const QString& name, const QString& accessibleName, int minLines = 1);

    void present(const Text& text, const QString& translation);

    /// From now on, each text with formulas is shown typeset under its box.
    void previewFormulas() { m_previewing = true; }
    [[nodiscard]] bool acceptsFormulas() const { return m_previewing; }

    [[nodiscard]] TextBox* own() const { return m_own; }
    [[nodiscard]] TextBox* translated() const { return m_translated; }
    [[nodiscard]] TextBox* box(bool translated) const { return translated ? m_translated : m_own; }

signals:
    /// The language is empty for the pack's own.
    void edited(const QString& language, const QString& text);
    void entered(bool translated);

private:
    void preview(bool translated);

    TextBox* m_own;
    TextBox* m_translated;
    QString m_translation;
    bool m_previewing = false;
    std::array<FormulaPreview*, 2> m_previews{};
};

} // namespace fairground

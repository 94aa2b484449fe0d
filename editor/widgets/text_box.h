#pragma once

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

} // namespace fairground

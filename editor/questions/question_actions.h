#pragma once

#include <QObject>

class QAction;

namespace fairground {

class Document;
class QuestionGrid;

/// What can be done to the selected questions, for the menus, the buttons and the keyboard.
class QuestionActions : public QObject {
    Q_OBJECT

public:
    QuestionActions(Document& document, QuestionGrid& grid);

    // Not actions, since the same keys cut, copy and paste text in a field.
    void cut();
    void copy();
    void paste();

    /// Disables the actions while the questions are hidden, so that a stray key cannot change them.
    void setInView(bool inView);

    QAction* const add;
    QAction* const duplicate;
    QAction* const remove;
    QAction* const moveUp;
    QAction* const moveDown;

signals:
    /// Reports a change that the user might not notice.
    void done(const QString& message);

private:
    void move(int direction);
    void updateEnabled();

    Document& m_document;
    QuestionGrid& m_grid;
    bool m_inView = true;
};

} // namespace fairground

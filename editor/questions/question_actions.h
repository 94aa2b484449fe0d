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

    /// Questions that are out of sight are not to be changed by a stray key.
    void setInView(bool inView);

    QAction* const add;
    QAction* const duplicate;
    QAction* const remove;
    QAction* const moveUp;
    QAction* const moveDown;

signals:
    /// For a change that could go unnoticed.
    void done(const QString& message);

private:
    void move(int direction);
    void enable();

    Document& m_document;
    QuestionGrid& m_grid;
    bool m_inView = true;
};

} // namespace fairground

#pragma once

#include <QPointer>
#include <QWidget>

class QPushButton;
class QScreen;
class QStackedLayout;

namespace fairground {

class GameSession;

/// The teacher's window, on a screen of its own. Nothing tells which screen is the projector, so it shows no
/// answer until the teacher has said that only they can see it. It closes, and so deletes itself, at any
/// change of the screens, when it leaves its own or the stage comes there, and when the session ends.
class HostWindow : public QWidget {
    Q_OBJECT

public:
    /// Null if no two screens show different things.
    static HostWindow* open(GameSession& session, QWindow& stage);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// It has closed by itself, to keep the answers off the projector.
    void withdrawn();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    HostWindow(GameSession& session, QWindow& stage);

    void takeScreens(QScreen* own, QScreen* stage);
    void showPage(QWidget* page);
    void showCover();
    [[nodiscard]] bool isApart() const;
    void checkPlace();
    void withdraw();

    GameSession& m_session;
    QWindow& m_stage;
    QStackedLayout* m_pages;
    QPointer<QPushButton> m_agree;
    QPointer<QScreen> m_ownScreen;
    QPointer<QScreen> m_stageScreen;
    bool m_showsAnswers = false;
};

} // namespace fairground

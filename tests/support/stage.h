#pragma once

#include "application.h"
#include "support/matches.h"

#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace fairground::test {

/// Takes a move as a match's file has it, such as `answer 2`.
bool act(GameSession& session, const QString& line);

/// The real application on a scratch profile, driven with real input. Items go by `objectName`.
class Stage {
public:
    /// Muted, in English unless the launch says otherwise, and seeded.
    explicit Stage(const Launch& launch = {}, QSize size = {1280, 720},
                   const std::optional<Profile>& profile = {});
    Stage(const Pack& pack, const Launch& launch, QSize size = {1280, 720});

    [[nodiscard]] Application& app() { return *m_application; }
    [[nodiscard]] QQuickWindow& window() const { return *m_window; }
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    /// The game's true state, which the screen may not show yet.
    [[nodiscard]] QJsonObject state() const;

    /// The frontmost visible item of that name, or null.
    [[nodiscard]] QQuickItem* find(const QString& name) const;
    [[nodiscard]] bool shows(const QString& name) const { return find(name) != nullptr; }
    [[nodiscard]] QVariant property(const QString& name, const char* key) const;

    /// Without the marks that isolate directions. Empty if there is no such item.
    [[nodiscard]] QString text(const QString& name) const;
    [[nodiscard]] QRectF box(const QString& name) const;

    /// Each fails the test if there is no such item.
    void click(const QString& name);
    void tap(const QString& name);

    void drop(const QUrl& url);
    void press(Qt::Key key);
    void type(const QString& text);

    /// A move of a match shows only once it is on the disk. `state`, `animating` and `layOut` call this.
    void awaitSaves() const;

    [[nodiscard]] bool animating() const;

    /// Finishes a running animation with a key, as an impatient player would.
    void skip();

    /// Lets a running animation end by itself.
    void watch() const;

    /// Draws a frame, since rows and columns place their items only then.
    void layOut() const;

    /// Waits until a sheet has dropped into place, the scoreboard stands still and formulas are there.
    void settle() const;

    /// Every visible text that is cut, spills out of its box or leaves the window.
    [[nodiscard]] QStringList misfits() const;

private:
    void show(Launch launch, QSize size, const std::optional<Profile>& profile);
    [[nodiscard]] std::optional<QPoint> centreOf(const QString& name) const;

    QTemporaryDir m_folder;
    std::unique_ptr<Application> m_application;
    QQuickWindow* m_window = nullptr;
};

} // namespace fairground::test

#pragma once

#include "net/trivia_db.h"
#include "pack/pack.h"

#include <QObject>
#include <QPointer>

#include <memory>

namespace fairground {

class EditorWindow;
class Settings;
struct SourcedPack;
struct OpenDocument;

/// The editor: one window for each open pack, and the work that a crash has left behind. It knows nothing of
/// the stage, and only signals what is to be played.
class EditorWindows : public QObject {
    Q_OBJECT

public:
    EditorWindows(QString recoveryFolder, Settings& settings, QObject* parent);
    ~EditorWindows() override;
    Q_DISABLE_COPY_MOVE(EditorWindows)

    /// Brings the pack's window forward, or opens one, which replaces a blank one. A built-in pack opens as a
    /// copy, and any other file by way of an import. Null if the file cannot be opened or is no pack.
    EditorWindow* open(const QString& path, QWidget* from = nullptr);
    EditorWindow* startNew();

    /// For a whole pack that has no file on this computer.
    void openUnsaved(const Pack& pack);

    [[nodiscard]] TriviaDb& trivia() { return m_trivia; }

    /// The window that was used last, or else a new one.
    EditorWindow* comeForward();

    [[nodiscard]] QList<EditorWindow*> windows() const { return m_windows; }
    [[nodiscard]] EditorWindow* windowOf(const QString& path) const;

    /// Recovery files that belong to no open window.
    [[nodiscard]] QStringList leftBehind() const;

    /// Asks about each of those, unless the user has put that off in this run and `insist` is false.
    void offerRecovery(bool insist);

    /// Makes every window again, in the new language or look. Nothing of the work or its history is lost.
    void rebuildWindows();

    /// Shows the message in the window that was used last.
    void warn(const QString& message);

    /// Closes every window and signals `quitRequested`, unless the user keeps one open.
    void quit();

    void play(EditorWindow& from, const Pack& pack, const QString& game);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void playRequested(const fairground::Pack& pack, const QString& game);
    void previewRequested(const fairground::Pack& pack);
    void saved(const QString& path, const fairground::Pack& pack);

    /// The window whose pack was played last has closed.
    void rehearsalEnded();
    void stageRequested();
    void quitRequested();
    void recoveryChanged();

private:
    EditorWindow* show(const std::shared_ptr<OpenDocument>& work);
    EditorWindow* make(const std::shared_ptr<OpenDocument>& work);
    EditorWindow* replaceBlank(SourcedPack opened, const QString& recoveryFile);
    void offer(const QString& file);
    void forget(EditorWindow* window);

    QString m_recoveryFolder;
    Settings& m_settings;
    QList<EditorWindow*> m_windows;          ///< The one that was used last comes last.
    QList<QPointer<EditorWindow>> m_retired; ///< Closed, and not deleted yet.
    const OpenDocument* m_rehearsed = nullptr;
    QStringList m_offered;
    TriviaDb m_trivia;
};

} // namespace fairground

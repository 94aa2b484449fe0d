#pragma once

#include "shell/open_pack.h"
#include "shell/play.h"

#include <QUrl>

namespace fairground {

class Language;
class Records;
class Settings;

/// What is on stage: the chosen pack, a booth for each game, and the game being played.
class Fair : public QObject {
    Q_OBJECT
    Q_PROPERTY(QVariant pack READ describePack NOTIFY changed)
    Q_PROPERTY(QString currency READ currency NOTIFY packChanged)
    Q_PROPERTY(QStringList games READ games CONSTANT)
    Q_PROPERTY(QVariant booths READ booths NOTIFY changed)
    Q_PROPERTY(fairground::Play* play READ play NOTIFY playChanged)

public:
    /// Starts with the pack that was chosen last, or else the starter pack.
    Fair(Settings& settings, Records& records, const Language& language, QObject* parent);

    [[nodiscard]] const OpenPack& current() const { return m_current; }
    [[nodiscard]] QString currency() const { return m_current.pack.currency; }

    /// `path`, `title`, `credit`, `questions`, and `leftOut` with the reasons in `problems`.
    [[nodiscard]] QJsonObject describePack() const;
    [[nodiscard]] static QStringList games() { return gameIds(); }

    /// By game: its `title` and `best` score, and whether it is `closed`.
    [[nodiscard]] QJsonObject booths() const;

    /// Null at the home screen.
    [[nodiscard]] Play* play() const { return m_play; }

    /// Makes the pack the current one and ends any game, or signals `packRefused` and changes nothing.
    Q_INVOKABLE bool open(const QString& path);
    Q_INVOKABLE bool openUrl(const QUrl& url);

    /// Starts the game, or signals `gameRefused`.
    Q_INVOKABLE void start(const QString& game);

    /// Starts a game whose numbers are unsound with the classic ones. The pack's file stays as it is.
    Q_INVOKABLE void startClassic(const QString& game);
    Q_INVOKABLE void leave();

    /// A source for an Image, and the picture's description. Empty for an empty id.
    Q_INVOKABLE [[nodiscard]] QString pictureSource(const QString& id) const;
    Q_INVOKABLE [[nodiscard]] QString pictureDescription(const QString& id) const;

    /// The next game gets this seed and no memory of earlier ones; each further game the next number.
    void setSeed(quint64 seed) { m_seed = seed; }

    /// Signals `packRefused`, and returns true, if the pack that was chosen last would not open again.
    bool reportLostPack();

signals:
    void changed();
    void packChanged();
    void playChanged();
    void packRefused(const QString& file, const QString& reason);
    void gameRefused(const QString& game, const QString& reason, bool classicWouldDo);

    /// The stage asks for the system's file dialog, which belongs to the Application.
    void browseRequested();

private:
    [[nodiscard]] Wording wording() const;
    [[nodiscard]] GameSetup setup() const { return {m_current.pack, m_current.playable}; }
    void setPlay(Play* play);
    void keepRecords(Play& play);

    Settings& m_settings;
    Records& m_records;
    const Language& m_language;
    OpenPack m_current;
    int m_openings = 0;
    std::optional<std::pair<QString, Problems>> m_lostPack;
    std::optional<quint64> m_seed;
    Play* m_play = nullptr;
};

} // namespace fairground

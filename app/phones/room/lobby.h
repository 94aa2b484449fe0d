#pragma once

#include "core/view_field.h"

#include <QTimer>
#include <memory>

class QHostAddress;

namespace fairground {

class StageController;
class Room;
struct Pupil;

struct NetworkEntry {
    Q_GADGET
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, address);
    VIEW_FIELD(bool, chosen);

    bool operator==(const NetworkEntry&) const = default;
};

struct PupilEntry {
    Q_GADGET
    VIEW_FIELD(int, number); ///< The pupil's id, or 0 for nobody.
    VIEW_FIELD(QString, name);
    VIEW_FIELD(int, team); ///< From 1, or 0.
    VIEW_FIELD(bool, here);
    VIEW_FIELD(QString, heldName); ///< The name typed by a pupil who waits to be let in.
    VIEW_FIELD(bool, descriptions);
    VIEW_FIELD(bool, removed);
};

/// The teacher's side of the phones. Nothing listens before `invite` or after `close`.
class Lobby : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    /// Such as `192.168.1.5:8800`. Empty if it cannot listen, and then `errorText` says why.
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(QString errorText READ errorText NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    /// For the QR code. It needs no join code.
    Q_PROPERTY(QString link READ link NOTIFY changed)
    Q_PROPERTY(QList<fairground::NetworkEntry> networks READ networks NOTIFY changed)
    /// The latest first. The class can see the list, so removed pupils come last and show a number instead of
    /// a name. A pupil who waits to be let in is not moved.
    Q_PROPERTY(QList<fairground::PupilEntry> pupils READ pupils NOTIFY pupilsChanged)
    Q_PROPERTY(int connected READ connected NOTIFY pupilsChanged)
    Q_PROPERTY(bool locked MEMBER m_locked NOTIFY choicesChanged)
    Q_PROPERTY(bool generatesNames MEMBER m_generatesNames NOTIFY choicesChanged)
    /// The stage sets these two while it shows the lobby, or the audience's vote.
    Q_PROPERTY(bool showing MEMBER m_showing NOTIFY choicesChanged)
    Q_PROPERTY(bool askingAudience MEMBER m_askingAudience NOTIFY choicesChanged)

public:
    Lobby(StageController& stageController, QObject* parent);
    ~Lobby() override;
    Q_DISABLE_COPY_MOVE(Lobby)

    [[nodiscard]] bool isOpen() const { return m_room != nullptr; }
    [[nodiscard]] QString address() const;
    [[nodiscard]] QString errorText() const;
    [[nodiscard]] QString code() const;
    [[nodiscard]] QString link() const;
    [[nodiscard]] QList<NetworkEntry> networks() const { return m_networks; }
    [[nodiscard]] QList<PupilEntry> pupils() const;
    [[nodiscard]] int connected() const;

    Q_INVOKABLE void invite();
    Q_INVOKABLE void close();
    Q_INVOKABLE void chooseNetwork(const QString& address);

    /// Keeps the name if nothing usable was typed.
    Q_INVOKABLE void rename(int pupil, const QString& typed);
    Q_INVOKABLE void setTeam(int pupil, int team);
    Q_INVOKABLE void setRemoved(int pupil, bool removed);
    Q_INVOKABLE void setDescriptions(int pupil, bool on);

    /// Finds a disconnected pupil who may be this one on another phone: one whose name is the typed one, or
    /// differs only in its number. An empty entry if there is none.
    Q_INVOKABLE [[nodiscard]] fairground::PupilEntry findDuplicate(int pupil, const QString& typed) const;
    Q_INVOKABLE void merge(int pupil, int namesake);

signals:
    void changed();
    void pupilsChanged();
    void choicesChanged();

private:
    void lookForNetworks();
    void listenOn(const QHostAddress& address);
    void applyChoices();
    void change(int id, const std::function<void(Pupil&)>& edit);

    StageController& m_stageController;
    std::unique_ptr<Room> m_room;
    QList<NetworkEntry> m_networks;
    QString m_chosen; ///< The address that the teacher picked, if any.
    QTimer m_networkTimer;
    QTimer m_notifyTimer;
    bool m_locked = false;
    bool m_generatesNames = false;
    bool m_showing = false;
    bool m_askingAudience = false;
};

} // namespace fairground

#pragma once

#include <QFuture>
#include <QJsonObject>
#include <QObject>

namespace fairground {

/// A small private JSON file of the user's profile whose errors never stop the app. A damaged one is set
/// aside as `NAME.damaged`; one that cannot be written is kept in memory. Unknown keys are kept.
class StoredFile : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString path READ path CONSTANT)
    Q_PROPERTY(bool damaged READ damaged NOTIFY changed)
    Q_PROPERTY(bool unsaved READ unsaved NOTIFY changed)

public:
    StoredFile(QString path, QObject* parent);
    ~StoredFile() override;
    Q_DISABLE_COPY_MOVE(StoredFile)

    [[nodiscard]] QString path() const { return m_path; }
    [[nodiscard]] bool damaged() const { return m_damaged; }
    [[nodiscard]] bool unsaved() const { return m_unsaved; }

    /// Uses this value until the app closes or the user picks another, and does not save it.
    void holdForThisRun(const QString& key, const QJsonValue& value);

signals:
    void changed();

protected:
    enum class Saving { Awaited, InBackground };

    [[nodiscard]] QJsonValue value(const QString& key) const;
    void store(const QString& key, const QJsonValue& value, Saving saving = Saving::Awaited);

    /// Loads what another running copy of the app has saved.
    void reload();

private:
    void save(Saving saving);

    QString m_path;
    QJsonObject m_values;
    QJsonObject m_held;
    bool m_damaged = false;
    bool m_unreadable = false;
    bool m_unsaved = false;
    QFuture<bool> m_saving;
};

} // namespace fairground

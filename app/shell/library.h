#pragma once

#include <QObject>
#include <QThreadPool>
#include <QVariantList>

#include <atomic>

namespace fairground {

class Language;
class Settings;

/// The packs to choose from: the built-in ones, those in the user's folder, and files opened lately.
class Library : public QObject {
    Q_OBJECT
    Q_PROPERTY(QVariantList packs READ packs NOTIFY changed)
    Q_PROPERTY(QString folder READ folder CONSTANT)

public:
    Library(QString folder, const Settings& settings, const Language& language, QObject* parent);
    ~Library() override;
    Q_DISABLE_COPY_MOVE(Library)

    /// Each has `path`, `title`, `builtIn`, `questions` and `damaged`.
    [[nodiscard]] QVariantList packs() const { return m_packs; }
    [[nodiscard]] QString folder() const;

    /// Reads the packs again on another thread, since they may be large or on a slow drive.
    Q_INVOKABLE void refresh();

signals:
    void changed();

private:
    QString m_folder;
    const Settings& m_settings;
    const Language& m_language;
    QVariantList m_packs;
    std::atomic_int m_latestScan = 0;
    QThreadPool m_reader;
};

} // namespace fairground

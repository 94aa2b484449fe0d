#pragma once

#include "session/session.h"

#include <QObject>
#include <QThreadPool>

namespace fairground {

/// The saved matches: a file each, in one folder. It makes those private that are not.
class SavedMatches : public QObject {
    Q_OBJECT
    Q_PROPERTY(QVariant matches READ matches NOTIFY changed)
    Q_PROPERTY(QString folder READ folder CONSTANT)

public:
    SavedMatches(QString folder, QObject* parent);
    ~SavedMatches() override;
    Q_DISABLE_COPY_MOVE(SavedMatches)

    /// The one played last comes first. Each has `path`, `title` and `damaged`, and unless it is, `detail`,
    /// `class`, `game`, `round`, `rounds` and `over`.
    [[nodiscard]] QJsonArray matches() const;
    [[nodiscard]] QString folder() const;

    [[nodiscard]] QString pathFor(const MatchPlan& plan) const;

    /// Reads the files that have changed, on another thread.
    Q_INVOKABLE void refresh();

    /// With any copy that was set aside as damaged. False if a file is left.
    bool discard(const QString& path);
    bool discardAll();

signals:
    void changed();

private:
    struct Entry {
        QString path;
        QDateTime modified;
        qint64 size = 0;
        std::optional<MatchRules> rules = {}; ///< Nothing if it does not open.
        Text packTitle = {};
        QDateTime started = {};
        int round = 0;
        int rounds = 0;
        bool over = false;
    };

    [[nodiscard]] static QList<Entry> scan(const QString& folder, const QList<Entry>& known);

    QString m_folder;
    QList<Entry> m_entries;
    int m_latestScan = 0;
    QThreadPool m_reader;
};

} // namespace fairground

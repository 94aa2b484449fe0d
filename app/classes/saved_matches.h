#pragma once

#include "core/view_field.h"
#include "session/plan.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace fairground {

struct SavedMatchView {
    Q_GADGET
    VIEW_FIELD(QString, path);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(bool, damaged); ///< The file cannot be loaded, so the fields below are empty.
    VIEW_FIELD(QString, detail);
    VIEW_FIELD(QString, className);
    VIEW_FIELD(int, round);
    VIEW_FIELD(int, rounds);
    VIEW_FIELD(bool, over);
};

/// The saved matches, one file each in one folder. Makes the folder and its files private.
class SavedMatches : public QObject {
    Q_OBJECT
    Q_PROPERTY(QList<fairground::SavedMatchView> matches READ matches NOTIFY changed)
    Q_PROPERTY(QString folder READ folder CONSTANT)

public:
    SavedMatches(QString folder, QObject* parent);
    ~SavedMatches() override;
    Q_DISABLE_COPY_MOVE(SavedMatches)

    /// The one played last comes first.
    [[nodiscard]] QList<SavedMatchView> matches() const;
    [[nodiscard]] QString folder() const;

    [[nodiscard]] QString pathFor(const SessionPlan& plan) const;

    /// Reads the files that have changed, on another thread.
    Q_INVOKABLE void refresh();

    /// Deletes the match and its related files, such as damaged copies. False if a file is left.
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
    QFutureWatcher<QList<Entry>> m_scan;
    QThreadPool m_reader;
};

} // namespace fairground

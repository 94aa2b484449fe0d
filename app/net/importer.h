#pragma once

#include "core/view_field.h"
#include "net/trivia_db.h"

#include <QFutureWatcher>
#include <QPointer>
#include <QThreadPool>

#include <memory>

namespace fairground {

struct ImportSummary {
    Q_GADGET
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, refusal);
    VIEW_FIELD(bool, ready);
    VIEW_FIELD(bool, adjustable);
    VIEW_FIELD(int, questions);
    VIEW_FIELD(int, playable);
    VIEW_FIELD(int, skipped);
    VIEW_FIELD(int, warnings);
    VIEW_FIELD(int, missingPictures);
    VIEW_FIELD(QString, doubt);
    VIEW_FIELD(QStringList, answers); ///< To the doubt.
};

/// A question or a remark of the preview.
struct ImportRow {
    Q_GADGET
    VIEW_FIELD(QString, text);
    VIEW_FIELD(QStringList, options);
    VIEW_FIELD(int, right); ///< From 1, or 0.
    VIEW_FIELD(QString, where);
    VIEW_FIELD(QString, why);
    VIEW_FIELD(bool, skipped);
};

/// One import as the user sees it: fetched and read in the background, and read again after each correction.
/// Nothing changes elsewhere until its owner takes the result.
class Importer : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(int percent READ percent NOTIFY progressed)
    Q_PROPERTY(fairground::ImportSummary summary READ summary NOTIFY changed)

public:
    explicit Importer(QObject* parent = nullptr);
    ~Importer() override;
    Q_DISABLE_COPY_MOVE(Importer)

    // Each starts a new import, and emits `started`.
    void openFile(const QString& path);
    Q_INVOKABLE void openUrl(const QUrl& url);
    Q_INVOKABLE void openText(const QString& text); ///< Which may be a link.
    Q_INVOKABLE void paste();
    void fetch(TriviaDb& service, const TriviaQuery& query);

    /// Stops any work, and forgets the source.
    Q_INVOKABLE void cancel();

    [[nodiscard]] const ImportChoices& choices() const { return m_choices; }
    void setChoices(const ImportChoices& choices);

    /// The choices of one sheet, changed by `edit`.
    void correctSheet(int sheet, const std::function<void(SheetChoices&)>& edit);

    /// Settles the first doubt with one of its answers.
    Q_INVOKABLE void answer(int number);
    Q_INVOKABLE void playWithoutPictures();

    [[nodiscard]] bool busy() const { return m_busy; }
    [[nodiscard]] int percent() const { return m_percent; } ///< -1 while it is unknown.
    [[nodiscard]] bool hasSource() const { return !m_source.bytes.isEmpty(); }
    [[nodiscard]] QString name() const;

    /// Its warnings include what the validator finds.
    [[nodiscard]] const Import& result() const { return m_result; }
    [[nodiscard]] int playable() const { return m_playable; }

    /// Whether there are questions to take, and no doubt is open.
    [[nodiscard]] bool ready() const;

    [[nodiscard]] ImportSummary summary() const;

    /// While it is not `revealed` its options are sorted, since the file's order can give the answer away.
    Q_INVOKABLE [[nodiscard]] fairground::ImportRow question(int number, bool revealed) const;
    /// What was skipped comes first, and then the warnings.
    Q_INVOKABLE [[nodiscard]] fairground::ImportRow remark(int number) const;

signals:
    void started();
    void changed();
    void progressed();

    // For the owner of an import on the stage.
    void acceptRequested();
    void adjustRequested();

private:
    struct Outcome {
        Source source;
        Import import;
        int playable = 0;
    };

    void begin(const QString& name);
    void stop();
    void takeDownload(const Downloaded& download);
    void read(const QString& path = {});
    void setPercent(int percent);

    Download m_download;
    QPointer<TriviaDb> m_trivia;
    Source m_source;
    QString m_downloadFault; ///< Set if a download failed after giving some questions.
    ImportChoices m_choices;
    Import m_result;
    int m_playable = 0;
    int m_percent = -1;
    bool m_busy = false;
    std::shared_ptr<Progress> m_progress;
    QTimer m_progressTimer;
    QFutureWatcher<Outcome> m_reading;
    QThreadPool m_thread;
};

} // namespace fairground

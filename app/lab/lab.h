#pragma once

#include "lab/lab_page.h"
#include "questions/search.h"

#include <QFutureWatcher>
#include <QImage>
#include <QThreadPool>

namespace fairground {

/// The probability lab of one game, on the stage. Nothing that is done here changes the pack.
class Lab : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString game READ game CONSTANT)
    Q_PROPERTY(QStringList pageNames READ pageNames CONSTANT)
    Q_PROPERTY(QStringList pageTitles READ pageTitles NOTIFY settingsChanged)
    Q_PROPERTY(QString page READ pageName WRITE setPage NOTIFY changed)
    Q_PROPERTY(QString notation MEMBER m_notation NOTIFY changed)
    Q_PROPERTY(fairground::LabSettingsView settings READ describeSettings NOTIFY settingsChanged)
    Q_PROPERTY(fairground::ChartView chart READ chart NOTIFY changed)
    Q_PROPERTY(bool running READ running NOTIFY changed)
    /// Leaving would lose trials or predictions.
    Q_PROPERTY(bool used READ used NOTIFY changed)
    /// A reset or a change has dropped trials or predictions, and there have been no new ones since.
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(QString seed READ seed NOTIFY changed)
    /// A reset keeps the seed, and so repeats the experiment.
    Q_PROPERTY(bool repeating MEMBER m_repeating NOTIFY changed)

public:
    Lab(QString game, Pack pack, const Wording& wording, quint64 seed, QObject* parent);
    ~Lab() override;
    Q_DISABLE_COPY_MOVE(Lab)

    [[nodiscard]] QString game() const { return m_game; }
    [[nodiscard]] static bool isFor(const QString& game);

    [[nodiscard]] QStringList pageNames() const;
    [[nodiscard]] QStringList pageTitles() const;
    [[nodiscard]] LabPage page() const { return {m_page, m_settings, m_runs[runIndex()]}; }
    [[nodiscard]] QString pageName() const { return LabPage::names.at(static_cast<size_t>(m_page)); }
    void setPage(const QString& name);
    [[nodiscard]] LabSettingsView describeSettings() const { return m_settings.describe(); }

    [[nodiscard]] ChartView chart() const;
    [[nodiscard]] bool running() const { return m_running; }
    [[nodiscard]] bool used() const;
    [[nodiscard]] bool canUndo() const { return m_dropped.has_value(); }
    [[nodiscard]] QString seed() const { return QString::number(page().labRun.experiment.seed()); }
    void reword(const Wording& wording);

    /// A prediction is a percentage or a fraction, and a blank text withdraws it.
    Q_INVOKABLE void guess(int row, const QString& text);
    Q_INVOKABLE void stepGuess(int row, int direction);
    Q_INVOKABLE void begin();
    Q_INVOKABLE void reveal(bool shown);

    /// What the next trial will be, for its animation: its spins, or its dart. `runOne` then counts it.
    Q_INVOKABLE [[nodiscard]] QList<fairground::TrialStep> peek() const;
    Q_INVOKABLE void runOne();

    /// On another thread, and spread over a moment so that the class sees the chart grow.
    Q_INVOKABLE void run(int count);
    Q_INVOKABLE void stop();

    /// Back to predicting. The predictions stay.
    Q_INVOKABLE void reset();

    /// Starts again with this seed, and keeps it. False, after `refused`, if the text is not a valid seed.
    Q_INVOKABLE bool useSeed(const QString& text);

    /// See `LabSettings::set`. A change drops the trials that it makes invalid.
    Q_INVOKABLE void set(const QString& part, int index, int number);
    Q_INVOKABLE void step(const QString& part, int index, int direction);
    Q_INVOKABLE void type(const QString& part, int index, const QString& text);
    Q_INVOKABLE void restoreSettings();

    /// Brings back what was dropped, with the wheel or the board that it came from.
    Q_INVOKABLE void undo();

    /// Each emits `fileWanted`. The receiver asks the user for a file and calls `save`.
    Q_INVOKABLE void exportTable() { askForFile("xlsx"); }
    Q_INVOKABLE void exportChart(const QImage& picture);
    void save(const QString& format, const QString& target);

signals:
    void changed();
    void settingsChanged();
    void refused(const QString& reason);
    void fileWanted(const QString& format, const QString& suggestedName);
    void saved(const QString& target);
    void notSaved(const QString& reason);

private:
    struct Dropped {
        LabSettings settings;
        QList<LabRun> runs;
        bool repeating;
    };

    [[nodiscard]] int runIndex() const;
    [[nodiscard]] LabRun& labRun() { return m_runs[runIndex()]; }
    [[nodiscard]] Experiment freshExperiment(int index, quint64 seed) const;
    void predict(int row, std::optional<int> share);
    void restart(quint64 seed, bool repeating);
    void change(const std::function<Refusal(LabSettings&)>& edit);
    void askForFile(const QString& format);

    QString m_game;
    Pack m_pack;
    LabSettings m_settings;
    QList<LabRun> m_runs; ///< For one spin or throw, and for a whole game.
    LabPage::Kind m_page;
    QString m_notation = "percent";
    bool m_repeating = false;
    std::optional<Dropped> m_dropped;
    QImage m_picture;
    bool m_running = false;
    int m_activeRun = 0;
    QFutureWatcher<Experiment> m_worker;
    QThreadPool m_thread;
};

} // namespace fairground

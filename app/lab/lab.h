#pragma once

#include "lab/lab_page.h"

#include <QImage>
#include <QJsonArray>
#include <QThreadPool>

namespace fairground {

/// The probability lab of one game, on the stage. Nothing that is done here changes the pack.
class Lab : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString game READ game CONSTANT)
    /// The `names` and the `titles` of its pages.
    Q_PROPERTY(QVariant pages READ pages NOTIFY propsChanged)
    Q_PROPERTY(QString page READ pageName WRITE turnTo NOTIFY changed)
    Q_PROPERTY(QString notation MEMBER m_notation NOTIFY changed)
    Q_PROPERTY(QVariant props READ describeProps NOTIFY propsChanged)
    Q_PROPERTY(QVariant chart READ chart NOTIFY changed)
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
    [[nodiscard]] QJsonObject pages() const;
    [[nodiscard]] LabPage page() const { return {m_page, m_props, m_benches[benchIndex()]}; }
    [[nodiscard]] QString pageName() const { return LabPage::names.at(static_cast<size_t>(m_page)); }
    void turnTo(const QString& name);
    [[nodiscard]] QJsonObject describeProps() const { return m_props.describe(); }

    /// See `describeBars` and `describePlot`. It adds `title`, `subtitle`, `bars`, `wholeGames`, `trials`,
    /// `full`, `predicting` and `revealed`.
    [[nodiscard]] QJsonObject chart() const;
    [[nodiscard]] bool running() const { return m_abandoned != nullptr; }
    [[nodiscard]] bool used() const;
    [[nodiscard]] bool canUndo() const { return m_dropped.has_value(); }
    [[nodiscard]] QString seed() const { return QString::number(page().bench.experiment.seed()); }
    void reword(const Wording& wording);

    /// A prediction is a percentage or a fraction, and a blank text withdraws it.
    Q_INVOKABLE void guess(int row, const QString& text);
    Q_INVOKABLE void stepGuess(int row, int direction);
    Q_INVOKABLE void begin();
    Q_INVOKABLE void reveal(bool shown);

    /// What the next trial will be, for its animation: its spins, or its dart. `runOne` then counts it.
    Q_INVOKABLE [[nodiscard]] QVariant peek() const;
    Q_INVOKABLE void runOne();

    /// On another thread, and spread over a moment so that the class sees the chart grow.
    Q_INVOKABLE void run(int count);
    Q_INVOKABLE void stop();

    /// Back to predicting. The predictions stay.
    Q_INVOKABLE void reset();

    /// Starts again with this seed, and keeps it. False, after `refused`, if the text is no seed.
    Q_INVOKABLE bool useSeed(const QString& text);

    /// See `LabSettings::set`. A change drops the trials that it makes untrue.
    Q_INVOKABLE void set(const QString& part, int index, int number);
    Q_INVOKABLE void step(const QString& part, int index, int direction);
    Q_INVOKABLE void type(const QString& part, int index, const QString& text);
    Q_INVOKABLE void restoreProps();

    /// Brings back what was dropped, with the wheel or the board that it came from.
    Q_INVOKABLE void undo();

    /// Each signals `fileWanted`, and whoever has chosen one calls `save`.
    Q_INVOKABLE void exportTable();
    Q_INVOKABLE void exportChart(const QImage& picture);
    void save(const QString& format, const QString& target);

signals:
    void changed();
    void propsChanged();
    void refused(const QString& reason);
    void fileWanted(const QString& format, const QString& suggestedName);
    void saved(const QString& target);
    void notSaved(const QString& reason);

private:
    struct Dropped {
        LabSettings props;
        QList<Bench> benches;
        bool repeating;
    };

    [[nodiscard]] int benchIndex() const;
    [[nodiscard]] Bench& bench() { return m_benches[benchIndex()]; }
    [[nodiscard]] Experiment freshExperiment(int bench, quint64 seed) const;
    void predict(int row, std::optional<int> share);
    void restart(quint64 seed, bool repeating);
    void change(const std::function<Refusal(LabSettings&)>& edit);
    void askForFile(const QString& format);

    QString m_game;
    Pack m_pack;
    LabSettings m_props;
    QList<Bench> m_benches; ///< For one spin or throw, and for a whole game.
    LabPage::Kind m_page;
    QString m_notation = "percent";
    bool m_repeating = false;
    std::optional<Dropped> m_dropped;
    QImage m_picture;
    std::shared_ptr<std::atomic_bool> m_abandoned; ///< Of the run that is under way.
    QThreadPool m_thread;
};

} // namespace fairground

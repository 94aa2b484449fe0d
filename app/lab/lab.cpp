#include "lab/lab.h"

#include "core/direction.h"
#include "core/number_text.h"
#include "core/size_limits.h"
#include "lab/charts.h"
#include "lab/lab_tables.h"

#include <QBuffer>
#include <QDir>
#include <QtConcurrentRun>

#include <thread>

namespace fairground {
namespace {

using Kind = LabPage::Kind;

constexpr int stepsOfARun = 16;
constexpr std::chrono::milliseconds stepOfARun{40};

QList<Kind> pagesOf(const QString& game)
{
    if (game == u"darts")
        return {Kind::Rings, Kind::Points, Kind::Pi};
    if (game == u"doors")
        return {Kind::Tokens, Kind::Doors, Kind::Totals, Kind::Total};
    return {};
}

/// A percentage or a fraction, in hundredths of a percent.
std::variant<qint64, QString> readShare(const QString& text)
{
    const auto numerator = readNumber(text.section(u'/', 0, 0), {0, limits::amount});
    const auto denominator = readNumber(text.section(u'/', 1), {0, limits::amount});
    const qint64* top = std::get_if<qint64>(&numerator);
    const qint64* bottom = std::get_if<qint64>(&denominator);
    if (top && bottom && *bottom > 0 && *top <= *bottom)
        return (*top * 10'000 + *bottom / 2) / *bottom;
    return readNumber(text, {2, 100});
}

/// Gives a result after each step.
void runInSteps(QPromise<Experiment>& promise, Experiment experiment, int count)
{
    const auto began = std::chrono::steady_clock::now();
    const qint64 all = qMin(count, Experiment::mostTrials - experiment.trials());
    for (int step = 0; step < stepsOfARun && !promise.isCanceled(); ++step) {
        experiment.run(static_cast<int>(all * (step + 1) / stepsOfARun - all * step / stepsOfARun));
        std::this_thread::sleep_until(began + step * stepOfARun);
        promise.addResult(experiment);
    }
}

bool isUsed(const LabRun& labRun)
{
    return labRun.experiment.trials() > 0 || !labRun.guesses.isEmpty();
}

QByteArray asPng(const QImage& picture)
{
    QBuffer file;
    picture.save(&file, "png");
    return file.data();
}

} // namespace

Lab::Lab(QString game, Pack pack, const Wording& wording, quint64 seed, QObject* parent)
    : QObject(parent), m_game(std::move(game)), m_pack(std::move(pack)), m_settings(LabSettings::of(m_pack)),
      m_page(pagesOf(m_game).first())
{
    m_runs = {{freshExperiment(0, seed)}, {freshExperiment(1, seed)}};
    reword(wording);
    connect(&m_worker, &QFutureWatcherBase::resultReadyAt, this, [this](int step) {
        if (!m_running)
            return;
        m_runs[m_activeRun].experiment = m_worker.resultAt(step);
        m_running = step + 1 < stepsOfARun;
        emit changed();
    });
}

Lab::~Lab()
{
    m_worker.cancel();
}

int Lab::runIndex() const
{
    return m_page == Kind::Totals || m_page == Kind::Total ? 1 : 0;
}

Experiment Lab::freshExperiment(int index, quint64 seed) const
{
    if (index == 1)
        return {gameModel(m_settings.doors, m_settings.strategy), seed};
    return {m_game == u"darts" ? boardModel(m_settings.darts) : wheelModel(m_settings.doors), seed};
}

bool Lab::isFor(const QString& game)
{
    return !pagesOf(game).isEmpty();
}

QStringList Lab::pageNames() const
{
    QStringList names;
    for (const Kind kind : pagesOf(m_game))
        names.append(LabPage::names.at(static_cast<size_t>(kind)));
    return names;
}

QStringList Lab::pageTitles() const
{
    QStringList titles;
    for (const Kind kind : pagesOf(m_game))
        titles.append(LabPage{kind, m_settings, m_runs.first()}.tab());
    return titles;
}

void Lab::setPage(const QString& name)
{
    for (const Kind kind : pagesOf(m_game)) {
        if (name == QLatin1StringView(LabPage::names.at(static_cast<size_t>(kind))))
            m_page = kind;
    }
    emit changed();
}

ChartView Lab::chart() const
{
    const LabPage shown = page();
    ChartView chart = shown.hasBars() ? describeBars(shown, m_notation) : describePlot(shown);
    chart.title = shown.title();
    chart.subtitle = shown.subtitle();
    chart.bars = shown.hasBars();
    chart.wholeGames = shown.playsWholeGames();
    chart.trials = shown.labRun.experiment.trials();
    chart.full = shown.labRun.experiment.trials() == Experiment::mostTrials;
    chart.predicting = shown.hasBars() && !shown.labRun.started;
    chart.revealed = shown.labRun.revealed;
    return chart;
}

bool Lab::used() const
{
    return std::ranges::any_of(m_runs, isUsed);
}

void Lab::reword(const Wording& wording)
{
    m_settings.translation = m_pack.translationFor(wording.language);
    emit settingsChanged();
    emit changed();
}

void Lab::guess(int row, const QString& text)
{
    const std::variant<qint64, QString> percent = readShare(text);
    if (isBlank(text))
        predict(row, {});
    else if (const auto* fault = std::get_if<QString>(&percent))
        emit refused(*fault);
    else
        predict(row, static_cast<int>(std::get<qint64>(percent)));
    emit changed();
}

void Lab::stepGuess(int row, int direction)
{
    predict(row, qBound(0, labRun().guesses.value(row) + 500 * direction, 10'000));
    emit changed();
}

void Lab::predict(int row, std::optional<int> share)
{
    const QMap<int, int> before = labRun().guesses;
    if (share)
        labRun().guesses[row] = *share;
    else
        labRun().guesses.remove(row);
    if (labRun().guesses != before)
        m_dropped.reset();
}

void Lab::begin()
{
    labRun().started = true;
    emit changed();
}

void Lab::reveal(bool shown)
{
    labRun().revealed = shown;
    begin();
}

QList<TrialStep> Lab::peek() const
{
    const QList<int> drawn = page().labRun.experiment.peek();
    if (m_game == u"darts")
        return {{.dart = viewOfDart(m_settings.darts, {drawn[0], drawn[1]})}};
    return m_settings.describeSpins(drawn);
}

void Lab::runOne()
{
    stop();
    m_dropped.reset();
    labRun().experiment.run(1);
    begin();
}

void Lab::run(int count)
{
    stop();
    m_dropped.reset();
    m_running = true;
    m_activeRun = runIndex();
    m_worker.setFuture(QtConcurrent::run(&m_thread, runInSteps, labRun().experiment, count));
    begin();
}

void Lab::stop()
{
    if (std::exchange(m_running, false)) {
        m_worker.cancel();
        emit changed();
    }
}

void Lab::reset()
{
    restart(m_repeating ? page().labRun.experiment.seed() : freshLabSeed(), m_repeating);
}

bool Lab::useSeed(const QString& text)
{
    const std::variant<qint64, QString> seed = readNumber(text, {0, limits::amount});
    if (const auto* fault = std::get_if<QString>(&seed)) {
        emit refused(*fault);
        return false;
    }
    restart(std::get<qint64>(seed), true);
    return true;
}

void Lab::restart(quint64 seed, bool repeating)
{
    stop();
    if (labRun().experiment.trials() > 0)
        m_dropped = Dropped{m_settings, m_runs, m_repeating};
    m_repeating = repeating;
    labRun() = {freshExperiment(runIndex(), seed), labRun().guesses};
    emit changed();
}

void Lab::change(const std::function<Refusal(LabSettings&)>& edit)
{
    const LabSettings before = m_settings;
    if (const Refusal refusal = edit(m_settings)) {
        emit refused(*refusal);
        return;
    }
    const bool rules = before.doors != m_settings.doors || before.darts != m_settings.darts;
    if (!rules && before.strategy == m_settings.strategy)
        return;
    stop();
    const int first = rules ? 0 : 1;
    if (std::ranges::any_of(m_runs.sliced(first), isUsed))
        m_dropped = Dropped{before, m_runs, m_repeating};
    for (int index = first; index < m_runs.size(); ++index) {
        const quint64 seed = m_repeating ? m_runs[index].experiment.seed() : freshLabSeed();
        m_runs[index] = {freshExperiment(index, seed)};
    }
    emit settingsChanged();
    emit changed();
}

void Lab::set(const QString& part, int index, int number)
{
    change([&](LabSettings& settings) { return settings.set(part, index, number); });
}

void Lab::step(const QString& part, int index, int direction)
{
    change([&](LabSettings& settings) { return settings.step(part, index, direction); });
}

void Lab::type(const QString& part, int index, const QString& text)
{
    change([&](LabSettings& settings) { return settings.type(part, index, text); });
}

void Lab::restoreSettings()
{
    change([&](LabSettings& settings) {
        settings.doors = LabSettings::of(m_pack).doors;
        settings.darts = LabSettings::of(m_pack).darts;
        return Refusal();
    });
}

void Lab::undo()
{
    std::optional<Dropped> dropped = std::exchange(m_dropped, {});
    if (!dropped)
        return;
    dropped->settings.translation = m_settings.translation;
    m_settings = dropped->settings;
    m_runs = dropped->runs;
    m_repeating = dropped->repeating;
    emit settingsChanged();
    emit changed();
}

void Lab::exportChart(const QImage& picture)
{
    m_picture = picture;
    askForFile("png");
}

void Lab::askForFile(const QString& format)
{
    emit fileWanted(format, withoutDirectionMarks(page().tab()).remove(u'/') + u' ' + seed() + u'.' + format);
}

void Lab::save(const QString& format, const QString& target)
{
    const std::variant<QByteArray, FileFault> made =
        format == u"png" ? asPng(m_picture) : tablesAsXlsx(page().title(), tablesOf(page()));
    const auto* bytes = std::get_if<QByteArray>(&made);
    if (const std::optional<FileFault> fault =
            bytes ? replaceFile(target, *bytes) : std::get<FileFault>(made))
        emit notSaved(QDir::toNativeSeparators(target) + u'\n' + fault->message);
    else
        emit saved(QDir::toNativeSeparators(target));
}

} // namespace fairground

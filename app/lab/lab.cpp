#include "lab/lab.h"

#include "core/direction.h"
#include "core/number_text.h"
#include "core/size_limits.h"
#include "games/darts/darts.h"
#include "lab/bars.h"
#include "lab/curves.h"
#include "lab/lab_tables.h"

#include <QBuffer>
#include <QDir>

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
    return {Kind::Tokens, Kind::Doors, Kind::Totals, Kind::Total};
}

/// A percentage or a fraction, in hundredths of a percent.
std::variant<qint64, QString> readShare(const QString& text)
{
    const auto over = readNumber(text.section(u'/', 0, 0), {0, limits::amount});
    const auto under = readNumber(text.section(u'/', 1), {0, limits::amount});
    const qint64* top = std::get_if<qint64>(&over);
    const qint64* bottom = std::get_if<qint64>(&under);
    if (top && bottom && *bottom > 0 && *top <= *bottom)
        return (*top * 10'000 + *bottom / 2) / *bottom;
    return readNumber(text, {2, 100});
}

bool isUsed(const Bench& bench)
{
    return bench.experiment.trials() > 0 || !bench.guesses.isEmpty();
}

QByteArray asPng(const QImage& picture)
{
    QBuffer file;
    picture.save(&file, "png");
    return file.data();
}

} // namespace

Lab::Lab(QString game, Pack pack, const Wording& wording, quint64 seed, QObject* parent)
    : QObject(parent), m_game(std::move(game)), m_pack(std::move(pack)), m_props(LabSettings::of(m_pack)),
      m_page(pagesOf(m_game).first())
{
    m_benches = {{freshExperiment(0, seed)}, {freshExperiment(1, seed)}};
    reword(wording);
}

Lab::~Lab()
{
    if (m_abandoned)
        *m_abandoned = true;
    m_thread.waitForDone();
}

int Lab::benchIndex() const
{
    return m_page == Kind::Totals || m_page == Kind::Total ? 1 : 0;
}

Experiment Lab::freshExperiment(int bench, quint64 seed) const
{
    if (bench == 1)
        return {gameModel(m_props.doors, m_props.strategy), seed};
    return {m_game == u"darts" ? boardModel(m_props.darts) : wheelModel(m_props.doors), seed};
}

QJsonObject Lab::pages() const
{
    QJsonArray names;
    QJsonArray titles;
    for (const Kind kind : pagesOf(m_game)) {
        names.append(LabPage::names.at(static_cast<size_t>(kind)));
        titles.append(LabPage{kind, m_props, m_benches.first()}.tab());
    }
    return {{"names", names}, {"titles", titles}};
}

void Lab::turnTo(const QString& name)
{
    for (const Kind kind : pagesOf(m_game)) {
        if (name == QLatin1StringView(LabPage::names.at(static_cast<size_t>(kind))))
            m_page = kind;
    }
    emit changed();
}

QJsonObject Lab::chart() const
{
    const LabPage shown = page();
    QJsonObject chart = shown.hasBars() ? describeBars(shown, m_notation) : describePlot(shown);
    chart["title"] = shown.title();
    chart["subtitle"] = shown.subtitle();
    chart["bars"] = shown.hasBars();
    chart["wholeGames"] = shown.playsWholeGames();
    chart["trials"] = shown.bench.experiment.trials();
    chart["full"] = shown.bench.experiment.trials() == Experiment::mostTrials;
    chart["predicting"] = shown.hasBars() && !shown.bench.started;
    chart["revealed"] = shown.bench.revealed;
    return chart;
}

bool Lab::used() const
{
    return std::ranges::any_of(m_benches, isUsed);
}

void Lab::reword(const Wording& wording)
{
    m_props.translation = m_pack.translationFor(wording.language);
    emit propsChanged();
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
    predict(row, qBound(0, bench().guesses.value(row) + 500 * direction, 10'000));
    emit changed();
}

void Lab::predict(int row, std::optional<int> share)
{
    const QMap<int, int> before = bench().guesses;
    if (share)
        bench().guesses[row] = *share;
    else
        bench().guesses.remove(row);
    if (bench().guesses != before)
        m_dropped.reset();
}

void Lab::begin()
{
    bench().started = true;
    emit changed();
}

void Lab::reveal(bool shown)
{
    bench().revealed = shown;
    begin();
}

QVariant Lab::peek() const
{
    const QList<int> drawn = page().bench.experiment.peek();
    if (m_game == u"darts")
        return QJsonArray{describeDart(m_props.darts, {drawn[0], drawn[1]})};
    return m_props.describeSpins(drawn);
}

void Lab::runOne()
{
    stop();
    m_dropped.reset();
    bench().experiment.run(1);
    begin();
}

void Lab::run(int count)
{
    stop();
    m_dropped.reset();
    const auto abandoned = m_abandoned = std::make_shared<std::atomic_bool>(false);
    m_thread.start([this, abandoned, count, index = benchIndex(), experiment = bench().experiment]() mutable {
        const auto began = std::chrono::steady_clock::now();
        const qint64 all = qMin(count, Experiment::mostTrials - experiment.trials());
        for (int step = 0; step < stepsOfARun && !*abandoned; ++step) {
            experiment.run(static_cast<int>(all * (step + 1) / stepsOfARun - all * step / stepsOfARun));
            std::this_thread::sleep_until(began + step * stepOfARun);
            QMetaObject::invokeMethod(this, [this, abandoned, index, experiment, step] {
                if (*abandoned)
                    return;
                m_benches[index].experiment = experiment;
                if (step + 1 == stepsOfARun)
                    m_abandoned.reset();
                emit changed();
            });
        }
    });
    begin();
}

void Lab::stop()
{
    if (const auto abandoned = std::exchange(m_abandoned, {})) {
        *abandoned = true;
        emit changed();
    }
}

void Lab::reset()
{
    restart(m_repeating ? page().bench.experiment.seed() : freshLabSeed(), m_repeating);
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
    if (bench().experiment.trials() > 0)
        m_dropped = Dropped{m_props, m_benches, m_repeating};
    m_repeating = repeating;
    bench() = {freshExperiment(benchIndex(), seed), bench().guesses};
    emit changed();
}

void Lab::change(const std::function<Refusal(LabSettings&)>& edit)
{
    const LabSettings before = m_props;
    if (const Refusal refusal = edit(m_props)) {
        emit refused(*refusal);
        return;
    }
    const bool rules = before.doors != m_props.doors || before.darts != m_props.darts;
    if (!rules && before.strategy == m_props.strategy)
        return;
    stop();
    const int first = rules ? 0 : 1;
    if (std::ranges::any_of(m_benches.sliced(first), isUsed))
        m_dropped = Dropped{before, m_benches, m_repeating};
    for (int index = first; index < m_benches.size(); ++index) {
        const quint64 seed = m_repeating ? m_benches[index].experiment.seed() : freshLabSeed();
        m_benches[index] = {freshExperiment(index, seed)};
    }
    emit propsChanged();
    emit changed();
}

void Lab::set(const QString& part, int index, int number)
{
    change([&](LabSettings& props) { return props.set(part, index, number); });
}

void Lab::step(const QString& part, int index, int direction)
{
    change([&](LabSettings& props) { return props.step(part, index, direction); });
}

void Lab::type(const QString& part, int index, const QString& text)
{
    change([&](LabSettings& props) { return props.type(part, index, text); });
}

void Lab::restoreProps()
{
    change([&](LabSettings& props) {
        props.doors = LabSettings::of(m_pack).doors;
        props.darts = LabSettings::of(m_pack).darts;
        return Refusal();
    });
}

void Lab::undo()
{
    std::optional<Dropped> dropped = std::exchange(m_dropped, {});
    if (!dropped)
        return;
    dropped->props.translation = m_props.translation;
    m_props = dropped->props;
    m_benches = dropped->benches;
    m_repeating = dropped->repeating;
    emit propsChanged();
    emit changed();
}

void Lab::exportTable()
{
    askForFile("xlsx");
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

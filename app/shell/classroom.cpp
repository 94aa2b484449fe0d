#include "shell/classroom.h"

#include "core/direction.h"
#include "formats/export/report_writers.h"
#include "games/millionaire/deal.h"
#include "shell/fair.h"
#include "shell/library.h"
#include "shell/missed_packs.h"
#include "shell/records.h"
#include "shell/settings.h"

#include <QDir>
#include <QRandomGenerator>

namespace fairground {

Classroom::Classroom(const QString& dataFolder, Fair& fair, Records& records, Settings& settings,
                     const Library& library, QObject* parent)
    : QObject(parent), m_fair(fair), m_records(records), m_settings(settings), m_library(library),
      m_lineup(dataFolder, fair, this), m_shelf(dataFolder + "/matches", this)
{
}

void Classroom::start()
{
    GameSetup setup = m_lineup.setup();
    GameKind kind = *findGameKind(m_lineup.rules().game);
    kind.needsQuestions = true;
    if (const Problems errors = obstacles(kind, setup); !errors.isEmpty()) {
        emit refused(tr("This match cannot start"), summarise(errors, &Problem::describePlainly));
        return;
    }
    // Wide, so that the order of the options so far cannot be searched for the seed that tells the rest.
    m_fair.seed(setup, QRandomGenerator::system()->generate64());
    setup.pack.title.own = m_fair.current().title({});
    MatchPlan plan = planMatch(m_lineup.rules(), setup);
    plan.packKey = m_fair.current().key();
    m_lineup.remember();
    const QString path = m_shelf.pathFor(plan);
    stage(MatchFile(plan, path), Roll(path + rollSuffix));
}

std::optional<std::pair<MatchFile, Roll>> Classroom::load(const QString& path)
{
    const auto refuse = [this](const QString& file, const FileFault& fault) {
        emit refused(tr("This match cannot be opened"),
                     QDir::toNativeSeparators(file) + u'\n' + fault.message);
        return std::nullopt;
    };
    const auto file = MatchFile::load(path);
    if (const auto* fault = std::get_if<FileFault>(&file))
        return refuse(path, *fault);
    const auto roll = Roll::load(path + rollSuffix, std::get<MatchFile>(file).match().teams());
    if (const auto* fault = std::get_if<FileFault>(&roll))
        return refuse(path + rollSuffix, *fault);
    return std::pair(std::get<MatchFile>(file), std::get<Roll>(roll));
}

void Classroom::resume(const QString& path)
{
    const auto loaded = load(path);
    if (!loaded)
        return;
    const auto& [file, roll] = *loaded;
    stage(file, roll);
    // The class needs a moment to find its place before the timer runs on.
    m_fair.lesson()->setPaused(file.match().plan().rules.seconds > 0 &&
                               file.match().phase() == Match::Phase::Ask);
    tellOfDamage(file, roll);
}

void Classroom::tellOfDamage(const MatchFile& file, const Roll& roll)
{
    const QStringList losses = lossesOf(file, roll);
    // Queued, to come on top of a report that is about to open.
    if (!losses.isEmpty()) {
        QMetaObject::invokeMethod(
            this, [this, losses] { emit refused(tr("Part of this match is lost"), losses.join(u'\n')); },
            Qt::QueuedConnection);
    }
}

void Classroom::stage(const MatchFile& file, const Roll& roll)
{
    auto* lesson = new Lesson(file, roll, this);
    connect(lesson, &Lesson::moving, this, [this, lesson](const QString& verb) {
        if (const Match& match = lesson->match(); verb == u"answer" || verb == u"timeout")
            m_records.noteAsked(match.plan().packKey, {questionKey(match.question())});
    });
    m_fair.host(lesson);
}

std::optional<std::pair<Match, Roll>> Classroom::matchAt(const QString& path, bool tellingOfDamage)
{
    if (Lesson* lesson = m_fair.lesson(); lesson && lesson->path() == path)
        return std::pair(lesson->match(), lesson->roll());
    const auto loaded = load(path);
    if (loaded && tellingOfDamage)
        tellOfDamage(loaded->first, loaded->second);
    return loaded ? std::optional(std::pair(loaded->first.match(), loaded->second)) : std::nullopt;
}

Report Classroom::reportOf(const std::pair<Match, Roll>& played) const
{
    return reportOn(played.first, m_fair.wording().language, played.second);
}

QVariant Classroom::report(const QString& path)
{
    const auto played = matchAt(path, true);
    return played ? describe(reportOf(*played)).toVariantMap() : QVariant();
}

void Classroom::askToExport(const QString& path, const QString& format)
{
    if (const auto played = matchAt(path)) {
        const QString title = withoutDirectionMarks(reportOf(*played).title);
        emit exportRequested(path, format,
                             fitForFileName(title) + played->first.plan().started.toString(" yyyy-MM-dd.") +
                                 format);
    }
}

void Classroom::exportReport(const QString& path, const QString& format, const QString& target)
{
    const auto played = matchAt(path);
    if (!played)
        return;
    const Report report = reportOf(*played);
    const auto made = format == u"pdf" ? reportAsPdf(report) : reportAsXlsx(report);
    const auto* bytes = std::get_if<QByteArray>(&made);
    if (const std::optional<FileFault> fault =
            bytes ? replaceFile(target, *bytes, Access::Private) : std::get<FileFault>(made))
        emit refused(tr("The report was not saved"),
                     QDir::toNativeSeparators(target) + u'\n' + fault->message);
    else
        emit exported(QDir::toNativeSeparators(target));
}

void Classroom::makePack(const QString& path)
{
    const auto played = matchAt(path);
    if (!played)
        return;
    const Pack pack = missedQuestions(played->first, played->second);
    const auto kept = m_library.keep(pack);
    const auto* place = std::get_if<QString>(&kept);
    m_fair.adopt(validated(place ? *place : QString(), pack));
    m_fair.leave();
    if (!place)
        emit m_fair.importNotKept(std::get<FileFault>(kept).message);
}

void Classroom::discard(const QString& path)
{
    if (const Lesson* lesson = m_fair.lesson(); lesson && lesson->path() == path)
        m_fair.leave();
    if (!m_shelf.discard(path))
        refuseToDiscard();
}

void Classroom::discardAll()
{
    if (m_fair.lesson())
        m_fair.leave();
    emit m_fair.namesDeleted();
    QStringList classes = m_lineup.classNames();
    for (const QJsonValueRef match : m_shelf.matches())
        classes.append(match.toObject()["class"].toString());
    const RenamedPacks packs = removeClassesFromTitles(m_library, classes);
    for (auto entry = packs.paths.begin(); entry != packs.paths.end(); ++entry) {
        m_settings.followRename(entry.key(), entry.value());
        if (m_fair.current().path == entry.key())
            m_fair.open(entry.value());
    }
    const bool forgotten = m_lineup.forget();
    if (!m_shelf.discardAll() || !forgotten || !packs.complete)
        refuseToDiscard();
}

void Classroom::refuseToDiscard()
{
    emit refused(tr("Something could not be deleted"),
                 tr("This folder may be read-only: %1").arg(m_shelf.folder()));
}

} // namespace fairground

#include "net/importer.h"

#include "formats/readers.h"
#include "net/download.h"
#include "pack/validation.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QtConcurrentRun>

namespace fairground {
namespace {

/// Adds the validator's findings to the warnings. Returns how many questions can be played.
int addValidationWarnings(Import& import)
{
    const ValidationResult validation = validate(import.pack);
    for (const Problem& problem : validation.problems) {
        const Place& place = problem.place;
        // The import has already warned about missing pictures.
        if (place.part == Place::Part::Question && (place.field != u"picture" || import.missingPictures == 0))
            import.warnings.append({import.origins.value(place.index), problem.message,
                                    import.pack.questions.at(place.index).text.own.left(200).simplified()});
    }
    return static_cast<int>(validation.playable.size());
}

} // namespace

Importer::Importer(QObject* parent) : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
    connect(&m_reading, &QFutureWatcherBase::finished, this, [this] {
        if (m_progress->cancelled)
            return;
        m_progressTimer.stop();
        Outcome outcome = m_reading.future().takeResult();
        m_source = std::move(outcome.source);
        m_result = std::move(outcome.import);
        m_playable = outcome.playable;
        m_busy = false;
        emit changed();
    });
    m_progressTimer.setInterval(100);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] { setPercent(m_progress->percent); });
    connect(&m_download, &Download::progressed, this, &Importer::setPercent);
    connect(&m_download, &Download::finished, this, [this](const Downloaded& download) {
        takeDownload(download.fault.isEmpty() ? download : Downloaded{{{}, m_source.name}, download.fault});
    });
}

Importer::~Importer()
{
    stop();
}

void Importer::stop()
{
    if (m_progress)
        m_progress->cancelled = true;
    m_progressTimer.stop();
    m_download.cancel();
    if (TriviaDb* service = std::exchange(m_trivia, nullptr)) {
        service->disconnect(this);
        service->cancel();
    }
}

void Importer::cancel()
{
    stop();
    m_source = {};
    m_downloadFault.clear();
    m_choices = {};
    m_result = {};
    m_playable = 0;
    m_busy = false;
    emit changed();
}

void Importer::begin(const QString& name)
{
    cancel();
    m_source.name = name;
    m_busy = true;
    setPercent(-1);
    emit changed();
    emit started();
}

void Importer::openFile(const QString& path)
{
    begin(QFileInfo(path).fileName());
    read(path);
}

void Importer::openUrl(const QUrl& url)
{
    if (url.isLocalFile()) {
        openFile(url.toLocalFile());
        return;
    }
    begin(url.host());
    m_download.start(directLink(url));
}

void Importer::openText(const QString& text)
{
    if (const QUrl link = linkIn(text); !link.isEmpty()) {
        openUrl(link);
        return;
    }
    begin({});
    takeDownload({{text.toUtf8()},
                  isBlank(text) ? tr("There is no text to paste. Copy the questions first.") : QString()});
}

void Importer::paste()
{
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    if (const QUrl file = copied ? copied->urls().value(0) : QUrl(); file.isLocalFile())
        openUrl(file);
    else
        openText(copied ? copied->text() : QString());
}

void Importer::fetch(TriviaDb& service, const TriviaQuery& query)
{
    begin("Open Trivia DB");
    m_trivia = &service;
    connect(&service, &TriviaDb::progressed, this, &Importer::setPercent);
    connect(&service, &TriviaDb::finished, this, &Importer::takeDownload);
    service.fetch(query);
}

void Importer::takeDownload(const Downloaded& download)
{
    m_source = download.source;
    m_downloadFault = download.fault;
    if (download.fault.isEmpty() || !isBlank(QString::fromUtf8(download.source.bytes.left(100)))) {
        read();
        return;
    }
    m_source.bytes.clear();
    m_result.refusal = download.fault;
    m_busy = false;
    emit changed();
}

void Importer::read(const QString& path)
{
    stop();
    m_progress = std::make_shared<Progress>();
    m_progressTimer.start();
    m_busy = true;
    emit changed();
    m_reading.setFuture(QtConcurrent::run(&m_thread, [path, known = m_source, choices = m_choices,
                                                      progress = m_progress, fault = m_downloadFault] {
        const std::variant<Source, FileFault> read = path.isEmpty() ? known : sourceOfFile(path);
        const auto* source = std::get_if<Source>(&read);
        Import import = source ? importQuestions(*source, choices, *progress)
                               : Import{.refusal = std::get<FileFault>(read).message};
        if (!fault.isEmpty())
            import.warnings.prepend({{}, fault});
        const int playable = progress->cancelled ? 0 : addValidationWarnings(import);
        return Outcome{source ? *source : known, import, playable};
    }));
}

void Importer::setChoices(const ImportChoices& choices)
{
    m_choices = choices;
    if (hasSource())
        read();
}

void Importer::correctSheet(int sheet, const std::function<void(SheetChoices&)>& edit)
{
    ImportChoices choices = m_choices;
    edit(choices.sheets[sheet]);
    setChoices(choices);
}

void Importer::answer(int number)
{
    const Doubt doubt = m_result.doubts.value(0);
    if (number >= 0 && number < doubt.answers.size())
        correctSheet(doubt.sheet, [&](SheetChoices& sheet) { sheet.key = doubt.answers[number]; });
}

void Importer::playWithoutPictures()
{
    ImportChoices choices = m_choices;
    choices.playWithoutPictures = true;
    setChoices(choices);
}

void Importer::setPercent(int percent)
{
    if (std::exchange(m_percent, percent) != percent)
        emit progressed();
}

QString Importer::name() const
{
    //: The title of a pack that was made from the clipboard
    return m_source.name.isEmpty() ? tr("Pasted questions") : m_source.name;
}

bool Importer::ready() const
{
    return !m_busy && m_result.doubts.isEmpty() && !m_result.pack.questions.isEmpty();
}

ImportSummary Importer::summary() const
{
    const Doubt doubt = m_result.doubts.value(0);
    QStringList answers;
    for (const KeyKind kind : doubt.answers)
        answers.append(describe(kind));
    const auto count = [](const auto& list) { return static_cast<int>(list.size()); };
    return {name(),
            m_result.refusal,
            ready(),
            hasSource(),
            count(m_result.pack.questions),
            m_playable,
            count(m_result.skipped),
            count(m_result.warnings),
            m_choices.playWithoutPictures ? 0 : m_result.missingPictures,
            doubt.question,
            answers};
}

ImportRow Importer::question(int number, bool revealed) const
{
    const Question question = m_result.pack.questions.value(number);
    const auto shown = [](const Text& text, const QString& picture) {
        //: Stands for a picture in a list of questions
        return picture.isEmpty() ? text.own.simplified()
                                 : (text.own.simplified() + u' ' + tr("[picture]")).trimmed();
    };
    QStringList options;
    int right = 0;
    for (const Option& option : choiceOf(question).options) {
        right = option.right && revealed ? static_cast<int>(options.size()) + 1 : right;
        options.append(shown(option.text, option.picture));
    }
    if (!revealed)
        options.sort(Qt::CaseInsensitive);
    return {shown(question.text, question.picture), options, right};
}

ImportRow Importer::remark(int number) const
{
    const bool skipped = number < m_result.skipped.size();
    const ImportMessage remark =
        skipped ? m_result.skipped.value(number) : m_result.warnings.value(number - m_result.skipped.size());
    return {.text = remark.text, .where = remark.origin.describe(), .why = remark.why, .skipped = skipped};
}

} // namespace fairground

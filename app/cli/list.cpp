#include "cli/commands.h"
#include "core/json_writer.h"
#include "formats/export/job.h"
#include "pack/pack_file.h"
#include "pack/validation.h"

#include <QJsonArray>

#include <cstdlib>
#include <future>

namespace fairground::cli {
namespace {

using namespace Qt::StringLiterals;

/// A pack can hold unfinished questions, which have no `right` to print.
void setAsideUnfinished(Import& import, const QString& language)
{
    const Pack& pack = import.pack;
    QSet<int> faulty;
    for (const Problem& problem : errorsAmong(validate(pack).problems)) {
        const int at = problem.place.index;
        const bool unfinished = problem.place.part == Place::Part::Question &&
                                problem.place.field != u"picture" &&
                                (problem.place.inner < 0 || !problem.place.field.isEmpty());
        if (unfinished && !faulty.contains(at)) {
            faulty.insert(at);
            import.skipped.append(
                {{Origin::Unit::Question, at + 1}, problem.message, pack.questions[at].text.in(language)});
        }
    }
    QList<Question> sound;
    for (int at = 0; at < pack.questions.size(); ++at) {
        if (!faulty.contains(at)) {
            sound.append(pack.questions[at]);
            import.origins.append({Origin::Unit::Question, at + 1});
        }
    }
    import.pack.questions = sound;
}

QList<Remark> flawsOf(const Import& import)
{
    QList<Remark> flaws;
    for (const Problem& problem : validate(import.pack).problems) {
        // The import has told of missing pictures in its own words.
        if (problem.place.part == Place::Part::Question &&
            (problem.place.field != u"picture" || import.missingPictures == 0))
            flaws.append({import.origins.value(problem.place.index), problem.message});
    }
    return flaws;
}

void writeQuestion(JsonWriter& json, const Question& question, bool trueOrFalse, const QString& language)
{
    json.key("text"_L1).string(question.text.in(language));
    json.key("options"_L1).open('[');
    for (qsizetype at = 0; at < question.options.size(); ++at)
        json.item().string(trueOrFalse ? QStringList{"True", "False"}[at]
                                       : question.options[at].text.in(language));
    json.close(']');
    json.key("right"_L1).raw(QByteArray::number(rightOption(question) + 1));
    using Extra = std::pair<QLatin1StringView, const Text*>;
    for (const auto& [name, text] : {Extra{"explanation"_L1, &question.explanation},
                                     Extra{"hint"_L1, &question.hint}, Extra{"topic"_L1, &question.topic}}) {
        if (!text->isEmpty())
            json.key(name).string(text->in(language));
    }
    if (question.difficulty)
        json.key("difficulty"_L1).string(difficultyNames.at(static_cast<size_t>(*question.difficulty)));
    if (!question.picture.isEmpty())
        json.key("picture"_L1).string(question.picture);
    if (question.lockOrder)
        json.key("lockOrder"_L1).raw("true");
    QJsonArray pinned;
    for (qsizetype at = 0; at < question.options.size(); ++at) {
        if (question.options[at].pinned)
            pinned.append(at + 1);
    }
    if (!pinned.isEmpty())
        json.key("pinned"_L1).value(pinned);
}

void writeRemarks(JsonWriter& json, QLatin1StringView name, const QList<Remark>& remarks)
{
    json.key(name).open('[');
    for (const Remark& remark : remarks) {
        json.item().open('{');
        json.key("where"_L1).string(remark.origin.describe());
        json.key("why"_L1).string(remark.why);
        json.key("text"_L1).string(remark.text);
        json.close('}');
    }
    json.close(']');
}

QJsonArray describeSheets(const Import& import)
{
    QJsonArray sheets;
    for (const SheetReport& sheet : import.sheets) {
        QJsonArray columns;
        for (const Role role : sheet.roles)
            columns.append(roleNames.at(static_cast<size_t>(role)));
        sheets.append(QJsonObject{{"name", sheet.name},
                                  {"used", sheet.used},
                                  {"header", sheet.headerRow},
                                  {"columns", columns},
                                  {"key", keyKindNames.at(static_cast<size_t>(sheet.key))}});
    }
    return sheets;
}

void printJson(const Import& import, const QString& language, const std::shared_future<QList<Remark>>& flaws)
{
    JsonWriter json;
    json.reserve(400 * import.pack.questions.size());
    json.open('{');
    json.key("format"_L1).string(import.format);
    json.key("encoding"_L1).string(import.encoding);
    json.key("questions"_L1).open('[');
    for (int at = 0; at < import.pack.questions.size(); ++at) {
        json.item().open('{');
        writeQuestion(json, import.pack.questions[at],
                      std::binary_search(import.trueOrFalse.begin(), import.trueOrFalse.end(), at), language);
        json.close('}');
    }
    json.close(']');
    writeRemarks(json, "skipped"_L1, import.skipped);
    QList<Remark> warnings = import.warnings;
    for (const Doubt& doubt : import.doubts)
        warnings.append({{.part = import.sheets.value(doubt.sheet).name}, doubt.question});
    writeRemarks(json, "warnings"_L1, warnings + flaws.get());
    json.key("sheets"_L1).value(describeSheets(import));
    json.close('}');
    sayUtf8(json.finish());
}

/// As a typed quiz, which can be imported in turn.
void printText(const Pack& pack, const QString& language)
{
    QByteArray text;
    int number = 0;
    for (const Question& question : pack.questions) {
        QString lines = (number > 0 ? "\n" : "") + QString::number(number + 1) + ". " +
                        question.text.in(language).simplified() + u'\n';
        for (qsizetype at = 0; at < question.options.size(); ++at)
            lines += (question.options[at].right ? "  *" : "   ") + columnName(at) + ") " +
                     question.options[at].text.in(language).simplified() + u'\n';
        text += lines.toUtf8();
        ++number;
    }
    sayUtf8(text);
}

} // namespace

ExitStatus list(const Request& request)
{
    const QString& path = request.operands.first();
    std::optional<Import> import = openFile(path, request.choices);
    if (!import)
        return BadInput;
    const QString language = import->pack.translationFor(request.usage.language());
    if (import->format == packFormat)
        setAsideUnfinished(*import, language);
    if (import->pack.questions.isEmpty()) {
        report(path, import->skipped + QList<Remark>{{{}, Cli::tr("No question can be played.")}},
               Problem::Severity::Error);
        return BadInput;
    }
    const std::shared_future<QList<Remark>> flaws =
        std::async(std::launch::async, flawsOf, std::cref(*import));
    if (request.usage.isSet("json"))
        printJson(*import, language, flaws);
    else
        printText(import->pack, language);
    report(path, import->skipped + flaws.get(), Problem::Severity::Warning);
    // The process ends here, which frees 100,000 questions far sooner than their destructors would.
    std::_Exit(Fine);
}

} // namespace fairground::cli

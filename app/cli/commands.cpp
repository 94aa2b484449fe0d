#include "cli/commands.h"

#include "cli/import_options.h"
#include "formats/readers.h"
#include "pack/pack_file.h"

namespace fairground::cli {
namespace {

using Severity = Problem::Severity;

/// False if a doubt has no default, so that the user must answer it first.
bool reportDoubts(const QString& path, const Import& import)
{
    bool settled = true;
    for (const Doubt& doubt : import.doubts) {
        const QString flags = flagsThatSettle(doubt, import);
        //: %1 is a question, %2 flags of the command line
        const QString sentence = doubt.hasDefault ? Cli::tr("%1 Assuming yes. To confirm or change it: %2")
                                                  : Cli::tr("%1 Say so with: %2");
        report(path, {{{.part = import.sheets.value(doubt.sheet).name}, sentence.arg(doubt.question, flags)}},
               doubt.hasDefault ? Severity::Warning : Severity::Error);
        settled = settled && doubt.hasDefault;
    }
    return settled;
}

} // namespace

void report(const QString& path, const Problems& problems)
{
    QStringList lines;
    for (const Problem& problem : problems) {
        //: %1 is a file, %2 a place in it and what is wrong there
        const QString line = problem.isError()
                                 ? Cli::tr("%1: error: %2")
                                 : /*: %1 is a file, %2 the problem */ Cli::tr("%1: warning: %2");
        lines.append(line.arg(path, problem.describe()));
    }
    if (!lines.isEmpty())
        printError(lines.join(u'\n'));
}

void report(const QString& path, const QList<ImportMessage>& remarks, Severity severity)
{
    Problems problems;
    for (const ImportMessage& remark : remarks) {
        const QString quoted = remark.text.isEmpty() ? QString() : " (" + excerpt(remark.text) + u')';
        problems.append({{}, remark.describe() + quoted, severity});
    }
    report(path, problems);
}

std::optional<Import> openFile(const QString& path, const ImportChoices& choices)
{
    const auto read = sourceOfFile(path);
    if (const auto* fault = std::get_if<FileFault>(&read)) {
        report(path, {{{}, fault->message}});
        return std::nullopt;
    }
    const auto& source = std::get<Source>(read);
    if (choices.format.isEmpty() ? isPack(source) : choices.format == packFormat) {
        PackReading reading = readPack(source.bytes);
        report(path, reading.problems);
        return reading.pack ? std::optional(Import{packFormat, {}, std::move(*reading.pack)}) : std::nullopt;
    }
    Import import = importQuestions(source, choices);
    if (!import.refusal.isEmpty()) {
        report(path, {{{}, import.refusal}});
        return std::nullopt;
    }
    report(path, import.warnings, Severity::Warning);
    if (!reportDoubts(path, import))
        return std::nullopt;
    if (!import.pack.questions.isEmpty())
        return import;
    report(path, import.skipped + QList<ImportMessage>{{{}, Cli::tr("No question can be played.")}},
           Severity::Error);
    return std::nullopt;
}

std::optional<Pack> openPack(const QString& path, const ImportChoices& choices)
{
    std::optional<Import> import = openFile(path, choices);
    if (!import)
        return std::nullopt;
    report(path, import->skipped, Severity::Warning);
    return std::move(import->pack);
}

QString unknownChoice(const QString& flag, const QString& given, const QStringList& choices)
{
    //: %1 is a flag of the command line
    return Cli::tr("%1 does not take “%2”. The choices are: %3.")
        .arg(flag, excerpt(given), choices.join(", "));
}

} // namespace fairground::cli

#pragma once

#include "core/problem.h"
#include "formats/import.h"
#include "platform/console/command_line.h"

namespace fairground::cli {

/// A command's words after its name, of which there are as many as it takes, and its flags.
struct Request {
    QStringList operands;
    const CommandLine& usage;
    ImportChoices choices;
};

[[nodiscard]] ExitStatus check(const Request& request);
[[nodiscard]] ExitStatus list(const Request& request);
[[nodiscard]] ExitStatus convert(const Request& request);
[[nodiscard]] ExitStatus blank(const Request& request);
[[nodiscard]] ExitStatus odds(const Request& request);
[[nodiscard]] ExitStatus replay(const Request& request);
[[nodiscard]] ExitStatus matchReport(const Request& request);

[[nodiscard]] QStringList formatsToWrite();

/// Complains of each problem on a line of its own, after the file's name.
void report(const QString& path, const Problems& problems);
void report(const QString& path, const QList<Remark>& remarks, Problem::Severity severity);

/// A pack or any importable file, after reporting its warnings. Nothing, after reporting why, if it cannot be
/// read, leaves a doubt, or gives no question. What was skipped is the caller's to report.
[[nodiscard]] std::optional<Import> openFile(const QString& path, const ImportChoices& choices);

/// The same, with what was skipped reported as warnings.
[[nodiscard]] std::optional<Pack> openPack(const QString& path, const ImportChoices& choices);

[[nodiscard]] QString unknownChoice(const QString& flag, const QString& given, const QStringList& choices);

struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

} // namespace fairground::cli

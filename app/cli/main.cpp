#include "cli/commands.h"
#include "core/translation.h"

using namespace fairground;
using cli::Cli;

namespace {

struct Command {
    QString name;
    QString syntax;
    QString purpose;
    qsizetype leastOperands;
    qsizetype mostOperands;
    QStringList options; ///< Beside `--lang`, which all take.
    ExitStatus (*run)(const QStringList& operands, const Usage& usage);
};

QList<Command> commands()
{
    return {
        {"check", "FILE", Cli::tr("List a pack's problems, each with its place."), 1, 1, {}, cli::check},
        {"odds",
         "[FILE] [--json]",
         Cli::tr("Show the exact odds and expected values."),
         0,
         1,
         {"json"},
         cli::odds},
        {"replay",
         "doors|darts|millionaire [--pack FILE] [--seed N]",
         Cli::tr("Play with no window: read one action a line, and print each state as JSON."),
         1,
         1,
         {"pack", "seed"},
         cli::replay},
    };
}

ExitStatus run(const Command& command, const QStringList& operands, const Usage& usage)
{
    QStringList options = usage.optionNames();
    options.removeIf(
        [&](const QString& option) { return option == u"lang" || command.options.contains(option); });
    if (!options.isEmpty() || operands.size() < command.leastOperands ||
        operands.size() > command.mostOperands)
        return wrongUsage(Cli::tr("Usage: %1").arg("fairground-cli " + command.name + u' ' + command.syntax));
    return command.run(operands, usage);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    nameApplication();
    const Translation translation(Usage::messageLanguage(QCoreApplication::arguments()));

    Usage usage;
    QStringList names;
    QString description = Cli::tr("Checks and replays Fairground packs.") + u'\n';
    for (const Command& command : commands()) {
        names.append(command.name);
        description += "\n  " + command.name + u' ' + command.syntax + "\n      " + command.purpose;
    }
    usage.setApplicationDescription(description);
    usage.addPositionalArgument("COMMAND", names.join(", "), "COMMAND ...");
    usage.addOptions({{"json", Cli::tr("Print JSON.")},
                      {"pack", Cli::tr("Use this pack, not the starter pack."), "FILE"}});
    if (const auto status = usage.read(QCoreApplication::arguments()))
        return *status;

    const QStringList words = usage.positionalArguments();
    const qsizetype chosen = names.indexOf(words.value(0));
    if (chosen < 0)
        return wrongUsage(Cli::tr("Give one of these commands: %1.").arg(names.join(", ")));
    return run(commands().at(chosen), words.mid(1), usage);
}

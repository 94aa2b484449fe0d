#include "platform/console/command_line.h"

#include "core/problem.h"
#include "core/translation.h"

namespace fairground {

void nameApplication()
{
    QCoreApplication::setApplicationName("Fairground");
    QCoreApplication::setApplicationVersion(FAIRGROUND_VERSION);
}

ExitStatus wrongUsage(const QString& cause)
{
    printError(cause);
    printError(CommandLine::tr("Run with --help to see the usage."));
    return WrongUsage;
}

CommandLine::CommandLine()
{
    addOptions({{{"h", "help"}, tr("Show this help.")},
                {{"v", "version"}, tr("Show the version.")},
                {"lang", tr("Use this language: %1.").arg(shippedLanguages().join(", ")), "CODE"},
                {"seed", tr("Play the game that this number decides."), "N"}});
}

QString CommandLine::errorIn(const QStringList& arguments)
{
    if (!parse(arguments))
        return errorText();
    if (asksForHelpOrVersion())
        return {};
    if (isSet("lang") && language().isEmpty()) {
        return tr("There is no language “%1”. The choices are: %2.")
            .arg(excerpt(value("lang")), shippedLanguages().join(", "));
    }
    if (isSet("seed") && !seed())
        return tr("The seed “%1” is not a whole number from 0.").arg(excerpt(value("seed")));
    return {};
}

std::optional<ExitStatus> CommandLine::read(const QStringList& arguments)
{
    if (const QString mistake = errorIn(arguments); !mistake.isEmpty())
        return wrongUsage(mistake);
    if (!asksForHelpOrVersion())
        return std::nullopt;
    printLine(isSet("help") ? helpText().trimmed() : "Fairground " FAIRGROUND_VERSION);
    return Success;
}

QString CommandLine::language() const
{
    return isSet("lang") ? matchLanguage({value("lang")}) : QString();
}

std::optional<quint64> CommandLine::seed() const
{
    bool valid = false;
    const quint64 number = value("seed").toULongLong(&valid);
    return valid ? std::optional(number) : std::nullopt;
}

QString CommandLine::messageLanguage(const QStringList& arguments)
{
    CommandLine commandLine;
    commandLine.parse(arguments); // Known options are read even when others are refused.
    return commandLine.language().isEmpty() ? systemLanguage() : commandLine.language();
}

} // namespace fairground

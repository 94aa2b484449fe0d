#pragma once

#include "platform/console/console.h"

#include <QCommandLineParser>

#include <optional>

// What the two programs' command lines share.
namespace fairground {

enum ExitStatus { Success = 0, BadInput = 1, WrongUsage = 2 };

/// Gives Qt the product's name and version, which decide where its files are kept.
void nameApplication();

/// Prints the error, and points to `--help`.
[[nodiscard]] ExitStatus wrongUsage(const QString& cause);

/// The parser, with the options that both programs have: `--help`, `--version`, `--lang` and `--seed`.
class CommandLine : public QCommandLineParser {
public:
    CommandLine();

    /// What is wrong with the arguments, or empty. It prints nothing, and needs no application object.
    [[nodiscard]] QString errorIn(const QStringList& arguments);
    [[nodiscard]] bool asksForHelpOrVersion() const { return isSet("help") || isSet("version"); }

    /// The status to exit with at once, after answering `--help` or `--version` or rejecting the arguments.
    [[nodiscard]] std::optional<ExitStatus> read(const QStringList& arguments);

    [[nodiscard]] QString language() const; ///< A shipped one, or empty if none was asked for.
    [[nodiscard]] std::optional<quint64> seed() const;

    /// The language for help and errors, which is needed before the options can be described.
    [[nodiscard]] static QString messageLanguage(const QStringList& arguments);

    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

} // namespace fairground

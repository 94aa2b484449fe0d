#include "session/replay.h"
#include "cli/commands.h"
#include "core/random.h"
#include "pack/pack_file.h"
#include "pack/validation.h"

#include <QJsonDocument>

#include <cstdio>

namespace fairground::cli {
namespace {

/// The next line that is not blank, or nothing at the end of the input. Takes no more than that line,
/// since a script may be waiting for the answer before it writes another.
std::optional<QString> readMove()
{
    constexpr qsizetype longest = 200;
    QByteArray line;
    for (;;) {
        const int byte = std::getchar();
        if (byte != EOF && byte != '\n' && byte != '\r') {
            // Moves are ASCII, so dropping zeros and these marks reads UTF-16 and a UTF-8 BOM too.
            const bool mark =
                line.isEmpty() && QByteArrayView("\xEF\xBB\xBF\xFE\xFF").contains(static_cast<char>(byte));
            if (byte != 0 && !mark && line.size() < longest)
                line.append(static_cast<char>(byte));
        } else if (QString text = QString::fromUtf8(line); !isBlank(text)) {
            return text;
        } else if (byte == EOF) {
            return std::nullopt;
        } else {
            line.clear();
        }
    }
}

} // namespace

ExitStatus replay(const Request& request)
{
    const CommandLine& commandLine = request.commandLine;
    const GameKind* kind = findGameKind(request.operands.first());
    if (!kind)
        return wrongUsage(unknownGame(request.operands.first()));
    const QString path = commandLine.isSet("pack") ? commandLine.value("pack") : starterPackPath;
    const std::optional<Pack> pack = openPack(path, request.choices);
    if (!pack)
        return BadInput;
    const GameSetup setup{*pack, validate(*pack).playable, commandLine.seed().value_or(freshSeed())};
    if (const Problems errors = obstacles(*kind, setup, true); !errors.isEmpty()) {
        report(path, errors);
        return BadInput;
    }

    Session session(planClassic(*kind, setup));
    const auto print = [&](const Refusal& refusal) {
        QJsonObject state = replayState(session, {commandLine.language()});
        // As text, since a JSON number cannot hold every 64-bit seed.
        state["seed"] = QString::number(setup.seed);
        if (refusal)
            state["error"] = *refusal;
        printLine(QString::fromUtf8(QJsonDocument(state).toJson(QJsonDocument::Compact)));
    };
    print(std::nullopt);
    while (const std::optional<QString> line = readMove())
        print(replayLine(session, *line));
    return Success;
}

} // namespace fairground::cli

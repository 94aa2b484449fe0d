#include "cli/commands.h"
#include "pack/pack_file.h"
#include "pack/validation.h"

#include <QJsonDocument>

namespace fairground::cli {

ExitStatus odds(const Request& request)
{
    const CommandLine& commandLine = request.commandLine;
    const QString path = request.operands.value(0, starterPackPath);
    const std::optional<Pack> pack = openPack(path, request.choices);
    if (!pack)
        return BadInput;

    const auto questions = static_cast<int>(validate(*pack).playable.size());
    ExitStatus status = Success;
    QJsonObject json{{"currency", pack->currency}};
    QStringList sections;
    for (const GameKind& kind : gameKinds()) {
        if (const Problems errors = errorsAmong(pack->games.check(kind)); !errors.isEmpty()) {
            report(path, errors);
            status = BadInput;
            continue;
        }
        const Odds exact = pack->games.odds(kind, pack->currency, questions);
        json[kind.id] = exact.json;
        sections.append(kind.title() + "\n  " + exact.lines.join("\n  "));
    }
    printLine(commandLine.isSet("json") ? QString::fromUtf8(QJsonDocument(json).toJson().trimmed())
                                        : sections.join("\n\n"));
    return status;
}

} // namespace fairground::cli

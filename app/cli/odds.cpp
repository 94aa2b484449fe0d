#include "cli/commands.h"
#include "games/catalogue.h"
#include "pack/pack_file.h"

#include <QJsonDocument>

namespace fairground::cli {

ExitStatus odds(const Request& request)
{
    const CommandLine& usage = request.usage;
    const QString path = request.operands.value(0, starterPackPath);
    const std::optional<Pack> pack = openPack(path, request.choices);
    if (!pack)
        return BadInput;

    ExitStatus status = Fine;
    QJsonObject json{{"currency", pack->currency}};
    QStringList sections;
    for (const GameKind& kind : gameKinds()) {
        if (const Problems errors = errorsAmong(kind.check(*pack)); !errors.isEmpty()) {
            report(path, errors);
            status = BadInput;
            continue;
        }
        json[kind.id] = kind.odds(*pack);
        sections.append(kind.title() + "\n  " + kind.describeOdds(*pack).join("\n  "));
    }
    say(usage.isSet("json") ? QString::fromUtf8(QJsonDocument(json).toJson().trimmed())
                            : sections.join("\n\n"));
    return status;
}

} // namespace fairground::cli

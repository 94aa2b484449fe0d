#include "cli/commands.h"
#include "core/validation.h"

namespace fairground::cli {

ExitStatus check(const QStringList& operands, const Usage& /*usage*/)
{
    const QString& path = operands.first();
    const std::optional<Pack> pack = openPack(path);
    if (!pack)
        return BadInput;
    const Verdict verdict = validate(*pack);
    report(path, verdict.problems);
    say(Cli::tr("Questions that can be played: %L1 of %L2")
            .arg(verdict.playable.size())
            .arg(pack->questions.size()));
    return errorsAmong(verdict.problems).isEmpty() ? Fine : BadInput;
}

} // namespace fairground::cli

#include "cli/commands.h"

#include "core/pack_file.h"

namespace fairground::cli {

void report(const QString& path, const Problems& problems)
{
    for (const Problem& problem : problems) {
        //: %1 is a file, %2 a place in it and what is wrong there
        const QString line = problem.isError() ? Cli::tr("%1: error: %2") : Cli::tr("%1: warning: %2");
        complain(line.arg(path, problem.describe()));
    }
}

std::optional<Pack> openPack(const QString& path)
{
    const PackReading reading = loadPack(path);
    report(path, reading.problems);
    return reading.pack;
}

} // namespace fairground::cli

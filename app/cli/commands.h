#pragma once

#include "core/pack.h"
#include "core/problem.h"
#include "core/usage.h"

namespace fairground::cli {

/// `operands` are the words after the command's name; there are as many as it takes.
[[nodiscard]] ExitStatus check(const QStringList& operands, const Usage& usage);
[[nodiscard]] ExitStatus odds(const QStringList& operands, const Usage& usage);
[[nodiscard]] ExitStatus replay(const QStringList& operands, const Usage& usage);

/// Complains of each problem on a line of its own, after the file's name.
void report(const QString& path, const Problems& problems);

/// The pack, or nothing after reporting why not.
[[nodiscard]] std::optional<Pack> openPack(const QString& path);

struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

} // namespace fairground::cli

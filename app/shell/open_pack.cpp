#include "shell/open_pack.h"

#include "core/pack_file.h"
#include "core/validation.h"

#include <QFileInfo>

namespace fairground {

QString OpenPack::title(const QString& language) const
{
    const QString given = pack.title.in(pack.translationFor(language));
    return isBlank(given) ? QFileInfo(path).completeBaseName() : given.simplified();
}

std::variant<OpenPack, Problems> openPack(const QString& path)
{
    const PackReading reading = loadPack(path);
    if (!reading.pack)
        return reading.problems;
    const Verdict verdict = validate(*reading.pack);
    Problems errors = errorsAmong(verdict.problems);
    errors.removeIf([](const Problem& problem) { return problem.place.part != Place::Part::Question; });
    const QString canonical = QFileInfo(path).canonicalFilePath();
    return OpenPack{canonical.isEmpty() ? path : canonical, *reading.pack, verdict.playable, errors};
}

QString summarise(const Problems& problems)
{
    constexpr int most = 20;
    QStringList lines;
    for (const Problem& problem : problems.mid(0, most))
        lines.append(problem.describe());
    const int more = static_cast<int>(problems.size()) - most;
    if (more > 0)
        lines.append(
            QCoreApplication::translate("OpenPack", "There are %Ln more problem(s).", nullptr, more));
    return lines.join(u'\n');
}

} // namespace fairground

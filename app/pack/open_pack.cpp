#include "pack/open_pack.h"

#include "pack/pack_file.h"
#include "pack/validation.h"

#include <QFileInfo>
#include <QSet>

namespace fairground {

QString OpenPack::title(const QString& language) const
{
    const QString given = pack.title.in(pack.translationFor(language));
    return isBlank(given) ? QFileInfo(path).completeBaseName() : given.simplified();
}

OpenPack validated(const QString& path, const Pack& pack)
{
    const ValidationResult verdict = validate(pack);
    Problems errors = verdict.problems;
    // Of the warnings only that of a repeated question, which names no field, leaves one out.
    errors.removeIf([](const Problem& problem) {
        return problem.place.part != Place::Part::Question ||
               (!problem.isError() && !problem.place.field.isEmpty());
    });
    QSet<QString> translated;
    for (const Question& question : pack.questions) {
        for (auto tag = question.text.translations.keyBegin(); tag != question.text.translations.keyEnd();
             ++tag)
            translated.insert(*tag);
    }
    translated.removeIf([&](const QString& tag) { return pack.translationFor(tag).isEmpty(); });
    QStringList languages = translated.values();
    languages.sort();
    return {path, pack, verdict.playable, errors, QStringList(pack.language) + languages};
}

std::variant<OpenPack, Problems> openPack(const QString& path)
{
    const PackReading reading = loadPack(path);
    if (!reading.pack)
        return reading.problems;
    const QString canonical = QFileInfo(path).canonicalFilePath();
    return validated(canonical.isEmpty() ? path : canonical, *reading.pack);
}

QString summarise(const Problems& problems, QString (Problem::*describe)() const)
{
    constexpr int most = 20;
    QStringList lines;
    for (const Problem& problem : problems.mid(0, most))
        lines.append((problem.*describe)());
    const int more = static_cast<int>(problems.size()) - most;
    if (more > 0)
        lines.append(
            QCoreApplication::translate("OpenPack", "There are %Ln more problem(s).", nullptr, more));
    return lines.join(u'\n');
}

} // namespace fairground

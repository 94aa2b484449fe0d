// The numbers of Millionaire in a pack's file, and what makes them valid.

#include "core/checks.h"
#include "core/json_fields.h"
#include "core/json_output.h"
#include "games/millionaire/millionaire.h"

#include <QJsonArray>

namespace fairground {

void MillionaireNumbers::read(JsonFields& fields)
{
    shuffling.questions = fields.flag("shuffleQuestions", shuffling.questions);
    shuffling.options = fields.flag("shuffleOptions", shuffling.options);
    if (fields.has("lifelines"))
        lifelines.clear();
    for (const JsonValue* value : fields.array("lifelines")) {
        const QJsonValue lifeline = toQt(*value);
        if (!lifeline.isString())
            fields.addError("lifelines", JsonFields::tr("Each lifeline must be a name in quotation marks."));
        lifelines.append(lifeline.toString());
    }
    fields.list("ladder", Place::in(stepPart), ladder, [](JsonFields& item, Step& step) {
        step.value = item.scaled("value", 2, limits::amount);
        step.safe = item.flag("safe");
    });
}

void MillionaireNumbers::write(JsonOutput& json) const
{
    json.value("shuffleQuestions", shuffling.questions).value("shuffleOptions", shuffling.options);
    json.value("lifelines", QJsonArray::fromStringList(lifelines));
    json.list("ladder", ladder,
              [&](const Step& step) { json.value("value", inUnits(step.value)).flag("safe", step.safe); });
}

Problems MillionaireNumbers::check() const
{
    Problems problems;
    const Place section = Place::in(millionairePart);
    warnOfUnknownKeys(extra, section, problems);
    for (const QString& lifeline : lifelines) {
        if (!MillionaireNumbers().lifelines.contains(lifeline)) {
            problems.append(
                {section.at("lifelines"),
                 //: “fifty” and “search” stay in English
                 Validation::tr("The lifeline “%1” is not known and is left out. Use “fifty” or “search”.")
                     .arg(excerpt(lifeline)),
                 Problem::Severity::Warning});
        }
    }
    if (!checkRange(ladder.size(), limits::steps, section.at("ladder"), problems))
        return problems;
    for (int index = 0; index < ladder.size(); ++index) {
        const Step& step = ladder[index];
        const Place place = Place::in(stepPart, index);
        if (index == 0)
            checkPositive(step.value, place.at("value"), problems);
        else if (step.value <= ladder[index - 1].value)
            problems.append(
                {place.at("value"), Validation::tr("Each step must be worth more than the one before.")});
        warnOfUnknownKeys(step.extra, place, problems);
    }
    return problems;
}

} // namespace fairground

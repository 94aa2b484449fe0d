#include "pack/pack.h"

namespace fairground {

DoorsRules classicDoors()
{
    DoorsRules rules;
    rules.levels = 3;
    rules.tokens = {{"silver", 600}, {"gold", 300}, {"diamond", 100}};
    rules.doors = {{wholeUnits(100), "silver"}, {wholeUnits(200), "gold"}, {wholeUnits(300), "diamond"}};
    return rules;
}

DartsRules classicDarts()
{
    DartsRules rules;
    rules.throws = 10;
    rules.rings = {
        {20 * boardScale, 50, "#d7263d"}, {60 * boardScale, 20, "#0b7a5c"}, {boardRadius, 10, "#2450b8"}};
    return rules;
}

MillionaireRules classicMillionaire()
{
    MillionaireRules rules;
    rules.lifelines = QStringList{fiftyLifeline, searchLifeline};
    for (const int value : {100, 200, 500, 1'000, 2'000, 4'000, 8'000, 16'000, 32'000, 64'000, 128'000,
                            250'000, 500'000, 1'000'000})
        rules.ladder.append({wholeUnits(value), value == 100 || value == 1'000 || value == 64'000});
    return rules;
}

QString Pack::translationFor(const QString& wanted) const
{
    return baseLanguage(wanted) == baseLanguage(language) ? QString() : wanted;
}

int tokenRank(const DoorsRules& rules, const QString& id)
{
    for (int rank = 0; rank < rules.tokens.size(); ++rank) {
        if (rules.tokens[rank].id == id)
            return rank;
    }
    return -1;
}

QString questionIdentity(const Question& question)
{
    const QChar separator(0x1f);
    QStringList parts;
    for (const Option& option : question.options)
        parts.append(option.text.own.simplified() + separator + option.picture);
    parts.sort();
    parts.prepend(question.text.own.simplified() + separator + question.picture);
    return parts.join(separator).normalized(QString::NormalizationForm_C);
}

} // namespace fairground

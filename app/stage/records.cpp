#include "stage/records.h"

#include <QJsonArray>

namespace fairground {

Amount Records::best(const QString& pack, const QString& game) const
{
    return qMax(Amount{0}, field(pack, "bestHundredths")[game].toInteger());
}

bool Records::noteScore(const QString& pack, const QString& game, Amount score)
{
    reload();
    if (score <= best(pack, game))
        return false;
    QJsonObject scores = field(pack, "bestHundredths").toObject();
    scores[game] = score;
    storeField(pack, "bestHundredths", scores, Saving::Awaited);
    return true;
}

QStringList Records::asked(const QString& pack) const
{
    return field(pack, "asked").toVariant().toStringList();
}

void Records::noteAsked(const QString& pack, const QStringList& questions)
{
    if (questions.isEmpty())
        return;
    reload();
    QStringList keys = asked(pack);
    keys.removeIf([&](const QString& key) { return questions.contains(key); });
    storeField(pack, "asked", QJsonArray::fromStringList(keys + questions), Saving::InBackground);
}

QJsonValue Records::field(const QString& pack, const QString& key) const
{
    return value("packs")[pack][key];
}

void Records::storeField(const QString& pack, const QString& key, const QJsonValue& content, Saving saving)
{
    QJsonObject packs = value("packs").toObject();
    QJsonObject fields = packs.value(pack).toObject();
    fields[key] = content;
    packs[pack] = fields;
    store("packs", packs, saving);
}

} // namespace fairground

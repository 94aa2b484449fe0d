#include "core/json_text.h"
#include "core/pack_file.h"

#include <QJsonArray>

namespace fairground {
namespace {

/// Builds one JSON object on top of its unknown keys, and leaves out what is empty or false.
class Fields {
public:
    Fields(QJsonObject extra, QString language) : m_object(std::move(extra)), m_language(std::move(language))
    {
    }

    [[nodiscard]] const QJsonObject& object() const { return m_object; }

    Fields& value(const char* key, const QJsonValue& value)
    {
        m_object.insert(QLatin1StringView(key), value);
        return *this;
    }

    Fields& flag(const char* key, bool set) { return set ? value(key, true) : *this; }
    Fields& string(const char* key, const QString& text) { return text.isEmpty() ? *this : value(key, text); }

    Fields& text(const char* key, const Text& text)
    {
        if (text.translations.isEmpty())
            return string(key, text.own);
        QJsonObject byLanguage;
        for (auto entry = text.translations.begin(); entry != text.translations.end(); ++entry)
            byLanguage.insert(entry.key(), entry.value());
        if (!text.own.isEmpty())
            byLanguage.insert(m_language, text.own);
        return value(key, byLanguage);
    }

    template <typename Item, typename WriteItem>
    Fields& child(const char* key, const Item& item, WriteItem writeItem)
    {
        return value(key, objectFor(item, writeItem));
    }

    template <typename Item, typename WriteItem>
    Fields& list(const char* key, const QList<Item>& items, WriteItem writeItem)
    {
        QJsonArray array;
        for (const Item& item : items)
            array.append(objectFor(item, writeItem));
        return value(key, array);
    }

    template <typename Item, typename WriteItem>
    [[nodiscard]] QJsonObject objectFor(const Item& item, WriteItem writeItem) const
    {
        Fields fields(item.extra, m_language);
        writeItem(fields, item);
        return fields.object();
    }

private:
    QJsonObject m_object;
    QString m_language;
};

void writeQuestion(Fields& fields, const Question& question)
{
    fields.text("text", question.text)
        .string("picture", question.picture)
        .flag("lockOrder", question.lockOrder);
    fields.list("options", question.options, [](Fields& item, const Option& option) {
        item.text("text", option.text).string("picture", option.picture);
        item.flag("right", option.right).flag("pinned", option.pinned);
    });
    fields.text("explanation", question.explanation).text("hint", question.hint);
    fields.text("keywords", question.keywords).text("topic", question.topic).text("credit", question.credit);
    if (question.difficulty)
        fields.value("difficulty", difficultyNames.at(static_cast<size_t>(*question.difficulty)));
}

void writeDoors(Fields& fields, const DoorsRules& rules)
{
    fields.value("levels", rules.levels).value("lossCosts", rules.lossCosts);
    fields.list("tokens", rules.tokens, [](Fields& item, const Token& token) {
        item.string("id", token.id).text("name", token.name).value("share", token.share / 10.0);
    });
    fields.list("doors", rules.doors, [](Fields& item, const Door& door) {
        item.text("name", door.name).value("value", inUnits(door.value)).string("token", door.token);
    });
}

void writeDarts(Fields& fields, const DartsRules& rules)
{
    fields.value("throws", rules.throws).list("rings", rules.rings, [](Fields& item, const Ring& ring) {
        item.value("radius", static_cast<double>(ring.radius) / boardScale);
        item.value("points", ring.points).string("colour", ring.colour);
    });
}

void writeMillionaire(Fields& fields, const MillionaireRules& rules)
{
    fields.value("shuffleQuestions", rules.shuffleQuestions).value("shuffleOptions", rules.shuffleOptions);
    fields.value("lifelines", QJsonArray::fromStringList(rules.lifelines));
    fields.list("ladder", rules.ladder, [](Fields& item, const Step& step) {
        item.value("value", inUnits(step.value)).flag("safe", step.safe);
    });
}

void writePicture(Fields& fields, const Picture& picture)
{
    fields.text("description", picture.description).text("credit", picture.credit);
    fields.value("data", QString::fromLatin1(picture.data.toBase64()));
}

/// One order serves every kind of object, so a key's rank must suit each object that has it.
QStringList keyOrder(const QString& language)
{
    QStringList keys =
        QString("format version id title language author licence name text description picture "
                "options right pinned lockOrder explanation hint keywords difficulty topic "
                "credit currency levels lossCosts tokens doors darts millionaire questions "
                "pictures share value token safe throws rings radius points colour "
                "shuffleQuestions shuffleOptions lifelines ladder data")
            .split(u' ');
    if (!keys.contains(language))
        keys.prepend(language);
    return keys;
}

} // namespace

QByteArray writePack(const Pack& pack)
{
    Fields fields(pack.extra, pack.language);
    fields.value("format", packFormat).value("version", packVersion).string("id", pack.id);
    fields.text("title", pack.title).value("language", pack.language).value("currency", pack.currency);
    fields.text("author", pack.author).text("licence", pack.licence).text("credit", pack.credit);
    fields.child("doors", pack.doors, writeDoors).child("darts", pack.darts, writeDarts);
    fields.child("millionaire", pack.millionaire, writeMillionaire);
    fields.list("questions", pack.questions, writeQuestion);

    QJsonObject pictures;
    for (auto entry = pack.pictures.begin(); entry != pack.pictures.end(); ++entry)
        pictures.insert(entry.key(), fields.objectFor(entry.value(), writePicture));
    if (!pictures.isEmpty())
        fields.value("pictures", pictures);
    return writeJson(fields.object(), keyOrder(pack.language));
}

} // namespace fairground

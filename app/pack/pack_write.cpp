#include "core/json_writer.h"
#include "pack/pack_file.h"

#include <QJsonArray>

namespace fairground {
namespace {

/// Writes the fields of a pack's objects, and leaves out what is empty or false.
class Fields {
public:
    explicit Fields(QString language, qsizetype depth = 0) : m_json(depth), m_language(std::move(language)) {}

    [[nodiscard]] JsonWriter& json() { return m_json; }
    JsonWriter& key(const char* name) { return m_json.key(QLatin1StringView(name)); }

    Fields& value(const char* name, const QJsonValue& value)
    {
        key(name).value(value);
        return *this;
    }

    Fields& flag(const char* name, bool set)
    {
        if (set)
            key(name).raw("true");
        return *this;
    }

    Fields& string(const char* name, const QString& text)
    {
        if (!text.isEmpty())
            key(name).string(text);
        return *this;
    }

    Fields& text(const char* name, const Text& text)
    {
        if (text.translations.isEmpty())
            return string(name, text.own);
        key(name).open('{');
        if (!text.own.isEmpty())
            m_json.key(m_language).string(text.own);
        for (auto entry = text.translations.begin(); entry != text.translations.end(); ++entry) {
            if (text.own.isEmpty() || entry.key() != m_language)
                m_json.key(entry.key()).string(entry.value());
        }
        m_json.close('}');
        return *this;
    }

    template <typename Item, typename WriteItem>
    Fields& child(const char* name, const Item& item, WriteItem writeItem)
    {
        key(name);
        object(item, writeItem);
        return *this;
    }

    template <typename Item, typename WriteItem>
    Fields& list(const char* name, const QList<Item>& items, WriteItem writeItem)
    {
        key(name).open('[');
        for (const Item& item : items) {
            m_json.item();
            object(item, writeItem);
        }
        m_json.close(']');
        return *this;
    }

    template <typename Item, typename WriteItem>
    void object(const Item& item, WriteItem writeItem)
    {
        m_json.open('{');
        writeItem(*this, item);
        m_json.members(item.extra);
        m_json.close('}');
    }

private:
    JsonWriter m_json;
    QString m_language;
};

void writeQuestion(Fields& fields, const Question& question)
{
    fields.text("text", question.text).string("picture", question.picture);
    fields.list("options", question.options, [](Fields& item, const Option& option) {
        item.text("text", option.text).string("picture", option.picture);
        item.flag("right", option.right).flag("pinned", option.pinned);
    });
    fields.flag("lockOrder", question.lockOrder).text("explanation", question.explanation);
    fields.text("hint", question.hint).text("keywords", question.keywords);
    if (question.difficulty)
        fields.string("difficulty", difficultyNames.at(static_cast<size_t>(*question.difficulty)));
    fields.text("topic", question.topic).text("credit", question.credit);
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
    fields.key("data").raw('"' + picture.data.toBase64() + '"');
}

void writeRoot(Fields& fields, const Pack& pack)
{
    fields.value("format", packFormat).value("version", packVersion).string("id", pack.id);
    fields.text("title", pack.title).value("language", pack.language);
    fields.text("author", pack.author).text("licence", pack.licence).text("credit", pack.credit);
    fields.value("currency", pack.currency);
    fields.child("doors", pack.doors, writeDoors).child("darts", pack.darts, writeDarts);
    fields.child("millionaire", pack.millionaire, writeMillionaire);
    fields.list("questions", pack.questions, writeQuestion);
    if (pack.pictures.isEmpty())
        return;
    fields.key("pictures").open('{');
    for (auto entry = pack.pictures.begin(); entry != pack.pictures.end(); ++entry) {
        fields.json().key(entry.key());
        fields.object(entry.value(), writePicture);
    }
    fields.json().close('}');
}

} // namespace

QByteArray writePack(const Pack& pack, qint64 expectedSize)
{
    Fields fields(pack.language);
    // A text needs more room while it is being encoded.
    fields.json().reserve(expectedSize + expectedSize / 16);
    fields.object(pack, writeRoot);
    return fields.json().finish();
}

qint64 writtenSize(const Question& question, const QString& language)
{
    Fields fields(language, 2);
    fields.json().item();
    fields.object(question, writeQuestion);
    return fields.json().size();
}

qint64 writtenSizeWithoutQuestions(Pack pack)
{
    pack.questions.clear();
    qint64 encoded = 0;
    for (Picture& picture : pack.pictures)
        encoded += (std::exchange(picture.data, {}).size() + 2) / 3 * 4;
    // A list with questions in it closes on a line of its own, and its first has no comma.
    constexpr qint64 closing = 2;
    return writePack(pack).size() + encoded + closing;
}

} // namespace fairground

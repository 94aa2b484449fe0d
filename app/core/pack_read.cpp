#include "core/json_fields.h"
#include "core/json_text.h"
#include "core/pack_file.h"
#include "core/pack_limits.h"

#include <QFile>
#include <QFileInfo>

namespace fairground {
namespace {

using Part = Place::Part;

struct PackFile {
    Q_DECLARE_TR_FUNCTIONS(PackFile)
};

/// Keeps a scaled share or radius inside an int.
constexpr qint64 largestLength = 1'000'000;

PackReading refusal(const QString& message, const Place& place = {})
{
    return {std::nullopt, {{place, message}}};
}

PackReading tooLarge()
{
    return refusal(PackFile::tr("The file is larger than the limit of %L1 MB.").arg(limits::fileMegabytes));
}

/// Reads the array at `key`, item by item, or leaves `items` alone when there is none.
template <typename Item, typename ReadItem>
void readList(JsonFields& parent, const char* key, Place place, QList<Item>& items, ReadItem readItem)
{
    const bool given = parent.has(key);
    const QJsonArray array = parent.array(key);
    if (!given)
        return;
    items.clear();
    int& position = place.index < 0 ? place.index : place.inner;
    for (const auto& value : array) {
        ++position;
        JsonFields fields = parent.child(value, place);
        Item& item = items.emplace_back();
        readItem(fields, item);
        item.extra = fields.rest();
    }
}

std::optional<Difficulty> readDifficulty(JsonFields& fields)
{
    const QString name = fields.string("difficulty").trimmed().toLower();
    for (size_t level = 0; level < difficultyNames.size(); ++level) {
        if (name == QLatin1StringView(difficultyNames.at(level)))
            return static_cast<Difficulty>(level);
    }
    if (!name.isEmpty()) {
        //: The three quoted words stay in English
        fields.complain("difficulty", PackFile::tr("This must be “easy”, “medium” or “hard”."));
    }
    return std::nullopt;
}

void readOption(JsonFields& fields, Option& option)
{
    option.text = fields.text("text");
    option.picture = fields.string("picture");
    option.right = fields.flag("right");
    option.pinned = fields.flag("pinned");
}

void readQuestion(JsonFields& fields, Question& question, int index)
{
    question.text = fields.text("text");
    question.picture = fields.string("picture");
    readList(fields, "options", {Part::Question, index}, question.options, readOption);
    question.lockOrder = fields.flag("lockOrder");
    question.explanation = fields.text("explanation");
    question.hint = fields.text("hint");
    question.keywords = fields.text("keywords");
    question.difficulty = readDifficulty(fields);
    question.topic = fields.text("topic");
    question.credit = fields.text("credit");
}

void readDoors(JsonFields fields, DoorsRules& rules)
{
    rules.levels = fields.integer("levels", rules.levels);
    rules.lossCosts = fields.flag("lossCosts", rules.lossCosts);
    readList(fields, "tokens", {Part::Token}, rules.tokens, [](JsonFields& item, Token& token) {
        token.id = item.string("id");
        token.name = item.text("name");
        token.share = static_cast<int>(item.scaled("share", 1, largestLength));
    });
    readList(fields, "doors", {Part::Door}, rules.doors, [](JsonFields& item, Door& door) {
        door.name = item.text("name");
        door.value = item.scaled("value", 2, limits::amount);
        door.token = item.string("token");
    });
    rules.extra = fields.rest();
}

void readDarts(JsonFields fields, DartsRules& rules)
{
    rules.throws = fields.integer("throws", rules.throws);
    readList(fields, "rings", {Part::Ring}, rules.rings, [](JsonFields& item, Ring& ring) {
        ring.radius = static_cast<int>(item.scaled("radius", 3, largestLength));
        if (!item.has("points"))
            item.complain("points", PackFile::tr("This is missing. Give the ring its points."));
        ring.points = item.integer("points", 0);
        ring.colour = item.string("colour");
    });
    rules.extra = fields.rest();
}

void readMillionaire(JsonFields fields, MillionaireRules& rules)
{
    rules.shuffleQuestions = fields.flag("shuffleQuestions", rules.shuffleQuestions);
    rules.shuffleOptions = fields.flag("shuffleOptions", rules.shuffleOptions);
    if (fields.has("lifelines"))
        rules.lifelines.clear();
    for (const auto& lifeline : fields.array("lifelines")) {
        if (!lifeline.isString())
            fields.complain("lifelines", PackFile::tr("Each lifeline must be a name in quotation marks."));
        rules.lifelines.append(lifeline.toString());
    }
    readList(fields, "ladder", {Part::Step}, rules.ladder, [](JsonFields& item, Step& step) {
        step.value = item.scaled("value", 2, limits::amount);
        step.safe = item.flag("safe");
    });
    rules.extra = fields.rest();
}

Picture readPicture(JsonFields fields)
{
    QByteArray encoded = fields.string("data").toLatin1();
    encoded.removeIf([](char byte) { return byte == '\n' || byte == '\r' || byte == ' '; });
    const auto decoded = QByteArray::fromBase64Encoding(encoded, QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        fields.complain("data",
                        PackFile::tr("The picture's data is not valid base64. Add the picture again."));
    return {*decoded, fields.text("description"), fields.text("credit"), fields.rest()};
}

std::optional<PackReading> refuseHeader(const QJsonObject& root)
{
    const Place pack{Part::Pack};
    if (root["format"].toString() != packFormat) {
        return refusal(PackFile::tr("This is not a Fairground pack. In a pack this is exactly “fairpack”."),
                       pack.at("format"));
    }
    const int version = root["version"].toInt();
    if (version < 1)
        return refusal(PackFile::tr("This must be a whole number from 1, with no quotation marks."),
                       pack.at("version"));
    if (version > packVersion) {
        return refusal(
            PackFile::tr("The pack has format version %L1, and this Fairground reads up to version "
                         "%L2. Install a newer Fairground to open it.")
                .arg(version)
                .arg(packVersion),
            pack.at("version"));
    }
    if (root["questions"].toArray().size() > limits::questions) {
        return refusal(PackFile::tr("There are more questions than the limit of %L1. Split the pack.")
                           .arg(limits::questions),
                       pack.at("questions"));
    }
    return std::nullopt;
}

} // namespace

PackReading readPack(const QByteArray& bytes)
{
    if (bytes.size() > limits::fileBytes)
        return tooLarge();
    const auto parsed = parseJsonObject(bytes);
    if (const auto* problem = std::get_if<Problem>(&parsed))
        return {std::nullopt, {*problem}};
    const auto& root = std::get<QJsonObject>(parsed);
    if (const auto refused = refuseHeader(root))
        return *refused;

    Pack pack;
    Problems problems;
    JsonFields fields(root, {Part::Pack}, root["language"].toString(pack.language), problems);
    pack.language = fields.string("language", pack.language);
    if (!isLanguageTag(pack.language))
        fields.complain("language", PackFile::tr("This must be a language code such as “es” or “pt-BR”."));
    pack.id = fields.string("id");
    pack.title = fields.text("title");
    pack.author = fields.text("author");
    pack.licence = fields.text("licence");
    pack.credit = fields.text("credit");
    pack.currency = fields.string("currency", pack.currency);
    readDoors(fields.child(fields.object("doors"), {Part::Doors}), pack.doors);
    readDarts(fields.child(fields.object("darts"), {Part::Darts}), pack.darts);
    readMillionaire(fields.child(fields.object("millionaire"), {Part::Millionaire}), pack.millionaire);
    readList(
        fields, "questions", {Part::Question}, pack.questions,
        [index = 0](JsonFields& item, Question& question) mutable { readQuestion(item, question, index++); });
    const QJsonObject pictures = fields.object("pictures");
    for (auto entry = pictures.begin(); entry != pictures.end(); ++entry)
        pack.pictures.insert(entry.key(),
                             readPicture(fields.child(*entry, Place{Part::Picture}.at(entry.key()))));
    pack.extra = fields.rest();
    pack.extra.remove("format");
    pack.extra.remove("version");

    if (!problems.isEmpty())
        return {std::nullopt, problems};
    return {pack, {}};
}

PackReading loadPack(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return refusal(
            PackFile::tr("There is no such file. It may have been moved, or its drive unplugged."));
    if (info.isDir())
        return refusal(PackFile::tr("This is a folder. Choose a pack inside it."));
    if (info.size() > limits::fileBytes)
        return tooLarge();

    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        // In pieces, since a pipe has no size and may have no end.
        constexpr qint64 pieceBytes = 1 << 20;
        bytes.reserve(info.size());
        for (QByteArray piece;
             bytes.size() <= limits::fileBytes && !(piece = file.read(pieceBytes)).isEmpty();)
            bytes += piece;
    }
    if (file.error() != QFile::NoError)
        return refusal(PackFile::tr("The file cannot be read: %1").arg(file.errorString()));
    return readPack(bytes);
}

} // namespace fairground

#include "core/json_fields.h"
#include "core/json_text.h"
#include "core/size_limits.h"
#include "pack/pack_file.h"
#include "platform/files/files.h"

#include <QThreadPool>

#include <atomic>
#include <vector>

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

/// Reads the array at `key`, item by item, or leaves `items` alone when there is none.
template <typename Item, typename ReadItem>
void readList(JsonFields& parent, const char* key, Place place, QList<Item>& items, ReadItem readItem)
{
    const bool given = parent.has(key);
    const QJsonArray array = parent.array(key);
    if (!given)
        return;
    items.clear();
    items.reserve(array.size());
    int& position = place.index < 0 ? place.index : place.inner;
    for (const auto& value : array) {
        ++position;
        // NOLINTNEXTLINE(misc-const-correctness): `readItem` changes it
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

/// Reads on every core. False if a batch has bad syntax.
bool readBatches(const BatchedJson& json, Pack& pack, Problems& problems)
{
    pack.questions.resize(json.outline.items);
    Question* questions = pack.questions.data();
    std::vector<Problems> found(static_cast<size_t>(json.outline.batches.size()));
    std::atomic_bool sound = true;
    QThreadPool readers;
    for (int number = 0; number < json.outline.batches.size(); ++number) {
        readers.start([&, number] {
            const std::optional<QJsonArray> batch = json.batch(number);
            if (!batch) {
                sound = false;
                return;
            }
            int index = number * JsonOutline::itemsPerBatch;
            for (const auto& value : *batch) {
                JsonFields fields(value, {Part::Question, index}, pack.language,
                                  found[static_cast<size_t>(number)]);
                readQuestion(fields, questions[index], index);
                questions[index++].extra = fields.rest();
            }
        });
    }
    readers.waitForDone();
    for (const Problems& more : found)
        problems += more.mid(0, JsonFields::mostProblems - problems.size());
    return sound;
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

std::optional<PackReading> refuseHeader(const BatchedJson& json)
{
    const QJsonObject& root = json.object;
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
    if (root["questions"].toArray().size() + json.outline.items > limits::questions) {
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
        return refusal(fileTooLarge().message);
    const auto parsed = parseBatchedJson(bytes, "questions");
    if (const auto* problem = std::get_if<Problem>(&parsed))
        return {std::nullopt, {*problem}};
    const auto& json = std::get<BatchedJson>(parsed);
    const QJsonObject& root = json.object;
    if (const auto refused = refuseHeader(json))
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
    if (json.outline.items > 0 && !readBatches(json, pack, problems)) {
        const auto whole = parseJsonObject(bytes);
        const auto* fault = std::get_if<Problem>(&whole);
        return {std::nullopt, {fault ? *fault : Problem{{}, PackFile::tr("This is not valid JSON.")}}};
    }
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
    const auto read = readWholeFile(path);
    const auto* bytes = std::get_if<QByteArray>(&read);
    return bytes ? readPack(*bytes) : refusal(std::get<FileFault>(read).message);
}

} // namespace fairground

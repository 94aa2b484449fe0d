#include "core/json_output.h"
#include "pack/pack_file.h"

namespace fairground {
namespace {

void writePictures(JsonOutput& json, const QMap<QString, Picture>& pictures)
{
    for (auto entry = pictures.begin(); entry != pictures.end(); ++entry) {
        const auto write = [&] {
            json.text("description", entry->description).text("credit", entry->credit);
            json.utf8("data", entry->data.toBase64());
        };
        json.key(entry.key()).object(write, entry->extra);
    }
}

} // namespace

QByteArray writePack(const Pack& pack, qint64 expectedSize)
{
    JsonOutput json(pack.language, expectedSize);
    const auto write = [&] {
        json.value("format", packFormat).value("version", packVersion).string("id", pack.id);
        json.text("title", pack.title).value("language", pack.language);
        json.text("author", pack.author).text("licence", pack.licence).text("credit", pack.credit);
        json.value("currency", pack.currency);
        pack.games.write(json);
        json.list("questions", pack.questions, [&](const Question& question) { question.write(json); });
        if (!pack.pictures.isEmpty())
            json.key("pictures").object([&] { writePictures(json, pack.pictures); });
    };
    json.object(write, pack.extra);
    return json.finish();
}

qint64 writtenSize(const Question& question, const QString& language)
{
    JsonOutput json(language);
    qint64 size = 0;
    // As deep as in a pack, and after another item.
    json.array([&] {
        json.array([&] {
            json.object([] {});
            const qint64 before = json.size();
            json.object([&] { question.write(json); }, question.extra);
            size = json.size() - before;
        });
    });
    return size;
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

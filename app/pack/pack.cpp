#include "pack/pack.h"

#include <QBuffer>
#include <QImageReader>

namespace fairground {

Pack withQuestions(Pack pack, const QList<int>& questions)
{
    const QList<Question> all = std::exchange(pack.questions, {});
    const QMap<QString, Picture> pictures = std::exchange(pack.pictures, {});
    for (const int index : questions) {
        for (const QString& id : picturesOf(pack.questions.emplace_back(all[index]))) {
            if (pictures.contains(id))
                pack.pictures.insert(id, pictures[id]);
        }
    }
    return pack;
}

QSize pictureSize(const QByteArray& file)
{
    const bool isPng = file.startsWith("\x89PNG");
    if (!isPng && !file.startsWith("\xFF\xD8"))
        return {};
    QBuffer buffer;
    buffer.setData(file);
    // With the format named, Qt loads no other format's plug-in.
    return QImageReader(&buffer, isPng ? "png" : "jpeg").size();
}

} // namespace fairground

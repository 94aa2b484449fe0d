#include "phones/room/phone_pictures.h"

#include "core/random.h"
#include "formats/picture_import.h"

#include <QBuffer>
#include <QPainter>

namespace fairground {
namespace {

constexpr int questionSide = 900;
constexpr int optionSide = 480;

WebFile redrawn(const QByteArray& original, int side)
{
    QImage picture = thumbnail(original, {side, side});
    QImage copy(picture.size(), QImage::Format_RGB32);
    if (!copy.isNull()) {
        copy.fill(Qt::white);
        picture.setDevicePixelRatio(1);
        QPainter(&copy).drawImage(0, 0, picture);
    }
    WebFile file{"image/jpeg", {}};
    QBuffer buffer(&file.body);
    copy.save(&buffer, "JPEG", 85);
    return file;
}

} // namespace

void PhonePictures::show(const Pack& pack, const Question& question)
{
    clear();
    const auto add = [&](const QString& id, int side) {
        if (!pack.pictures.contains(id) || m_paths.contains(id))
            return;
        m_paths.insert(id, "/pictures/" + randomToken(16).toLatin1());
        m_files.insert(m_paths[id], redrawn(pack.pictures[id].data, side));
    };
    add(question.picture, questionSide);
    for (const QString& id : picturesOf(question))
        add(id, optionSide);
}

void PhonePictures::clear()
{
    m_paths.clear();
    m_files.clear();
}

std::optional<WebFile> PhonePictures::file(const QByteArray& path) const
{
    return m_files.contains(path) ? std::optional(m_files[path]) : std::nullopt;
}

} // namespace fairground

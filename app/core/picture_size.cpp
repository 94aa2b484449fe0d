#include "core/picture_size.h"

#include <QtEndian>

namespace fairground {
namespace {

template <typename Number>
Number numberAt(const QByteArray& file, qsizetype offset)
{
    return qFromBigEndian<Number>(file.constData() + offset);
}

QSize pngSize(const QByteArray& file)
{
    if (file.size() < 24 || file.mid(12, 4) != "IHDR")
        return {};
    return {numberAt<qint32>(file, 16), numberAt<qint32>(file, 20)};
}

QSize jpegSize(const QByteArray& file)
{
    qsizetype at = 2;
    while (at + 9 <= file.size() && numberAt<quint8>(file, at) == 0xFF) {
        const auto marker = numberAt<quint8>(file, at + 1);
        // C0 to CF start a frame, apart from three that hold tables or are reserved.
        if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC)
            return {numberAt<quint16>(file, at + 7), numberAt<quint16>(file, at + 5)};
        const bool padding = marker == 0xFF;
        at += padding ? 1 : 2 + numberAt<quint16>(file, at + 2);
    }
    return {};
}

} // namespace

QSize pictureSize(const QByteArray& file)
{
    if (file.startsWith("\x89PNG\r\n\x1A\n"))
        return pngSize(file);
    return file.startsWith("\xFF\xD8") ? jpegSize(file) : QSize();
}

} // namespace fairground

#include "formats/import_builder.h"

#include "core/problem.h"
#include "core/size_limits.h"
#include "formats/picture_import.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUrl>

namespace fairground {
namespace {

QByteArray fileInside(const QString& folder, QString address)
{
    address.replace(u'\\', u'/');
    // On Windows, even checking a path such as //host/share accesses the network.
    if (folder.isEmpty() || address.startsWith(u'/') || address.contains(u':') ||
        QDir::cleanPath(address).startsWith("../"))
        return {};
    const QFileInfo file(QFileInfo(folder + u'/' + address).canonicalFilePath());
    if (!file.isFile() || !file.filePath().startsWith(folder.endsWith(u'/') ? folder : folder + u'/'))
        return {};
    const auto read = readWholeFile(file.filePath());
    const auto* bytes = std::get_if<QByteArray>(&read);
    return bytes ? *bytes : QByteArray();
}

QString shortName(const QString& address)
{
    const QString path = address.section(u'?', 0, 0).replace(u'\\', u'/').section(u'/', -1);
    return address.startsWith("data:") || path.isEmpty() ? "picture"
                                                         : QUrl::fromPercentEncoding(path.right(80).toUtf8());
}

} // namespace

QString ImportBuilder::takePicture(const Content& content, const ParsedQuestion& parsed, const Fetch& fetch)
{
    if (content.pictures.isEmpty())
        return {};
    if (content.pictures.size() > 1)
        warn(parsed.origin, tr("A text can have one picture, so only the first is kept."), parsed.stem.text);
    const PictureLink& link = content.pictures.first();
    const QByteArray bytes = bytesAt(link.address, fetch);
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    if (const QString known = m_pictureIds.value(digest); !known.isEmpty())
        return known;

    const ImportedPicture imported = bytes.isEmpty()
                                         ? FileFault{tr("It is not in the file, or in the file's folder.")}
                                         : importPictureData(bytes);
    if (const auto* data = std::get_if<QByteArray>(&imported)) {
        const QString id = QString::fromLatin1(digest.toHex().left(12));
        m_result.pack.pictures.insert(id, {*data, {link.description.simplified()}});
        m_pictureIds.insert(digest, id);
        m_pictureBytes += data->size() * 4 / 3;
        if (m_pictureBytes > limits::fileBytes)
            refuse(tr("The pictures take more than a pack's limit of %L1 MB.").arg(limits::fileMegabytes));
        return id;
    }
    ++m_result.missingPictures;
    const QString name = shortName(link.address);
    //: %2 is a sentence with the cause
    warn(parsed.origin,
         tr("The picture “%1” is missing. %2").arg(excerpt(name), std::get<FileFault>(imported).message),
         parsed.stem.text);
    // An id that is not in the pack makes the question unplayable, and the editor lists it as a problem.
    return m_choices.playWithoutPictures && !content.text.isEmpty() ? QString() : name;
}

QByteArray ImportBuilder::bytesAt(const QString& address, const Fetch& fetch) const
{
    if (address.startsWith("data:"))
        return QByteArray::fromBase64(QByteArray::fromPercentEncoding(address.section(u',', 1).toLatin1()));
    QString path = address;
    path.remove("@@PLUGINFILE@@/");
    for (const QString& spelling : {path, QUrl::fromPercentEncoding(path.section(u'?', 0, 0).toUtf8())}) {
        QByteArray bytes = fetch ? fetch(spelling) : QByteArray();
        if (bytes.isEmpty())
            bytes = fileInside(m_folder, spelling);
        if (!bytes.isEmpty())
            return bytes;
    }
    return {};
}

} // namespace fairground

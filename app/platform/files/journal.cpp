#include "platform/files/journal.h"

#include <QDir>

namespace fairground {

Journal::Journal(QString path, QByteArray bytes) : m_path(std::move(path)), m_bytes(std::move(bytes)) {}

void Journal::setLoadedFrom(const QByteArray& held, bool damaged)
{
    m_file = {m_bytes.size(), !held.isEmpty() && m_bytes == held, damaged};
}

std::optional<FileFault> Journal::save()
{
    if (isSaved())
        return std::nullopt;
    if (!m_file.appendable || !appendToFile(m_path, m_file.saved, m_bytes.mid(m_file.saved))) {
        if (std::optional<FileFault> fault = rewrite())
            return fault;
    }
    m_file = {m_bytes.size(), true};
    return std::nullopt;
}

std::optional<FileFault> Journal::rewrite()
{
    makeFolder(QFileInfo(m_path).path(), Access::Private);
    if (m_file.damaged && QFile::exists(m_path)) {
        const auto held = readWholeFile(m_path);
        const auto* bytes = std::get_if<QByteArray>(&held);
        if (std::optional<FileFault> fault =
                bytes ? replaceFile(damagedCopyPath(m_path), *bytes, Access::Private)
                      : std::get<FileFault>(held))
            return fault;
    }
    m_file.damaged = false;
    return replaceFile(m_path, m_bytes, Access::Private);
}

} // namespace fairground

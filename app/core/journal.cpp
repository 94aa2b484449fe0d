#include "core/journal.h"

#include <QDir>

namespace fairground {

Journal::Journal(QString path, QByteArray bytes) : m_path(std::move(path)), m_bytes(std::move(bytes)) {}

void Journal::noteFile(const QByteArray& held, bool damaged)
{
    m_written = m_bytes == held ? held.size() : 0;
    m_damaged = damaged;
}

std::optional<FileFault> Journal::save()
{
    QFile file(m_path);
    const QByteArray rest = m_bytes.mid(m_written);
    const bool added = m_written > 0 && file.size() == m_written &&
                       file.open(QIODevice::Append | QIODevice::ExistingOnly) &&
                       file.write(rest) == rest.size() && file.flush();
    file.close();
    if (!added) {
        QFileInfo(m_path).dir().mkpath(".");
        if (m_damaged)
            file.copy(m_path + ".damaged");
        if (std::optional<FileFault> fault = replaceFile(m_path, m_bytes))
            return fault;
    }
    m_written = m_bytes.size();
    return std::nullopt;
}

} // namespace fairground

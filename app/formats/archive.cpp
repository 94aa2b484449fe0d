#include "formats/archive.h"

#include "core/size_limits.h"

#include <QDir>

#include <zip.h>

namespace fairground {
namespace {

QString damagedMessage()
{
    return Archive::tr("The file is damaged or incomplete. Copy, download or export it again.");
}

} // namespace

Archive::Archive(QByteArray bytes, ImportBuilder& builder) : m_bytes(std::move(bytes)), m_builder(builder)
{
    zip_source_t* source =
        zip_source_buffer_create(m_bytes.constData(), static_cast<zip_uint64_t>(m_bytes.size()), 0, nullptr);
    if (zip_t* opened = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr) {
        m_zip.reset(opened, zip_discard);
        list();
    } else {
        zip_source_free(source);
        builder.refuse(damagedMessage());
    }
}

void Archive::list()
{
    auto remaining = static_cast<zip_uint64_t>(limits::fileBytes);
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(m_zip.get(), 0));
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t entry;
        if (zip_stat_index(m_zip.get(), index, 0, &entry) != 0)
            continue;
        if (entry.size > remaining) {
            m_builder.refuse(
                tr("Unpacked, the file is larger than the limit of %L1 MB.").arg(limits::fileMegabytes));
            return;
        }
        if (entry.encryption_method != ZIP_EM_NONE) {
            m_builder.refuse(tr("The file has a password. Save a copy without one."));
            return;
        }
        remaining -= entry.size;
        const QString name = QString::fromUtf8(entry.name).replace(u'\\', u'/');
        if (!name.endsWith(u'/') && !name.startsWith("__MACOSX/") && !has(name)) {
            m_names.append(name);
            m_indexes.insert(name.toLower(), index);
        }
    }
}

QByteArray Archive::read(const QString& name) const
{
    const auto index = m_indexes.constFind(name.toLower());
    zip_stat_t entry;
    if (index == m_indexes.cend() || m_builder.stopped() ||
        zip_stat_index(m_zip.get(), *index, 0, &entry) != 0)
        return {};
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_zip.get(), *index, 0),
                                                                 zip_fclose);
    QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
    // The second read verifies the checksum, and detects a file that is larger than its declared size.
    char more = 0;
    if (!file || zip_fread(file.get(), bytes.data(), entry.size) != bytes.size() ||
        zip_fread(file.get(), &more, 1) != 0) {
        m_builder.refuse(damagedMessage());
        return {};
    }
    return bytes;
}

QString Archive::resolve(const QString& from, const QString& address)
{
    return address.startsWith(u'/') ? address.mid(1)
                                    : QDir::cleanPath(from.left(from.lastIndexOf(u'/') + 1) + address);
}

} // namespace fairground

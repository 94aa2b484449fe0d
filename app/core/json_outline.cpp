#include "core/json_outline.h"

#include "core/size_limits.h"

#include <algorithm>
#include <string_view>
#include <vector>

namespace fairground {
namespace {

class Outliner {
public:
    Outliner(QByteArrayView utf8, QByteArrayView listKey)
        : m_text(utf8.data(), static_cast<size_t>(utf8.size())), m_listKey(listKey)
    {
    }

    JsonOutline run()
    {
        for (; m_at < m_text.size() && m_outline.tooDeepAt < 0 && !m_outline.repeatsKey; ++m_at) {
            const char byte = m_text[m_at];
            if (byte == ' ')
                continue;
            if (byte == '"')
                passString();
            else if (byte == ':')
                m_keys.push_back(m_lastString);
            else if (byte == '{' || byte == '[')
                open(byte);
            else if ((byte == '}' || byte == ']') && !m_firstKeys.empty())
                close();
            else if (byte == ',' && inList() && ++m_outline.items % JsonOutline::itemsPerBatch == 0)
                endBatch();
        }
        return m_outline;
    }

private:
    [[nodiscard]] bool inList() const { return m_batchStart > 0 && m_firstKeys.size() == 2; }

    void passString()
    {
        const size_t start = m_at + 1;
        for (bool escaped = true; escaped;) {
            m_at = std::min(m_text.find('"', m_at + 1), m_text.size());
            const size_t backslashes = m_at - 1 - m_text.find_last_not_of('\\', m_at - 1);
            escaped = m_at < m_text.size() && backslashes % 2 == 1;
        }
        m_lastString = m_text.substr(start, m_at - start);
    }

    void open(char bracket)
    {
        if (m_firstKeys.size() == limits::nesting)
            m_outline.tooDeepAt = static_cast<qsizetype>(m_at);
        if (bracket == '[' && m_firstKeys.size() == 1 && !m_keys.empty() && view(m_keys.back()) == m_listKey)
            m_batchStart = m_at + 1;
        m_firstKeys.push_back(static_cast<std::ptrdiff_t>(m_keys.size()));
    }

    void close()
    {
        if (inList()) {
            if (m_outline.items > 0 || m_text.find_first_not_of(" \t\r\n", m_batchStart) < m_at) {
                ++m_outline.items;
                endBatch();
            }
            m_batchStart = 0;
        }
        const auto first = m_keys.begin() + m_firstKeys.back();
        std::sort(first, m_keys.end(), [](std::string_view left, std::string_view right) {
            return left.size() != right.size() ? left.size() < right.size() : left < right;
        });
        if (const auto twin = std::adjacent_find(first, m_keys.end()); twin != m_keys.end()) {
            m_outline.repeatsKey = true;
            m_outline.repeatedKey = view(twin[0].data() > twin[1].data() ? twin[0] : twin[1]);
        }
        m_keys.erase(first, m_keys.end());
        m_firstKeys.pop_back();
    }

    void endBatch()
    {
        m_outline.batches.append(view(m_text.substr(m_batchStart, m_at - m_batchStart)));
        m_batchStart = m_at + 1;
    }

    static QByteArrayView view(std::string_view text)
    {
        return {text.data(), static_cast<qsizetype>(text.size())};
    }

    std::string_view m_text;
    QByteArrayView m_listKey;
    size_t m_at = 0;
    size_t m_batchStart = 0; ///< Zero outside the list.
    std::string_view m_lastString;
    std::vector<std::string_view> m_keys;    ///< Of every object that is open.
    std::vector<std::ptrdiff_t> m_firstKeys; ///< Where each open bracket's keys start.
    JsonOutline m_outline;
};

} // namespace

JsonOutline outlineJson(QByteArrayView utf8, QByteArrayView listKey)
{
    return Outliner(utf8, listKey).run();
}

} // namespace fairground

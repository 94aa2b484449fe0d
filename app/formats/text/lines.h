#pragma once

#include <QStringView>

namespace fairground {

/// Iterates over the lines of a text without copying them.
class Lines {
public:
    explicit Lines(QStringView text) : m_text(text) {}

    /// Moves to the next line. False after the last.
    bool next()
    {
        if (m_end >= m_text.size())
            return false;
        m_start = m_end + 1;
        m_end = m_text.indexOf(u'\n', m_start);
        if (m_end < 0)
            m_end = m_text.size();
        ++m_number;
        return true;
    }

    [[nodiscard]] QStringView line() const { return m_text.sliced(m_start, m_end - m_start); }
    [[nodiscard]] int number() const { return m_number; } ///< From 1.
    [[nodiscard]] qsizetype offset() const { return m_start; }

private:
    QStringView m_text;
    qsizetype m_start = 0;
    qsizetype m_end = -1;
    int m_number = 0;
};

/// Enough whole lines from the start to detect the format.
[[nodiscard]] inline QStringView opening(QStringView text)
{
    constexpr qsizetype enough = 100'000;
    const qsizetype end = text.left(enough).lastIndexOf(u'\n');
    return text.size() <= enough || end <= 0 ? text.left(enough) : text.first(end);
}

} // namespace fairground

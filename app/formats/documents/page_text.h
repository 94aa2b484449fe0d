#pragma once

#include <QPdfDocument>

#include <optional>

namespace fairground {

/// The text layer of a page of a PDF. All boxes are in points, after a page larger than A3 has been shrunk.
class PageText {
public:
    /// Also inside a span, where the text layer breaks a row.
    static constexpr QLatin1StringView lineEnd{"\r\n"};

    /// A line, or a part of one.
    struct Span {
        qsizetype start = 0; ///< In the page's text.
        QString text;
        QList<QRectF> runs = {}; ///< Each is in one font, size and colour.

        [[nodiscard]] QRectF box() const;
    };

    PageText(QPdfDocument& pdf, int page);

    [[nodiscard]] QSizeF size() const { return m_pdf.pagePointSize(m_page) * m_shrink; }

    /// Those that are not blank, in the order in which they are stored.
    [[nodiscard]] const QList<Span>& lines() const { return m_lines; }
    [[nodiscard]] const QList<QRectF>& runs() const { return m_runs; }

    /// These two are slow, since Qt parses the whole page again for each call.
    [[nodiscard]] Span spanAt(qsizetype start, const QString& text) const;
    [[nodiscard]] QRectF boxOf(qsizetype start, qsizetype length) const;

private:
    [[nodiscard]] QList<QRectF> runsIn(const QPdfSelection& selection) const;
    [[nodiscard]] QList<QRectF> runsOf(qsizetype start, qsizetype length) const;
    [[nodiscard]] std::optional<Span> firstRowOf(const Span& line) const;
    void add(const Span& line);
    void shareOut(const QList<QRectF>& runs, qsizetype first, qsizetype count);

    QPdfDocument& m_pdf;
    int m_page;
    double m_shrink;
    QList<Span> m_lines;
    QList<QRectF> m_runs;
};

} // namespace fairground

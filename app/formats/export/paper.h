#pragma once

#include "typeset/text_block.h"

#include <QBuffer>
#include <QFont>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

#include <memory>
#include <optional>

namespace fairground {

/// Text or a picture on paper, with a label such as “3.” in the margin on the side where it starts.
struct Passage {
    enum class Style { Body, Strong, Quiet, Heading, Title };

    QString text;
    Style style = Style::Body;
    QString label = {};
    int indent = 0; ///< In steps of a label's width.
    bool rightToLeft = false;
    QImage picture = {};
    std::optional<double> bar = {}; ///< How full a bar under the text is, from 0 to 1.
    bool verbatim = false;          ///< Nothing in it is a formula.
};

/// The pages of a PDF, filled from the top.
class Paper {
public:
    Paper(const QString& title, const QString& language);

    /// Keeps the passages on one page if they fit on one.
    void write(const QList<Passage>& passages);
    void turnPage();

    [[nodiscard]] QByteArray finish();

    /// Whether some character is in none of this computer's fonts.
    [[nodiscard]] bool lacksGlyphs() const { return m_lacksGlyphs; }

private:
    struct Set {
        Passage passage;
        std::unique_ptr<TextBlock> block;
        QSizeF pictureSize;
        qreal height = 0;
    };

    [[nodiscard]] Set set(const Passage& passage);
    [[nodiscard]] std::unique_ptr<TextBlock> layOut(const QString& text, const Passage& passage, qreal width);
    void draw(const Set& set);
    void makeRoom(qreal height);
    void numberPage();
    [[nodiscard]] qreal left(const Passage& passage, qreal inset, qreal width) const;

    QFont m_font;
    QBuffer m_file;
    QPdfWriter m_pdf;
    QPainter m_painter;
    QSizeF m_room;
    qreal m_y = 0;
    int m_page = 1;
    bool m_lacksGlyphs = false;
};

} // namespace fairground

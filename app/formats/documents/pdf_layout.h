#pragma once

#include "formats/documents/document.h"

// A PDF has only lines at places. Its paragraphs, tables and footers are found from where those stand.
namespace fairground {

/// A line's text, or one of the options in it.
struct PdfPiece {
    qsizetype start = 0;
    qsizetype length = 0;
    double stroke = 0;
};

struct PdfLine {
    Line line;
    QRectF box;
    bool inMargin = false;
    QList<PdfPiece> pieces = {};
    bool holdsOptions = false;
    bool inTable = false;
    bool atEdge = false; ///< A picture that comes close to a side of the page.
};

struct PdfCell {
    QRectF box;
    QList<PdfLine> lines = {};
};

struct PdfPageText {
    double width = 0;
    QList<PdfLine> lines = {};
    QList<QList<PdfCell>> rows = {}; ///< Of its ruled tables, with the same text again.
};

[[nodiscard]] TextDocument joinPdfPages(const QList<PdfPageText>& pages, ImportBuilder& builder);

} // namespace fairground

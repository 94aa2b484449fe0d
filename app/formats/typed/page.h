#pragma once

#include "formats/content.h"
#include "formats/import.h"
#include "formats/text/labels.h"
#include <QCoreApplication>

// A typed quiz as lines, whether it came as text or from a word processor.
namespace fairground {

/// Formatting flags of a character.
enum Emphasis : char { Bold = 1, Underlined = 2, Highlighted = 4, Coloured = 8, Italic = 16 };

/// The label or bullet at the start of a line, if any.
struct ListMarker {
    enum class Family : quint8 { None, Letter, Number, Roman, Bullet };

    Family family = Family::None;
    bool starred = false;
    char16_t style = 0;
    Label label = {};
    int length = 0; ///< Up to the text that follows.

    [[nodiscard]] int place() const { return label.place; }
};

/// A line that is not blank.
struct Line {
    QString text;
    int number = 0;
    bool afterGap = false;
    bool lostFormula = false;
    QByteArray emphasis = {}; ///< The `Emphasis` flags of each character. May be empty.
    QList<PictureLink> pictures = {};
    ListMarker marker = {};
    int indent = 0;
    QString key = {}; ///< A key that was written before its number.

    [[nodiscard]] QStringView body() const { return QStringView(text).mid(marker.length); }

    /// A trimmed part of the line, with no marker and no pictures.
    [[nodiscard]] Line part(qsizetype from, qsizetype length = -1) const;
};

struct Page {
    QList<Line> lines;
    Origin::Unit unit = Origin::Unit::Line;
    bool strict = false; ///< Aiken, in which stars and labels inside a line are text.

    [[nodiscard]] QString text() const;
};

/// Markdown's `**bold**` becomes `Bold`, since chat assistants write quizzes that way.
[[nodiscard]] Page pageOf(QStringView text);

[[nodiscard]] ListMarker markerOf(QStringView text);

/// Sets each line's marker, and moves options that share a line to separate lines.
void findMarkers(Page& page);

struct TypedQuizReader {
    Q_DECLARE_TR_FUNCTIONS(TypedQuizReader)
};

} // namespace fairground

#pragma once

#include "formats/content.h"
#include "formats/import.h"
#include "formats/text/labels.h"
#include <QCoreApplication>

// A typed quiz as lines, whether it came as text or from a word processor.
namespace fairground {

/// How a character stands out.
enum Look : char { Bold = 1, Underlined = 2, Highlighted = 4, Coloured = 8, Italic = 16 };

/// What opens a line: a label, a bullet, or neither.
struct Lead {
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
    QByteArray looks = {}; ///< The `Look`s of each character, or empty if none has any.
    QList<PictureLink> pictures = {};
    Lead lead = {};
    int indent = 0;
    QString key = {}; ///< That stood before its number.

    [[nodiscard]] QStringView body() const { return QStringView(text).mid(lead.length); }

    /// A part of it, trimmed, with no lead and no pictures.
    [[nodiscard]] Line part(qsizetype from, qsizetype length = -1) const;
};

struct Page {
    QList<Line> lines;
    Origin::Unit unit = Origin::Unit::Line;
    bool strict = false; ///< Aiken, in which stars and labels inside a line are text.

    [[nodiscard]] QString text() const;
};

/// Markdown's `**bold**` becomes a look, since chat assistants write quizzes so.
[[nodiscard]] Page pageOf(QStringView text);

[[nodiscard]] Lead leadOf(QStringView text);

/// Gives each line its lead, and each option that shares a line one of its own.
void findLeads(Page& page);

struct Typed {
    Q_DECLARE_TR_FUNCTIONS(Typed)
};

} // namespace fairground

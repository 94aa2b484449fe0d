#pragma once

#include "formats/sheets/layout.h"

// Sheets and term lists that are plain text.
namespace fairground {

/// How a text divides into cells, and how much it then looks like questions.
struct Division {
    QString separator;
    QString cardSeparator = {}; ///< Empty for CSV, which has quoting.
    Likeness likeness = Likeness::None;
    bool terms = false;
    bool named = false;
    bool throughout = false; ///< Most lines divide.
    bool grid = false;       ///< It has several even columns, whatever they hold.
};

[[nodiscard]] Division findDivision(QStringView text, const ImportChoices& choices);
void readDivided(QStringView text, const Division& division, ImportBuilder& builder);

/// A spreadsheet that expects another separator puts each whole line in its first column. These undo that,
/// for a text that it has saved and for a table, and leave any other as it is.
[[nodiscard]] QString unwrapped(QString text);
[[nodiscard]] Table unwrapped(Table table, ImportBuilder& builder);

[[nodiscard]] bool isAnki(QStringView text);
void readAnki(QStringView text, ImportBuilder& builder);

/// `tab`, `comma` and the like, or the separator itself with `\t` and `\n` spelt out.
[[nodiscard]] QString separatorNamed(const QString& name);

} // namespace fairground

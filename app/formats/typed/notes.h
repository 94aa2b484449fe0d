#pragma once

#include "formats/typed/page.h"

namespace fairground {

/// The positions, in order, of the lines that are no part of a question, such as captions, footers, rules of
/// the test and feedback on an option. An option whose feedback calls it right gets a star.
[[nodiscard]] QList<qsizetype> findNotes(QList<Line>& lines);

} // namespace fairground

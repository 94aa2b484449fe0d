#pragma once

#include "editor/document/draft.h"

namespace fairground {

struct QuestionAtRow {
    int row;
    SharedQuestion shared;
};

/// The difference between two drafts. It holds only what differs, so that undo costs little.
struct Change {
    Pack propertiesBefore;
    Pack propertiesAfter;
    QList<QuestionAtRow> removed;  ///< By row of the old draft, ascending.
    QList<QuestionAtRow> inserted; ///< By row of the new draft, ascending.

    [[nodiscard]] Change reversed() const { return {propertiesAfter, propertiesBefore, inserted, removed}; }
    [[nodiscard]] Rows insertedRows() const;

    /// True if no question is added, removed or moved.
    [[nodiscard]] bool keepsRows() const;
    [[nodiscard]] bool changesNothing() const;

    void applyTo(Draft& draft) const;

    /// Removes from `propertiesAfter` each picture that this change leaves unused.
    void dropUnusedPictures(const Draft& before);
};

} // namespace fairground

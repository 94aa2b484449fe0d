#pragma once

#include "core/checks.h"
#include "core/text.h"

#include <functional>

namespace fairground {

/// The validation of one question, to which its kind adds.
class QuestionCheck {
public:
    int index;
    const QString& language; ///< The pack's own.
    /// What is wrong with the pack's picture of that id. Empty if nothing is.
    const std::function<QString(const QString&)>& pictureFault;
    Problems& problems;

    [[nodiscard]] Place place(int option = -1) const { return {Place::Part::Question, index, option}; }

    /// A text longer than `fitting` gets a warning.
    void checkShown(const Text& text, const QString& picture, const Place& where, int fitting);
};

} // namespace fairground

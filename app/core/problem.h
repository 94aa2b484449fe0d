#pragma once

#include <QCoreApplication>
#include <QList>
#include <QString>
#include <array>
#include <optional>

namespace fairground {

/// A game's section of a pack, or one of its lists. The names are translated in the context `Place`.
struct GamePart {
    struct Field {
        const char* key = nullptr;
        const char* name = nullptr; ///< Null if the message alone makes the field clear.
    };

    const char* name; ///< For a list, `%L1` stands for the item's number.
    std::array<Field, 4> fields = {};
};

/// Where in a pack something is: precise enough for an editor to go to the cell.
struct Place {
    enum class Part { File, Line, Pack, Question, Picture, Game };

    Part part = Part::File;
    int index = -1;     ///< Which question, door, line and so on, from 0.
    int inner = -1;     ///< A question's option or a line's column, from 0.
    QString field = {}; ///< The key in the file, or a picture's id.
    const GamePart* gamePart = nullptr;

    [[nodiscard]] static Place in(const GamePart& part, int index = -1)
    {
        return {Part::Game, index, -1, {}, &part};
    }
    [[nodiscard]] Place at(const QString& key) const { return {part, index, inner, key, gamePart}; }

    bool operator==(const Place&) const = default;

    /// In the user's language, counting from 1. Empty for the file as a whole.
    [[nodiscard]] QString describe() const;

    /// The same for a teacher who has never seen the file: without the keys that the editor has cells for.
    [[nodiscard]] QString describePlainly() const;

    Q_DECLARE_TR_FUNCTIONS(Place)
};

struct Problem {
    /// An error keeps its file, game or question out of play. A warning is advice.
    enum class Severity { Error, Warning };

    Place place;
    QString message; ///< The cause and how to fix it, in the user's language.
    Severity severity = Severity::Error;

    [[nodiscard]] bool isError() const { return severity == Severity::Error; }

    bool operator==(const Problem&) const = default;

    /// The place and the message, on one line.
    [[nodiscard]] QString describe() const;
    [[nodiscard]] QString describePlainly() const;

    Q_DECLARE_TR_FUNCTIONS(Problem)
};

using Problems = QList<Problem>;

/// Why something was not done, in the user's language. Nothing when it was done.
using Refusal = std::optional<QString>;

[[nodiscard]] Problems errorsAmong(Problems problems);

/// Shortens and cleans a user's text for quoting in a one-line message.
[[nodiscard]] QString excerpt(const QString& text);

} // namespace fairground

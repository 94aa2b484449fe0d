#pragma once

#include "pack/pack.h"

#include <QCoreApplication>

#include <atomic>

// The inputs and results of an import, as plain values.
namespace fairground {

struct Source {
    QByteArray bytes;
    QString name = {};   ///< The file's name, or empty for pasted text.
    QString folder = {}; ///< The only place where pictures are looked for. May be empty.
};

/// A location in the source.
struct Origin {
    enum class Unit { Whole, Line, Row, Paragraph, Question };

    Unit unit = Unit::Whole;
    int number = 0;    ///< From 1.
    QString part = {}; ///< A sheet, or a file in an archive.

    [[nodiscard]] QString describe() const;

    Q_DECLARE_TR_FUNCTIONS(Origin)
};

struct ImportMessage {
    Origin origin;
    QString why;
    QString text = {}; ///< The start of the question that it concerns.

    /// The place and the reason, on one line.
    [[nodiscard]] QString describe() const;
};

/// What a sheet's column holds. `Key` says which option is right, `Right` holds the right option itself, and
/// `Tick` says whether the option beside it is right.
enum class Role {
    Ignore,
    Question,
    Option,
    Key,
    Right,
    Tick,
    Explanation,
    Hint,
    Keywords,
    Topic,
    Difficulty,
    Picture,
    Credit,
    Kind
};
inline constexpr std::array roleNames{"ignore",     "question",    "option", "key",      "right",
                                      "tick",       "explanation", "hint",   "keywords", "topic",
                                      "difficulty", "picture",     "credit", "type"};

/// How a sheet identifies the right option. `Mixed` is a key column that is interpreted cell by cell.
enum class KeyKind { Mixed, Letter, Number, FromZero, Text, Mark, First };
inline constexpr std::array keyKindNames{"auto", "letter", "number", "number0", "text", "mark", "first"};

/// The user's choices for one sheet. Anything unset is detected.
struct SheetChoices {
    std::optional<bool> used = {};
    std::optional<int> headerRow = {}; ///< Its number, or 0 for none.
    QList<Role> roles = {};
    std::optional<KeyKind> key = {};
};

struct ImportChoices {
    QString format = {};
    QString encoding = {};
    QString separator = {};
    QString cardSeparator = {};
    QString onlySheet = {}; ///< Its name, or its number from 1.
    SheetChoices everySheet = {};
    QMap<int, SheetChoices> sheets = {}; ///< By position. Overrides `everySheet`.
    bool keepTags = false;               ///< HTML in a cell stays as it was typed.
    bool playWithoutPictures = false;    ///< A question is playable even if its picture is missing.
};

/// How a sheet was understood.
struct SheetReport {
    QString name;
    bool used = false;
    int headerRow = 0;
    QList<Role> roles = {};
    KeyKind key = KeyKind::Mixed;
    QList<std::pair<int, QStringList>> sample = {}; ///< The first rows, each with its number.
};

/// An ambiguity in a sheet's answer key that only the user can resolve.
struct Doubt {
    int sheet = 0;
    QString question;
    QList<KeyKind> answers = {}; ///< Empty if the doubt is about the column roles.
    bool hasDefault = false;     ///< The questions were read assuming the first answer.
};

struct Import {
    QString format;
    QString encoding; ///< Empty for a format that states its own.
    Pack pack;
    QList<Origin> origins;  ///< One for each question.
    QList<int> trueOrFalse; ///< The questions whose “True” and “False” options the importer added.
    QList<ImportMessage> skipped;
    QList<Question> questionsWithoutKey; ///< Skipped questions that only lack a single right option.
    QList<ImportMessage> warnings;
    QList<SheetReport> sheets;
    QList<Doubt> doubts;
    int missingPictures = 0;
    bool convertedTags = false;
    QString refusal; ///< Why the whole source was rejected.
};

/// Shared with the thread that does long work.
struct Progress {
    std::atomic_int percent = 0;
    std::atomic_bool cancelled = false;
};

/// `A` for 0, `AA` for 26.
[[nodiscard]] QString columnName(qsizetype column);

/// Translated display names.
[[nodiscard]] QString describe(Role role);
[[nodiscard]] QString describe(KeyKind kind);

} // namespace fairground

#pragma once

#include "core/amount.h"
#include "core/text.h"

#include <QJsonObject>
#include <QList>
#include <QStringList>

#include <array>
#include <optional>

// A pack as plain values. These hold unfinished work too: `validate` says what is fit to play.
// Each `extra` keeps the keys of the file that this version does not know, so that a save loses none.
namespace fairground {

struct Picture {
    QByteArray data; ///< A PNG or JPEG file.
    Text description = {};
    Text credit = {};
    QJsonObject extra = {};

    bool operator==(const Picture&) const = default;
};

struct Option {
    Text text;
    bool right = false;
    bool pinned = false;  ///< Keeps its place when the others are shuffled.
    QString picture = {}; ///< A key of `Pack::pictures`, or empty.
    QJsonObject extra = {};

    bool operator==(const Option&) const = default;
};

enum class Difficulty { Easy, Medium, Hard };

/// As the file spells them, in the order of `Difficulty`.
inline constexpr std::array difficultyNames{"easy", "medium", "hard"};

struct Question {
    Text text;
    QString picture;
    QList<Option> options;
    bool lockOrder = false;
    Text explanation;
    Text hint;
    Text keywords;
    std::optional<Difficulty> difficulty; ///< An unrated question plays as a medium one.
    Text topic;
    Text credit;
    QJsonObject extra;

    bool operator==(const Question&) const = default;
};

/// The wheel has this many stops, one for each tenth of a percent.
constexpr int wheelStops = 1000;

struct Token {
    QString id;
    int share = 0; ///< In stops of the wheel.
    Text name = {};
    QJsonObject extra = {};

    bool operator==(const Token&) const = default;
};

struct Door {
    Amount value = 0;
    QString token; ///< The id of the least token that opens it.
    Text name = {};
    QJsonObject extra = {};

    bool operator==(const Door&) const = default;
};

struct DoorsRules {
    int levels = 0;
    bool lossCosts = true;
    QList<Token> tokens; ///< From the least to the greatest.
    QList<Door> doors;
    QJsonObject extra;

    bool operator==(const DoorsRules&) const = default;
};

/// Lengths on the dartboard are whole thousandths of a board unit.
constexpr int boardScale = 1000;
constexpr int boardRadius = 100 * boardScale;

struct Ring {
    int radius = 0;
    int points = 0;
    QString colour; ///< `#rrggbb`
    QJsonObject extra = {};

    bool operator==(const Ring&) const = default;
};

struct DartsRules {
    int throws = 0;
    QList<Ring> rings; ///< From the bull's eye outward.
    QJsonObject extra;

    bool operator==(const DartsRules&) const = default;
};

struct Step {
    Amount value = 0;
    bool safe = false;
    QJsonObject extra = {};

    bool operator==(const Step&) const = default;
};

using Ladder = QList<Step>;

inline constexpr QLatin1StringView fiftyLifeline{"fifty"};
inline constexpr QLatin1StringView searchLifeline{"search"};

struct MillionaireRules {
    bool shuffleQuestions = true;
    bool shuffleOptions = true;
    QStringList lifelines;
    Ladder ladder;
    QJsonObject extra;

    bool operator==(const MillionaireRules&) const = default;
};

/// The numbers for a pack that leaves a game out.
[[nodiscard]] DoorsRules classicDoors();
[[nodiscard]] DartsRules classicDarts();
[[nodiscard]] MillionaireRules classicMillionaire();

struct Pack {
    QString id; ///< Ties best scores to the pack wherever its file moves. May be empty.
    Text title;
    QString language = "en";
    Text author;
    Text licence;
    Text credit;
    QString currency = "USD";
    DoorsRules doors = classicDoors();
    DartsRules darts = classicDarts();
    MillionaireRules millionaire = classicMillionaire();
    QList<Question> questions;
    QMap<QString, Picture> pictures;
    QJsonObject extra;

    /// What to pass to `Text::in` for a reader of `wanted`: empty when the pack's own language serves.
    [[nodiscard]] QString translationFor(const QString& wanted) const;

    bool operator==(const Pack&) const = default;
};

/// The token's place in the order of worth, or -1.
[[nodiscard]] int tokenRank(const DoorsRules& rules, const QString& id);

/// What makes a question the same one again: its text, picture and options, in whatever order.
[[nodiscard]] QString questionIdentity(const Question& question);

} // namespace fairground

#pragma once

#include "core/problem.h"

#include <QJsonValue>

#include <memory>
#include <rapidjson/fwd.h>
#include <variant>

namespace fairground {

using JsonValue = rapidjson::Value;

/// A file that holds one JSON object, as UTF-8, or as UTF-16 or UTF-32 with a byte order mark. QJsonDocument
/// would drop the first value of a repeated key in silence, and take several times the file's size in memory.
class JsonDocument {
public:
    /// A list of the outermost object that is refused as soon as it has too many items.
    struct ListLimit {
        QByteArray key;
        qsizetype most;
        Problem refusal;
    };

    /// Bad syntax, a key given twice and nesting past the limit are refused with their line and column.
    [[nodiscard]] static std::variant<JsonDocument, Problem>
    parse(const QByteArray& bytes, const std::optional<ListLimit>& limit = {});

    [[nodiscard]] const JsonValue& root() const;

    Q_DECLARE_TR_FUNCTIONS(JsonDocument)

private:
    struct Tree;

    std::shared_ptr<Tree> m_tree;
};

[[nodiscard]] QJsonValue toQt(const JsonValue& value);

} // namespace fairground

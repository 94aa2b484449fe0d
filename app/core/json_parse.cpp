#include "core/json_text.h"
#include "core/size_limits.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace fairground {
namespace {

struct JsonText {
    Q_DECLARE_TR_FUNCTIONS(JsonText)
};

Place placeAt(const QByteArray& utf8, qsizetype offset)
{
    const QByteArray before = utf8.left(offset);
    const char lineEnd = utf8.contains('\n') ? '\n' : '\r';
    const QString line = QString::fromUtf8(before.mid(before.lastIndexOf(lineEnd) + 1));
    return {Place::Part::Line, static_cast<int>(before.count(lineEnd)), static_cast<int>(line.size())};
}

QByteArray asUtf8(const QByteArray& bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes, u'{');
    if (!encoding)
        return bytes;
    if (encoding == QStringConverter::Utf8)
        return bytes.startsWith("\xEF\xBB\xBF") ? bytes.mid(3) : bytes;
    return QString(QStringDecoder(*encoding).decode(bytes)).toUtf8();
}

std::optional<Problem> structureFault(const JsonOutline& outline, const QByteArray& utf8)
{
    if (outline.tooDeepAt >= 0) {
        return Problem{
            placeAt(utf8, outline.tooDeepAt),
            JsonText::tr("The brackets are nested deeper than the limit of %L1.").arg(limits::nesting)};
    }
    if (outline.repeatsKey) {
        return Problem{placeAt(utf8, outline.repeatedKey.end() + 1 - utf8.constData()),
                       JsonText::tr("“%1” is given twice. Remove one of the two.")
                           .arg(excerpt(QString::fromUtf8(outline.repeatedKey)))};
    }
    return std::nullopt;
}

QString explain(const QJsonParseError& error, const QByteArray& utf8)
{
    switch (error.error) {
    case QJsonParseError::IllegalUTF8String:
        return JsonText::tr("The text is not UTF-8. Save the file again with the UTF-8 encoding.");
    case QJsonParseError::GarbageAtEnd:
        return JsonText::tr("There is more text after the pack's closing bracket. Remove it.");
    case QJsonParseError::IllegalEscapeSequence:
        return JsonText::tr("A backslash starts no valid escape. Write a backslash in text as two.");
    default:
        break;
    }
    if (error.error == QJsonParseError::UnterminatedString || !utf8.trimmed().endsWith('}'))
        return JsonText::tr("The file stops before the pack is complete. Copy or download it again.");
    return JsonText::tr("This is not valid JSON. Look here for a missing or extra comma, bracket or straight "
                        "quotation mark.");
}

} // namespace

std::variant<QJsonObject, Problem> parseJsonObject(const QByteArray& bytes)
{
    const QByteArray utf8 = asUtf8(bytes);
    const QByteArrayView content = QByteArrayView(utf8).trimmed();
    if (content.isEmpty())
        return Problem{{}, JsonText::tr("The file is empty.")};
    if (!content.startsWith('{'))
        return Problem{
            placeAt(utf8, 0),
            JsonText::tr("This is not a Fairground pack. A pack starts with “{”, with nothing before it.")};

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    const bool parsed = error.error == QJsonParseError::NoError;
    // After a syntax error the quotes no longer pair up, so the scan would report nonsense.
    if (parsed || error.error == QJsonParseError::DeepNesting) {
        if (const auto fault = structureFault(outlineJson(utf8, {}), utf8))
            return *fault;
    }
    if (!parsed)
        return Problem{placeAt(utf8, qMax(0, error.offset - 1)), explain(error, utf8)};
    return document.object();
}

std::optional<QJsonArray> BatchedJson::batch(qsizetype number) const
{
    QByteArray text("[");
    const QJsonArray items =
        QJsonDocument::fromJson(text.append(outline.batches[number]).append(']')).array();
    const qsizetype left = outline.items - number * JsonOutline::itemsPerBatch;
    return items.size() == qMin(left, qsizetype{JsonOutline::itemsPerBatch}) ? std::optional(items)
                                                                             : std::nullopt;
}

std::variant<BatchedJson, Problem> parseBatchedJson(const QByteArray& bytes, const char* listKey)
{
    const QByteArray utf8 = asUtf8(bytes);
    const JsonOutline outline = outlineJson(utf8, listKey);
    if (!outline.batches.isEmpty() && outline.tooDeepAt < 0 && !outline.repeatsKey) {
        QByteArray rest = utf8.left(outline.batches.first().begin() - utf8.constData());
        rest.append(QByteArrayView(outline.batches.last().end(), utf8.end()));
        if (const QJsonDocument document = QJsonDocument::fromJson(rest); document.isObject())
            return BatchedJson{document.object(), outline, utf8};
    }
    const auto whole = parseJsonObject(utf8);
    if (const auto* problem = std::get_if<Problem>(&whole))
        return *problem;
    return BatchedJson{std::get<QJsonObject>(whole), {}, {}};
}

} // namespace fairground

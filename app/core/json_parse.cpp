#include "core/json_text.h"
#include "core/pack_limits.h"

#include <QJsonDocument>
#include <QSet>
#include <QStringDecoder>

#include <optional>
#include <vector>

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

qsizetype closingQuote(const QByteArray& utf8, qsizetype opening)
{
    qsizetype at = opening + 1;
    while (at < utf8.size() && utf8[at] != '"')
        at += utf8[at] == '\\' ? 2 : 1;
    return qMin(at, utf8.size());
}

/// Finds what QJsonDocument lets through: deep nesting, and a repeated key, whose first value it drops.
std::optional<Problem> findStructureFault(const QByteArray& utf8)
{
    std::vector<QSet<QByteArrayView>> openKeys;
    QByteArrayView lastString;
    for (qsizetype at = 0; at < utf8.size(); ++at) {
        const char byte = utf8[at];
        if (byte == '"') {
            const qsizetype closing = closingQuote(utf8, at);
            lastString = QByteArrayView(utf8).sliced(at + 1, closing - at - 1);
            at = closing;
        } else if (byte == '{' || byte == '[') {
            if (openKeys.size() == limits::nesting) {
                return Problem{placeAt(utf8, at),
                               JsonText::tr("The brackets are nested deeper than the limit of %L1.")
                                   .arg(limits::nesting)};
            }
            openKeys.emplace_back();
        } else if ((byte == '}' || byte == ']') && !openKeys.empty()) {
            openKeys.pop_back();
        } else if (byte == ':' && !openKeys.empty()) {
            if (openKeys.back().contains(lastString)) {
                return Problem{placeAt(utf8, at), JsonText::tr("“%1” is given twice. Remove one of the two.")
                                                      .arg(excerpt(QString::fromUtf8(lastString)))};
            }
            openKeys.back().insert(lastString);
        }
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
        if (const auto fault = findStructureFault(utf8))
            return *fault;
    }
    if (!parsed)
        return Problem{placeAt(utf8, qMax(0, error.offset - 1)), explain(error, utf8)};
    return document.object();
}

} // namespace fairground

#include "core/json_document.h"
#include "core/size_limits.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringDecoder>

#include <rapidjson/document.h>

namespace fairground {
namespace {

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

/// Strict JSON has no tab or line break inside a text, and no half of a surrogate pair. People type the
/// first, and version 0.1.0 could save the second.
QByteArray withStrictTexts(const QByteArray& utf8)
{
    static const QRegularExpression texts(R"("(?:[^"\\]++|\\.)*+")");
    static const QRegularExpression parts(R"((\\ud[89ab]..\\ud[c-f]..|\\[^u])|(\\ud[89ab]..)|[\t\n\r])",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString source = QString::fromLatin1(utf8);
    QByteArray strict;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& text : texts.globalMatch(source)) {
        for (const QRegularExpressionMatch& part : parts.globalMatch(text.captured())) {
            if (part.hasCaptured(1))
                continue;
            const qsizetype start = text.capturedStart() + part.capturedStart();
            strict += utf8.mid(copied, start - copied) + "\\u" +
                      (part.hasCaptured(2) ? "fffd" : "00" + utf8.mid(start, 1).toHex());
            copied = start + part.capturedLength();
        }
    }
    return strict + utf8.mid(copied);
}

QString explainSyntax(const rapidjson::ParseResult& result, const QByteArray& utf8)
{
    using enum rapidjson::ParseErrorCode;
    const bool atEscape = utf8.mid(static_cast<qsizetype>(result.Offset()), 1) == "\\";
    if (result.Code() == kParseErrorStringInvalidEncoding)
        return JsonDocument::tr("The text is not UTF-8. Save the file again with the UTF-8 encoding.");
    if (result.Code() == kParseErrorDocumentRootNotSingular)
        return JsonDocument::tr("There is more text after the pack's closing bracket. Remove it.");
    if (result.Code() == kParseErrorStringMissQuotationMark || !utf8.trimmed().endsWith('}'))
        return JsonDocument::tr("The file stops before the pack is complete. Copy or download it again.");
    if (result.Code() == kParseErrorStringUnicodeEscapeInvalidHex ||
        (result.Code() == kParseErrorStringEscapeInvalid && atEscape))
        return JsonDocument::tr("A backslash starts no valid escape. Write a backslash in text as two.");
    return JsonDocument::tr(
        "This is not valid JSON. Look here for a missing or extra comma, bracket or straight "
        "quotation mark.");
}

/// Passes what RapidJSON reads on to its tree, and stops it at a repeated key or past a limit.
class CheckingHandler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, CheckingHandler> {
public:
    /// `text` is a copy of `utf8`, which the tree's strings will point into.
    CheckingHandler(const QByteArray& utf8, char* text, const std::optional<JsonDocument::ListLimit>& limit)
        : m_utf8(utf8), m_stream(text), m_limit(limit)
    {
    }

    bool operator()(rapidjson::Document& tree)
    {
        using enum rapidjson::ParseFlag;
        // RapidJSON's own fast reading of numbers is not exact.
        constexpr unsigned flags = kParseInsituFlag | kParseValidateEncodingFlag | kParseNumbersAsStringsFlag;
        m_tree = &tree;
        rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(m_stream, *this);
        // It takes a zero byte for the end.
        if (!result.IsError() && position() < m_utf8.size())
            result.Set(rapidjson::kParseErrorDocumentRootNotSingular, m_stream.Tell());
        inText = result.Code() == rapidjson::kParseErrorStringEscapeInvalid ||
                 result.Code() == rapidjson::kParseErrorStringUnicodeSurrogateInvalid;
        if (result.IsError() && !fault)
            fault = {placeAt(m_utf8, static_cast<qsizetype>(result.Offset())), explainSyntax(result, m_utf8)};
        return !fault;
    }

    // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): RapidJSON finds these by name.
    bool Null() { return countItem() && m_tree->Null(); }
    bool Bool(bool value) { return countItem() && m_tree->Bool(value); }
    bool String(const char* text, unsigned size, bool copy)
    {
        return countItem() && m_tree->String(text, size, copy);
    }
    bool StartObject() { return open() && m_tree->StartObject(); }
    bool StartArray() { return open() && m_tree->StartArray(); }
    bool EndObject(unsigned count) { return close() && m_tree->EndObject(count); }
    bool EndArray(unsigned count) { return close() && m_tree->EndArray(count); }

    bool RawNumber(const char* digits, unsigned size, bool /*copy*/)
    {
        const QByteArrayView number(digits, size);
        bool isWhole = false;
        const qint64 whole = number.toLongLong(&isWhole);
        return countItem() && (isWhole ? m_tree->Int64(whole) : m_tree->Double(number.toDouble()));
    }

    bool Key(const char* name, unsigned size, bool copy)
    {
        m_keys.emplace_back(name, size);
        if (m_firstKeys.size() == 1)
            m_inList = m_limit && m_limit->key == QByteArrayView(name, size);
        return m_tree->Key(name, size, copy);
    }
    // NOLINTEND(bugprone-derived-method-shadowing-base-method)

    std::optional<Problem> fault;
    bool inText = false; ///< The fault may be one that `withStrictTexts` mends.

private:
    [[nodiscard]] qsizetype position() const { return m_stream.src_ - m_stream.head_; }

    bool countItem()
    {
        if (m_limit && m_inList && m_firstKeys.size() == 2 && ++m_items > m_limit->most)
            fault = m_limit->refusal;
        return !fault;
    }

    bool open()
    {
        if (countItem() && m_firstKeys.size() == limits::nesting) {
            fault = {placeAt(m_utf8, position() - 1),
                     JsonDocument::tr("The brackets are nested deeper than the limit of %L1.")
                         .arg(limits::nesting)};
        }
        m_firstKeys.push_back(std::ssize(m_keys));
        return !fault;
    }

    bool close()
    {
        const auto first = m_keys.begin() + m_firstKeys.back();
        std::sort(first, m_keys.end());
        if (const auto twin = std::adjacent_find(first, m_keys.end()); twin != m_keys.end()) {
            const QByteArrayView later = twin[0].data() > twin[1].data() ? twin[0] : twin[1];
            fault = {placeAt(m_utf8, later.end() + 1 - m_stream.head_),
                     JsonDocument::tr("“%1” is given twice. Remove one of the two.")
                         .arg(excerpt(QString::fromUtf8(later)))};
        }
        m_keys.erase(first, m_keys.end());
        m_firstKeys.pop_back();
        return !fault;
    }

    const QByteArray& m_utf8;
    rapidjson::InsituStringStream m_stream;
    const std::optional<JsonDocument::ListLimit>& m_limit;
    rapidjson::Document* m_tree = nullptr;
    std::vector<std::string_view> m_keys;    ///< Of every object that is open.
    std::vector<std::ptrdiff_t> m_firstKeys; ///< Where each open bracket's keys start.
    qsizetype m_items = 0;
    bool m_inList = false;
};

} // namespace

struct JsonDocument::Tree {
    QByteArray text;
    rapidjson::Document values;
};

std::variant<JsonDocument, Problem> JsonDocument::parse(const QByteArray& bytes,
                                                        const std::optional<ListLimit>& limit)
{
    const QByteArray utf8 = asUtf8(bytes);
    const QByteArrayView content = QByteArrayView(utf8).trimmed();
    if (content.isEmpty())
        return Problem{{}, tr("The file is empty.")};
    if (!content.startsWith('{'))
        return Problem{placeAt(utf8, 0),
                       tr("This is not a Fairground pack. A pack starts with “{”, with nothing before it.")};

    JsonDocument document;
    const auto read = [&](const QByteArray& text) {
        document.m_tree = std::make_shared<Tree>();
        document.m_tree->text = text;
        CheckingHandler handler(text, document.m_tree->text.data(), limit);
        document.m_tree->values.Populate(handler);
        return std::pair(handler.fault, handler.inText);
    };
    const auto [fault, inText] = read(utf8);
    if (fault && (!inText || read(withStrictTexts(utf8)).first))
        return *fault;
    return document;
}

const JsonValue& JsonDocument::root() const
{
    return m_tree->values;
}

QJsonValue toQt(const JsonValue& value)
{
    if (value.IsObject()) {
        QJsonObject object;
        for (auto member = value.MemberBegin(); member != value.MemberEnd(); ++member)
            object.insert(toQt(member->name).toString(), toQt(member->value));
        return object;
    }
    if (value.IsArray()) {
        QJsonArray array;
        std::transform(value.Begin(), value.End(), std::back_inserter(array), toQt);
        return array;
    }
    if (value.IsString())
        return QString::fromUtf8(value.GetString(), value.GetStringLength());
    if (value.IsNumber())
        return value.IsInt64() ? QJsonValue(qint64{value.GetInt64()}) : QJsonValue(value.GetDouble());
    return value.IsBool() ? QJsonValue(value.GetBool()) : QJsonValue();
}

} // namespace fairground

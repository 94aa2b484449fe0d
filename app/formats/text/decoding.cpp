#include "formats/text/decoding.h"

#include "formats/text/code_page.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace fairground {
namespace {

constexpr qsizetype sampleBytes = 64 * qsizetype{1024};

bool isAscii(QByteArrayView bytes)
{
    return std::all_of(bytes.begin(), bytes.end(), [](char byte) { return (byte & 0x80) == 0; });
}

/// UTF-16 with no byte order mark is detected by the zero bytes in its spaces, digits and line ends.
std::optional<QStringDecoder::Encoding> unicodeForm(const QByteArray& bytes)
{
    if (const auto marked = QStringDecoder::encodingForData(bytes); marked && marked != QStringDecoder::Utf8)
        return marked;
    std::array<qsizetype, 2> zeros{};
    const qsizetype size = qMin(bytes.size(), sampleBytes);
    for (qsizetype at = 0; at < size; ++at)
        zeros.at(at % 2) += bytes[at] == 0 ? 1 : 0;
    if (qMax(zeros[0], zeros[1]) <= qMax(size / 50, 3 * qMin(zeros[0], zeros[1])))
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringDecoder::Utf16LE : QStringDecoder::Utf16BE;
}

QString fromUnicode(const QByteArray& bytes, QStringDecoder::Encoding form)
{
    QString text = QStringDecoder(form).decode(bytes);
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
    return text;
}

template <typename Visit>
void forEachLine(QByteArrayView bytes, Visit visit)
{
    for (const char* start = bytes.begin(); start != bytes.end();) {
        const char* end =
            std::find_if(start, bytes.end(), [](char byte) { return byte == '\n' || byte == '\r'; });
        end += end == bytes.end() ? 0 : 1;
        visit(QByteArrayView(start, end));
        start = end;
    }
}

QString declaredInXml(const QByteArray& bytes)
{
    static const QRegularExpression declaration(R"(\A\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+))");
    const QString name = declaration.match(QString::fromLatin1(bytes.left(200))).captured(1);
    return isKnownEncoding(name) && !name.startsWith("utf", Qt::CaseInsensitive) ? widestCodePage(name)
                                                                                 : QString();
}

/// A file that was pieced together can be UTF-8 in some lines and a code page in others.
DecodedText fromLegacy(const QByteArray& bytes)
{
    QByteArray sample;
    qsizetype soundBytes = 0;
    qsizetype otherBytes = 0;
    forEachLine(bytes, [&](QByteArrayView line) {
        if (isAscii(line))
            return;
        const bool sound = line.isValidUtf8();
        (sound ? soundBytes : otherBytes) += line.size();
        if (!sound && sample.size() < sampleBytes)
            sample += line.first(qMin(line.size(), sampleBytes));
    });
    const QString declared = declaredInXml(bytes);
    const QString name =
        declared.isEmpty() ? guessCodePage(sample, soundBytes > otherBytes ? "windows-1252" : "") : declared;
    const CodePage page(name);
    // A few lines of a double-byte encoding are valid UTF-8 by chance.
    if (soundBytes < otherBytes && name != u"windows-1252")
        return {page.decode(bytes), name, declared.isEmpty()};
    QString text;
    text.reserve(bytes.size());
    forEachLine(bytes, [&](QByteArrayView line) {
        text += line.isValidUtf8() ? QString::fromUtf8(line) : page.decode(line);
    });
    return {text, name, declared.isEmpty()};
}

void unifyLineEnds(QString& text)
{
    if (!text.contains(u'\r'))
        return;
    QChar* const units = text.data();
    qsizetype kept = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        // A file that went through two conversions ends its lines in CR CR LF.
        if (units[at] != u'\r')
            units[kept++] = units[at];
        else if (units[at + 1] != u'\n' && (units[at + 1] != u'\r' || units[at + 2] != u'\n'))
            units[kept++] = u'\n';
    }
    text.truncate(kept);
}

bool isBinary(QStringView text)
{
    const QStringView start = text.left(4096);
    const auto isControl = [](QChar c) { return c.unicode() < 9 || (c.unicode() > 13 && c.unicode() < 26); };
    return std::count_if(start.begin(), start.end(), isControl) > 2 + start.size() / 100;
}

} // namespace

std::optional<DecodedText> decodeText(const QByteArray& bytes, const QString& encoding)
{
    DecodedText decoded;
    if (!encoding.isEmpty()) {
        if (!isKnownEncoding(encoding))
            return std::nullopt;
        decoded = {CodePage(encoding).decode(bytes), encoding};
    } else if (const auto form = unicodeForm(bytes)) {
        decoded = {fromUnicode(bytes, *form), QStringDecoder::nameForEncoding(*form)};
    } else if (bytes.isValidUtf8()) {
        decoded = {QString::fromUtf8(bytes), "UTF-8"};
    } else {
        decoded = fromLegacy(bytes);
    }
    if (encoding.isEmpty() && isBinary(decoded.text))
        return std::nullopt;
    // Files that were joined have a byte order mark in the middle, and DOS ended a file with Ctrl+Z.
    for (const char16_t stray : {u'\xFEFF', u'\x1A', u'\0'})
        decoded.text.remove(QChar(stray));
    unifyLineEnds(decoded.text);
    return decoded;
}

bool isKnownEncoding(const QString& name)
{
    return CodePage(name).isKnown();
}

QList<std::pair<QString, QString>> commonEncodings()
{
    return {{"UTF-8", "Unicode"},
            {"UTF-16LE", "Unicode"},
            {"UTF-16BE", "Unicode"},
            {"windows-1252", "Español, Français, Deutsch, Português"},
            {"windows-1250", "Polski, Čeština, Magyar, Română"},
            {"windows-1251", "Українська, Русский, Български"},
            {"windows-1253", "Ελληνικά"},
            {"windows-1254", "Türkçe"},
            {"windows-1255", "עברית"},
            {"windows-1256", "العربية"},
            {"windows-1257", "Lietuvių, Latviešu, Eesti"},
            {"windows-1258", "Tiếng Việt"},
            {"CP874", "ไทย"},
            {"CP932", "日本語"},
            {"EUC-JP", "日本語"},
            {"GB18030", "简体中文"},
            {"CP950", "繁體中文"},
            {"CP949", "한국어"},
            {"ISO-8859-2", "Polski, Čeština, Magyar, Română"},
            {"KOI8-U", "Українська, Русский"},
            {"CP866", "MS-DOS: Русский"},
            {"CP850", "MS-DOS"},
            {"macintosh", "Mac OS"}};
}

} // namespace fairground

#include "formats/text/code_page.h"

#include <QHash>

#include <array>
#include <cerrno>

#include <iconv.h>
#include <uchardet.h>

namespace fairground {
namespace {

bool isForeignLetter(QChar c)
{
    return c.unicode() > 0x7F && c.isLetter();
}

bool isOddPair(QChar before, QChar c)
{
    const auto isSign = [](QChar one) {
        return one.unicode() > 0x7F && !one.isLetterOrNumber() && !one.isMark() && !one.isSpace() &&
               one.unicode() < 0x3000;
    };
    if (before.isLetter() && c.isLetter()) {
        const bool mixed = before.script() != c.script() && before.unicode() < 0x3000 && c.unicode() < 0x3000;
        const bool glued = (before.unicode() < 0x80 && before.isLower() && c.unicode() >= 0x3000) ||
                           (c.unicode() < 0x80 && c.isLower() && before.unicode() >= 0x3000);
        return mixed || glued ||
               (before.isLower() && c.isUpper() && (isForeignLetter(before) || isForeignLetter(c)));
    }
    return (before.isLetter() && isSign(c) && !QStringView(u"’”»«“…–—°®™·،؛؟").contains(c)) ||
           (c.isLetter() && isSign(before) && !QStringView(u"’‘„“”«»¿¡…–—°·،").contains(before));
}

/// Counts character sequences that are unlikely in any language, which suggest the wrong encoding.
qsizetype oddities(const QString& text)
{
    qsizetype count = 0;
    int accented = 0;
    QChar before = u' ';
    for (const QChar c : text) {
        const bool impossible =
            c == QChar::ReplacementCharacter || (c.unicode() >= 0x80 && c.unicode() < 0xA0) ||
            c.category() == QChar::Other_PrivateUse || (c.unicode() >= 0xFF61 && c.unicode() <= 0xFF9F);
        accented = isForeignLetter(c) && c.script() == QChar::Script_Latin ? accented + 1 : 0;
        count += (impossible ? 3 : 0) + (isOddPair(before, c) ? 1 : 0) + (accented > 3 ? 1 : 0);
        before = c;
    }
    return count;
}

QString detectedCodePage(const QByteArray& sample)
{
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), static_cast<size_t>(sample.size()));
    uchardet_data_end(detector.get());
    return widestCodePage(QString::fromLatin1(uchardet_get_charset(detector.get())));
}

} // namespace

CodePage::CodePage(const QString& name)
{
    // iconv takes an empty name for the system's encoding, and reads options after a slash.
    if (name.isEmpty() || name.contains(u'/'))
        return;
    iconv_t converter = iconv_open("UTF-8", name.toLatin1().constData());
    if (reinterpret_cast<qintptr>(converter) != -1)
        m_converter.reset(converter, [](iconv_t opened) { iconv_close(opened); });
}

QString CodePage::decode(QByteArrayView bytes) const
{
    if (!isKnown())
        return {};
    auto* const converter = static_cast<iconv_t>(m_converter.get());
    QString text;
    text.reserve(bytes.size());
    char* in = const_cast<char*>(bytes.data());
    auto left = static_cast<size_t>(bytes.size());
    std::array<char, 4096> buffer{};
    for (bool flushed = false; !flushed;) {
        char* out = buffer.data();
        size_t room = buffer.size();
        // The Hebrew and Vietnamese converters buffer a letter until they know whether an accent follows.
        flushed = left == 0;
        const bool stuck =
            iconv(converter, flushed ? nullptr : &in, &left, &out, &room) == static_cast<size_t>(-1) &&
            errno != E2BIG;
        text += QString::fromUtf8(buffer.data(), out - buffer.data());
        if (stuck && left > 0) {
            text += QChar::ReplacementCharacter;
            ++in;
            --left;
        }
    }
    return text;
}

QString widestCodePage(const QString& name)
{
    static const QHash<QString, QString> wider{{"ascii", "windows-1252"},
                                               {"us-ascii", "windows-1252"},
                                               {"iso-8859-1", "windows-1252"},
                                               {"iso-8859-9", "windows-1254"},
                                               {"iso-8859-8", "windows-1255"},
                                               {"tis-620", "CP874"},
                                               {"iso-8859-11", "CP874"},
                                               {"shift_jis", "CP932"},
                                               {"gb2312", "GB18030"},
                                               {"gbk", "GB18030"},
                                               {"big5", "CP950"},
                                               {"euc-kr", "CP949"},
                                               {"uhc", "CP949"},
                                               {"koi8-r", "KOI8-U"},
                                               {"ibm866", "CP866"}};
    return wider.value(name.toLower(), name.startsWith("WINDOWS") ? name.toLower() : name);
}

QString guessCodePage(const QByteArray& sample, const QString& expected)
{
    // uchardet has no model for Ukrainian, and fails on very short texts, so its answer is only the first
    // candidate.
    QString best = "windows-1252";
    qsizetype fewest = std::numeric_limits<qsizetype>::max();
    for (const QString& name :
         QStringList{expected, detectedCodePage(sample), best, "windows-1251", "windows-1250", "windows-1254",
                     "macintosh", "CP850", "CP932", "GB18030"}) {
        const CodePage page(name);
        if (!page.isKnown() || name.startsWith("UTF"))
            continue;
        if (const qsizetype count = oddities(page.decode(sample)); 2 * count < fewest) {
            fewest = count;
            best = name;
        }
    }
    return best;
}

} // namespace fairground

#include "questions/choice/option_label.h"

#include <array>

namespace fairground {
namespace {

using Script = Label::Script;

std::optional<Label> letterLabel(QChar original)
{
    // Arabic options follow either the old order of the letters or today's.
    static constexpr std::array<QStringView, 13> others{u"αβγδεζηθ",
                                                        u"ابجدهوزح",
                                                        u"أبتث",
                                                        u"אבגדהוזח",
                                                        u"कखगघङचछज",
                                                        u"अबसद",
                                                        u"アイウエオカキク",
                                                        u"あいうえおかきく",
                                                        u"甲乙丙丁戊己庚辛",
                                                        u"가나다라마바사아",
                                                        u"ㄱㄴㄷㄹㅁㅂㅅㅇ",
                                                        u"กขคงจฉชซ",
                                                        u"কখগঘঙ"};
    char16_t letter = original.toLower().unicode();
    if (letter >= u'ａ' && letter <= u'ｚ')
        letter = static_cast<char16_t>(letter - u'ａ' + u'a');
    if (letter >= u'ⓐ' && letter <= u'ⓩ')
        letter = static_cast<char16_t>(letter - u'ⓐ' + u'a');
    if (letter == u'с') // Cyrillic, and too far down its alphabet to be meant.
        letter = u'c';
    if (letter >= u'a' && letter <= u'z')
        return Label{Script::Latin, letter - u'a', letter};
    if (letter < 0x80)
        return std::nullopt;
    if (const qsizetype place = QStringView(u"абвгдежз").indexOf(letter == u'є' ? u'ж' : letter); place >= 0)
        return Label{Script::Cyrillic, static_cast<int>(place), QStringView(u"aбbгдeжз")[place].unicode()};
    for (const QStringView alphabet : others) {
        if (const qsizetype place = alphabet.indexOf(letter); place >= 0)
            return Label{Script::Other, static_cast<int>(place), static_cast<char16_t>(u'a' + place)};
    }
    return std::nullopt;
}

} // namespace

bool isEncircled(QChar c)
{
    return (c >= u'①' && c <= u'ⓩ') || (c >= u'❶' && c <= u'➓');
}

std::optional<Label> labelOf(QStringView token)
{
    if (token.endsWith(u'ـ'))
        token.chop(1);
    if (token.isEmpty() || token.size() > 6)
        return std::nullopt;
    if (token[0].isDigit()) {
        int number = 0;
        for (const QChar digit : token) {
            if (!digit.isDigit())
                return std::nullopt;
            number = 10 * number + digit.digitValue();
        }
        return Label{Script::Digits, number - 1};
    }
    if (token.size() > 1)
        return token == u"الف" ? letterLabel(u'ا') : std::nullopt;
    if (isEncircled(token[0]) && token[0].digitValue() > 0)
        return Label{Script::Digits, token[0].digitValue() - 1};
    return letterLabel(token[0]);
}

} // namespace fairground

#include "platform/desktop/latin_letter.h"

namespace fairground {
namespace {

QChar qwertyKeyAt(const QKeyEvent& key)
{
#ifdef Q_OS_DARWIN
    // By virtual key code, which names a place on the keyboard.
    static constexpr QLatin1StringView keys{"asdfhgzxcv bqweryt123465 97 8  ou ip lj k    nm"};
    const qsizetype place = key.nativeVirtualKey();
#else
    // By the PC keyboard's scan code from that of 1. X11 and Wayland count from 8.
    static constexpr QLatin1StringView keys{"123456789     qwertyuiop    asdfghjkl     zxcvbnm"};
#ifdef Q_OS_WIN
    const qsizetype place = qsizetype{key.nativeScanCode()} - 2;
#else
    const qsizetype place = qsizetype{key.nativeScanCode()} - 10;
#endif
#endif
    return place >= 0 && place < keys.size() ? QChar(keys.at(place)) : QChar(u' ');
}

} // namespace

QString latinLetterOf(const QKeyEvent& key)
{
    const QChar qwerty = qwertyKeyAt(key);
    if (key.text().isEmpty() || qwerty == u' ')
        return {};
    const QChar typed = key.text().front();
    if (qwerty.isDigit())
        return typed.isDigit() ? QString() : qwerty;
    // Hindi has vowel signs on letter keys. Hebrew and Greek have punctuation on Q and W.
    const bool foreign = (typed.isLetter() || typed.isMark()) && typed.script() != QChar::Script_Latin;
    return foreign || (typed.isPunct() && (qwerty == u'q' || qwerty == u'w')) ? qwerty : QString();
}

} // namespace fairground

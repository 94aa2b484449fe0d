#include "shell/latin_letter.h"

namespace fairground {

QString latinLetterOf(const QKeyEvent& key)
{
    const QString text = key.text();
    if (text.isEmpty() || !text.front().isLetter() || text.front().script() == QChar::Script_Latin)
        return {};
#ifdef Q_OS_DARWIN
    // By virtual key code, which names a place on the keyboard.
    static constexpr QLatin1StringView letters{"asdfhgzxcv bqweryt             ou ip lj k    nm"};
    const qsizetype place = key.nativeVirtualKey();
#else
    // By the PC keyboard's scan code from that of Q. X11 and Wayland count from 8.
    static constexpr QLatin1StringView letters{"qwertyuiop    asdfghjkl     zxcvbnm"};
#ifdef Q_OS_WIN
    const qsizetype place = qsizetype{key.nativeScanCode()} - 16;
#else
    const qsizetype place = qsizetype{key.nativeScanCode()} - 24;
#endif
#endif
    return place >= 0 && place < letters.size() ? QString(letters.at(place)).trimmed() : QString();
}

} // namespace fairground

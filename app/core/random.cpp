#include "core/random.h"

#include <QRandomGenerator>

namespace fairground {

quint64 freshSeed()
{
    return QRandomGenerator::system()->generate();
}

QString randomToken(int bytes)
{
    QByteArray token(bytes, 0);
    for (char& byte : token)
        byte = static_cast<char>(QRandomGenerator::system()->generate());
    return QString::fromLatin1(token.toHex());
}

} // namespace fairground

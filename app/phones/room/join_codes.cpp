#include "phones/room/join_codes.h"

#include "core/random.h"

#include <QRandomGenerator>

namespace fairground {
namespace {

constexpr int mostAddresses = 4096;

QString plainDigits(const QString& typed)
{
    QString digits;
    for (const QChar character : typed) {
        if (character.isDigit())
            digits += QString::number(character.digitValue());
        else if (character.isLetter())
            return {};
    }
    return digits;
}

} // namespace

JoinCodes::JoinCodes()
    : m_code(QString::number(QRandomGenerator::system()->bounded(100'000, 1'000'000))),
      m_ticket(randomToken(10))
{
}

JoinCodes::Result JoinCodes::check(const QString& given, const QHostAddress& from,
                                   RateLimiter::Clock::time_point now)
{
    if (given == m_ticket)
        return Result::Right;
    // The right code is refused too during the delay, or guessing would not be slowed.
    if (const auto guesses = m_guesses.constFind(from); guesses != m_guesses.cend() && guesses->left(now) < 1)
        return Result::TooSoon;
    if (plainDigits(given) == m_code)
        return Result::Right;
    if (!m_guesses.contains(from)) {
        if (m_guesses.size() >= mostAddresses)
            m_guesses.erase(m_guesses.cbegin());
        m_guesses.insert(from, RateLimiter(wrongCodes, now));
    }
    m_guesses.find(from)->spend(1, now);
    return Result::Wrong;
}

} // namespace fairground

#include "games/game.h"

#include <QJsonArray>

#include <algorithm>

namespace fairground {

Action Action::parse(const QString& line)
{
    const QString words = line.simplified().toLower();
    const qsizetype gap = words.indexOf(u' ');
    bool numbered = false;
    const int number = words.mid(gap + 1).toInt(&numbered);
    return gap > 0 && numbered ? Action{words.left(gap), number} : Action{words};
}

Refusal Game::apply(const Action& action)
{
    return over() ? tr("The game is over.") : take(action);
}

QJsonObject Game::state(const Wording& wording) const
{
    QJsonArray scores;
    for (const Seat& seat : m_seats)
        scores.append(inUnits(seat.score));
    QJsonObject state = details(wording);
    state["score"] = inUnits(score());
    state["scores"] = scores;
    state["player"] = m_player + 1;
    state["over"] = over();
    return state;
}

bool Game::over() const
{
    return std::all_of(m_seats.begin(), m_seats.end(), [](const Seat& seat) { return seat.retired; });
}

void Game::passTurn()
{
    for (int ahead = 1; ahead <= players(); ++ahead) {
        const int next = (m_player + ahead) % players();
        if (!m_seats[next].retired) {
            m_player = next;
            return;
        }
    }
}

QString Game::expected(const QString& actions)
{
    //: %1 is a list of commands, which stay in English
    return tr("That is not possible now. The choices are: %1.").arg(actions);
}

} // namespace fairground

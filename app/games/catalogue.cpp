#include "games/catalogue.h"

#include "games/darts/darts.h"
#include "games/doors/doors.h"
#include "games/millionaire/millionaire.h"

namespace fairground {

const QList<GameKind>& gameKinds()
{
    static const QList<GameKind> kinds{doorsKind(), dartsKind(), millionaireKind()};
    return kinds;
}

QStringList gameIds()
{
    QStringList ids;
    for (const GameKind& kind : gameKinds())
        ids.append(kind.id);
    return ids;
}

const GameKind* findGameKind(const QString& id)
{
    const qsizetype index = gameIds().indexOf(id);
    return index < 0 ? nullptr : &gameKinds()[index];
}

QString unknownGame(const QString& id)
{
    return QCoreApplication::translate("Game", "There is no game “%1”. The choices are: %2.")
        .arg(excerpt(id), gameIds().join(", "));
}

Problems obstacles(const GameKind& kind, const GameSetup& setup)
{
    Problems problems = errorsAmong(kind.check(setup.pack));
    if (kind.needsQuestions && setup.playable.isEmpty()) {
        problems.prepend({{},
                          QCoreApplication::translate(
                              "Game", "This pack has no question that can be played. Choose another pack.")});
    }
    return problems;
}

} // namespace fairground

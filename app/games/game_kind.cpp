#include "games/game_kind.h"
#include "games/game_list.h"

namespace fairground {

const QList<GameKind>& gameKinds()
{
    static const auto kinds =
        std::apply([](const auto&... numbers) { return QList<GameKind>{numbers.kind()...}; }, GameList());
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

QString questionGame()
{
    return std::find_if(gameKinds().begin(), gameKinds().end(), std::mem_fn(&GameKind::asksQuestions))->id;
}

} // namespace fairground

#include "session/move_text.h"
#include "session/session.h"

namespace fairground {
namespace {

/// In the order of `Command`.
QStringList commandVerbs(const GameKind& game)
{
    return {"next", "pass", "timeout", "skip", "finish", game.stopVerb, "undo", "redo"};
}

QList<qint64> numbersOf(const Move& move)
{
    using Numbers = QList<qint64>;
    return std::visit(
        Overloaded{[](const UseLifeline& use) { return Numbers(use.hands.begin(), use.hands.end()); },
                   [](const GameMove& own) { return own.number > 0 ? Numbers{own.number} : Numbers(); },
                   [](const SetScore& set) {
                       return Numbers{set.team + 1, set.score};
                   },
                   [](const SetStep& set) {
                       return Numbers{set.team + 1, set.step};
                   },
                   [](const SetClock& set) { return Numbers{set.seconds}; },
                   [](const auto& /*other*/) { return Numbers(); }},
        move);
}

std::optional<Move> moveWithNumbers(const QString& verb, const QList<int>& numbers, const GameKind& game)
{
    if (const qsizetype command = commandVerbs(game).indexOf(verb); command >= 0 && numbers.isEmpty())
        return static_cast<Command>(command);
    for (const Lifeline lifeline : {Lifeline::Fifty, Lifeline::Search, Lifeline::Audience}) {
        if (verb == nameOf(lifeline) && numbers.isEmpty() == (lifeline != Lifeline::Audience))
            return UseLifeline{lifeline, numbers};
    }
    for (int action = 0; action < game.moves.size(); ++action) {
        if (verb == game.moves[action].verb && numbers.size() == (game.moves[action].numbered ? 1 : 0))
            return GameMove{action, numbers.value(0)};
    }
    if (verb == u"step" && numbers.size() == 2 && numbers[0] > 0)
        return SetStep{numbers[0] - 1, numbers[1]};
    if (verb == u"clock" && numbers.size() == 1)
        return SetClock{numbers[0]};
    return std::nullopt;
}

} // namespace

QString verbOf(const Move& move, const GameKind& game)
{
    return std::visit(
        Overloaded{[&](Command command) { return commandVerbs(game).at(static_cast<int>(command)); },
                   [](const Answer& /*answer*/) { return QString("answer"); },
                   [](const UseLifeline& use) { return nameOf(use.lifeline); },
                   [&](const GameMove& own) { return game.moves.value(own.action).verb; },
                   [](const SetScore& /*set*/) { return QString("score"); },
                   [](const SetStep& /*set*/) { return QString("step"); },
                   [](const SetClock& /*set*/) { return QString("clock"); }},
        move);
}

QString textOf(const Move& move, const Session& session)
{
    QString line = verbOf(move, session.kind());
    if (const auto* answer = std::get_if<Answer>(&move))
        line += u' ' + responseText(session.turn().prompt, answer->response);
    for (const qint64 number : numbersOf(move))
        line += u' ' + QString::number(number);
    return line;
}

std::optional<Move> parseMove(const QString& line, const Session& session)
{
    QStringList words = line.simplified().split(u' ');
    const QString verb = words.takeFirst().toLower();
    if (verb == u"answer") {
        const std::optional<Response> response = parseResponse(session.turn().prompt, words.join(u' '));
        return response ? std::optional<Move>(Answer{*response}) : std::nullopt;
    }
    bool isNumber = !verb.isEmpty();
    if (verb == u"score" && words.size() == 2 && words[0].toInt() > 0) {
        const Amount score = words[1].toLongLong(&isNumber);
        return isNumber ? std::optional<Move>(SetScore{words[0].toInt() - 1, score}) : std::nullopt;
    }
    QList<int> numbers;
    while (isNumber && !words.isEmpty())
        numbers.append(words.takeFirst().toInt(&isNumber));
    return isNumber ? moveWithNumbers(verb, numbers, session.kind()) : std::nullopt;
}

} // namespace fairground

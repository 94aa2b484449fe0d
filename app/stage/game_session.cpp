#include "stage/game_session.h"

#include "classes/poll.h"
#include "core/direction.h"
#include "games/millionaire/asking.h"
#include "typeset/formula_texts.h"

namespace fairground {

GameSession::GameSession(MatchFile file, VoteLog voteLog, QObject* parent)
    : QObject(parent), m_file(std::move(file)), m_votes(std::move(voteLog)), m_history(m_file.history()),
      m_shownMatch(m_file.match()), m_state(matchState(m_history, m_wording)), m_shown(m_state),
      m_saver({&m_votes.journal(), &m_file.journal()})
{
    connect(&m_saver, &JournalSaver::progressed, this, &GameSession::followSaver);
    m_clock.setInterval(1000);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, &GameSession::tick);
    // Hundreds of votes in a second redraw the count ten times.
    m_counting.setInterval(100);
    m_counting.setSingleShot(true);
    connect(&m_counting, &QTimer::timeout, this, &GameSession::turnoutChanged);
    // The first time is when the StageController gives the wording.
    connect(this, &GameSession::stateChanged, this, [this] {
        prepareFormulas(match().upcoming(), match().pack().translationFor(m_wording.language));
    });
    sealIfShown();
    m_saver.request();
}

bool GameSession::act(const QString& line)
{
    static const QStringList corrections{"undo", "redo", "score", "step", "clock"};
    const Move move = Move::parse(line);
    if (!m_pending.isEmpty() && !corrections.contains(move.verb))
        return false;
    if (const Refusal refusal = m_file.apply(move)) {
        emit refused(*refusal);
        return false;
    }
    m_pending.append({move.verb, m_file.history(), m_file.bytes().size()});
    m_saver.request();
    emit taken();
    if (unsaved())
        followSaver();
    return true;
}

void GameSession::followSaver()
{
    while (!m_pending.isEmpty() &&
           (m_pending.first().fileSize <= m_file.journal().savedSize() || unsaved())) {
        const Pending move = m_pending.takeFirst();
        emit moving(move.verb);
        m_history = move.after;
        m_state = matchState(m_history, m_wording);
        emit stateChanged();
        emit moved();
        windClock();
    }
    if (const std::optional<FileFault>& fault = m_saver.fault();
        !std::exchange(m_warned, unsaved()) && fault) {
        // Once the move is on the stage, which closes what was open for the question before.
        QMetaObject::invokeMethod(
            this, [this, reason = fault->message] { emit saveFailed(reason); }, Qt::QueuedConnection);
    }
    emit saveProgressed();
}

void GameSession::close()
{
    setHeld(true);
    m_saver.disconnect(this);
    m_saver.close();
}

void GameSession::correct(int team, double value)
{
    const bool climbs = match().plays("millionaire");
    act(Move{climbs ? "step" : "score", {team, qRound64(climbs ? value : value * amountScale)}}.text());
}

void GameSession::nudge(int team, int direction)
{
    const Match::Standing standing = latestMatch().standings().value(team - 1);
    const double now = match().plays("millionaire") ? standing.climbed : inUnits(standing.score);
    correct(team, now + direction * scenery()["nudge"].toDouble());
}

void GameSession::correctInWords(int team, const QString& typed)
{
    // Digits of any script, as a keyboard for another language may give them.
    QString text = withoutDirectionMarks(typed).simplified().remove(u' ');
    for (QChar& character : text) {
        if (character.isDigit())
            character = QChar(QLocale().zeroDigit().front().unicode() + character.digitValue());
    }
    bool isNumber = false;
    const double value = QLocale().toDouble(text, &isNumber);
    if (isNumber && qAbs(value) <= limits::amount)
        correct(team, value);
    else
        emit refused(tr("“%1” is not a score. Type a plain number.").arg(typed));
}

void GameSession::noteVotes()
{
    m_saver.request();
    countSoon();
}

void GameSession::setPresent(const QString& key, bool present)
{
    if (present)
        m_present.insert(key);
    else
        m_present.remove(key);
    countSoon();
}

void GameSession::countSoon()
{
    if (!m_counting.isActive())
        m_counting.start();
}

QJsonObject GameSession::turnout() const
{
    return describe(turnoutOf(m_shownMatch, m_votes, m_present));
}

bool GameSession::closeQuestion()
{
    // While the stage is behind, the votes for a steal or a next question are not those that the teacher
    // sees.
    const std::optional<int> position = teamAnswer(match(), m_votes);
    return position && ballotOf(match()) == ballotOf(m_shownMatch) &&
           act(Move{"answer", {*position + 1}}.text());
}

void GameSession::askAudience(const QList<int>& hands)
{
    Move move{audienceLifeline};
    const QList<int> votes = turnoutOf(match(), m_votes).audience;
    QList<int> inPackOrder(votes.size());
    for (qsizetype position = 0; position < votes.size(); ++position) {
        move.numbers.append(qMin(Match::mostHands, votes[position] + hands.value(position)));
        inPackOrder[match().turn().order[position]] = votes[position];
    }
    if (const Ballot ballot = ballotOf(match()); act(move.text()) && !m_votes.pupils().isEmpty()) {
        m_votes.noteAudience(ballot, inPackOrder);
        noteVotes();
    }
}

void GameSession::sealIfShown()
{
    const Match::Phase phase = m_shownMatch.phase();
    if (phase != Match::Phase::Ask && phase != Match::Phase::Over && !m_votes.pupils().isEmpty()) {
        m_votes.seal(ballotOf(m_shownMatch));
        noteVotes();
    }
}

void GameSession::reveal()
{
    m_shown = m_state;
    m_shownMatch = match();
    sealIfShown();
    emit shownChanged();
    emit turnoutChanged();
}

QString GameSession::searchAddress() const
{
    return fairground::searchAddress(m_shown["question"].toObject(), m_wording);
}

void GameSession::reword(const Wording& wording)
{
    m_wording = wording;
    const bool revealed = m_shown == m_state;
    m_state = matchState(m_history, m_wording);
    emit sceneryChanged();
    emit stateChanged();
    if (revealed)
        reveal();
}

void GameSession::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) == paused)
        return;
    windClock();
    emit pausedChanged();
}

void GameSession::setHeld(bool held)
{
    if (std::exchange(m_held, held) != held)
        windClock();
}

void GameSession::windClock()
{
    // After an undo the teacher is putting something right, and a timeout would end the chance to redo.
    if (m_paused || m_held || m_history.canRedo() || secondsLeft() == 0 ||
        match().phase() != Match::Phase::Ask)
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();
    emit clockChanged();
}

void GameSession::tick()
{
    if (!m_pending.isEmpty())
        return;
    // The match refuses a clock move of zero seconds, so a refusal here means that time is up.
    if (m_file.apply({"clock", {secondsLeft() - 1}})) {
        if (!closeQuestion())
            act("timeout");
        return;
    }
    m_history = m_file.history();
    m_saver.request();
    emit clockChanged();
}

} // namespace fairground

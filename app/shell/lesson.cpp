#include "shell/lesson.h"

#include "classroom/poll.h"
#include "core/direction.h"
#include "formats/typeset/formula_texts.h"
#include "games/millionaire/asking.h"

namespace fairground {

Lesson::Lesson(MatchFile file, Roll roll, QObject* parent)
    : QObject(parent), m_file(std::move(file)), m_roll(std::move(roll)), m_shownMatch(m_file.match()),
      m_state(matchState(m_file.history(), m_wording)), m_shown(m_state)
{
    m_clock.setInterval(1000);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, &Lesson::tick);
    // Hundreds of votes in a second redraw the count ten times.
    m_counting.setInterval(100);
    m_counting.setSingleShot(true);
    connect(&m_counting, &QTimer::timeout, this, &Lesson::turnoutChanged);
    // The first time is when the Fair gives the wording.
    connect(this, &Lesson::stateChanged, this, [this] {
        prepareFormulas(match().upcoming(), match().pack().translationFor(m_wording.language));
    });
    sealIfShown();
}

bool Lesson::act(const QString& line)
{
    const Move move = Move::parse(line);
    if (const Refusal refusal = m_file.apply(move)) {
        emit refused(*refusal);
        return false;
    }
    emit moving(move.verb);
    save();
    m_state = matchState(m_file.history(), m_wording);
    emit stateChanged();
    emit moved();
    windClock();
    return true;
}

void Lesson::correct(int team, double value)
{
    const bool climbs = match().plays("millionaire");
    act(Move{climbs ? "step" : "score", {team, qRound64(climbs ? value : value * amountScale)}}.text());
}

void Lesson::correctInWords(int team, const QString& typed)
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

void Lesson::noteRoll()
{
    noteFault(m_roll.save());
    if (!m_counting.isActive())
        m_counting.start();
}

QJsonObject Lesson::turnout() const
{
    return describe(turnoutOf(m_shownMatch, m_roll));
}

bool Lesson::closeQuestion()
{
    // While the stage is behind, the votes for a steal or a next question are not those that the teacher
    // sees.
    const std::optional<int> position = teamAnswer(match(), m_roll);
    return position && ballotOf(match()) == ballotOf(m_shownMatch) &&
           act(Move{"answer", {*position + 1}}.text());
}

void Lesson::askAudience(const QList<int>& hands)
{
    Move move{audienceLifeline};
    for (const int votes : turnoutOf(match(), m_roll).audience)
        move.numbers.append(qMin(Match::mostHands, votes + hands.value(move.numbers.size())));
    act(move.text());
}

void Lesson::sealIfShown()
{
    if (m_shownMatch.phase() != Match::Phase::Ask && !m_roll.pupils().isEmpty()) {
        m_roll.seal(ballotOf(m_shownMatch));
        noteRoll();
    }
}

void Lesson::save()
{
    m_unsaved = false;
    noteFault(m_file.save());
    noteFault(m_roll.save());
}

void Lesson::noteFault(const std::optional<FileFault>& fault)
{
    m_unsaved = m_unsaved || fault.has_value();
    if (fault && !std::exchange(m_warned, true)) {
        // Once the move is on the stage, which closes what was open for the question before.
        QMetaObject::invokeMethod(
            this, [this, reason = fault->message] { emit saveFailed(reason); }, Qt::QueuedConnection);
    }
}

void Lesson::reveal()
{
    m_shown = m_state;
    m_shownMatch = match();
    sealIfShown();
    emit shownChanged();
    emit turnoutChanged();
}

QString Lesson::searchAddress() const
{
    return fairground::searchAddress(m_shown["question"].toObject(), m_wording);
}

void Lesson::reword(const Wording& wording)
{
    m_wording = wording;
    const bool revealed = m_shown == m_state;
    m_state = matchState(m_file.history(), m_wording);
    emit sceneryChanged();
    emit stateChanged();
    if (revealed)
        reveal();
}

void Lesson::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) == paused)
        return;
    windClock();
    emit pausedChanged();
}

void Lesson::setHeld(bool held)
{
    if (std::exchange(m_held, held) != held)
        windClock();
}

void Lesson::windClock()
{
    // After an undo the teacher is putting something right, and a timeout would end the chance to redo.
    if (m_paused || m_held || m_file.history().canRedo() || secondsLeft() == 0 ||
        match().phase() != Match::Phase::Ask)
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();
    emit clockChanged();
}

void Lesson::tick()
{
    // The clock takes no zero.
    if (m_file.apply({"clock", {secondsLeft() - 1}})) {
        if (!closeQuestion())
            act("timeout");
        return;
    }
    save();
    emit clockChanged();
}

} // namespace fairground

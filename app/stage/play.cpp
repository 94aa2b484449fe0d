#include "stage/play.h"

#include "games/millionaire/asking.h"
#include "typeset/formula_texts.h"

namespace fairground {

Play::Play(const GameKind& kind, const GameSetup& setup, Wording wording, QObject* parent)
    : QObject(parent), m_kind(kind), m_wording(std::move(wording)), m_game(kind.start(setup)),
      m_state(m_game->state(m_wording)), m_shown(m_state)
{
    const auto prepare = [this, pack = setup.pack] {
        prepareFormulas(m_game->upcoming(), pack.translationFor(m_wording.language));
    };
    prepare();
    connect(this, &Play::stateChanged, this, prepare);
}

bool Play::act(const QString& action)
{
    if (const Refusal refusal = m_game->apply(Action::parse(action))) {
        emit refused(*refusal);
        return false;
    }
    m_state = m_game->state(m_wording);
    emit acted();
    emit stateChanged();
    return true;
}

void Play::reveal()
{
    m_shown = m_state;
    emit shownChanged();
}

QString Play::searchAddress() const
{
    return fairground::searchAddress(m_shown["question"].toObject(), m_wording);
}

void Play::reword(const Wording& wording)
{
    m_wording = wording;
    const bool revealed = m_shown == m_state;
    m_state = m_game->state(m_wording);
    emit sceneryChanged();
    emit stateChanged();
    if (revealed)
        reveal();
}

void Play::setBest(Amount best, bool isNew)
{
    m_best = inUnits(best);
    m_newBest = isNew;
    emit bestChanged();
}

} // namespace fairground

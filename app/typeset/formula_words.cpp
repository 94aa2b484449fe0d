#include "typeset/formula_words.h"

#include "core/formula_spans.h"
#include "typeset/formula_texts.h"
#include "typeset/typesetter.h"

namespace fairground {

FormulaWords::FormulaWords(QObject* parent) : QObject(parent)
{
    connect(
        &Typesetter::shared(), &Typesetter::progressed, this,
        [this] {
            if (std::exchange(m_waiting, false)) {
                ++m_revision;
                emit revised();
            }
        },
        Qt::QueuedConnection);
}

bool FormulaWords::areIn(const QString& text)
{
    return !findFormulas(text).isEmpty();
}

QString FormulaWords::of(const QString& text, int /*revision*/)
{
    return withFormulasAsText(text, [this](const FormulaRequest& order) {
        // Not urgent, since the drawing is usually queued already and gives the words too.
        FormulaPointer formula = fetch::next(order);
        m_waiting = m_waiting || !formula;
        return formula;
    });
}

} // namespace fairground

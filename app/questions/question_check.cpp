#include "questions/question_check.h"
#include "core/formula_spans.h"

namespace fairground {

void QuestionCheck::checkShown(const Text& text, const QString& picture, const Place& where, int fitting)
{
    const qsizetype length = text.own.size() <= fitting && text.translations.isEmpty() ? 0 : text.longest();
    if (isBlank(text.own) && picture.isEmpty() && text.translations.isEmpty()) {
        problems.append(
            {where.at("text"), Validation::tr("There is no text. Write some, or add a picture.")});
    } else if (isBlank(text.own) && picture.isEmpty()) {
        problems.append(
            {where.at("text"),
             Validation::tr("There is no text in the pack's language (%1). Write some, or add a picture.")
                 .arg(language)});
    } else if (length > limits::textLength) {
        problems.append({where.at("text"),
                         Validation::tr("The text is longer than the limit of %Ln character(s). Shorten it.",
                                        nullptr, limits::textLength)});
    } else if (length > fitting && findFormulas(text.own).isEmpty()) {
        problems.append(
            {where.at("text"),
             Validation::tr("The text may have to scroll on a projector. Keep it to %Ln character(s).",
                            nullptr, fitting),
             Problem::Severity::Warning});
    }
    if (const QString fault = picture.isEmpty() ? picture : pictureFault(picture); !fault.isEmpty())
        problems.append({where.at("picture"), fault});
}

} // namespace fairground

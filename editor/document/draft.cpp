#include "editor/document/draft.h"

#include "pack/pack_file.h"

#include <numeric>

namespace fairground {

SharedQuestion makeSharedQuestion(Question question, const QString& language)
{
    const qint64 bytes = writtenSize(question, language);
    return std::make_shared<SizedQuestion>(SizedQuestion{std::move(question), bytes});
}

Draft Draft::of(Pack pack)
{
    Draft draft;
    draft.questions.reserve(pack.questions.size());
    for (Question& question : std::exchange(pack.questions, {}))
        draft.questions.append(makeSharedQuestion(std::move(question), pack.language));
    draft.properties = std::move(pack);
    return draft;
}

Pack Draft::toPack() const
{
    Pack pack = properties;
    pack.questions.reserve(questions.size());
    for (const SharedQuestion& shared : questions)
        pack.questions.append(shared->question);
    return pack;
}

Rows rowsFrom(qsizetype first, qsizetype count)
{
    Rows rows(count);
    std::iota(rows.begin(), rows.end(), static_cast<int>(first));
    return rows;
}

} // namespace fairground

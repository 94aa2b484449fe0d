#include "games/millionaire/asking.h"

#include "questions/search.h"

#include <QJsonArray>

namespace fairground {

QJsonObject describeQuestion(const Pack& pack, int index, const QList<int>& order, const QList<int>& removed,
                             const Wording& wording)
{
    const Question& question = pack.questions[index];
    const QString translation = pack.translationFor(wording.language);
    QJsonArray options;
    QJsonArray optionPictures;
    qsizetype right = 0;
    for (const int option : order) {
        options.append(question.options[option].text.in(translation));
        optionPictures.append(question.options[option].picture);
        if (question.options[option].right)
            right = options.size();
    }
    QJsonArray gone;
    for (const int position : removed)
        gone.append(position + 1);
    return {{"number", index + 1},
            {"text", question.text.in(translation)},
            {"language", shownLanguage(pack, question, wording.language)},
            {"picture", question.picture},
            {"options", options},
            {"optionPictures", optionPictures},
            {"right", right},
            {"removed", gone},
            {"explanation", question.explanation.in(translation)},
            {"hint", question.hint.in(translation)},
            {"keywords", searchKeywords(pack, question, wording.language)},
            {"topic", question.topic.in(translation)}};
}

QString searchAddress(const QJsonObject& question, const Wording& wording)
{
    return searchUrl(question["keywords"].toString(), wording.searchEngine, question["language"].toString())
        .toString(QUrl::FullyEncoded);
}

} // namespace fairground

#include "formats/text/exported_words.h"

#include "core/size_limits.h"
#include "core/translation.h"
#include "formats/import.h"
#include "formats/text/vocabulary.h"

#include <QHash>

namespace fairground {
namespace {

QHash<QString, QString> exportedWords()
{
    QHash<QString, QString> words;
    for (const QString& language : shippedLanguages()) {
        for (const char* english :
             {"Question", "Right answer (letter)", "Explanation", "Hint", "Topic", "Difficulty", "Keywords",
              "Credit", "Question type", "Easy", "Medium", "Hard"})
            words.insert(folded(translationInto(language, "Columns", english)), english);
        const QString option = translationInto(language, "Columns", "Option %1");
        for (int at = 0; at < limits::options.most && !option.isEmpty(); ++at)
            words.insert(folded(option.arg(columnName(at))), "Option " + columnName(at));
    }
    words.remove({});
    return words;
}

} // namespace

QString englishForExportedWord(const QString& text)
{
    static const QHash<QString, QString> words = exportedWords();
    return text.size() > 60 ? QString() : words.value(folded(text));
}

} // namespace fairground

#pragma once

#include "formats/writers.h"

namespace fairground {

struct ExportJob {
    const Pack& pack;
    Progress& progress;
    QString language = {};          ///< As `Text::in` takes it.
    QList<Question> questions = {}; ///< Those that fit, with that language's texts as their own.
    Export result = {};

    /// Notes the progress. False once the writer should stop.
    bool goOn(qsizetype done)
    {
        progress.percent = static_cast<int>(100 * done / qMax(questions.size(), qsizetype{1}));
        return !progress.cancelled;
    }
};

void writeXlsx(ExportJob& job);
void writeCsv(ExportJob& job);
void writeKahoot(ExportJob& job);
void writeGift(ExportJob& job);
void writeAiken(ExportJob& job);
void writeMoodleXml(ExportJob& job);
void writePdf(ExportJob& job);

[[nodiscard]] QString unfitForKahoot(const Question& question);

/// Whether the options are just “True” and “False”, in English or in the user's language.
[[nodiscard]] bool isTrueOrFalse(const Question& question);

} // namespace fairground

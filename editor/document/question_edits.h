#pragma once

#include "editor/document/document.h"

// The edits of a pack's questions. Each is one step to undo, and returns false if it is refused.
namespace fairground {

/// How many options the editor offers a question that has fewer.
constexpr int usualOptions = 4;

using QuestionEdit = std::function<void(Question&)>;

/// The editor always offers one more question, in the row after the last, and more options than a
/// question has. Neither is in the pack until something is written in it, so no blank ones are left over.
///
/// This gives the question of any such row. A new one takes its topic and difficulty from the last.
[[nodiscard]] Question questionOrNew(const Document& document, int row);

/// Adds blank options up to this one if need be.
[[nodiscard]] Option& optionAt(Question& question, int index);
void markRight(Question& question, int index);

/// The text that a place of a question names.
[[nodiscard]] Text& textAt(Question& question, const Place& place);

/// The id of the picture of the question, or of its option if `place` names one.
[[nodiscard]] QString& pictureAt(Question& question, const Place& place);

bool editQuestions(Document& document, const Rows& rows, const EditInfo& intent, const QuestionEdit& edit);
bool writeText(Document& document, const Place& place, const QString& language, const QString& text);
bool setRightOption(Document& document, int row, int option);
bool setDifficulty(Document& document, const Rows& rows, std::optional<Difficulty> difficulty);

bool setTopic(Document& document, const Rows& rows, const Text& topic);

/// For a topic that is being typed. One that is only corrected keeps its translations.
bool writeTopic(Document& document, int row, const Text& topic);

/// Empty data takes the picture away.
bool setPicture(Document& document, const Place& place, const QByteArray& data);

bool removeQuestions(Document& document, const Rows& rows);
bool duplicateQuestions(Document& document, const Rows& rows);

/// Gathers the questions in front of the one that is now in row `before`.
bool moveQuestions(Document& document, const Rows& rows, int before);

/// A pack of these questions, with their pictures and language.
[[nodiscard]] Pack extractQuestions(const Document& document, const Rows& rows);
bool insertQuestions(Document& document, const Pack& source, int before);

/// Adds them at the end. A pack with no questions yet also takes the source's title, and its credit and
/// licence with their language.
bool addImported(Document& document, const Pack& source);

/// Texts that have a translation into the new language swap with it. The rest stay as they are.
bool setPackLanguage(Document& document, const QString& tag);

} // namespace fairground

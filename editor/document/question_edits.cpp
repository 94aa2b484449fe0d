#include "editor/document/question_edits.h"

#include "editor/document/texts.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

#include <algorithm>

namespace fairground {
namespace {

struct Edits {
    Q_DECLARE_TR_FUNCTIONS(Edits)
};

Place placeOf(const Rows& rows, const char* field = "")
{
    return {Place::Part::Question, rows.value(0), -1, field};
}

QList<PlacedCard> cardsIn(const Document& document, const Rows& rows)
{
    QList<PlacedCard> cards;
    for (const int row : rows)
        cards.append({row, document.draft().cards[row]});
    return cards;
}

QList<PlacedCard> placedFrom(qsizetype first, QList<PlacedCard> cards)
{
    for (PlacedCard& placed : cards)
        placed.row = static_cast<int>(first++);
    return cards;
}

/// The id that the picture has in the pack afterwards: `id`, unless another picture has that.
QString addPicture(Pack& pack, const QString& id, const Picture& picture)
{
    QString free = id;
    for (int number = 2; pack.pictures.value(free, picture).data != picture.data; ++number)
        free = id + u'-' + QString::number(number);
    if (!pack.pictures.contains(free))
        pack.pictures.insert(free, picture);
    return free;
}

QString newQuestionId()
{
    return QString::number(QRandomGenerator::system()->generate64(), 36);
}

/// An id that comes from the content is stored only while the content is another.
void keepId(const Question& before, Question& after)
{
    after.id = idOf(before);
    if (after.id == contentId(after))
        after.id.clear();
}

Change editing(const Document& document, const Rows& rows, const QuestionEdit& edit)
{
    Change change = document.startChange();
    for (const int row : rows) {
        const Question before = questionOrNew(document, row);
        Question after = before;
        edit(after);
        for (QList<Option>& options = choiceOf(after).options;
             !options.isEmpty() && options.constLast() == Option{};)
            options.removeLast();
        if (after == before)
            continue;
        if (row < document.count()) {
            keepId(before, after);
            change.out.append({row, document.draft().cards[row]});
        } else {
            after.id = newQuestionId();
        }
        change.in.append({row, makeCard(after, document.head().language)});
    }
    return change;
}

} // namespace

Question questionOrNew(const Document& document, int row)
{
    if (row < document.count())
        return document.question(row);
    Question fresh;
    if (document.count() > 0) {
        fresh.topic = document.question(document.count() - 1).topic;
        fresh.difficulty = document.question(document.count() - 1).difficulty;
    }
    return fresh;
}

Option& optionAt(Question& question, int index)
{
    if (index >= choiceOf(question).options.size())
        choiceOf(question).options.resize(index + 1);
    return choiceOf(question).options[index];
}

void markRight(Question& question, int index)
{
    for (Option& option : choiceOf(question).options)
        option.right = false;
    if (index >= 0)
        optionAt(question, index).right = true;
}

Text& textAt(Question& question, const Place& place)
{
    static const QMap<QString, Text Question::*> fields{{"explanation", &Question::explanation},
                                                        {"hint", &Question::hint},
                                                        {"keywords", &Question::keywords},
                                                        {"topic", &Question::topic},
                                                        {"credit", &Question::credit}};
    return place.inner >= 0 ? optionAt(question, place.inner).text
                            : question.*fields.value(place.field, &Question::text);
}

QString& pictureAt(Question& question, const Place& place)
{
    return place.inner >= 0 ? optionAt(question, place.inner).picture : question.picture;
}

bool editQuestions(Document& document, const Rows& rows, const EditInfo& intent, const QuestionEdit& edit)
{
    return document.commit(intent, editing(document, rows, edit));
}

bool writeText(Document& document, const Place& place, const QString& language, const QString& text)
{
    return editQuestions(document, {place.index}, EditInfo::typing(place),
                         [&](Question& question) { textAt(question, place).write(language, text); });
}

bool setRightOption(Document& document, int row, int option)
{
    return editQuestions(document, {row},
                         {//: The name of an edit, after "Undo" or "Redo"
                          Edits::tr("marking the right answer"), placeOf({row}, "right")},
                         [&](Question& question) { markRight(question, option); });
}

bool setDifficulty(Document& document, const Rows& rows, std::optional<Difficulty> difficulty)
{
    //: The name of an edit, after "Undo" or "Redo"
    return editQuestions(document, rows, {Edits::tr("changing the difficulty"), placeOf(rows, "difficulty")},
                         [&](Question& question) { question.difficulty = difficulty; });
}

bool setTopic(Document& document, const Rows& rows, const Text& topic)
{
    //: The name of an edit, after "Undo" or "Redo"
    return editQuestions(document, rows, {Edits::tr("changing the topic"), placeOf(rows, "topic")},
                         [&](Question& question) { question.topic = topic; });
}

bool writeTopic(Document& document, int row, const Text& topic)
{
    return editQuestions(document, {row}, EditInfo::typing(placeOf({row}, "topic")), [&](Question& question) {
        const bool corrected = topic.translations.isEmpty() && topic.own.size() > 1;
        question.topic = {topic.own, corrected ? question.topic.translations : topic.translations};
    });
}

bool setPicture(Document& document, const Place& place, const QByteArray& data)
{
    Pack head = document.head();
    const QByteArray hash = QCryptographicHash::hash(data, QCryptographicHash::Sha256).first(5).toHex();
    const QString id = data.isEmpty() ? QString() : addPicture(head, QString::fromLatin1(hash), {data});
    Change change =
        editing(document, {place.index}, [&](Question& question) { pictureAt(question, place) = id; });
    change.headAfter = head;
    //: The name of an edit, after "Undo" or "Redo"
    return document.commit({Edits::tr("changing the picture"), place.at("picture")}, change);
}

bool removeQuestions(Document& document, const Rows& rows)
{
    Change change = document.startChange();
    change.out = cardsIn(document, rows);
    //: The name of an edit, after "Undo" or "Redo"
    return document.commit({Edits::tr("deleting questions"), placeOf(rows)}, change);
}

bool duplicateQuestions(Document& document, const Rows& rows)
{
    if (rows.isEmpty())
        return true;
    Change change = document.startChange();
    change.in = placedFrom(rows.last() + 1, cardsIn(document, rows));
    for (PlacedCard& placed : change.in) {
        Question copy = placed.card->question;
        copy.id = newQuestionId();
        placed.card = makeCard(copy, document.head().language);
    }
    //: The name of an edit, after "Undo" or "Redo"
    return document.commit({Edits::tr("duplicating questions"), placeOf(rows)}, change);
}

bool moveQuestions(Document& document, const Rows& rows, int before)
{
    Change change = document.startChange();
    change.out = cardsIn(document, rows);
    const qsizetype ahead = std::lower_bound(rows.begin(), rows.end(), before) - rows.begin();
    change.in = placedFrom(before - ahead, change.out);
    //: The name of an edit, after "Undo" or "Redo"
    return document.commit({Edits::tr("moving questions"), placeOf(rows)}, change);
}

Pack extractQuestions(const Document& document, const Rows& rows)
{
    Pack pack;
    pack.language = document.head().language;
    for (const int row : rows) {
        pack.questions.append(document.question(row));
        for (const QString& id : picturesOf(document.question(row))) {
            if (document.head().pictures.contains(id))
                pack.pictures.insert(id, document.head().pictures[id]);
        }
    }
    return pack;
}

namespace {

void bringQuestions(Change& change, const Pack& source, int before, bool besideOthers)
{
    const QString language = change.headAfter.language;
    const auto adapt = [&](Text& text) { changeOwnLanguage(text, source.language, language); };
    Pack adapted = source;
    forEachHeadText(adapted, adapt);
    const auto bringOver = [&](QString& id) {
        if (adapted.pictures.contains(id))
            id = addPicture(change.headAfter, id, adapted.pictures.value(id));
    };
    for (Question question : source.questions) {
        forEachText(question, adapt);
        bringOver(question.picture);
        forEachAnswerPart(question, [&](Text& /*text*/, QString& picture) { bringOver(picture); });
        // It may be a copy of a question that is here.
        if (besideOthers)
            question.id = newQuestionId();
        change.in.append({before + static_cast<int>(change.in.size()), makeCard(question, language)});
    }
}

} // namespace

bool insertQuestions(Document& document, const Pack& source, int before)
{
    Change change = document.startChange();
    bringQuestions(change, source, before, document.count() > 0);
    //: The name of an edit, after "Undo" or "Redo"
    return document.commit({Edits::tr("pasting questions"), placeOf({before})}, change);
}

bool addImported(Document& document, const Pack& source)
{
    Change change = document.startChange();
    if (Pack& head = change.headAfter; document.count() == 0) {
        if (head.title.isEmpty())
            head.title.own = source.title.own;
        if (head.credit.isEmpty() && head.licence.isEmpty() && !source.licence.isEmpty()) {
            head.language = source.language;
            head.credit = source.credit;
            head.licence = source.licence;
        }
    }
    bringQuestions(change, source, document.count(), document.count() > 0);
    //: The name of an edit, after "Undo" or "Redo"
    return document.commit({Edits::tr("importing questions"), placeOf({document.count()})}, change);
}

bool setPackLanguage(Document& document, const QString& tag)
{
    const QString old = document.head().language;
    if (tag == old)
        return true;
    const auto adapt = [&](Text& text) { changeOwnLanguage(text, old, tag); };
    Change change = document.startChange();
    change.headAfter.language = tag;
    forEachHeadText(change.headAfter, adapt);
    // Even a question that keeps its texts may change its size, since the file names their language.
    change.out = cardsIn(document, rowsFrom(0, document.count()));
    for (const PlacedCard& placed : std::as_const(change.out)) {
        Question question = placed.card->question;
        forEachText(question, adapt);
        change.in.append({placed.row, makeCard(question, tag)});
    }
    //: The name of an edit, after "Undo" or "Redo"
    return document.commit({Edits::tr("changing the language"), Place{Place::Part::Pack}.at("language")},
                           change);
}

} // namespace fairground

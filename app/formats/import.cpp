#include "formats/import.h"

#include "core/problem.h"

namespace fairground {
namespace {

struct Columns {
    Q_DECLARE_TR_FUNCTIONS(Columns)
};

QString describeUnit(const Origin& origin)
{
    // No digit grouping, to match the numbers in a spreadsheet or a text editor.
    const QString number = QLocale().toString(origin.number).remove(QLocale().groupSeparator());
    switch (origin.unit) {
    case Origin::Unit::Whole:
        break;
    case Origin::Unit::Line:
        //: A place in an imported file
        return Origin::tr("line %1").arg(number);
    case Origin::Unit::Row:
        //: A place in an imported file
        return Origin::tr("row %1").arg(number);
    case Origin::Unit::Paragraph:
        //: A place in an imported file
        return Origin::tr("paragraph %1").arg(number);
    case Origin::Unit::Question:
        //: A place in an imported file
        return Origin::tr("question %1").arg(number);
    }
    return {};
}

} // namespace

QString Origin::describe() const
{
    const QString place = describeUnit(*this);
    if (part.isEmpty() || place.isEmpty())
        return part + place;
    //: %1 is the name of a sheet or a file, %2 a place in it such as "row 3"
    return tr("%1, %2").arg(part, place);
}

QString ImportMessage::describe() const
{
    const QString where = origin.describe();
    return where.isEmpty() ? why : Problem::tr("%1: %2").arg(where, why);
}

QString columnName(qsizetype column)
{
    const QChar last(static_cast<int>(u'A' + column % 26));
    return column < 26 ? QString(last) : columnName(column / 26 - 1) + last;
}

QString describe(Role role)
{
    switch (role) {
    case Role::Ignore:
        break;
    case Role::Question:
        //: A column of a spreadsheet of questions
        return Columns::tr("Question");
    case Role::Option:
        //: A column of a spreadsheet of questions
        return Columns::tr("Option");
    case Role::Key:
        //: A column whose letter, number or text says which option is right
        return Columns::tr("Answer key");
    case Role::Right:
        //: A column that holds the right option, beside columns of wrong ones
        return Columns::tr("Right option");
    case Role::Tick:
        //: A column that says whether the option beside it is right
        return Columns::tr("Right or wrong");
    case Role::Explanation:
        //: A column of a spreadsheet of questions
        return Columns::tr("Explanation");
    case Role::Hint:
        //: A column of a spreadsheet of questions
        return Columns::tr("Hint");
    case Role::Keywords:
        //: A column: the words that the search lifeline looks up
        return Columns::tr("Keywords");
    case Role::Topic:
        //: A column of a spreadsheet of questions
        return Columns::tr("Topic");
    case Role::Difficulty:
        //: A column of a spreadsheet of questions
        return Columns::tr("Difficulty");
    case Role::Picture:
        //: A column of a spreadsheet of questions
        return Columns::tr("Picture");
    case Role::Credit:
        //: Who made a question, or where it comes from
        return Columns::tr("Credit");
    case Role::Kind:
        //: A column of a spreadsheet of questions
        return Columns::tr("Question type");
    }
    //: A column that the import ignores
    return Columns::tr("Not used");
}

QString describe(KeyKind kind)
{
    switch (kind) {
    case KeyKind::Mixed:
        break;
    case KeyKind::Letter:
        return Columns::tr("The key is the option's letter");
    case KeyKind::Number:
        return Columns::tr("The key counts options from 1");
    case KeyKind::FromZero:
        return Columns::tr("The key counts options from 0");
    case KeyKind::Text:
        return Columns::tr("The key is the answer itself");
    case KeyKind::Mark:
        return Columns::tr("The right option is marked");
    case KeyKind::First:
        return Columns::tr("The first option is right");
    }
    return Columns::tr("Worked out from the cells");
}

} // namespace fairground

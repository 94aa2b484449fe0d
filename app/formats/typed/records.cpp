#include "core/size_limits.h"
#include "formats/sheets/layout.h"
#include "formats/sheets/profile.h"
#include "formats/typed/key_mentions.h"
#include "formats/typed/patterns.h"

#include <QRegularExpression>

namespace fairground {
namespace {

constexpr qsizetype shortestRecord = 4;
constexpr qsizetype longestRecord = limits::options.most + 6;

/// The lines of one question, as positions in the page's.
struct Record {
    qsizetype first = 0;
    qsizetype size = 0;
};
using Records = QList<Record>;

Records recordsStartingAt(const QList<Line>& lines, bool (*starts)(const Line&))
{
    Records records;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (at == 0 || starts(lines[at]))
            records.append({at, 0});
        ++records.last().size;
    }
    records.removeIf([](const Record& record) { return record.size < shortestRecord; });
    return records;
}

/// What is left over is a title or a count at the top.
Records recordsOfSize(const QList<Line>& lines, qsizetype size)
{
    Records records;
    for (qsizetype at = lines.size() % size; at < lines.size(); at += size)
        records.append({at, size});
    return records;
}

/// Nearly every question has the same number of options, and then the right one again. Headings may come
/// between.
Records recordsEndingInRepeat(const QList<Line>& lines, qsizetype size)
{
    Records records;
    for (qsizetype at = size - 1; at < lines.size() && at < 4 * size * (records.size() + 2); ++at) {
        const auto key = lines.cbegin() + at;
        if (std::count_if(key - size + 2, key, [&](const Line& line) { return line.text == key->text; }) !=
                1 ||
            std::any_of(key - size + 2, key, std::mem_fn(&Line::asks)) || key->kind == Line::Kind::Code)
            continue;
        // A question with one option more starts earlier.
        const qsizetype first = at - size + 1;
        const bool longer = first > 0 && lines[first - 1].asks() && !lines[first].asks();
        records.append(longer ? Record{first - 1, size + 1} : Record{first, size});
        at += size - 1;
    }
    return records;
}

/// The length of a name such as “Answer: ” at the start of a line.
qsizetype nameLengthOf(const Line& line)
{
    static const QRegularExpression name(R"(\A(?:\p{L}[\p{L}\d ]{0,29}(?::-?|：|=| ->?)|=>|[>→✅])\s*(?=\S))");
    return name.match(line.text.left(36)).capturedLength();
}

/// What each line of a record holds.
struct Plan {
    QList<Role> roles;
    QList<bool> named; ///< Every record has the same name before it.
    qsizetype firstOption = 0;
    qsizetype options = 0;
    bool byText = false;  ///< The key is an option again.
    bool byHand = false;  ///< A handful of questions is typed by a person, who counts from 1.
    bool settled = false; ///< The key is named and below, so nothing need be rewritten.
};

/// The records as the rows of a table, under the names that they share.
Table tableOf(const QList<Line>& lines, const Records& records, QList<bool>& named)
{
    Table table{{}, QList<Row>(records.size() + 1)};
    for (qsizetype column = 0; column < records[0].size; ++column) {
        const auto nameOf = [&](const Record& record) {
            const Line& line = lines[record.first + column];
            return line.text.left(nameLengthOf(line));
        };
        const QString name = nameOf(records[0]);
        named.append(!name.isEmpty() && std::ranges::all_of(records, [&](const Record& record) {
            return nameIn(nameOf(record)) == nameIn(name);
        }));
        const bool answers =
            named.last() && lines[records[0].first + column].field().kind == Field::Kind::Answer;
        if (named.last())
            table.rows[0].put(column, answers ? "Correct answer"
                                              : QString(name).removeIf([](QChar c) { return c.isDigit(); }));
        for (qsizetype row = 0; row < records.size(); ++row)
            table.rows[row + 1].put(column, lines[records[row].first + column].text.mid(
                                                named.last() ? nameOf(records[row]).size() : 0));
    }
    for (int row = 0; row < table.rows.size(); ++row)
        table.rows[row].number = row + 1;
    return table;
}

/// Whether some line is, in nearly every record, only a label or one of the other lines again.
bool mayHaveKeys(const Table& table)
{
    for (qsizetype column = 1; column < table.width(); ++column) {
        const auto mayBeKey = [&](const Row& row) {
            const QString& cell = row.cell(column);
            return (cell.size() < 11 && labelInKey(cell).value_or(Label{.place = 99}).place < 8) ||
                   row.cells.count(cell) == 2 || (cell.size() < 9 && namesSeveral(cell, 8));
        };
        if (10 * std::count_if(table.rows.cbegin() + 1, table.rows.cend(), mayBeKey) >=
            9 * (table.rows.size() - 1))
            return true;
    }
    return false;
}

/// Whether the options are all of a kind. If a record is really two, or starts in the wrong place, they are
/// not.
bool areAlike(const Table& table, const QList<qsizetype>& options, qsizetype question)
{
    const std::span rows(table.rows.constData() + 1, static_cast<size_t>(table.rows.size() - 1));
    const ColumnProfile first = profileOf(rows, options[0]);
    const double asking = profileOf(rows, question).questionLike;
    return question < 3 && options[0] < question + 4 && std::ranges::all_of(options, [&](qsizetype column) {
               const ColumnProfile profile = profileOf(rows, column);
               return qAbs(profile.numeric - first.numeric) < 0.6 &&
                      profile.questionLike <= qMax(0.35, asking / 2) &&
                      qMax(profile.length, first.length) < 3 * qMin(profile.length, first.length) + 3;
           });
}

/// `delimited` says that gaps or numbers part the records, and not only their size.
std::optional<Plan> planOf(const QList<Line>& lines, const Records& all, bool delimited)
{
    QMap<qsizetype, Records> bySize;
    for (const Record& record : all.mid(0, 100))
        bySize[record.size].append(record);
    if (bySize.isEmpty())
        return std::nullopt;
    const Records usual = *std::max_element(bySize.cbegin(), bySize.cend(),
                                            [](const auto& a, const auto& b) { return a.size() < b.size(); });
    if (usual.size() < (delimited && all.size() < 4 ? 2 : 3) || usual[0].size > longestRecord ||
        3 * usual.size() < qMin(all.size(), qsizetype{100}))
        return std::nullopt;
    Plan plan;
    const Table table = tableOf(lines, usual, plan.named);
    if (!mayHaveKeys(table))
        return std::nullopt;
    const Layout layout = findLayout(table, {.headerRow = 1});
    const QList<qsizetype> options = layout.columns({Role::Option});
    const qsizetype key = layout.roles.indexOf(Role::Key);
    const qsizetype question = layout.roles.indexOf(Role::Question);
    if (layout.confidence == Confidence::None || layout.guessedKey || layout.alternativeKey >= 0 ||
        key < question || options.size() < 2 || options[0] < question ||
        options.last() - options[0] >= options.size())
        return std::nullopt;
    if (!areAlike(table, options, question))
        return std::nullopt;
    const ColumnProfile keys =
        profileOf({table.rows.constData() + 1, static_cast<size_t>(usual.size())}, key);
    const bool called = lines[usual[0].first + key].field().kind == Field::Kind::Answer;
    // A few small numbers may be options, and what never varies may be anything. Named keys below need no
    // help.
    const bool weak =
        keys.distinct * static_cast<double>(usual.size()) < 1.5 ||
        (keys.numeric > 0.9 && keys.length < 1.5 && (plan.named[key] || (!delimited && usual.size() < 6)));
    if (!called && weak)
        return std::nullopt;
    const auto isField = [](const Line& line) { return line.field().kind != Field::Kind::None; };
    const auto record = lines.cbegin() + usual[0].first;
    plan.settled = called && key > options[0] &&
                   (delimited || std::all_of(record + key, record + usual[0].size, isField));
    plan.byText = keys.length > 1.5 && keys.distinct > 0.3 &&
                  10 * std::ranges::count_if(table.rows, [&](const Row& row) {
                      return row.cells.count(row.cell(key)) > 1;
                  }) > 8 * usual.size();
    plan.byHand = all.size() < 5;
    plan.roles = layout.roles;
    plan.firstOption = options[0];
    plan.options = options.size();
    return plan;
}

class RecordWriter {
public:
    RecordWriter(const Plan& plan, QList<Line>& notes) : m_plan(plan), m_notes(notes) {}

    /// Its question, its options and then its named lines. As it was, if it does not fit the plan.
    QList<Line> write(QList<Line> record)
    {
        const qsizetype options = m_plan.options + record.size() - m_plan.roles.size();
        const qsizetype keyColumn = m_plan.roles.indexOf(Role::Key);
        const Line key =
            record.value(keyColumn > m_plan.firstOption ? keyColumn + options - m_plan.options : keyColumn);
        if (options < 2 || (options != m_plan.options && !m_plan.named[keyColumn] && key.text.size() > 8 &&
                            std::ranges::count(record, key.text, &Line::text) < 2))
            return record;
        QList<Line> written;
        QList<Line> fields;
        for (qsizetype at = 0; at < record.size(); ++at) {
            const qsizetype place = at - m_plan.firstOption;
            record[at].afterGap = at == 0;
            if (place < 0 || place >= options)
                addOther(record[at], place < 0 ? at : at - options + m_plan.options, written, fields);
            else
                written.append(record[at]);
        }
        const auto first = written.end() - options;
        const auto hasLabel = [&](const Line& line) {
            return markerOf(line.text).length > 0 && markerOf(line.text).place() == &line - &*first;
        };
        if ((options == m_plan.options || written.first().asks()) &&
            !std::all_of(first, written.end(), hasLabel))
            label({&*first, static_cast<size_t>(options)}, fields.first());
        // One more than usual may be the rest of the question, or of an option.
        first->unsure = options > m_plan.options;
        written.first().afterGap = true;
        return written + fields;
    }

private:
    void label(std::span<Line> options, Line& key) const
    {
        const QString given = key.field().value;
        for (size_t place = 0; place < options.size(); ++place) {
            const QChar letter(u'A' + static_cast<int>(place));
            // An option's text may look like a label.
            if (m_plan.byText && options[place].text == given && given.size() < 3)
                key.replace(0, key.text.size(), QString("Answer: ") + letter);
            options[place].replace(0, 0, letter + QString(") "));
        }
    }

    void addOther(Line line, qsizetype column, QList<Line>& written, QList<Line>& fields)
    {
        const Role role = m_plan.roles[column];
        const bool known = line.field().kind != Field::Kind::None;
        const bool figure = line.text.size() < 5 && line.text.toInt() + line.text.count(u'0') > 0;
        if (role == Role::Key) {
            line.replace(0, m_plan.named[column] ? nameLengthOf(line) : 0,
                         m_plan.named[column] || m_plan.byHand ? "Answer: " : "Answer index: ");
            fields.prepend(line);
        } else if (figure && role != Role::Question) {
            m_notes.append(line);
        } else if (column < m_plan.firstOption && role != Role::Topic && !known) {
            written.append(line);
        } else {
            if (!known)
                line.replace(0, 0, role == Role::Topic ? "Topic: " : "Explanation: ");
            line.afterGap = false;
            fields.append(line);
        }
    }

    const Plan& m_plan;
    QList<Line>& m_notes;
};

bool rewrite(QList<Line>& lines, const Records& records, bool delimited, QList<Line>& notes)
{
    // Where gaps part the questions, no record starts between two.
    const auto startsAtGap = [&](const Record& record) {
        return record.first == 0 || lines[record.first].afterGap;
    };
    if (!delimited && 2 * std::ranges::count(lines, true, &Line::afterGap) > records.size() &&
        !std::ranges::all_of(records, startsAtGap))
        return false;
    // Nor does one hold the next one's number.
    const auto holdsNext = [&](const Record& record) {
        const auto number = lines[record.first].numbering();
        const auto first = lines.cbegin() + record.first;
        return number && std::any_of(first + 3, first + record.size, [&](const Line& line) {
                   return line.numbering().value_or(Numbering()).number == number->number + 1;
               });
    };
    if (2 * std::ranges::count_if(records.mid(0, 50), holdsNext) > qMin(records.size(), qsizetype{50}))
        return false;
    qsizetype covered = 0;
    for (const Record& record : records)
        covered += record.size;
    const std::optional<Plan> plan =
        5 * covered < 4 * lines.size() ? std::nullopt : planOf(lines, records, delimited);
    if (!plan)
        return false;
    if (plan->settled)
        return true;
    RecordWriter writer(*plan, notes);
    QList<Line> all;
    qsizetype done = 0;
    for (const auto& [first, size] : records) {
        all += lines.mid(done, first - done) + writer.write(lines.mid(first, size));
        done = first + size;
    }
    lines = all + lines.mid(done);
    return true;
}

} // namespace

QList<Line> nameLinesOfRecords(QList<Line>& lines)
{
    const auto isLabelled = [](const Line& line) {
        const ListMarker marker = markerOf(line.text);
        return marker.family == ListMarker::Family::Bullet ||
               (marker.family == ListMarker::Family::Letter && marker.place() == 1);
    };
    const QList<Line> sample = lines.mid(0, 200);
    QList<Line> notes;
    const auto isRow = [](const Line& line) { return line.text.contains(u'\t'); };
    if (14 * std::ranges::count_if(sample, isLabelled) > sample.size() ||
        10 * std::ranges::count_if(sample, isRow) > 9 * sample.size())
        return notes;
    if (rewrite(lines, recordsStartingAt(lines, [](const Line& line) { return line.afterGap; }), true, notes))
        return notes;
    for (qsizetype size = shortestRecord; size <= longestRecord; ++size) {
        if (rewrite(lines, recordsOfSize(lines, size), false, notes))
            return notes;
    }
    for (qsizetype size = 5; size <= 7; ++size) {
        if (rewrite(lines, recordsEndingInRepeat(lines, size), false, notes))
            return notes;
    }
    rewrite(lines, recordsStartingAt(lines, [](const Line& line) { return line.numbering().has_value(); }),
            true, notes);
    return notes;
}

} // namespace fairground

#include "formats/sheets/plain_sheets.h"

#include "formats/sheets/delimited.h"
#include "formats/sheets/profile.h"
#include "formats/sheets/reshape.h"
#include "formats/sheets/sheets.h"
#include "formats/text/lines.h"

#include <QRegularExpression>

namespace fairground {
namespace {

/// Takes off Excel's `sep=;`, and returns what it names.
QString takeSeparatorLine(QStringView& text)
{
    static const QRegularExpression line(R"re(\A\s*"?sep=(.)"?[^\n\w]*\n)re",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = line.match(text.left(100).toString());
    if (match.hasMatch())
        text = text.sliced(match.capturedLength());
    return match.captured(1);
}

Table parse(QStringView text, const Division& division, ImportBuilder& builder)
{
    if (!division.cardSeparator.isEmpty())
        return parseCards(text, division.separator, division.cardSeparator, builder);
    return parseDelimited(text, division.separator[0], builder);
}

bool isRemark(const Row& row)
{
    return row.cells.size() == 1 && row.cells[0].startsWith(u'#');
}

/// Fills in the division's likeness, and scores it.
double judge(QStringView text, Division& division)
{
    Progress progress;
    const ImportChoices choices;
    ImportBuilder trial({}, choices, progress);
    Table table = parse(text, division, trial);
    table.rows = table.rows.mid(0, 120);
    table.rows.removeIf(isRemark);
    mergeTruthColumns(table);
    QMap<qsizetype, int> widths;
    for (const Row& row : std::as_const(table.rows))
        ++widths[row.filled() > 1 ? row.cells.size() : 1];
    const double rows = qMax(1.0, static_cast<double>(table.rows.size()));
    const double divided = 1 - widths.take(1) / rows;
    if (widths.isEmpty())
        return 0;
    const auto commonest = std::max_element(widths.cbegin(), widths.cend());
    const Layout layout = findLayout(table, {});
    division.terms = layout.isTermList();
    division.named = layout.named;
    division.throughout = divided > 0.5;
    division.grid = commonest.key() > 2 && *commonest > 1 && *commonest / rows > 0.7;
    // Prose has commas, dashes and colons too, but hardly on every line.
    const bool tabs = division.separator == u"\t";
    const bool isCardList = !division.cardSeparator.isEmpty();
    const double distinct =
        profileOf({table.rows.constData(), static_cast<size_t>(table.rows.size())}, 0).distinct;
    if (isCardList && (!division.terms || distinct < 0.6 || layout.header.number > 1 ||
                       layout.header.firstRow > 2 || (division.cardSeparator != u"\n" && rows < 3)))
        return 0;
    const bool even =
        (layout.named && !isCardList) ||
        (tabs ? divided > 0.5 : divided > (division.terms ? 0.79 : 0.6) && (rows > 2 || !division.terms));
    division.likeness =
        even || (layout.likeness == Likeness::Sure && divided >= 0.5) ? layout.likeness : Likeness::None;
    const double usual = tabs ? 0.6 : 0;
    return 2 * static_cast<int>(division.likeness) + divided + *commonest / rows + usual +
           (division.terms ? 0 : 0.1 * static_cast<double>(qMin(layout.count(Role::Option), qsizetype{4})));
}

QList<Division> candidates(QStringView text, const QString& separator, const QString& cardSeparator)
{
    const QStringList betweenCells =
        separator.isEmpty() ? QStringList{"\t", ";", "|", ",", "，", "؛", "；"} : QStringList{separator};
    const QStringList betweenSides = separator.isEmpty()
                                         ? QStringList{"\t", "::", " - ", " – ", " — ", " -> ", "→", " = ",
                                                       ";",  ":",  "：",  "=",   ",",   "|",    "-"}
                                         : QStringList{separator};
    QStringList betweenCards{cardSeparator};
    if (cardSeparator.isEmpty())
        betweenCards =
            text.trimmed().count(u'\n') < 2 ? QStringList{"\n", ";", "|", "/"} : QStringList{"\n", "\n\n"};
    QList<Division> divisions;
    for (const QString& between : betweenCells) {
        if (between.size() == 1 && cardSeparator.isEmpty() && text.contains(between))
            divisions.append({between});
    }
    for (const QString& cardEnd : std::as_const(betweenCards)) {
        for (const QString& between : betweenSides) {
            if (between != cardEnd && text.contains(between))
                divisions.append({between, cardEnd});
        }
    }
    return divisions;
}

struct AnkiHeader {
    QString separator;
    bool html = false;
    QMap<qsizetype, Role> special;
    qsizetype length = 0;
    int lines = 0;
};

AnkiHeader ankiHeaderOf(QStringView text)
{
    AnkiHeader header;
    for (Lines lines(text); lines.next() && (lines.line().startsWith(u'#') || isBlank(lines.line()));) {
        const QString line = lines.line().toString();
        const QString key = line.section(u':', 0, 0).mid(1).trimmed().toLower();
        const QString value = line.section(u':', 1);
        if (key == u"separator")
            header.separator = separatorNamed(value.trimmed().isEmpty() ? value : value.trimmed());
        else if (key == u"html")
            header.html = value.trimmed().toLower() == u"true";
        else if (key.endsWith(" column"))
            header.special.insert(value.trimmed().toInt() - 1,
                                  key == u"deck column" ? Role::Topic : Role::Ignore);
        header.length = qMin(text.size(), lines.offset() + line.size() + 1);
        header.lines = lines.number();
    }
    return header;
}

} // namespace

QString separatorNamed(const QString& name)
{
    static const QHash<QString, QString> names{{"tab", "\t"},    {"comma", ","}, {"semicolon", ";"},
                                               {"space", " "},   {"pipe", "|"},  {"colon", ":"},
                                               {"newline", "\n"}};
    return names.value(name.toLower(), QString(name).replace("\\t", "\t").replace("\\n", "\n"));
}

Division findDivision(QStringView text, const ImportChoices& choices)
{
    const QString declared = takeSeparatorLine(text);
    const QString given = choices.separator.isEmpty() ? declared : choices.separator;
    text = opening(text);
    if (const qsizetype end = text.left(30'000).lastIndexOf(u'\n'); text.size() > 30'000 && end > 0)
        text.truncate(end);
    Division best{given.isEmpty() ? "," : given, given.size() > 1 ? "\n" : choices.cardSeparator};
    double most = 0;
    for (Division division : candidates(text, given, choices.cardSeparator)) {
        // Any grid would also pass for cards with everything else as their definition.
        if (!division.cardSeparator.isEmpty() &&
            (best.likeness == Likeness::Sure || (best.grid && division.separator == best.separator)))
            continue;
        if (const double score = judge(text, division); score > most + 0.01) {
            most = score;
            best = division;
        }
    }
    return best;
}

void readDivided(QStringView text, const Division& division, ImportBuilder& builder)
{
    takeSeparatorLine(text);
    Table table = parse(text, division, builder);
    table.rows.removeIf(isRemark);
    readSheets({std::move(table)}, builder);
}

QString unwrapped(QString text)
{
    static const QRegularExpression line(R"re(\A"((?:[^"]|"")*+)"[;,]*\z)re");
    if (text.size() > 5'000'000 || !text.contains(u'"'))
        return text;
    QStringList lines = text.split(u'\n');
    qsizetype wrapped = 0;
    for (QString& one : lines) {
        const QRegularExpressionMatch match = line.match(one);
        wrapped += match.hasMatch() ? 1 : 0;
        if (match.hasMatch())
            one = match.captured(1).replace("\"\"", "\"");
        else if (one.contains(u'"'))
            return text;
    }
    const QString bare = lines.join(u'\n');
    const Division division = wrapped > 0 ? findDivision(bare, {}) : Division();
    return division.named && !division.terms ? bare : text;
}

Table unwrapped(Table table, ImportBuilder& builder)
{
    if (table.width() != 1)
        return table;
    QString text;
    int number = 1;
    for (const Row& row : std::as_const(table.rows)) {
        text += QString(qBound(0, row.number - number, 100), u'\n') + row.cells[0];
        number = row.number;
    }
    const Division division = findDivision(text, {});
    if (division.likeness == Likeness::None)
        return table;
    table.rows = parse(text, division, builder).rows;
    return table;
}

bool isAnki(QStringView text)
{
    static const QRegularExpression header(
        R"(\A\s*(?:#.*\n\s*){0,20}?#\s*(?:separator|html|notetype|deck|tags|\w+ column)\s*:)",
        QRegularExpression::CaseInsensitiveOption);
    return header.match(text.left(2000).toString()).hasMatch();
}

void readAnki(QStringView text, ImportBuilder& builder)
{
    const AnkiHeader header = ankiHeaderOf(text);
    text = text.sliced(header.length);
    QString separator =
        builder.choices().separator.isEmpty() ? header.separator : builder.choices().separator;
    if (separator.isEmpty())
        separator = findDivision(text, {}).separator.trimmed().left(1);
    Table table = parseDelimited(text, separator.isEmpty() ? u'\t' : separator[0], builder, header.lines + 1);
    QList<Role> sides{Role::Question, Role::Right};
    for (qsizetype column = 0, width = qMax(table.width(), qsizetype{2}); column < width; ++column) {
        const bool content = !header.special.contains(column) && !sides.isEmpty();
        table.roles.append(content ? sides.takeFirst() : header.special.value(column, Role::Ignore));
    }
    const qsizetype front = table.roles.indexOf(Role::Question);
    table.rows.removeIf([&](const Row& row) { return front == 0 && isRemark(row); });
    table.html = header.html;
    readSheets({std::move(table)}, builder);
}

} // namespace fairground

#include "formats/sheets/sheets.h"

#include "core/problem.h"
#include "formats/sheets/entries.h"
#include "formats/sheets/keys.h"
#include "formats/sheets/table.h"
#include "formats/sheets/terms.h"

#include <QRegularExpression>

namespace fairground {
namespace {

/// Returns the options marked with a star or similar, and removes the marks. Empty if all are marked.
QList<int> takeMarks(QStringList& options)
{
    QStringList bare = options;
    QList<int> marked;
    for (int at = 0; at < bare.size(); ++at) {
        if (!bare.at(at).isEmpty() && takeMark(bare[at]))
            marked.append(at);
    }
    if (marked.size() == options.size() - options.count(QString()))
        return {};
    options = bare;
    return marked;
}

/// The one option whose font or fill differs from the others', or -1.
int differentlyStyledOption(const Entry& entry, quint32 usual)
{
    QList<quint32> styleKeys;
    QList<int> places;
    for (int at = 0; at < entry.options.size(); ++at) {
        if (!entry.options[at].isEmpty()) {
            styleKeys.append(entry.styleKeys.value(at));
            places.append(at);
        }
    }
    for (qsizetype at = 0; at < styleKeys.size(); ++at) {
        const quint32 other = styleKeys[(at + 1) % styleKeys.size()];
        if (styleKeys[at] != other && styleKeys.count(other) == styleKeys.size() - 1 &&
            (styleKeys.size() > 2 || other == usual))
            return places[at];
    }
    return -1;
}

bool isUnplayableKind(const QString& kind)
{
    static const QRegularExpression unplayable(
        R"(\A(?:poll|draw|open.?ended|fill.?in|essay|short.?answer|typing|match))",
        QRegularExpression::CaseInsensitiveOption);
    return !kind.isEmpty() && unplayable.match(kind).hasMatch();
}

class RowReader {
public:
    RowReader(const Table& table, const Layout& layout, ImportBuilder& builder,
              const ImportBuilder::Fetch& fetch)
        : m_table(table), m_layout(layout), m_builder(builder), m_fetch(fetch),
          m_entries(entriesOf(table, layout)), m_key(layout.roles.indexOf(Role::Key))
    {
        m_builder.checkQuestionLimit(m_entries.size());
        const qsizetype beyond = qMax(layout.header.cells.size(), table.savedWidth);
        const auto overflows = [&](const Entry& entry) { return entry.row->cells.size() > beyond; };
        if (table.savedWidth > 0 && layout.header.number > 0 &&
            2 * std::count_if(m_entries.cbegin(), m_entries.cend(), overflows) <= m_entries.size())
            m_maxCells = beyond;
    }

    void readTerms()
    {
        QList<ParsedQuestion> cards;
        for (const Entry& entry : std::as_const(m_entries))
            cards.append(parseEntry(entry, m_table, m_layout, m_builder));
        addTermQuestions(std::move(cards), m_builder, m_fetch);
    }

    KeyKind readWithKey(std::optional<KeyKind> chosen)
    {
        const KeyReader reader(m_layout, m_layout.columns({Role::Option, Role::Right}));
        QList<KeyMatches> column;
        column.reserve(m_entries.size());
        for (Entry& entry : m_entries) {
            const QString& key = entry.row->cell(m_key);
            const QStringList labelled = entry.options;
            if (!entry.plain)
                takeLabels(entry.options);
            // An option may be only a picture.
            QStringList options = entry.options;
            for (const auto& picture : entry.row->pictures) {
                if (const qsizetype at = m_layout.columns({Role::Option}).indexOf(picture.first);
                    at >= 0 && at < options.size() && options[at].isEmpty())
                    options[at] = picture.second.address;
            }
            column.append(reader.read(options, key));
            if (!column.last().any())
                column.last() = reader.read(labelled, key);
        }
        const KeyConvention convention(column, reader, m_layout, chosen);
        if (!convention.candidates().isEmpty()) {
            reportAmbiguousKey(convention.candidates());
            return KeyKind::Mixed;
        }
        if (m_layout.guessedKey && !chosen)
            m_builder.warn(
                {.part = m_table.name},
                Sheets::tr("Column %1 is taken for the answer key, although its header does not say so.")
                    .arg(columnName(m_key)));
        if (convention.kind() == KeyKind::FromZero && !chosen)
            m_builder.warn({.part = m_table.name},
                           Sheets::tr("Some keys are 0, so all are taken to count the options from 0."));
        const QList<qsizetype> further = m_layout.columns({Role::Key}).mid(1);
        forEachEntry([&](Entry& entry, qsizetype at) {
            const int right = convention.option(column[at], entry.options);
            const auto namesAnother = [&](qsizetype key) {
                const KeyMatches other = reader.read(entry.options, entry.row->cell(key));
                return other.any() && !QList{other.text,     other.named,  other.number,
                                             other.fromZero, other.letter, other.lookalike}
                                           .contains(right);
            };
            if (right >= 0 && std::ranges::any_of(further, namesAnother))
                skip(entry, explainSkip(SkipReason::SeveralRight));
            else
                addKeyed(entry, column[at], convention);
        });
        return convention.kind();
    }

    KeyKind readWithoutKey(std::optional<KeyKind> chosen)
    {
        const bool fixed =
            m_layout.count(Role::Right) > 0 && chosen != KeyKind::Mark && chosen != KeyKind::First;
        QList<QList<int>> marks;
        const quint32 usual = commonestStyleKey();
        for (Entry& entry : m_entries) {
            if (!entry.plain)
                takeLabels(entry.options);
            marks.append(fixed ? rightColumns(entry) : marksOf(entry, usual));
        }
        const auto marked = std::count_if(marks.cbegin(), marks.cend(),
                                          [](const QList<int>& places) { return !places.isEmpty(); });
        const bool byMark = fixed || m_layout.count(Role::Tick) > 0 || 4 * marked >= m_entries.size();
        const KeyKind kind =
            chosen == KeyKind::First || (!byMark && chosen != KeyKind::Mark) ? KeyKind::First : KeyKind::Mark;
        if (kind == KeyKind::First && chosen != kind && !m_entries.isEmpty())
            m_builder.result().doubts.append(
                {0,
                 Sheets::tr("There is no answer key. Is the first option always the right one?"),
                 {KeyKind::First},
                 true});
        if (fixed && m_layout.guessedRight) {
            m_builder.warn(
                {.part = m_table.name},
                Sheets::tr("Column %1 names none of the options, so it is taken as one more: the right one.")
                    .arg(columnName(m_layout.roles.indexOf(Role::Right))));
        }
        forEachEntry(
            [&](Entry& entry, qsizetype at) { add(entry, kind == KeyKind::First ? QList{0} : marks[at]); });
        return fixed ? KeyKind::Mixed : kind;
    }

private:
    template <typename Take>
    void forEachEntry(Take take)
    {
        const qsizetype count = m_entries.size();
        const qsizetype kindColumn = m_layout.roles.indexOf(Role::Kind);
        for (qsizetype at = 0; at < count && m_builder.reportProgress(count + at, 2 * count); ++at) {
            Entry& entry = m_entries[at];
            const QStringList& cells = entry.row->cells;
            // Blooket has no header for its column of types.
            const QString& kind = cells.size() > m_layout.header.cells.size() && cells.last() == u"typing"
                                      ? cells.last()
                                      : entry.row->cell(kindColumn);
            if (isUnplayableKind(kind))
                skip(entry, unplayableTypeMessage(kind));
            else if (m_maxCells > 0 && cells.size() > m_maxCells)
                skip(entry, Sheets::tr("It has more cells than the header. Put a text that holds the "
                                       "separator in quotation marks."));
            else
                take(entry, at);
        }
    }

    void reportAmbiguousKey(const QList<KeyKind>& candidates)
    {
        const QString column = columnName(m_key);
        const QString question =
            candidates.contains(KeyKind::Text)
                ? Sheets::tr("Each key in column %1 could be the place of an option or the answer itself, "
                             "and the two disagree. Which is it?")
                : Sheets::tr("The keys in column %1 could count the options from 1 or from 0. Which is it?");
        m_builder.result().doubts.append({0, question.arg(column), candidates});
    }

    void addKeyed(Entry& entry, const KeyMatches& matches, const KeyConvention& convention)
    {
        const QString& key = entry.row->cell(m_key);
        const bool noOptions =
            entry.options.count(QString()) == entry.options.size() && entry.row->pictures.isEmpty();
        const int right = convention.option(matches, entry.options);
        if (const auto truth = noOptions ? truthOf(key, true) : std::nullopt) {
            ParsedQuestion parsed = parseEntry(entry, m_table, m_layout, m_builder);
            parsed.makeTrueOrFalse(*truth);
            m_builder.add(std::move(parsed), m_fetch);
        } else if (noOptions || key.isEmpty()) {
            add(entry, takeMarks(entry.options));
        } else if (right >= 0) {
            // A mark that stayed on the right option would give it away.
            if (QStringList bare = entry.options;
                !entry.plain && mayBeMarked(bare.at(right)) && takeMarks(bare) == QList{right})
                entry.options = bare;
            add(entry, {right});
        } else if (right == KeyConvention::ambiguous) {
            skip(entry, Sheets::tr("The key “%1” could be the place of an option or the answer itself.")
                            .arg(excerpt(key)));
        } else {
            skip(entry, matches.several ? explainSkip(SkipReason::SeveralRight) : unmatchedKeyMessage(key));
        }
    }

    static bool mayBeMarked(const QString& text)
    {
        return !text.isEmpty() && (isTick(text.front()) || isTick(text.back()) || text.endsWith(u')'));
    }

    [[nodiscard]] QList<int> rightColumns(const Entry& entry) const
    {
        const QList<qsizetype> options = m_layout.columns({Role::Option, Role::Right});
        if (entry.options.size() != options.size())
            return {0};
        QList<int> places;
        for (int at = 0; at < options.size(); ++at) {
            if (m_layout.roles[options[at]] == Role::Right && !entry.options[at].isEmpty())
                places.append(at);
        }
        return places;
    }

    static QList<int> marksOf(Entry& entry, quint32 usual)
    {
        QList<int> places;
        if (!entry.ticks.isEmpty()) {
            const double most = *std::max_element(entry.ticks.cbegin(), entry.ticks.cend());
            for (int at = 0; at < entry.ticks.size(); ++at) {
                if (most > 0 && entry.ticks[at] >= most)
                    places.append(at);
            }
            return places;
        }
        places = takeMarks(entry.options);
        const int odd = places.isEmpty() ? differentlyStyledOption(entry, usual) : -1;
        return odd < 0 ? places : QList{odd};
    }

    [[nodiscard]] quint32 commonestStyleKey() const
    {
        QHash<quint32, int> counts{{0, 0}};
        for (const Entry& entry : m_entries.mid(0, 200)) {
            ++counts[entry.row->styleKeys.value(m_layout.roles.indexOf(Role::Question))];
            for (qsizetype at = 0; at < entry.options.size(); ++at)
                counts[entry.styleKeys.value(at)] += entry.options[at].isEmpty() ? 0 : 1;
        }
        return std::max_element(counts.cbegin(), counts.cend()).key();
    }

    void add(const Entry& entry, const QList<int>& right)
    {
        ParsedQuestion parsed = parseEntry(entry, m_table, m_layout, m_builder);
        for (const int at : right) {
            if (at < parsed.options.size())
                parsed.options[at].right = true;
        }
        m_builder.add(std::move(parsed), m_fetch);
    }

    void skip(const Entry& entry, const QString& why)
    {
        m_builder.skip({Origin::Unit::Row, entry.row->number, m_table.name}, why,
                       entry.row->cell(m_layout.roles.indexOf(Role::Question)));
    }

    const Table& m_table;
    const Layout& m_layout;
    ImportBuilder& m_builder;
    const ImportBuilder::Fetch& m_fetch;
    QList<Entry> m_entries;
    qsizetype m_key;
    qsizetype m_maxCells = 0; ///< In a text file, a row with more cells has an unquoted separator.
};

} // namespace

void readRows(const Table& table, const Layout& layout, const SheetChoices& choices, SheetReport& report,
              ImportBuilder& builder, const ImportBuilder::Fetch& fetch)
{
    RowReader reader(table, layout, builder, fetch);
    const bool keyed =
        layout.count(Role::Key) > 0 && choices.key != KeyKind::First && choices.key != KeyKind::Mark;
    if (layout.isTermList())
        reader.readTerms();
    else
        report.key = keyed ? reader.readWithKey(choices.key) : reader.readWithoutKey(choices.key);
}

} // namespace fairground

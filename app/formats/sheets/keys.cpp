#include "formats/sheets/keys.h"

#include "formats/text/matching.h"
#include "formats/typed/page.h"

#include <numeric>

namespace fairground {
namespace {

bool hasAny(const QList<Readings>& column, QStringView shapes)
{
    return std::ranges::any_of(
        column, [&](const Readings& cell) { return cell.shape != 0 && shapes.contains(QChar(cell.shape)); });
}

/// Kahoot, Blooket and Quizizz all count from 1, and all have a column of seconds.
bool isCountingTemplate(const Layout& layout)
{
    const QString all = layout.header.cells.join(u'\n');
    return all.contains("Time limit", Qt::CaseInsensitive) ||
           all.contains("Time in seconds", Qt::CaseInsensitive);
}

bool looksLikeNumber(const QString& option)
{
    return !option.isEmpty() && option.back().isDigit() && (option[0].isDigit() || option[0] == u'-');
}

} // namespace

KeyReader::KeyReader(const Layout& layout, const QList<qsizetype>& optionColumns)
{
    QList<int> places;
    for (const qsizetype column : optionColumns) {
        m_headers.append(layout.header.cells.value(column));
        if (const auto label = layout.header.headings.value(column).label;
            label && !places.contains(label->place)) {
            places.append(label->place);
            if (!m_firstLabel || label->place < m_firstLabel->place)
                m_firstLabel = label;
        }
    }
    if (places.size() != optionColumns.size() || places.size() < 2) {
        m_firstLabel.reset();
        return;
    }
    m_order.resize(places.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::sort(m_order, [&](int a, int b) { return places[a] < places[b]; });
}

int KeyReader::optionAt(int place, const QStringList& options) const
{
    const int option = m_order.isEmpty() ? place : m_order.value(place, -1);
    return option >= 0 && option < options.size() && !options[option].isEmpty() ? option : -1;
}

void KeyReader::readLabel(const Label& label, const QStringList& options, Readings& readings) const
{
    if (label.isNumber()) {
        readings.number = optionAt(label.place, options);
        readings.fromZero = optionAt(label.place + 1, options);
        readings.isZero = label.place < 0;
        return;
    }
    readings.shape = label.shape;
    readings.letter = optionAt(label.place, options);
    readings.lookalike = readings.letter;
    // Each is the place in the Latin alphabet, and `letter` that in the Cyrillic one.
    if (label.shape == u'b' && label.script != Label::Script::Other) {
        readings.lookalike = optionAt(1, options);
        readings.letter = optionAt(2, options);
        readings.shape = label.script == Label::Script::Cyrillic ? u'в' : u'b';
    }
}

Readings KeyReader::read(const QStringList& options, const QString& key) const
{
    Readings readings;
    if (key.isEmpty())
        return readings;
    readings.text = optionWithText(options, key);
    if (key.size() > 1 && readings.text >= 0 && !key[0].isDigit())
        return readings;
    if (const auto label = labelInKey(key)) {
        readLabel(*label, options, readings);
        // “Option 2” is no answer's text, so it has one reading.
        if (label->isNumber() && key[0].isLetter() && (!m_firstLabel || m_firstLabel->place >= 0))
            readings = {readings.text, readings.number};
        if (readings.any() || readings.isZero)
            return readings;
    }
    if (readings.text >= 0)
        return readings;
    if (const int header = optionWithText(m_headers, key);
        header >= 0 && header < options.size() && !options[header].isEmpty())
        readings.named = header;
    if (const auto prefix = prefixOf(key); prefix && readings.named < 0) {
        const int spelt = optionWithText(options, key.sliced(prefix->length));
        readings.named = spelt == optionAt(prefix->label.place, options) ? spelt : -1;
    }
    readings.several = readings.named < 0 && namesSeveral(key, options.size());
    return readings;
}

KeyConvention::KeyConvention(const QList<Readings>& column, const KeyReader& reader, const Layout& layout,
                             std::optional<KeyKind> chosen)
{
    const std::optional<Label> first = reader.firstLabel();
    const bool cyrillicHeader = first && first->script == Label::Script::Cyrillic;
    const bool latinHeader = first && first->script == Label::Script::Latin;
    m_byShape = !hasAny(column, u"бгд") &&
                (hasAny(column, u"cd") || latinHeader || (!cyrillicHeader && !hasAny(column, u"в")));

    const auto count = [&](auto test) { return std::ranges::count_if(column, test); };
    const auto zeros = count([](const Readings& cell) { return cell.isZero && cell.text < 0; });
    const auto pastTheEnd =
        count([](const Readings& cell) { return cell.number >= 0 && cell.fromZero < 0 && cell.text < 0; });
    m_fromZero = zeros > pastTheEnd || (first && first->place < 0);
    if (chosen && chosen != KeyKind::Mixed) {
        m_kind = *chosen;
        m_chosen = true;
        m_fromZero = chosen == KeyKind::FromZero;
        return;
    }
    const Heading heading = layout.header.headings.value(layout.roles.indexOf(Role::Key));
    weigh(column, heading, isCountingTemplate(layout));
    // Programmers count an index from 0, and here no cell shows whether this one does.
    if (m_kind == KeyKind::Number && heading.has(Word::Index) && pastTheEnd == 0)
        m_rivals = {KeyKind::Number, KeyKind::FromZero};
}

int KeyConvention::position(const Readings& readings) const
{
    if (readings.shape != 0)
        return m_byShape ? readings.lookalike : readings.letter;
    return m_fromZero ? readings.fromZero : readings.number;
}

void KeyConvention::weigh(const QList<Readings>& column, const Heading& heading, bool isTemplate)
{
    int texts = 0;
    int positions = 0;
    int letters = 0;
    int conflicts = 0;
    for (const Readings& cell : column) {
        const int place = position(cell);
        texts += cell.text >= 0 && place < 0 ? 1 : 0;
        positions += cell.text < 0 && (place >= 0 || cell.several) ? 1 : 0;
        conflicts += cell.text >= 0 && place >= 0 && cell.text != place ? 1 : 0;
        if (place >= 0)
            letters += cell.shape != 0 ? 1 : -1;
    }
    const KeyKind counting = m_fromZero ? KeyKind::FromZero : KeyKind::Number;
    const KeyKind byPlace = letters > 0 ? KeyKind::Letter : counting;
    const bool headerSays = isTemplate || heading.mentions(Word::Number) || heading.mentions(Word::Letter) ||
                            heading.has(Word::Index);
    if (texts > 4 * positions)
        m_kind = KeyKind::Text;
    else if (positions > 4 * texts || (texts == 0 && headerSays))
        m_kind = byPlace;
    else if (conflicts > 0 && texts == 0)
        m_rivals = {byPlace, KeyKind::Text};
}

int KeyConvention::option(const Readings& readings, const QStringList& options) const
{
    const int place = position(readings);
    if (m_chosen)
        return m_kind == KeyKind::Text ? readings.text : qMax(place, readings.named);
    if (readings.named >= 0)
        return readings.named;
    if (readings.text >= 0 && place >= 0 && readings.text != place) {
        if (m_kind == KeyKind::Mixed)
            return ambiguous;
        // In a column of letters a number is no place, and the other way round.
        return m_kind == KeyKind::Text || (m_kind == KeyKind::Letter) != (readings.shape != 0) ? readings.text
                                                                                               : place;
    }
    // Where keys are the answers themselves, a number that is none of some numbers is a slip, not a place.
    const bool slip = readings.shape == 0 && m_kind != KeyKind::Number && m_kind != KeyKind::FromZero &&
                      std::ranges::any_of(options, looksLikeNumber);
    if (readings.text >= 0 || place < 0)
        return readings.text;
    if (!slip)
        return place;
    return m_kind == KeyKind::Text ? nothing : ambiguous;
}

QStringList splitOptions(const QString& cell)
{
    if (cell.size() > 50'000)
        return {cell};
    Page page = pageOf(cell);
    const bool severalLines = page.lines.size() > 1;
    findLeads(page);
    QStringList options;
    for (const Line& line : std::as_const(page.lines))
        options.append(!severalLines && QStringView(u",;|").contains(line.text.right(1))
                           ? line.text.chopped(1).trimmed()
                           : line.text);
    if (options.size() > 1)
        return options;
    for (const char* between : {"|", ";", "；", " / ", ", ", "、", "，", ","}) {
        if (!cell.contains(between))
            continue;
        const bool list = cell.startsWith(u'[') && cell.endsWith(u']');
        options = (list ? cell.sliced(1, cell.size() - 2) : cell).split(between);
        for (QString& option : options) {
            option = option.trimmed();
            if (list && option.size() > 1 && option.front() == option.back() &&
                QStringView(u"'\"").contains(option.front()))
                option = option.sliced(1, option.size() - 2);
        }
        break;
    }
    return options;
}

} // namespace fairground

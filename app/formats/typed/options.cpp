#include "formats/typed/options.h"

#include <QRegularExpression>

namespace fairground {
namespace {

bool isCode(QStringView line)
{
    static const QRegularExpression code(
        R"([{}]\z|[\w\])];\z(?<![a-z]{4};)|\w\(.*\)[:;]?\z|\A[a-z_]\w* ?[-+*]?= |\A(?:if|for|while|def|else)\b.*:\z)");
    return line.size() < 200 && code.match(line.toString()).hasMatch();
}

char emphasisOf(const Line& line)
{
    char emphasis = 0;
    for (const char flag : {Bold, Underlined, Highlighted, Coloured, Italic}) {
        qsizetype all = 0;
        qsizetype with = 0;
        for (qsizetype at = line.marker.length; at < qMin(line.emphasis.size(), line.text.size()); ++at) {
            all += line.text[at].isSpace() ? 0 : 1;
            with += !line.text[at].isSpace() && (line.emphasis[at] & flag) != 0 ? 1 : 0;
        }
        if (4 * with >= 3 * qMax(all, qsizetype{1}))
            emphasis = static_cast<char>(emphasis | flag);
    }
    return emphasis;
}

/// Some teachers mark only the letter.
void markByLabels(QList<TypedOption>& options, const Page& page, const Run& run)
{
    const auto differs = [&](const TypedOption& option) {
        return option.emphasis != options.first().emphasis;
    };
    if (std::any_of(options.cbegin(), options.cend(), differs))
        return;
    for (qsizetype at = 0; at < run.starts.size(); ++at) {
        const Line& opening = page.lines[run.starts[at]];
        const qsizetype letter = opening.text.startsWith(u'(') ? 1 : 0;
        options[at].emphasis =
            opening.marker.length > 0 && letter < opening.emphasis.size() ? opening.emphasis[letter] : '\0';
    }
}

/// Options in two columns come as a, c, b, d.
void sortColumns(QList<TypedOption>& options)
{
    const auto place = [](const TypedOption& option) { return option.label.value_or(Label()).place; };
    QList<TypedOption> sorted = options;
    std::stable_sort(sorted.begin(), sorted.end(),
                     [&](const auto& a, const auto& b) { return place(a) < place(b); });
    for (qsizetype at = 0; at < sorted.size(); ++at) {
        if (place(sorted[at]) != at ||
            sorted[at].label.value_or(Label()).script != sorted[0].label.value_or(Label()).script)
            return;
    }
    options = sorted;
}

} // namespace

QList<TypedOption> optionsOf(const Page& page, const Run& run, ListMarker::Family family)
{
    QList<TypedOption> options;
    const bool labelled = family != ListMarker::Family::None && family != ListMarker::Family::Bullet;
    for (qsizetype at = 0; at < run.starts.size(); ++at) {
        const Line& opening = page.lines[run.starts[at]];
        const ListMarker& marker = opening.marker;
        // Among options with no labels, a minus sign is not a bullet.
        const bool hasMarker = family != ListMarker::Family::None ||
                               (marker.family == ListMarker::Family::Bullet && marker.starred);
        TypedOption option{{},
                           labelled ? std::optional(marker.label) : std::nullopt,
                           hasMarker && marker.starred,
                           emphasisOf(opening)};
        append(option.content, opening, hasMarker ? marker.length : 0);
        for (qsizetype more = run.starts[at] + 1; more < run.starts.value(at + 1); ++more)
            append(option.content, page.lines[more]);
        options.append(option);
    }
    markByLabels(options, page, run);
    sortColumns(options);
    return options;
}

void append(Content& content, const Line& line, qsizetype from)
{
    const QStringView text = QStringView(line.text).mid(from);
    if (!content.text.isEmpty() && !text.isEmpty()) {
        const QChar last = content.text.back();
        const bool item = (line.marker.family != ListMarker::Family::None && line.marker.place() < 100) ||
                          text.startsWith(u"II");
        if (isCode(text) || isCode(content.text.right(200).section(u'\n', -1)))
            content.text += u'\n' + QString(line.indent, u' ');
        else if (item || line.afterGap)
            content.text += u'\n';
        else if (last.unicode() < 0x2E80 || last.script() == QChar::Script_Hangul)
            content.text += u' ';
    }
    content.text += text;
    content.pictures += line.pictures;
    content.lostFormula = content.lostFormula || line.lostFormula;
}

} // namespace fairground

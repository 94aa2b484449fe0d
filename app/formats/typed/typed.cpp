#include "formats/typed/typed.h"

#include "formats/sheets/terms.h"
#include "formats/text/vocabulary.h"
#include "formats/typed/answers.h"
#include "formats/typed/dialects.h"
#include "formats/typed/fields.h"
#include "formats/typed/key_list.h"
#include "formats/typed/options.h"

#include <QRegularExpression>

namespace fairground {
namespace {

using Kind = Field::Kind;

bool isContinuation(const Line& line)
{
    return !line.afterGap && !line.text.isEmpty() && line.text[0].isLower() &&
           line.marker.family == ListMarker::Family::None;
}

class Reader {
public:
    Reader(Page page, ImportBuilder& builder) : m_page(std::move(page)), m_builder(builder)
    {
        normaliseDialects(m_page);
        m_keys = takeKeyLists(m_page);
        findMarkers(m_page);
        m_runs = findRuns(m_page);
        m_numbered = isNumbered();
    }

    [[nodiscard]] const Runs& runs() const { return m_runs; }

    void read(const ImportBuilder::Fetch& fetch)
    {
        m_builder.checkQuestionLimit(m_runs.runs.size());
        qsizetype done = 0;
        for (qsizetype at = 0;
             at < m_runs.runs.size() && m_builder.reportProgress(at, 2 * m_runs.runs.size()); ++at) {
            const Run& run = m_runs.runs[at];
            const qsizetype next =
                at + 1 < m_runs.runs.size() ? m_runs.runs[at + 1].starts.first() : m_page.lines.size();
            // A list right above the options is part of the question.
            if (next != run.end || next == m_page.lines.size() || isMarked(run))
                done = readQuestion(done, run, next);
        }
        readLinesBetween(done, m_page.lines.size(), false);
        assignKeys(m_keys, m_questions, m_page.unit, m_builder);
        if (readAsCards(fetch))
            return;
        const qsizetype count = m_questions.size();
        // Italics are also used for titles and Latin names, so they mark the key only if most questions have
        // them.
        const auto hasItalics = [](const TypedQuestion& question) {
            return std::ranges::any_of(
                question.options, [](const TypedOption& option) { return (option.emphasis & Italic) != 0; });
        };
        const bool italicsMarkKey =
            4 * std::count_if(m_questions.cbegin(), m_questions.cend(), hasItalics) > 3 * count;
        for (qsizetype at = 0; at < count && m_builder.reportProgress(count + at, 2 * count); ++at) {
            m_questions[at].italicsMarkKey = italicsMarkKey;
            m_questions[at].literal = m_page.strict;
            addTypedQuestion(std::move(m_questions[at]), m_builder, fetch);
        }
    }

private:
    [[nodiscard]] const Line& line(qsizetype at) const { return m_page.lines[at]; }
    [[nodiscard]] Origin originOf(qsizetype at) const { return {m_page.unit, line(at).number}; }

    /// Questions that all have an answer and no options are a list of terms.
    bool readAsCards(const ImportBuilder::Fetch& fetch)
    {
        const auto isCard = [](const TypedQuestion& question) {
            return !question.key.isEmpty() && !truthOf(question.key) &&
                   !labelOf(question.key).value_or(Label()).shape;
        };
        if (!m_runs.runs.isEmpty() ||
            3 * std::count_if(m_questions.cbegin(), m_questions.cend(), isCard) <= 2 * m_questions.size())
            return false;
        QList<ParsedQuestion> cards;
        for (const TypedQuestion& question : std::as_const(m_questions))
            cards.emplace_back(question.parsed).options.push_back({{question.key}});
        addTermQuestions(cards, m_builder, fetch);
        return true;
    }

    [[nodiscard]] bool isMarked(const Run& run) const
    {
        return std::ranges::any_of(run.starts, [this](qsizetype at) { return line(at).marker.starred; });
    }

    /// In an unnumbered quiz, “3. Oktober” keeps its number.
    [[nodiscard]] bool isNumbered() const
    {
        qsizetype numbered = 0;
        qsizetype from = 0;
        const QList<Run> some = m_runs.runs.mid(0, 200);
        qsizetype lists = 0;
        for (const Run& run : some) {
            if (run.starts.first() == from)
                continue;
            ++lists;
            const auto begin = m_page.lines.cbegin();
            if (std::any_of(begin + from, begin + run.starts.first(),
                            [](const Line& one) { return numberingOf(one.text).has_value(); }))
                ++numbered;
            from = run.end;
        }
        return 2 * numbered > lists || lists == 0;
    }

    [[nodiscard]] std::optional<Numbering> numbering(qsizetype at) const
    {
        return m_numbered ? numberingOf(line(at).text) : std::nullopt;
    }

    qsizetype readQuestion(qsizetype from, const Run& run, qsizetype nextRun)
    {
        const qsizetype first = run.starts.first();
        const qsizetype start = readLinesBetween(from, first, true);
        TypedQuestion question = stemOf(start, first);
        question.options = optionsOf(m_page, run, m_runs.family);
        qsizetype end = run.end;
        for (const qsizetype last = endOfWrapping(end, nextRun); end < last; ++end)
            append(question.options.last().content, line(end));
        end = readFields(question, end, nextRun);
        m_questions.append(std::move(question));
        return end;
    }

    /// The position after the lines that continue the last option.
    [[nodiscard]] qsizetype endOfWrapping(qsizetype from, qsizetype nextRun) const
    {
        qsizetype end = from;
        while (end < nextRun && !line(end).afterGap && !numbering(end) &&
               fieldOf(line(end).text).kind == Kind::None)
            ++end;
        if (end < nextRun && fieldOf(line(end).text).kind == Kind::Answer && end - from < 3)
            return end;
        const qsizetype most = end == nextRun && nextRun < m_page.lines.size() ? end - 1 : end;
        end = from;
        while (end < most &&
               (isContinuation(line(end)) || (line(end).text.isEmpty() && line(end - 1).body().isEmpty())))
            ++end;
        return end;
    }

    qsizetype readFields(TypedQuestion& question, qsizetype at, qsizetype limit)
    {
        while (at < limit) {
            Field field = fieldOf(line(at).text);
            // After a gap, a topic applies to what follows. The line above the next options is their stem.
            if (field.kind == Kind::None || (field.kind == Kind::Topic && line(at).afterGap) ||
                (at + 1 == limit && limit < m_page.lines.size() &&
                 (field.kind != Kind::Answer || !question.key.isEmpty())))
                break;
            const bool prose = field.kind == Kind::Explanation;
            for (++at; at < limit - (limit < m_page.lines.size() ? 1 : 0) && !line(at).afterGap &&
                       !numbering(at) && fieldOf(line(at).text).kind == Kind::None &&
                       (field.value.isEmpty() || (prose && (m_numbered || isContinuation(line(at)))));
                 ++at)
                field.value += (field.value.isEmpty() ? "" : " ") + line(at).text;
            take(question, field);
        }
        return at;
    }

    static void take(TypedQuestion& question, const Field& field)
    {
        static const QRegularExpression blank(R"(\A[\s_.…]*\z)");
        ParsedQuestion& parsed = question.parsed;
        if (field.kind == Kind::Answer && question.key.isEmpty())
            question.key = blank.match(field.value).hasMatch() ? QString() : field.value;
        else if (field.kind == Kind::Answer)
            question.secondKey = field.value;
        else if (field.kind == Kind::Explanation)
            parsed.explanation += (parsed.explanation.isEmpty() ? "" : " ") + field.value;
        else if (field.kind == Kind::Hint)
            parsed.hint = field.value;
        else if (field.kind == Kind::Topic)
            parsed.topic = field.value;
        else if (field.kind == Kind::Credit)
            parsed.credit = field.value;
        else if (field.kind == Kind::Difficulty)
            parsed.difficulty = difficultyOf(field.value);
    }

    TypedQuestion stemOf(qsizetype start, qsizetype end)
    {
        TypedQuestion question{{.origin = originOf(start), .topic = m_topic}};
        question.key = line(start).key;
        for (qsizetype at = start; at < end; ++at) {
            const auto number = at == start ? numbering(at) : std::nullopt;
            if (number)
                question.number = number->number;
            const Field field = at > start ? fieldOf(line(at).text) : Field();
            if (field.kind == Kind::None ||
                (field.kind != Kind::Answer && !field.value.isEmpty() && field.kind != Kind::Hint))
                append(question.parsed.stem, line(at), number ? number->length : 0);
            else
                take(question, field);
        }
        return question;
    }

    /// Reads the lines between questions that have options. Returns where the next such question starts.
    qsizetype readLinesBetween(qsizetype from, qsizetype to, bool beforeOptions)
    {
        while (from < to && !m_builder.stopped()) {
            if (const Field field = fieldOf(line(from).text); field.kind == Kind::Topic && from + 1 < to) {
                m_topic = field.value;
                ++from;
                continue;
            }
            const qsizetype end = endOfPassage(from, to, beforeOptions);
            if (end == to && beforeOptions)
                break;
            from = readPassage(from, end, to);
        }
        return qMin(from, to);
    }

    /// Reads a question with no options, or text that is not a question.
    qsizetype readPassage(qsizetype from, qsizetype end, qsizetype limit)
    {
        const bool answered = end < limit && fieldOf(line(end).text).kind == Kind::Answer;
        if (numbering(from) || answered) {
            TypedQuestion question = stemOf(from, end);
            end = readFields(question, end, limit);
            m_questions.append(std::move(question));
        } else if (from > 0 || end > 1) {
            m_builder.warn(originOf(from),
                           TypedQuizReader::tr("This text belongs to no question, and is left out."),
                           line(from).text);
        }
        return end;
    }

    [[nodiscard]] qsizetype endOfPassage(qsizetype from, qsizetype to, bool beforeOptions) const
    {
        const auto own = numbering(from);
        int listed = 0; // The last number of a list inside the question.
        for (qsizetype at = from + 1; at < to; ++at) {
            const Field field = fieldOf(line(at).text);
            if (field.kind == Kind::Answer && !field.value.isEmpty() && (!beforeOptions || at < to - 1))
                return at;
            // A wrapped line may start with a year.
            if (const auto number = numbering(at); number && (!own || number->number <= own->number + 500)) {
                const bool restarts = own && number->number == 1 && at + 1 < to && numbering(at + 1);
                if (!restarts && (listed == 0 || number->number != listed + 1))
                    return at;
                listed = number->number;
            } else if ((line(at).afterGap || isUnderTitle(at, to)) &&
                       (!beforeOptions || !belongsTogether(from, at, own.has_value()))) {
                return at;
            }
        }
        return to;
    }

    /// A quiz with no numbers may have its title right above its first question.
    [[nodiscard]] bool isUnderTitle(qsizetype at, qsizetype options) const
    {
        const QString& title = line(0).text;
        return at == 1 && options == 2 && !m_numbered && m_runs.runs.size() > 1 && !title.isEmpty() &&
               title.size() < 40 && title.back().isLetterOrNumber() && line(1).text.size() > 12 &&
               line(1).text[0].isUpper() && line(1).text.endsWith(u'?');
    }

    /// Whether a blank line before `at` is inside a question, and not under a heading.
    [[nodiscard]] bool belongsTogether(qsizetype from, qsizetype at, bool numbered) const
    {
        const QString& above = line(at - 1).text;
        if (numbered || line(at).text.isEmpty() || line(at).text[0].isLower())
            return true;
        const bool isSentence =
            above.isEmpty() || above.size() > 60 || QStringView(u".。?？:：!\"”").contains(above.back());
        return from > 0 && isSentence && line(from).marker.family != ListMarker::Family::Letter;
    }

    Page m_page;
    ImportBuilder& m_builder;
    QList<KeyEntry> m_keys;
    Runs m_runs;
    bool m_numbered = false;
    QString m_topic;
    QList<TypedQuestion> m_questions;
};

} // namespace

int typedEvidence(const Page& page)
{
    Progress progress;
    const ImportChoices choices;
    ImportBuilder trial({}, choices, progress);
    Page start{page.lines.mid(0, 2000), page.unit, page.strict};
    for (Line& line : start.lines)
        line.pictures.clear();
    Reader reader(start, trial);
    reader.read({});
    // Lists with no labels, and one list of numbers, are too common to count without a key.
    const Runs& runs = reader.runs();
    const qsizetype lists = runs.runs.size();
    const bool plain =
        runs.family == ListMarker::Family::Letter || (runs.family == ListMarker::Family::Number && lists > 1);
    const qsizetype keyed = trial.result().pack.questions.size();
    return static_cast<int>(plain || 2 * keyed >= lists ? qMax(lists, keyed) : 0);
}

void readTyped(Page page, ImportBuilder& builder, const ImportBuilder::Fetch& fetch)
{
    Reader(std::move(page), builder).read(fetch);
}

} // namespace fairground

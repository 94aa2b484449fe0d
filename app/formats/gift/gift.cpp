#include "formats/gift/gift.h"

#include "core/size_limits.h"
#include "formats/gift/gift_syntax.h"
#include "formats/moodle.h"
#include "formats/text/lines.h"

namespace fairground {
namespace {

std::optional<QString> topicIn(QStringView line)
{
    const bool isCategory = line.startsWith(u'$') && line.startsWith(u"$CATEGORY:", Qt::CaseInsensitive);
    return isCategory ? std::optional(topicOfCategory(line.sliced(10).toString())) : std::nullopt;
}

/// Splits the text into questions. Blank lines are only a hint, since people omit them or add extra ones.
class QuestionSplitter {
public:
    QuestionSplitter(ImportBuilder& builder, const ImportBuilder::Fetch& fetch, QString topic)
        : m_builder(builder), m_fetch(fetch), m_topic(std::move(topic))
    {
    }

    void addLine(QStringView line, int number)
    {
        if (line.isEmpty()) {
            m_afterGap = true;
        } else if (const std::optional<QString> topic = topicIn(line)) {
            finish();
            m_topic = *topic;
        } else if (!line.startsWith(u"//")) {
            if (startsAnother(line))
                finish();
            else if (m_closedAt >= 0 && gift::findAnswers(line) >= 0 &&
                     gift::findAnswers(m_block, m_closedAt) < 0)
                finishBeforeTail();
            append(line, number);
        }
    }

    void finish()
    {
        if (!m_block.isEmpty())
            gift::readQuestion(m_block, {.origin = {Origin::Unit::Line, m_line}, .topic = m_topic}, m_builder,
                               m_fetch);
        m_block.resize(0);
        m_depth = 0;
        m_closedAt = -1;
    }

private:
    [[nodiscard]] bool startsAnother(QStringView line) const
    {
        if (line.startsWith(u"::"))
            return true;
        const bool continues = QStringView(u"=~#}").contains(line[0]);
        if (m_depth > 0)
            return !continues && (m_afterGap || (line.size() > 1 && opensChoices(line)));
        const bool onlyTitle = m_block.startsWith("::") && m_block.endsWith("::\n");
        return m_afterGap && (m_closedAt >= 0 || !(onlyTitle || line[0] == u'{'));
    }

    static bool opensChoices(QStringView line)
    {
        const qsizetype brace = gift::findAnswers(line);
        return brace >= 0 && !line.sliced(brace).startsWith(u"{}");
    }

    /// Ends the question at its closing brace, and starts the next question with the lines after it.
    void finishBeforeTail()
    {
        const qsizetype end = m_block.indexOf(u'\n', m_closedAt) + 1;
        const QString tail = m_block.sliced(end);
        m_block.truncate(end);
        finish();
        m_block = tail;
        m_line = m_tailLine;
    }

    void append(QStringView line, int number)
    {
        if (m_block.isEmpty())
            m_line = number;
        if (m_closedAt >= 0 && m_tailLine == 0)
            m_tailLine = number;
        const qsizetype from = m_depth > 0 ? 0 : gift::findAnswers(line);
        const qsizetype closing = from < 0 ? -1 : gift::findClosing(line, from, m_depth);
        if (closing >= 0) {
            m_closedAt = m_block.size() + closing;
            m_tailLine = 0;
        }
        m_block.append(line).append(u'\n');
        m_afterGap = false;
    }

    ImportBuilder& m_builder;
    const ImportBuilder::Fetch& m_fetch;
    QString m_topic;
    QString m_block;
    int m_line = 0;
    int m_tailLine = 0;
    int m_depth = 0;
    qsizetype m_closedAt = -1;
    bool m_afterGap = false;
};

/// `before` is the text above, which gives the line numbers and the first category.
void readPart(QStringView before, QStringView text, ImportBuilder& builder, const ImportBuilder::Fetch& fetch)
{
    QString topic;
    Lines above(before);
    while (above.next())
        topic = topicIn(above.line().trimmed()).value_or(topic);
    QuestionSplitter splitter(builder, fetch, topic);
    for (Lines lines(text); lines.next() && builder.reportProgress(lines.offset(), text.size());)
        splitter.addLine(lines.line().trimmed(), above.number() - 1 + lines.number());
    splitter.finish();
}

} // namespace

int giftEvidence(QStringView text)
{
    int count = 0;
    for (Lines lines(text); lines.next();) {
        const QStringView line = lines.line().trimmed();
        const qsizetype brace = gift::findAnswers(line);
        // A brace at the end of a line could also be program code.
        const bool atEnd = brace >= 0 && brace == line.size() - 1;
        const QStringView below = text.mid(lines.offset() + lines.line().size(), 200).trimmed();
        const bool answersBelow = !below.isEmpty() && QStringView(u"=~#TF/").contains(below[0]);
        count += brace >= 0 && (!atEnd || answersBelow) ? 1 : 0;
    }
    return count;
}

void readGift(QStringView text, ImportBuilder& builder, const ImportBuilder::Fetch& fetch)
{
    // Counting first is much faster than parsing until the limit is reached.
    const qsizetype braces = text.count(u'}');
    if (braces > limits::questions && !builder.checkQuestionLimit(giftEvidence(text)))
        return;
    const qsizetype expected = qMin(braces, qsizetype{limits::questions});
    builder.result().pack.questions.reserve(expected);
    // The second half is smaller, since its reader must also scan the first half for the current topic.
    const qsizetype cut = braces < 1000 || fetch ? 0 : text.indexOf(u"}\n\n", text.size() * 53 / 100) + 3;
    // After a blank line, only these characters can continue the previous question.
    const QStringView rest = text.sliced(cut).trimmed();
    if (cut < 3 || rest.isEmpty() || QStringView(u"=~#{}").contains(rest[0])) {
        readPart({}, text, builder, fetch);
        return;
    }
    builder.readInParallel([&](ImportBuilder& half) { readPart({}, text.first(cut), half, {}); },
                           [&](ImportBuilder& half) {
                               half.result().pack.questions.reserve(expected / 2);
                               readPart(text.first(cut), text.sliced(cut), half, {});
                           });
}

} // namespace fairground

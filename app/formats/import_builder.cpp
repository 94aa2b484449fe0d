#include "formats/import_builder.h"

#include "core/problem.h"
#include "core/size_limits.h"
#include "questions/choice/option_order.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace fairground {
namespace {

bool isUnwantedCharacter(QChar c)
{
    const char16_t code = c.unicode();
    return (code < 0x20 && code != u'\n' && code != u'\t') || (code >= 0x7F && code < 0xA0) || code == 0xAD ||
           code == 0x200B || code == 0xFEFF || code >= 0xFFFE;
}

QString cleanedText(QString text)
{
    if (text.isEmpty())
        return text;
    if (!std::all_of(text.cbegin(), text.cend(), [](QChar c) { return c >= u' ' && c <= u'~'; })) {
        text.replace("\r\n", "\n").replace(u'\r', u'\n').replace(u'\v', u'\n').removeIf(isUnwantedCharacter);
        // Qt takes quadratic time to normalise a long run of accents, and so long a text is rejected anyway.
        if (text.size() <= 4 * qsizetype{limits::textLength})
            text = text.normalized(QString::NormalizationForm_C);
    }
    const bool padded = !text.isEmpty() && (text.at(0).isSpace() || text.at(text.size() - 1).isSpace());
    return padded ? text.trimmed() : std::move(text);
}

QString faultOf(const Content& content)
{
    if (content.tooDeep)
        return nestingLimitMessage();
    if (content.text.size() > limits::textLength && Text{content.text}.longest() > limits::textLength)
        return ImportBuilder::tr("A text is longer than the limit of %Ln character(s).", nullptr,
                                 limits::textLength);
    return {};
}

/// Also cleans up the question's texts, and removes empty options.
QString faultOf(ParsedQuestion& parsed)
{
    parsed.stem.text = cleanedText(std::move(parsed.stem.text));
    QString fault = faultOf(parsed.stem);
    bool rightIsEmpty = false;
    for (ParsedOption& option : parsed.options) {
        option.content.text = cleanedText(std::move(option.content.text));
        rightIsEmpty = rightIsEmpty || (option.right && option.content.isEmpty());
        if (fault.isEmpty())
            fault = faultOf(option.content);
    }
    if (!fault.isEmpty())
        return fault;
    parsed.options.removeIf([](const ParsedOption& option) { return option.content.isEmpty(); });
    if (parsed.stem.isEmpty())
        return explainSkip(SkipReason::NoText);
    if (parsed.options.size() < limits::options.least)
        return explainSkip(SkipReason::NoOptions);
    if (parsed.options.size() > limits::options.most)
        return ImportBuilder::tr("It has more options than the limit of %L1.").arg(limits::options.most);
    return rightIsEmpty ? ImportBuilder::tr("The option that is marked as right is empty.") : QString();
}

} // namespace

void ParsedQuestion::makeTrueOrFalse(bool truth)
{
    //: The two options of a true-or-false question
    options = {{{ImportBuilder::tr("True")}, truth},
               {{/*: An option of a true-or-false question */ ImportBuilder::tr("False")}, !truth}};
    lockOrder = true;
    trueOrFalse = true;
}

QString explainSkip(SkipReason reason)
{
    switch (reason) {
    case SkipReason::Essay:
        return ImportBuilder::tr("An essay question has no options.");
    case SkipReason::TypedAnswer:
        return ImportBuilder::tr("Its answer is typed in, so it has no options.");
    case SkipReason::Matching:
        return ImportBuilder::tr("A matching question has no single right option.");
    case SkipReason::SeveralRight:
        return ImportBuilder::tr("It has more than one right option.");
    case SkipReason::NoRight:
        return ImportBuilder::tr("No option is marked as right.");
    case SkipReason::NoOptions:
        return ImportBuilder::tr("It has fewer than two options.");
    case SkipReason::NoText:
        return ImportBuilder::tr("There are options, but no question.");
    case SkipReason::SeveralParts:
        return ImportBuilder::tr("It asks for several answers at once.");
    }
    return {};
}

QString explainSkip(Choice::KeyFault fault)
{
    return explainSkip(fault == Choice::KeyFault::NoRight ? SkipReason::NoRight : SkipReason::SeveralRight);
}

QString unplayableTypeMessage(const QString& type)
{
    return ImportBuilder::tr("A question of the type “%1” has no single right option to choose.")
        .arg(excerpt(type));
}

QString unmatchedKeyMessage(const QString& key)
{
    return ImportBuilder::tr("The answer “%1” is none of its options.").arg(excerpt(key));
}

QString nestingLimitMessage()
{
    return ImportBuilder::tr("The markup is nested deeper than the limit of %Ln level(s).", nullptr,
                             limits::nesting);
}

ImportBuilder::ImportBuilder(const Source& source, const ImportChoices& choices, Progress& progress)
    : m_folder(source.folder.isEmpty() ? QString() : QFileInfo(source.folder).canonicalFilePath()),
      m_choices(choices), m_progress(progress)
{
}

void ImportBuilder::add(ParsedQuestion parsed, const Fetch& fetch)
{
    if (const QString fault = faultOf(parsed); !fault.isEmpty()) {
        skip(parsed.origin, fault, parsed.stem.text);
        return;
    }
    const Choice::KeyFault keyFault = Choice::keyFaultOf(parsed.options);
    if (const bool keyed = keyFault == Choice::KeyFault::None; !keyed || parsed.multiSelect) {
        skip(parsed.origin,
             keyed ? tr("It is a question in which several options may be ticked.") : explainSkip(keyFault),
             parsed.stem.text);
        // Not with pictures: `build` would add them to the pack even if the question is never used.
        const auto hasPicture = [](const ParsedOption& option) { return !option.content.pictures.isEmpty(); };
        if (parsed.stem.pictures.isEmpty() &&
            std::none_of(parsed.options.cbegin(), parsed.options.cend(), hasPicture))
            m_result.questionsWithoutKey.append(build(parsed, fetch));
    } else if (checkQuestionLimit(m_result.pack.questions.size() + m_result.skipped.size() + 1)) {
        if (parsed.trueOrFalse)
            m_result.trueOrFalse.append(static_cast<int>(m_result.pack.questions.size()));
        m_result.pack.questions.append(build(parsed, fetch));
        m_result.origins.append(parsed.origin);
    }
}

Question ImportBuilder::build(ParsedQuestion& parsed, const Fetch& fetch)
{
    Question question;
    question.picture = takePicture(parsed.stem, parsed, fetch);
    question.text.own = parsed.stem.text;
    bool hasSound = parsed.stem.hasSound;
    bool lostFormula = parsed.stem.lostFormula;
    choiceOf(question).options.reserve(parsed.options.size());
    for (const ParsedOption& option : std::as_const(parsed.options)) {
        choiceOf(question).options.append(
            {{option.content.text}, option.right, option.pinned, takePicture(option.content, parsed, fetch)});
        hasSound = hasSound || option.content.hasSound;
        lostFormula = lostFormula || option.content.lostFormula;
    }
    if (hasSound)
        warn(parsed.origin, tr("Its sound or video is left out."), parsed.stem.text);
    if (lostFormula)
        warn(parsed.origin, tr("A formula could not be turned into text in full. Check it."),
             parsed.stem.text);
    choiceOf(question).lockOrder = parsed.lockOrder;
    question.explanation.own = cleanedText(std::move(parsed.explanation));
    question.hint.own = cleanedText(std::move(parsed.hint));
    question.keywords.own = cleanedText(std::move(parsed.keywords));
    question.topic.own = cleanedText(std::move(parsed.topic));
    question.credit.own = cleanedText(std::move(parsed.credit));
    question.difficulty = parsed.difficulty;
    protectOrder(choiceOf(question));
    return question;
}

void ImportBuilder::skip(const Origin& origin, const QString& why, const QString& text)
{
    if (checkQuestionLimit(m_result.pack.questions.size() + m_result.skipped.size() + 1))
        m_result.skipped.append({origin, why, text.left(200).simplified()});
}

void ImportBuilder::warn(const Origin& origin, const QString& why, const QString& text)
{
    if (m_result.warnings.size() < limits::questions)
        m_result.warnings.append({origin, why, text.left(200).simplified()});
}

void ImportBuilder::readInParallel(const std::function<void(ImportBuilder&)>& first,
                                   const std::function<void(ImportBuilder&)>& second)
{
    ImportBuilder other({{}, {}, m_folder}, m_choices, m_progress);
    other.m_showsProgress = false;
    QFuture<void> work = QtConcurrent::run([&] { second(other); });
    first(*this);
    work.waitForFinished();
    Import& more = other.m_result;
    for (const int at : std::as_const(more.trueOrFalse))
        m_result.trueOrFalse.append(static_cast<int>(m_result.pack.questions.size()) + at);
    m_result.pack.questions.append(std::move(more.pack.questions));
    m_result.origins.append(std::move(more.origins));
    m_result.pack.pictures.insert(more.pack.pictures);
    m_result.skipped += more.skipped;
    m_result.questionsWithoutKey += more.questionsWithoutKey;
    m_result.warnings += more.warnings;
    m_result.missingPictures += more.missingPictures;
    refuse(more.refusal);
    checkQuestionLimit(m_result.pack.questions.size() + m_result.skipped.size());
}

void ImportBuilder::refuse(const QString& why)
{
    if (m_result.refusal.isEmpty())
        m_result.refusal = why;
}

QString ImportBuilder::tooManyQuestions()
{
    return tr("There are more questions than the limit of %L1. Split the file.").arg(limits::questions);
}

bool ImportBuilder::checkQuestionLimit(qsizetype questions)
{
    if (questions > limits::questions)
        refuse(tooManyQuestions());
    return questions <= limits::questions;
}

bool ImportBuilder::reportProgress(qsizetype done, qsizetype total)
{
    // Write only on change: each write invalidates the other core's cache line that holds `cancelled`.
    if (const auto percent = static_cast<int>(100 * done / qMax(total, qsizetype{1}));
        m_showsProgress && percent != m_progress.percent)
        m_progress.percent = percent;
    return !stopped();
}

} // namespace fairground

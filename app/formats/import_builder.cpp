#include "formats/import_builder.h"

#include "core/problem.h"
#include "core/size_limits.h"
#include "questions/choice/option_order.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace fairground {
namespace {

bool isNoise(QChar c)
{
    const char16_t code = c.unicode();
    return (code < 0x20 && code != u'\n' && code != u'\t') || (code >= 0x7F && code < 0xA0) || code == 0xAD ||
           code == 0x200B || code == 0xFEFF || code >= 0xFFFE;
}

QString tidied(QString text)
{
    if (text.isEmpty())
        return text;
    if (!std::all_of(text.cbegin(), text.cend(), [](QChar c) { return c >= u' ' && c <= u'~'; })) {
        text.replace("\r\n", "\n").replace(u'\r', u'\n').replace(u'\v', u'\n').removeIf(isNoise);
        // Ordering a long run of accents takes Qt quadratic time, and such a text is refused anyway.
        if (text.size() <= 4 * qsizetype{limits::textLength})
            text = text.normalized(QString::NormalizationForm_C);
    }
    const bool padded = !text.isEmpty() && (text.at(0).isSpace() || text.at(text.size() - 1).isSpace());
    return padded ? text.trimmed() : std::move(text);
}

QString faultOf(const Content& content)
{
    if (content.tooDeep)
        return nestedTooDeep();
    if (content.text.size() > limits::textLength && Text{content.text}.longest() > limits::textLength)
        return ImportBuilder::tr("A text is longer than the limit of %Ln character(s).", nullptr,
                                 limits::textLength);
    return {};
}

/// Tidies the question too.
QString faultOf(ParsedQuestion& found)
{
    found.stem.text = tidied(std::move(found.stem.text));
    QString fault = faultOf(found.stem);
    bool rightIsEmpty = false;
    for (ParsedOption& option : found.options) {
        option.content.text = tidied(std::move(option.content.text));
        rightIsEmpty = rightIsEmpty || (option.right && option.content.isEmpty());
        if (fault.isEmpty())
            fault = faultOf(option.content);
    }
    if (!fault.isEmpty())
        return fault;
    found.options.removeIf([](const ParsedOption& option) { return option.content.isEmpty(); });
    if (found.stem.isEmpty())
        return explainSkip(SkipReason::NoText);
    if (found.options.size() < limits::options.least)
        return explainSkip(SkipReason::NoOptions);
    if (found.options.size() > limits::options.most)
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

QString explainSkip(SkipReason cause)
{
    switch (cause) {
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

QString unplayableType(const QString& type)
{
    return ImportBuilder::tr("A question of the type “%1” has no single right option to choose.")
        .arg(excerpt(type));
}

QString keyNamesNothing(const QString& key)
{
    return ImportBuilder::tr("The answer “%1” is none of its options.").arg(excerpt(key));
}

QString nestedTooDeep()
{
    return ImportBuilder::tr("The markup is nested deeper than the limit of %Ln level(s).", nullptr,
                             limits::nesting);
}

ImportBuilder::ImportBuilder(const Source& source, const ImportChoices& choices, Progress& progress)
    : m_folder(source.folder.isEmpty() ? QString() : QFileInfo(source.folder).canonicalFilePath()),
      m_choices(choices), m_progress(progress)
{
}

void ImportBuilder::add(ParsedQuestion found, const Fetch& fetch)
{
    if (const QString fault = faultOf(found); !fault.isEmpty()) {
        skip(found.origin, fault, found.stem.text);
        return;
    }
    const Choice::KeyFault keyFault = Choice::keyFaultOf(found.options);
    if (const bool keyed = keyFault == Choice::KeyFault::None; !keyed || found.tickSeveral) {
        skip(found.origin,
             keyed ? tr("It is a question in which several options may be ticked.") : explainSkip(keyFault),
             found.stem.text);
        // Its pictures would go into the pack whether or not the question does.
        const auto hasPicture = [](const ParsedOption& option) { return !option.content.pictures.isEmpty(); };
        if (found.stem.pictures.isEmpty() &&
            std::none_of(found.options.cbegin(), found.options.cend(), hasPicture))
            m_result.unkeyed.append(build(found, fetch));
    } else if (hasRoomFor(m_result.pack.questions.size() + m_result.skipped.size() + 1)) {
        if (found.trueOrFalse)
            m_result.trueOrFalse.append(static_cast<int>(m_result.pack.questions.size()));
        m_result.pack.questions.append(build(found, fetch));
        m_result.origins.append(found.origin);
    }
}

Question ImportBuilder::build(ParsedQuestion& found, const Fetch& fetch)
{
    Question question;
    question.picture = takePicture(found.stem, found, fetch);
    question.text.own = found.stem.text;
    bool hasSound = found.stem.hasSound;
    bool lostFormula = found.stem.lostFormula;
    choiceOf(question).options.reserve(found.options.size());
    for (const ParsedOption& option : std::as_const(found.options)) {
        choiceOf(question).options.append(
            {{option.content.text}, option.right, option.pinned, takePicture(option.content, found, fetch)});
        hasSound = hasSound || option.content.hasSound;
        lostFormula = lostFormula || option.content.lostFormula;
    }
    if (hasSound)
        warn(found.origin, tr("Its sound or video is left out."), found.stem.text);
    if (lostFormula)
        warn(found.origin, tr("A formula could not be turned into text in full. Check it."), found.stem.text);
    choiceOf(question).lockOrder = found.lockOrder;
    question.explanation.own = tidied(std::move(found.explanation));
    question.hint.own = tidied(std::move(found.hint));
    question.keywords.own = tidied(std::move(found.keywords));
    question.topic.own = tidied(std::move(found.topic));
    question.credit.own = tidied(std::move(found.credit));
    question.difficulty = found.difficulty;
    protectOrder(choiceOf(question));
    return question;
}

void ImportBuilder::skip(const Origin& origin, const QString& why, const QString& text)
{
    if (hasRoomFor(m_result.pack.questions.size() + m_result.skipped.size() + 1))
        m_result.skipped.append({origin, why, text.left(200).simplified()});
}

void ImportBuilder::warn(const Origin& origin, const QString& why, const QString& text)
{
    if (m_result.warnings.size() < limits::questions)
        m_result.warnings.append({origin, why, text.left(200).simplified()});
}

void ImportBuilder::inTwoHalves(const std::function<void(ImportBuilder&)>& first,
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
    m_result.unkeyed += more.unkeyed;
    m_result.warnings += more.warnings;
    m_result.missingPictures += more.missingPictures;
    refuse(more.refusal);
    hasRoomFor(m_result.pack.questions.size() + m_result.skipped.size());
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

bool ImportBuilder::hasRoomFor(qsizetype questions)
{
    if (questions > limits::questions)
        refuse(tooManyQuestions());
    return questions <= limits::questions;
}

bool ImportBuilder::goOn(qsizetype done, qsizetype total)
{
    // Writing it every time would keep the other core's copy of `cancelled` out of date.
    if (const auto percent = static_cast<int>(100 * done / qMax(total, qsizetype{1}));
        m_showsProgress && percent != m_progress.percent)
        m_progress.percent = percent;
    return !stopped();
}

} // namespace fairground

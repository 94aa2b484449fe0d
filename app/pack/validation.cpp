#include "pack/validation.h"

#include "core/formula_spans.h"
#include "core/picture_size.h"
#include "core/size_limits.h"

#include <QHash>
#include <QRegularExpression>
#include <QVarLengthArray>

#include <algorithm>

namespace fairground {
namespace {

using Part = Place::Part;
constexpr auto warning = Problem::Severity::Warning;

QString pictureFault(const Picture& picture)
{
    const QSize size = pictureSize(picture.data);
    if (size.isEmpty())
        return Validation::tr("The picture is not a PNG or JPEG file. Add it again in one of those formats.");
    if (qint64{size.width()} * size.height() > qint64{limits::pictureMegapixels} * 1'000'000) {
        return Validation::tr("The picture is larger than the limit of %Ln megapixel(s). Scale it down.",
                              nullptr, limits::pictureMegapixels);
    }
    return {};
}

class QuestionCheck {
public:
    QuestionCheck(const Pack& pack, int index, Problems& problems)
        : m_pack(pack), m_question(pack.questions[index]), m_index(index), m_problems(problems)
    {
    }

    /// True when the question has no error.
    bool run()
    {
        const qsizetype before = m_problems.size();
        checkContent(m_question.text, m_question.picture, place(), limits::projectorQuestion);
        warnOfUnknownKeys(m_question.extra, place(), m_problems);
        if (limits::options.holds(m_question.options.size())) {
            checkOptions();
        } else {
            m_problems.append(
                {place().at("options"),
                 Validation::tr("A question needs from %L1 to %Ln option(s), and this one has %L2.", nullptr,
                                limits::options.most)
                     .arg(limits::options.least)
                     .arg(m_question.options.size())});
        }
        return std::none_of(m_problems.begin() + before, m_problems.end(), std::mem_fn(&Problem::isError));
    }

private:
    [[nodiscard]] Place place(int option = -1) const { return {Part::Question, m_index, option}; }

    void checkContent(const Text& text, const QString& picture, const Place& where, int fitting)
    {
        const qsizetype length =
            text.own.size() <= fitting && text.translations.isEmpty() ? 0 : text.longest();
        if (isBlank(text.own) && picture.isEmpty() && text.translations.isEmpty()) {
            m_problems.append(
                {where.at("text"), Validation::tr("There is no text. Write some, or add a picture.")});
        } else if (isBlank(text.own) && picture.isEmpty()) {
            m_problems.append(
                {where.at("text"),
                 Validation::tr("There is no text in the pack's language (%1). Write some, or add a picture.")
                     .arg(m_pack.language)});
        } else if (length > limits::textLength) {
            m_problems.append(
                {where.at("text"),
                 Validation::tr("The text is longer than the limit of %Ln character(s). Shorten it.", nullptr,
                                limits::textLength)});
        } else if (length > fitting && findFormulas(text.own).isEmpty()) {
            m_problems.append(
                {where.at("text"),
                 Validation::tr("The text may have to scroll on a projector. Keep it to %Ln character(s).",
                                nullptr, fitting),
                 warning});
        }
        if (picture.isEmpty())
            return;
        const auto found = m_pack.pictures.constFind(picture);
        const QString fault =
            found == m_pack.pictures.end()
                ? Validation::tr("The pack has no picture called “%1”. Add it again.").arg(excerpt(picture))
                : pictureFault(*found);
        if (!fault.isEmpty())
            m_problems.append({where.at("picture"), fault});
    }

    void checkOptions()
    {
        int right = 0;
        QStringList languages;
        for (int at = 0; at < m_question.options.size(); ++at) {
            const Option& option = m_question.options[at];
            checkContent(option.text, option.picture, place(at), limits::projectorOption);
            warnOfUnknownKeys(option.extra, place(at), m_problems);
            right += option.right ? 1 : 0;
            if (!option.text.translations.isEmpty())
                languages += option.text.translations.keys();
        }
        if (right == 0)
            m_problems.append({place(), Validation::tr("No option is marked as right. Mark one.")});
        else if (right > 1)
            m_problems.append(
                {place(), Validation::tr("More than one option is marked as right. Mark only one.")});

        if (!checkDistinct({}) || languages.isEmpty())
            return;
        languages.removeDuplicates();
        for (const QString& language : std::as_const(languages)) {
            if (!checkDistinct(language))
                break;
        }
    }

    /// Letter case counts, since a question may be about it: “CO” and “Co”.
    bool checkDistinct(const QString& language)
    {
        QVarLengthArray<std::pair<QString, QStringView>, limits::options.most> seen;
        for (const Option& option : m_question.options) {
            const std::pair<QString, QStringView> content(
                canonical(language.isEmpty() ? option.text.own : option.text.in(language)), option.picture);
            const QString& text = content.first;
            if (seen.contains(content) && !(text.isEmpty() && option.picture.isEmpty())) {
                m_problems.append(
                    {place(static_cast<int>(seen.size())),
                     text.isEmpty()
                         ? Validation::tr("An earlier option has the same picture. Change one of them.")
                         : Validation::tr("An earlier option is “%1” too. Change one of them.")
                               .arg(excerpt(text))});
                return false;
            }
            seen.append(content);
        }
        return true;
    }

    const Pack& m_pack;
    const Question& m_question;
    int m_index;
    Problems& m_problems;
};

/// The questions so far, found by a hash of their text, since working out every identity would take long.
class FirstUses {
public:
    explicit FirstUses(const Pack& pack) : m_questions(pack.questions)
    {
        m_byHash.reserve(m_questions.size());
    }

    /// The earlier question that this one repeats, or else -1, and then it is noted.
    int find(int index)
    {
        const Question& question = m_questions[index];
        size_t hash = qHashMulti(0, canonical(question.text.own), question.picture);
        for (const Option& option : question.options)
            hash += qHashMulti(1, canonical(option.text.own), option.picture);
        for (;; ++hash) {
            int& first = m_byHash[hash];
            if (first == 0) {
                first = index + 1;
                return -1;
            }
            if (questionIdentity(m_questions[first - 1]) == questionIdentity(question))
                return first - 1;
        }
    }

private:
    const QList<Question>& m_questions;
    QHash<size_t, int> m_byHash; ///< Counting from 1.
};

void checkQuestions(const Pack& pack, Verdict& verdict)
{
    FirstUses firstUses(pack);
    for (int index = 0; index < pack.questions.size(); ++index) {
        if (!QuestionCheck(pack, index, verdict.problems).run())
            continue;
        if (const int first = firstUses.find(index); first >= 0) {
            verdict.problems.append(
                {{Part::Question, index},
                 Validation::tr("This repeats question %L1 and is left out. Remove one of them.")
                     .arg(first + 1),
                 warning});
        } else {
            verdict.playable.append(index);
        }
    }
}

} // namespace

Verdict validate(const Pack& pack)
{
    Verdict verdict;
    Problems& problems = verdict.problems;
    static const QRegularExpression currencyCode("\\A[A-Z]{3}\\z");
    if (pack.currency != pointsCurrency && !currencyCode.match(pack.currency).hasMatch()) {
        problems.append(
            {Place{Part::Pack}.at("currency"),
             //: “points” stays in English
             Validation::tr("“%1” is shown as it is. Use a currency code such as “EUR”, or “points”.")
                 .arg(excerpt(pack.currency)),
             warning});
    }
    warnOfUnknownKeys(pack.extra, {Part::Pack}, problems);
    problems += validateDoors(pack.doors) + validateDarts(pack.darts) + validateMillionaire(pack.millionaire);
    checkQuestions(pack, verdict);
    for (const Picture& picture : pack.pictures)
        warnOfUnknownKeys(picture.extra, {Part::Picture}, problems);
    if (pack.questions.isEmpty()) {
        problems.append({Place{Part::Pack}.at("questions"),
                         Validation::tr("There are no questions. Add some to play Millionaire."), warning});
    }
    return verdict;
}

void warnOfUnknownKeys(const QJsonObject& extra, const Place& place, Problems& problems)
{
    if (extra.isEmpty())
        return;
    for (auto entry = extra.begin(); entry != extra.end(); ++entry) {
        if (!entry.key().startsWith(u"x-") && entry.key() != u"$schema") {
            problems.append({place.at(entry.key()),
                             Validation::tr("This key is not known and has no effect. Check its spelling."),
                             warning});
        }
    }
}

} // namespace fairground

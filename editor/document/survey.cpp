#include "editor/document/survey.h"

#include "core/pack_limits.h"
#include "editor/document/texts.h"
#include "formats/typeset/formula_texts.h"
#include "formats/typeset/typesetter.h"

#include <QHash>

#include <algorithm>

namespace fairground {
namespace {

constexpr std::chrono::milliseconds delay{120};

} // namespace

Survey Survey::of(const Pack& pack)
{
    Verdict verdict = validate(pack);
    Survey survey;
    survey.complete = addFormulaProblems(pack, verdict.problems, fetch::later);
    survey.problems = verdict.problems;
    survey.firstProblem.fill(-1, pack.questions.size());
    for (int at = static_cast<int>(verdict.problems.size()) - 1; at >= 0; --at) {
        Place& place = survey.problems[at].place;
        if (place.part != Place::Part::Question)
            continue;
        survey.firstProblem[place.index] = at;
        // The only errors of a question as a whole are about which option is right, and that has a cell.
        if (place.inner < 0 && place.field.isEmpty() && verdict.problems[at].isError())
            place.field = "right";
    }
    survey.playable = static_cast<int>(verdict.playable.size());
    for (const int row : verdict.playable) {
        const std::optional<Difficulty> difficulty = pack.questions[row].difficulty;
        ++survey.supply.at(static_cast<size_t>(difficulty.value_or(Difficulty::Medium)));
        survey.unrated += difficulty ? 0 : 1;
    }

    const auto noteLanguages = [&](const Text& text) {
        for (auto tag = text.translations.keyBegin(); tag != text.translations.keyEnd(); ++tag) {
            if (!survey.languages.contains(*tag))
                survey.languages.append(*tag);
        }
    };
    forEachHeadText(pack, noteLanguages);
    QHash<QString, Text> topics;
    for (const Question& question : pack.questions) {
        forEachText(question, noteLanguages);
        survey.mostOptions = qMax(survey.mostOptions, static_cast<int>(question.options.size()));
        if (question.topic.own.isEmpty())
            continue;
        if (Text& topic = topics[question.topic.own];
            topic.translations.size() <= question.topic.translations.size())
            topic = question.topic;
    }
    survey.mostOptions = qMin(survey.mostOptions, limits::options.most);
    survey.topics = topics.values();
    std::sort(survey.topics.begin(), survey.topics.end(),
              [](const Text& one, const Text& other) { return one.own.localeAwareCompare(other.own) < 0; });
    survey.languages.sort();
    return survey;
}

Problems Survey::problemsOf(int row) const
{
    Problems found;
    for (int at = firstProblem.value(row, -1); at >= 0 && at < problems.size(); ++at) {
        if (problems[at].place.part != Place::Part::Question || problems[at].place.index != row)
            break;
        found.append(problems[at]);
    }
    return found;
}

Text Survey::topicCalled(const QString& name) const
{
    const auto found =
        std::find_if(topics.begin(), topics.end(), [&](const Text& topic) { return topic.own == name; });
    return found == topics.end() ? Text{name} : *found;
}

Surveyor::Surveyor(const Document& document)
    : m_job(delay, [this, &document]() -> BackgroundJob::Work {
          return [this, draft = document.draft()]() -> BackgroundJob::Finish {
              return [this, survey = Survey::of(draft.toPack())] {
                  m_survey = survey;
                  if (!survey.complete)
                      m_formulaWatch.start();
                  emit changed();
              };
          };
      })
{
    connect(&document, &Document::changed, &m_job, &BackgroundJob::request);
    m_formulaWatch.setInterval(delay);
    connect(&m_formulaWatch, &QTimer::timeout, this, [this, ticks = 0]() mutable {
        // A large bank shows its first faults while the rest are still being read.
        if (Typesetter::shared().idle() || ++ticks % 20 == 0) {
            m_formulaWatch.stop();
            refresh();
        }
    });
    refresh();
}

} // namespace fairground

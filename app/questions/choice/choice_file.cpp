// A choice in a pack's file, and what makes it valid.

#include "core/json_fields.h"
#include "core/json_output.h"
#include "questions/choice/choice.h"
#include "questions/question_check.h"

namespace fairground {
namespace {

/// Letter case counts, since a question may be about it: “CO” and “Co”.
bool checkDistinct(const QList<Option>& options, const QString& language, QuestionCheck& check)
{
    QVarLengthArray<std::pair<QString, QStringView>, limits::options.most> seen;
    for (const Option& option : options) {
        const std::pair<QString, QStringView> content(
            canonical(language.isEmpty() ? option.text.own : option.text.in(language)), option.picture);
        const QString& text = content.first;
        if (seen.contains(content) && !(text.isEmpty() && option.picture.isEmpty())) {
            check.problems.append(
                {check.place(static_cast<int>(seen.size())),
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

} // namespace

void Choice::read(JsonFields& fields)
{
    fields.list("options", fields.place(), options, [](JsonFields& item, Option& option) {
        option.text = item.text("text");
        option.picture = item.string("picture");
        option.right = item.flag("right");
        option.pinned = item.flag("pinned");
    });
    lockOrder = fields.flag("lockOrder");
}

void Choice::write(JsonOutput& json) const
{
    json.list("options", options, [&](const Option& option) {
        json.text("text", option.text).string("picture", option.picture);
        json.flag("right", option.right).flag("pinned", option.pinned);
    });
    json.flag("lockOrder", lockOrder);
}

void Choice::check(QuestionCheck& check) const
{
    if (!limits::options.holds(options.size())) {
        check.problems.append(
            {check.place().at("options"),
             Validation::tr("A question needs from %L1 to %Ln option(s), and this one has %L2.", nullptr,
                            limits::options.most)
                 .arg(limits::options.least)
                 .arg(options.size())});
        return;
    }
    QStringList languages;
    for (int at = 0; at < options.size(); ++at) {
        const Option& option = options[at];
        check.checkShown(option.text, option.picture, check.place(at), limits::projectorOption);
        warnOfUnknownKeys(option.extra, check.place(at), check.problems);
        if (!option.text.translations.isEmpty())
            languages += option.text.translations.keys();
    }
    if (const KeyFault fault = keyFaultOf(options); fault != KeyFault::None) {
        check.problems.append(
            {check.place(), fault == KeyFault::NoRight
                                ? Validation::tr("No option is marked as right. Mark one.")
                                : Validation::tr("More than one option is marked as right. Mark only one.")});
    }
    if (!checkDistinct(options, {}, check) || languages.isEmpty())
        return;
    languages.removeDuplicates();
    for (const QString& language : std::as_const(languages)) {
        if (!checkDistinct(options, language, check))
            break;
    }
}

} // namespace fairground

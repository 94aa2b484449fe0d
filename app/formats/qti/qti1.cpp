#include "formats/qti/qti.h"

#include "formats/markup/flatten.h"
#include "formats/markup/html.h"

namespace fairground {
namespace {

void append(Content& content, const Content& more)
{
    content.text += (content.text.isEmpty() || more.text.isEmpty() ? "" : "\n") + more.text;
    content.pictures += more.pictures;
    content.hasSound = content.hasSound || more.hasSound;
    content.lostFormula = content.lostFormula || more.lostFormula;
    content.tooDeep = content.tooDeep || more.tooDeep;
}

Content textOf(const Node& text)
{
    if (std::ranges::any_of(text.children, &Node::exists))
        return flatten(text);
    const QString type = text.attribute(u"texttype", text.attribute(u"type")).toLower();
    if (type.contains("html"))
        return fromHtml(text.allText());
    return type.contains("plain") ? Content{text.allText().trimmed()}
                                  : fromMaybeHtml(text.allText().trimmed());
}

/// All the material inside, apart from that of options.
void gather(const Node& node, Content& content)
{
    for (const Node& child : node.children) {
        if (child.name == u"mattext" || child.name == u"matemtext" || child.name == u"mat_formattedtext")
            append(content, textOf(child));
        else if (child.name == u"matimage")
            content.pictures.append({child.attribute(u"uri", "data:," + child.allText())});
        else if (child.name == u"mataudio" || child.name == u"matvideo")
            content.hasSound = true;
        else if (child.name != u"response_label" && child.name != u"altmaterial")
            gather(child, content);
    }
}

Content materialOf(const Node& node)
{
    Content content;
    gather(node, content);
    return content;
}

QString typeOf(const Node& item)
{
    for (const Node* field : item.findAll(u"qtimetadatafield")) {
        const QString label = field->child(u"fieldlabel").allText().trimmed();
        if (label == u"question_type" || label == u"cc_profile")
            return field->child(u"fieldentry").allText().trimmed();
    }
    return {};
}

void gatherChosen(const Node& condition, QStringList& chosen)
{
    for (const Node& child : condition.children) {
        if (child.name == u"varequal")
            chosen.append(child.allText().trimmed());
        else if (child.name != u"not")
            gatherChosen(child, chosen);
    }
}

/// The options with the highest positive score.
QStringList bestOptions(const Node& item)
{
    QStringList best;
    double most = 0;
    for (const Node* condition : item.findAll(u"respcondition")) {
        const Node& change = condition->child(u"setvar");
        const QString value = change.allText().trimmed();
        // Blackboard sets the score to the name of its maximum.
        const double score = value.endsWith(".max") ? 100 : value.toDouble();
        QStringList chosen;
        gatherChosen(condition->child(u"conditionvar"), chosen);
        if (score <= 0 || score < most || chosen.isEmpty() || change.attribute(u"action") == u"Subtract")
            continue;
        best = score > most ? chosen : best + chosen;
        most = score;
    }
    return best;
}

QString explanationOf(const Node& item, const QString& rightOption)
{
    for (const QString& wanted :
         {QString("general_fb"), QString("correct_fb"), rightOption + "_fb", QString("correct")}) {
        for (const Node* feedback : item.findAll(u"itemfeedback")) {
            if (QString text =
                    feedback->attribute(u"ident") == wanted ? materialOf(*feedback).text : QString();
                !text.isEmpty())
                return text;
        }
    }
    return {};
}

QString skipReasonFor(const QString& type, const QList<const Node*>& responses)
{
    if (type.contains("essay"))
        return explainSkip(SkipReason::Essay);
    if (type.contains("matching"))
        return explainSkip(SkipReason::Matching);
    const bool chooses = type.contains("multiple_choice") || type.contains("true_false") ||
                         type.contains("multiple_answers") || type.contains("multiple_response");
    if (!type.isEmpty() && !chooses)
        return unplayableTypeMessage(type);
    if (responses.size() != 1)
        return explainSkip(responses.isEmpty() ? SkipReason::TypedAnswer : SkipReason::SeveralParts);
    return responses.first()->attribute(u"rcardinality") == u"Ordered" ? explainSkip(SkipReason::SeveralParts)
                                                                       : QString();
}

} // namespace

QString readQti1Item(const Node& item, ParsedQuestion& parsed)
{
    const Node& presentation = item.child(u"presentation");
    parsed.stem = materialOf(presentation);
    const QString type = typeOf(item);
    const QList<const Node*> responses = presentation.findAll(u"response_lid");
    if (QString why = skipReasonFor(type, responses); !why.isEmpty())
        return why;

    const QStringList best = bestOptions(item);
    for (const Node* label : responses.first()->findAll(u"response_label")) {
        const bool pinned = label->attribute(u"rshuffle") == u"No";
        parsed.options.append({materialOf(*label), best.contains(label->attribute(u"ident")), pinned});
    }
    parsed.explanation = explanationOf(item, best.value(0));
    parsed.multiSelect = responses.first()->attribute(u"rcardinality") == u"Multiple";
    parsed.lockOrder = type.contains("true_false");
    return {};
}

} // namespace fairground

#include "formats/moodle.h"

#include "core/size_limits.h"
#include "formats/markup/flatten.h"
#include "formats/markup/html.h"
#include "formats/text/vocabulary.h"

namespace fairground {
namespace {

Content contentOf(const Node& holder, const QString& inherited)
{
    const Node& text = holder.child(u"text");
    // HTML that was typed in with neither CDATA nor escapes.
    if (std::ranges::any_of(text.children, &Node::exists))
        return flatten(text);
    const QString format = holder.attribute(u"format", inherited);
    const QString source = text.allText();
    if (format == u"plain_text")
        return {source};
    if (format == u"markdown")
        return fromMarkdown(source.trimmed());
    return format == u"moodle_auto_format" ? fromMaybeHtml(source) : fromHtml(source);
}

double fractionOf(const Node& answer)
{
    return answer.attribute(u"fraction", answer.child(u"fraction").allText()).replace(u',', u'.').toDouble();
}

QString unfitType(const QString& type)
{
    if (type == u"essay")
        return explainSkip(SkipReason::Essay);
    if (type == u"shortanswer" || type == u"numerical")
        return explainSkip(SkipReason::TypedAnswer);
    return type == u"matching" ? explainSkip(SkipReason::Matching) : unplayableType(type);
}

/// Each text has files of its own, and two of them may both call theirs `image.png`.
Content withOwnFiles(Content content, const Node& holder)
{
    for (PictureLink& link : content.pictures) {
        const QString name =
            QUrl::fromPercentEncoding(link.address.section(u'?', 0, 0).section(u'/', -1).toUtf8());
        for (const Node& file : holder.children) {
            if (file.name == u"file" && file.attribute(u"name") == name &&
                link.address.contains("@@PLUGINFILE@@"))
                link.address = "data:," + file.allText();
        }
    }
    return content;
}

void readOptions(const Node& question, const QString& format, ParsedQuestion& found)
{
    const QString single = question.child(u"single").allText().trimmed();
    found.tickSeveral =
        question.child(u"single").exists() && (single.isEmpty() || single == u"false" || single == u"0");
    for (const Node& answer : question.children) {
        if (answer.name != u"answer")
            continue;
        const bool right = fractionOf(answer) > (found.tickSeveral ? 0 : 99.9);
        found.options.append({withOwnFiles(contentOf(answer, format), answer), right});
        if (right && found.explanation.isEmpty())
            found.explanation = contentOf(answer.child(u"feedback"), format).text;
    }
}

void makeTrueOrFalse(ParsedQuestion& found)
{
    const auto right =
        std::find_if(found.options.cbegin(), found.options.cend(), std::mem_fn(&ParsedOption::right));
    if (std::count_if(found.options.cbegin(), found.options.cend(), std::mem_fn(&ParsedOption::right)) == 1)
        found.makeTrueOrFalse(truthOf(right->content.text).value_or(right == found.options.cbegin()));
}

QByteArray embeddedFile(const Node& question, const QString& address)
{
    if (address == question.child(u"image").allText().trimmed())
        return QByteArray::fromBase64(question.child(u"image_base64").allText().toLatin1());
    for (const Node* file : question.findAll(u"file")) {
        const QString name = file->attribute(u"name");
        if (address == name || u'/' + address == file->attribute(u"path") + name)
            return QByteArray::fromBase64(file->allText().toLatin1());
    }
    return {};
}

void readQuestion(const Node& question, ParsedQuestion found, ImportBuilder& builder)
{
    const QString type = question.attribute(u"type");
    const Node& stem = question.child(u"questiontext");
    const QString format = stem.attribute(u"format", "html");
    found.stem = withOwnFiles(contentOf(stem, format), stem);
    if (type == u"description") {
        builder.warn(found.origin,
                     ImportBuilder::tr("This is a description, not a question, and is left out."),
                     found.stem.text);
        return;
    }
    if (type != u"multichoice" && type != u"truefalse") {
        builder.skip(found.origin, unfitType(type), found.stem.text);
        return;
    }
    if (const QString old = question.child(u"image").allText().trimmed(); !old.isEmpty())
        found.stem.pictures.append({old});
    if (found.stem.isEmpty())
        found.stem.text = question.child(u"name").allText();
    found.explanation = contentOf(question.child(u"generalfeedback"), format).text;
    found.hint = contentOf(question.child(u"hint"), format).text;
    for (const Node* tag : question.child(u"tags").findAll(u"text")) {
        if (const QString word = tag->allText(); !word.isEmpty() && !word[0].isDigit() && !found.difficulty)
            found.difficulty = difficultyOf(word);
    }
    const QString shuffles = question.child(u"shuffleanswers").allText().trimmed();
    found.lockOrder = shuffles == u"0" || shuffles == u"false";
    readOptions(question, format, found);
    if (type == u"truefalse")
        makeTrueOrFalse(found);
    builder.add(std::move(found), [&](const QString& address) { return embeddedFile(question, address); });
}

} // namespace

void readMoodleXml(QStringView text, ImportBuilder& builder)
{
    // A category is a “question” too, and each real one may have its own.
    const QList<XmlRecord> records = findRecords(text, u"question", 2 * qsizetype{limits::questions} + 1);
    const auto isQuestion = [](const XmlRecord& record) {
        return !record.text.left(40).contains(u"category");
    };
    builder.hasRoomFor(qMax(records.size() - limits::questions, std::ranges::count_if(records, isQuestion)));
    QString topic;
    for (qsizetype at = 0; at < records.size() && builder.goOn(at, records.size()); ++at) {
        const Origin origin{Origin::Unit::Line, records[at].line};
        QString fault;
        const Node question = parseXml(records[at].text, fault);
        if (!fault.isEmpty())
            builder.skip(origin, fault);
        else if (question.attribute(u"type") == u"category")
            topic = topicOfCategory(question.child(u"category").allText());
        else
            readQuestion(question, {.origin = origin, .topic = topic}, builder);
    }
}

QString topicOfCategory(const QString& path)
{
    const QChar slash(0xFFFF);
    QStringList levels = path.trimmed().replace("//", slash).split(u'/', Qt::SkipEmptyParts);
    if (!levels.isEmpty() && levels.first().startsWith(u'$') && levels.first().endsWith(u'$'))
        levels.removeFirst();
    if (levels.value(0) == u"top")
        levels.removeFirst();
    return levels.isEmpty() ? QString() : levels.last().replace(slash, u'/').trimmed();
}

} // namespace fairground

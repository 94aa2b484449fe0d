#include "formats/export/job.h"

#include "formats/import_builder.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace fairground {
namespace {

QString categoryOf(const Question& question)
{
    const QString topic = question.topic.own.simplified().replace("/", "//");
    return "$course$/top" + (topic.isEmpty() ? topic : (topic.startsWith(u'/') ? "/ " : "/") + topic);
}

QString giftText(const QString& text)
{
    static const QRegularExpression special(R"(([\\:#={}~]))");
    // A real line break after `\n` prevents it from being read as TeX's `\ne` or `\nu`.
    static const QRegularExpression beforeCommand(
        R"(\n(?=(?:e|eq|eg|u|i|ot|otin|abla|leq|geq|mid|exists|ewline|earrow|warrow)(?!\p{L})))");
    const QString escaped = text.trimmed()
                                .replace(special, "\\\\1")
                                .replace(beforeCommand, "\\n\r")
                                .replace(u'\n', "\\n")
                                .replace(u'\r', u'\n');
    const bool misread = escaped.contains(u'<') || escaped.contains(u'&') || escaped.startsWith(u'[') ||
                         escaped.startsWith(u'%');
    return misread ? "[plain]" + escaped : escaped;
}

/// Some readers take `=a -> b` for the start of a matching question.
QString giftOption(const Option& option)
{
    const QString& text = option.text.own;
    return option.right && text.contains("->") ? "[moodle]" + giftText(text.toHtmlEscaped()).sliced(7)
                                               : giftText(text);
}

class MoodleWriter {
public:
    explicit MoodleWriter(ExportJob& job) : m_job(job), m_xml(&job.result.bytes)
    {
        m_xml.setAutoFormatting(true);
    }

    void write()
    {
        m_xml.writeStartDocument();
        m_xml.writeStartElement("quiz");
        QString category = categoryOf({});
        for (qsizetype at = 0; at < m_job.questions.size() && m_job.reportProgress(at); ++at) {
            const Question& question = m_job.questions[at];
            if (std::exchange(category, categoryOf(question)) != category) {
                start("question", "type", "category");
                writePlain("category", category);
                m_xml.writeEndElement();
            }
            writeQuestion(question);
        }
        m_xml.writeEndDocument();
    }

private:
    void start(const char* element, const char* attribute, const QString& value)
    {
        m_xml.writeStartElement(element);
        m_xml.writeAttribute(attribute, value);
    }

    static QString withoutInvalidXml(QString text)
    {
        text.removeIf(
            [](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t') || c.unicode() >= 0xFFFE; });
        return text;
    }

    void writePlain(const char* element, const QString& text)
    {
        m_xml.writeStartElement(element);
        m_xml.writeTextElement("text", withoutInvalidXml(text));
        m_xml.writeEndElement();
    }

    /// Writes the text into the element that was just started, and closes that element.
    void finishWith(const QString& text, const QString& pictureId = {})
    {
        static const QRegularExpression spacing(R"(\s\s|[^\S \n])",
                                                QRegularExpression::UseUnicodePropertiesOption);
        const auto picture = m_job.pack.pictures.constFind(pictureId);
        const bool hasPicture = picture != m_job.pack.pictures.cend();
        // Only HTML has pictures and formulas, and only plain text keeps every space.
        const bool plain = !hasPicture && text.contains(spacing);
        m_xml.writeAttribute("format", plain ? "plain_text" : "html");
        QString source = plain ? text : text.toHtmlEscaped().replace(u'\n', "<br>");
        const QString name =
            hasPicture && picture->data.startsWith("\x89PNG") ? "picture.png" : "picture.jpg";
        if (hasPicture)
            source += "<br><img src=\"@@PLUGINFILE@@/" + name + "\" alt=\"" +
                      picture->description.in(m_job.language).toHtmlEscaped() + "\">";
        m_xml.writeTextElement("text", withoutInvalidXml(source));
        if (hasPicture) {
            start("file", "name", name);
            m_xml.writeAttribute("path", "/");
            m_xml.writeAttribute("encoding", "base64");
            m_xml.writeCharacters(QString::fromLatin1(picture->data.toBase64()));
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
    }

    void writeQuestion(const Question& question)
    {
        const bool trueOrFalse = isTrueOrFalse(question);
        start("question", "type", trueOrFalse ? "truefalse" : "multichoice");
        writePlain("name", question.text.own.isEmpty()
                               ? "?"
                               : QString::fromUtf8(question.text.own.simplified().left(60).toUtf8()));
        m_xml.writeStartElement("questiontext");
        finishWith(question.text.own, question.picture);
        m_xml.writeStartElement("generalfeedback");
        finishWith(question.explanation.own);
        // Moodle cannot pin one option, so it must not shuffle any.
        const bool shuffles = !choiceOf(question).lockOrder &&
                              std::ranges::none_of(choiceOf(question).options, &Option::pinned);
        if (!trueOrFalse) {
            m_xml.writeTextElement("single", "true");
            m_xml.writeTextElement("shuffleanswers", shuffles ? "true" : "false");
            m_xml.writeTextElement("answernumbering", "abc");
        }
        for (qsizetype at = 0; at < choiceOf(question).options.size(); ++at) {
            const Option& option = choiceOf(question).options[at];
            start("answer", "fraction", option.right ? "100" : "0");
            finishWith(trueOrFalse ? QStringList{"true", "false"}[at] : option.text.own, option.picture);
        }
        if (!question.hint.isEmpty()) {
            m_xml.writeStartElement("hint");
            finishWith(question.hint.own);
        }
        if (question.difficulty) {
            m_xml.writeStartElement("tags");
            writePlain("tag", difficultyNames.at(static_cast<size_t>(*question.difficulty)));
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
    }

    ExportJob& m_job;
    QXmlStreamWriter m_xml;
};

} // namespace

bool isTrueOrFalse(const Question& question)
{
    const QList<Option>& options = choiceOf(question).options;
    if (options.size() != 2 || !options[0].picture.isEmpty() || !options[1].picture.isEmpty())
        return false;
    ParsedQuestion ours;
    ours.makeTrueOrFalse(true);
    const QStringList words{options[0].text.own, options[1].text.own};
    return words == QStringList{"True", "False"} ||
           words == QStringList{ours.options[0].content.text, ours.options[1].content.text};
}

void writeGift(ExportJob& job)
{
    QString category = categoryOf({});
    for (qsizetype at = 0; at < job.questions.size() && job.reportProgress(at); ++at) {
        const Question& question = job.questions[at];
        QString text;
        if (std::exchange(category, categoryOf(question)) != category)
            text = "$CATEGORY: " + category + "\n\n";
        text += "::Q" + QString::number(at + 1) + "::" + giftText(question.text.own) + " {\n";
        if (isTrueOrFalse(question)) {
            text += choiceOf(question).options[0].right ? "TRUE\n" : "FALSE\n";
        } else {
            for (const Option& option : choiceOf(question).options)
                text += (option.right ? "=" : "~") + giftOption(option) + u'\n';
        }
        if (!isBlank(question.explanation.own))
            text += "####" + giftText(question.explanation.own) + u'\n';
        job.result.bytes += (text + "}\n\n").toUtf8();
    }
}

void writeAiken(ExportJob& job)
{
    const auto oneLine = [](const Text& text) { return text.own.trimmed().replace(u'\n', u' '); };
    for (qsizetype at = 0; at < job.questions.size() && job.reportProgress(at); ++at) {
        const Question& question = job.questions[at];
        QString text = oneLine(question.text) + u'\n';
        for (qsizetype option = 0; option < choiceOf(question).options.size(); ++option)
            text += columnName(option) + ") " + oneLine(choiceOf(question).options[option].text) + u'\n';
        job.result.bytes +=
            (text + "ANSWER: " + columnName(choiceOf(question).key().option) + "\n\n").toUtf8();
    }
}

void writeMoodleXml(ExportJob& job)
{
    MoodleWriter(job).write();
}

} // namespace fairground

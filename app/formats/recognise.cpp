#include "formats/recognise.h"

#include "formats/gift/gift.h"
#include "formats/office/office.h"
#include "formats/qti/qti.h"
#include "formats/text/lines.h"
#include "formats/trivia.h"
#include "formats/typed/typed.h"
#include "formats/unsupported_files.h"

namespace fairground {
namespace {

/// Of the formats that say what they are at their start.
QString announcedFormat(QStringView start)
{
    static const QHash<QString, QString> roots{{"quiz", "moodle-xml"},
                                               {"question", "moodle-xml"},
                                               {"questestinterop", "qti"},
                                               {"assessmentItem", "qti"}};
    if (const QString root = rootName(start); roots.contains(root) || root == u"document")
        return roots.value(root, start.contains(u"opendocument.spreadsheet") ? "ods" : "");
    if (isOpenTriviaDb(start))
        return "opentdb";
    if (isOpenTriviaQa(start))
        return "opentriviaqa";
    if (isAnki(start))
        return "anki";
    const bool titled = start.startsWith(u"::") || start.contains(u"\n::");
    return titled && start.contains(u"\n~") && giftEvidence(start) > 0 ? "gift" : "";
}

QString sheetFormat(const Division& division)
{
    if (division.terms)
        return "terms";
    return division.separator == u"\t" ? "tsv" : "csv";
}

/// By which of them finds the most questions.
QString likeliestFormat(QStringView start, const Division& division)
{
    const int gift = giftEvidence(start);
    if (division.likeness == Likeness::Sure && division.throughout && (gift == 0 || division.named) &&
        division.cardSeparator.isEmpty())
        return sheetFormat(division);
    const Page page = pageOf(start);
    const int typed = typedEvidence(page);
    // GIFT's own signs pass for bullets, and braces alone may be sets or program code.
    const bool marked = start.contains(u'~') || start.contains(u"::");
    if (gift > 0 && (marked && !page.strict ? 3 * gift : gift) > typed &&
        (division.likeness == Likeness::None || marked || 2 * qsizetype{gift} >= page.lines.size()))
        return "gift";
    if (typed > 0)
        return page.strict ? "aiken" : "text";
    return division.likeness != Likeness::None || division.grid ? sheetFormat(division) : QString();
}

} // namespace

QString textFormat(QStringView text, const ImportChoices& choices, std::optional<Division>& division)
{
    const QStringView start = opening(text);
    if (QString announced = announcedFormat(start); !announced.isEmpty() || !adviceForText(start).isEmpty())
        return announced;
    const Division& found = division.emplace(findDivision(text, choices));
    if (!choices.separator.isEmpty() || !choices.cardSeparator.isEmpty())
        return sheetFormat(found);
    const QString format = likeliestFormat(start, found);
    // A first question with a picture in it can be longer than all that has been looked at.
    return format.isEmpty() && text.contains(u'~') && giftEvidence(text) > 0 ? "gift" : format;
}

QString archiveFormat(const Archive& archive)
{
    const QString part = mainPart(archive);
    if (part.endsWith(".xml") && (part.startsWith("xl/") || part.startsWith("word/")))
        return part.startsWith("xl/") ? "xlsx" : "docx";
    if (archive.read("mimetype").startsWith("application/vnd.oasis.opendocument.spreadsheet"))
        return "ods";
    return isQtiPackage(archive) ? "qti" : "";
}

QString unfenced(QString text)
{
    const QStringView content = QStringView(text).trimmed();
    const qsizetype end = content.indexOf(u'\n');
    if (end < 0 || !content.startsWith(u"```") || !content.endsWith(u"\n```"))
        return text;
    return content.sliced(end).chopped(3).toString();
}

} // namespace fairground

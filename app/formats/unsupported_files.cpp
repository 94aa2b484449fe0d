#include "formats/unsupported_files.h"

#include "formats/markup/tree.h"
#include "pack/pack.h"

#include <QRegularExpression>

namespace fairground {
namespace {

struct UnsupportedFiles {
    Q_DECLARE_TR_FUNCTIONS(UnsupportedFiles)
};

QString convertAdvice()
{
    return UnsupportedFiles::tr(
        "Fairground does not read this kind of file. Save it as .xlsx or .docx, or copy its "
        "text and paste that.");
}

} // namespace

QString adviceForBytes(const QByteArray& bytes)
{
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        return UnsupportedFiles::tr(
            "This is an old Office file, or one with a password. Save it as .xlsx or .docx "
            "with no password.");
    if (bytes.startsWith("%PDF-"))
        return UnsupportedFiles::tr("This is a PDF. Select its text, copy it, and paste it into Fairground.");
    if (!pictureSize(bytes).isEmpty())
        return UnsupportedFiles::tr(
            "This is a picture. To use it in a question, drop it on that question in the editor.");
    return bytes.startsWith("{\\rtf") ? convertAdvice() : QString();
}

bool isWebPage(QStringView start)
{
    return rootName(start).toLower() == u"html" ||
           start.trimmed().startsWith(u"<!doctype html", Qt::CaseInsensitive);
}

QString adviceForText(QStringView start)
{
    if (isWebPage(start))
        return UnsupportedFiles::tr(
            "This is a web page. Open it in a browser, copy the questions, and paste them into Fairground.");
    static const QRegularExpression data(R"(\A\s*(?:<\?xml|\[\s*(?:\{\s*"|\[)))");
    if (!data.match(start.left(200).toString()).hasMatch())
        return {};
    const bool deep = start.left(1000).count(u'[') > 400;
    return deep ? nestingLimitMessage() : convertAdvice();
}

QString adviceForArchive(const Archive& archive)
{
    if (archive.has("collection.anki2") || archive.has("collection.anki21"))
        return UnsupportedFiles::tr("This is an Anki deck. In Anki, export it as “Notes in Plain Text”.");
    return archive.has("mimetype") || archive.has("[Content_Types].xml") || archive.has("Index/Document.iwa")
               ? convertAdvice()
               : QString();
}

QString unrecognisedFileMessage()
{
    return UnsupportedFiles::tr(
        "No questions were recognised. Fairground reads spreadsheets, typed quizzes with lettered options, "
        "lists of terms, and files from Moodle and Canvas.");
}

} // namespace fairground

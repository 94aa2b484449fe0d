#include "editor/widgets/file_actions.h"

#include "core/direction.h"
#include "editor/widgets/widget_helpers.h"
#include "formats/readers.h"
#include "pack/validation.h"
#include "platform/desktop/settings.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QStandardPaths>

namespace fairground {
namespace {

QString displayPath(const QString& path)
{
    return inOwnDirection(QDir::toNativeSeparators(path));
}

} // namespace

FileActions::FileActions(OpenDocument& openDoc, Settings& settings,
                         std::function<bool(const QString&)> isOpenElsewhere, QWidget* window)
    : QObject(window), m_openDoc(openDoc), m_settings(settings),
      m_isOpenElsewhere(std::move(isOpenElsewhere)), m_window(window)
{
}

QString FileActions::name() const
{
    if (!m_openDoc.source.ownPath().isEmpty())
        return QFileInfo(m_openDoc.source.path).completeBaseName();
    const QString title = excerpt(m_openDoc.document.properties().title.own.simplified());
    if (title.isEmpty())
        //: The file name of a new pack
        return tr("My questions");
    //: The file name of a copy. %1 is a pack's title
    return m_openDoc.source.builtIn() ? withoutDirectionMarks(tr("%1 (copy)").arg(title)) : title;
}

bool FileActions::save()
{
    const QString path = m_openDoc.source.ownPath();
    if (path.isEmpty())
        return saveAs();
    const PackSource::State state = m_openDoc.source.stateOnDisk();
    // If the folder is gone too, the error from the write is more informative.
    if (state == PackSource::State::Unchanged || !QFileInfo(path).dir().exists())
        return write(path);
    const bool gone = state == PackSource::State::Gone;
    const QString answer = ask(
        m_window, QMessageBox::Warning,
        gone ? tr("The file is no longer there.") : tr("The file has changed since you opened it."),
        displayPath(path) + "\n\n" +
            (gone
                 ? tr("It was moved or deleted, or its drive was unplugged.")
                 : tr("Someone else, or another program, has saved it. Overwriting it loses their changes.")),
        //: A button
        {{"saveAs", tr("Save &As…"), QMessageBox::AcceptRole},
         {"overwrite", gone ? tr("Save &Here Again") : /*: A button */ tr("&Overwrite"),
          QMessageBox::DestructiveRole},
         //: A button
         {"cancel", tr("Cancel"), QMessageBox::RejectRole}});
    return answer == u"saveAs" ? saveAs() : answer == u"overwrite" && write(path);
}

bool FileActions::saveAs()
{
    const QString path = askSavePath(tr("Save the pack"), name(),
                                     /*: A filter of the file dialog */ tr("Fairground packs"), ".fairpack");
    if (path.isEmpty())
        return false;
    if (!m_isOpenElsewhere(canonicalPath(path)))
        return write(path);
    ask(m_window, QMessageBox::Warning, tr("That file is open in another window."),
        tr("Choose another name, or close that window first."));
    return saveAs();
}

bool FileActions::write(const QString& path)
{
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const std::optional<FileFault> fault = saveDocument(m_openDoc.document, m_openDoc.source, path);
    QGuiApplication::restoreOverrideCursor();
    if (!fault) {
        m_settings.noteEdit(m_openDoc.source.path);
        emit saved();
        return true;
    }
    return ask(m_window, QMessageBox::Critical, tr("The pack was not saved."),
               displayPath(path) + "\n" + fault->message + "\n\n" +
                   tr("Your changes are still here, and any earlier file is as it was. You can save "
                      "somewhere else."),
               {{"saveAs", tr("Save &As…"), QMessageBox::AcceptRole},
                {"cancel", tr("Cancel"), QMessageBox::RejectRole}}) == u"saveAs" &&
           saveAs();
}

bool FileActions::maybeSave()
{
    if (!m_openDoc.document.modified())
        return true;
    const QString answer = ask(m_window, QMessageBox::Question, tr("Save the changes to “%1”?").arg(name()),
                               tr("They will be lost if you do not."),
                               //: A button
                               {{"save", tr("&Save"), QMessageBox::AcceptRole},
                                //: A button
                                {"discard", tr("&Don't Save"), QMessageBox::DestructiveRole},
                                {"cancel", tr("Cancel"), QMessageBox::RejectRole}});
    return answer == u"save" ? save() : answer == u"discard";
}

QString FileActions::defaultFolder() const
{
    for (const QString& path : QStringList(m_openDoc.source.ownPath()) + m_settings.recentEdits()) {
        if (!path.isEmpty() && QFileInfo(path).dir().exists())
            return QFileInfo(path).path();
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(documents).isDir() ? documents : QDir::homePath();
}

QString FileActions::askSavePath(const QString& title, const QString& name, const QString& kind,
                                 const QString& suffix) const
{
    static const QRegularExpression notInNames(R"([\\/:*?"<>|…])");
    QString folder = defaultFolder();
    if (!QFileInfo(folder).isWritable())
        folder = QDir::homePath();
    QFileDialog dialog(m_window, title, folder, kind + " (*" + suffix + u')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QString(name).replace(notInNames, " ").simplified() + suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    if (path.endsWith(suffix, Qt::CaseInsensitive))
        return path;
    // The dialog treats the end of “Unit 3.2” as a suffix, so its overwrite check was for another file.
    path += suffix;
    const bool free =
        !QFile::exists(path) ||
        ask(m_window, QMessageBox::Warning, tr("There is a file of that name already."), displayPath(path),
            {{"cancel", tr("Cancel"), QMessageBox::RejectRole},
             {"overwrite", tr("&Overwrite"), QMessageBox::DestructiveRole}}) == u"overwrite";
    return free ? path : askSavePath(title, name, kind, suffix);
}

QString FileActions::askOpenPath() const
{
    //: The title of a file dialog. "Open" is a verb
    return QFileDialog::getOpenFileName(m_window, tr("Open questions"), defaultFolder(),
                                        questionFileFilters().join(";;"));
}

} // namespace fairground

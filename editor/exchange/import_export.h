#pragma once

#include <QObject>

#include <functional>

namespace fairground {

class EditorWindow;
class Importer;
class EditorWindows;
struct Export;
struct ExportFormat;

/// The user interface of a window's imports and exports.
class ImportExport : public QObject {
    Q_OBJECT

public:
    ImportExport(EditorWindow& window, EditorWindows& editors);

    /// Previews what `start` opens. If the user accepts, the questions are added to this window's pack as one
    /// undo step, or become a new pack if `asNewPack`.
    void runImport(const std::function<void(Importer&)>& start, bool asNewPack = false);

    void importFile();
    void importPasted();
    void importLink();
    void importTrivia();

    /// `format` is the one to offer first.
    void exportQuestions(const QString& format = {});
    void saveBlankSheet();

private:
    /// Empty if the user cancels.
    [[nodiscard]] QString askSavePath(const ExportFormat& format, const QString& name) const;
    void save(const Export& exported, const QString& path, const QString& success);

    EditorWindow& m_window;
    EditorWindows& m_editors;
};

} // namespace fairground

#pragma once

#include <QObject>

#include <functional>

namespace fairground {

class EditorWindow;
class Importer;
class EditorWindows;
struct Export;
struct ExportFormat;

/// A window's imports and exports as the user meets them.
class ImportExport : public QObject {
    Q_OBJECT

public:
    ImportExport(EditorWindow& window, EditorWindows& editors);

    /// Shows the preview of what `start` opens. Accepted, the questions are added to this window's pack as
    /// one step, or make a pack of their own if `apart`.
    void runImport(const std::function<void(Importer&)>& start, bool apart = false);

    void importFile();
    void importPasted();
    void importLink();
    void importTrivia();

    /// `format` is the one to offer first.
    void exportQuestions(const QString& format = {});
    void saveBlankSheet();

private:
    /// Empty if the user backs out.
    [[nodiscard]] QString askWhere(const ExportFormat& format, const QString& name) const;
    void save(const Export& exported, const QString& path, const QString& success);

    EditorWindow& m_window;
    EditorWindows& m_editors;
};

} // namespace fairground

#pragma once

#include "editor/document/open_document.h"

class QWidget;

namespace fairground {

class Settings;

/// The user interface of saving: the dialogs, the warnings, and the choices when a save fails. Each function
/// returns false if the user cancels.
class FileActions : public QObject {
    Q_OBJECT

public:
    /// `isOpenElsewhere` says whether another window is editing a file.
    FileActions(OpenDocument& openDoc, Settings& settings,
                std::function<bool(const QString&)> isOpenElsewhere, QWidget* window);

    bool save();
    bool saveAs();

    /// Asks what to do with unsaved work before it is closed.
    bool maybeSave();

    /// The file's name, or else the pack's title.
    [[nodiscard]] QString name() const;

    // Each is empty if the user cancels.
    [[nodiscard]] QString askOpenPath() const;
    [[nodiscard]] QString askSavePath(const QString& title, const QString& name, const QString& kind,
                                      const QString& suffix) const;

signals:
    void saved();

private:
    bool write(const QString& path);
    [[nodiscard]] QString defaultFolder() const;

    OpenDocument& m_openDoc;
    Settings& m_settings;
    std::function<bool(const QString&)> m_isOpenElsewhere;
    QWidget* m_window;
};

} // namespace fairground

#pragma once

#include "editor/document/open_document.h"

class QWidget;

namespace fairground {

class Settings;

/// Saving as the user meets it: the dialogs, the warnings, and what is offered when a save fails.
/// Each function returns false if the user backs out.
class FileActions : public QObject {
    Q_OBJECT

public:
    /// `isOpenElsewhere` says whether another window is editing a file.
    FileActions(OpenDocument& work, Settings& settings, std::function<bool(const QString&)> isOpenElsewhere,
                QWidget* window);

    bool save();
    bool saveAs();

    /// Asks what to do with unsaved work before it is closed.
    bool settle();

    /// The file's name, or else the pack's title.
    [[nodiscard]] QString name() const;

    // Each is empty if the user backs out.
    [[nodiscard]] QString choosePack() const;
    [[nodiscard]] QString askWhere(const QString& title, const QString& name, const QString& kind,
                                   const QString& suffix) const;

signals:
    void saved();

private:
    bool write(const QString& path);
    [[nodiscard]] QString usualFolder() const;

    OpenDocument& m_work;
    Settings& m_settings;
    std::function<bool(const QString&)> m_isOpenElsewhere;
    QWidget* m_window;
};

} // namespace fairground

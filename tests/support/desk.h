#pragma once

#include "application.h"
#include "editor/widgets/editor_window.h"

#include <QTemporaryDir>
#include <QTimer>

class QAbstractItemView;
class QMimeData;

namespace fairground::test {

/// The real editor on a scratch profile, driven with real input. Widgets go by `objectName`, and are looked
/// for in the window that was used last. A dialog that no `answer` awaits fails the test.
class Desk {
public:
    /// In English, with a new pack unless the launch names a file.
    explicit Desk(const Launch& launch = {}, const std::optional<Profile>& profile = {});
    explicit Desk(const Pack& pack);

    /// For an application whose stage is on show. It opens no window by itself.
    explicit Desk(Application& application);
    ~Desk();
    Q_DISABLE_COPY_MOVE(Desk)

    [[nodiscard]] Application& app() const { return *m_application; }
    [[nodiscard]] EditorWindow& window() const;
    [[nodiscard]] Document& document() const { return window().openDoc().document; }
    [[nodiscard]] Pack pack() const { return document().draft().toPack(); }
    [[nodiscard]] QString path(const QString& name) const;
    [[nodiscard]] Profile profile() const { return {path("settings"), path("data")}; }

    /// The visible one, if there are several. Ends the test program if there is none.
    [[nodiscard]] QWidget& widget(const QString& name) const;
    [[nodiscard]] QAbstractItemView& view(const QString& name) const;
    [[nodiscard]] QString text(const QString& name) const;
    [[nodiscard]] QString cell(const QString& table, int row, int column) const;
    [[nodiscard]] QString focused() const;

    /// The bar's message, or empty while it is hidden.
    [[nodiscard]] QString notice() const;

    /// A line end is Enter, and a tab is Tab.
    void type(const QString& text) const;
    void press(const QKeySequence& keys) const;
    void click(const QString& name) const;
    void clickCell(const QString& table, int row, int column, Qt::KeyboardModifiers modifiers = {}) const;
    void choose(const QString& list, const QString& item) const;
    void drop(QWidget& target, const QMimeData& data) const;

    /// Types a question into the form. The option that starts with `*` is ended with Ctrl+Enter.
    void write(const QString& question, const QStringList& options) const;

    /// What to do with the next dialogs, in order: press that button, or give a file dialog that path.
    void answer(const QString& button);
    void answerWithFile(const QString& path);
    void answerBy(const std::function<void(QWidget&)>& act) { m_answers.append(act); }

    /// The text of each message box so far.
    [[nodiscard]] QString messages() const { return m_messages.join(u'\n'); }

    /// Until the window is active, and the problems and the recovery copy are up to date.
    void settle() const;

private:
    void watchDialogs();
    void start(Launch launch, const std::optional<Profile>& profile);

    QTemporaryDir m_folder;
    std::unique_ptr<Application> m_own;
    Application* m_application = nullptr;
    QList<std::function<void(QWidget&)>> m_answers;
    QStringList m_messages;
    QTimer m_watch;
};

} // namespace fairground::test

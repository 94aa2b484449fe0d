#pragma once

#include "core/size_limits.h"
#include "editor/widgets/page.h"

class QCheckBox;
class QSpinBox;
class QVBoxLayout;

namespace fairground {

/// A page of a game's numbers: two columns that scroll, with controls bound to the pack.
class RulesPage : public EditorPage {
    Q_OBJECT

protected:
    explicit RulesPage(OpenDocument& openDoc);

    [[nodiscard]] QVBoxLayout& column() const { return *m_column; }
    [[nodiscard]] QVBoxLayout& side() const { return *m_side; }

    /// Calls `refresh` now, and after every change of the pack's numbers.
    void bindToPack(const std::function<void(const Pack&)>& refresh);

    /// The control's object name is the place's field.
    [[nodiscard]] QSpinBox* makeSpinBox(const Place& place, limits::Range range, int (*get)(const Pack&),
                                        void (*set)(Pack&, int));
    [[nodiscard]] QCheckBox* makeCheckBox(const Place& place, const QString& text,
                                          const std::function<bool(const Pack&)>& get,
                                          const std::function<void(Pack&, bool)>& set);
    [[nodiscard]] QWidget* makeClassicButton();

    /// Focuses the control of that field, if there is one.
    void focusControl(const QString& field);

private:
    QVBoxLayout* m_column = nullptr;
    QVBoxLayout* m_side = nullptr;
};

} // namespace fairground

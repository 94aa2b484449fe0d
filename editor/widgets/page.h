#pragma once

#include "editor/document/open_document.h"

#include <QWidget>

namespace fairground {

/// One tab of the editor.
class EditorPage : public QWidget {
public:
    explicit EditorPage(OpenDocument& work) : m_work(work) {}

    [[nodiscard]] virtual bool holds(const Place& place) const = 0;

    /// Gives the focus to what the place names, or to the nearest thing that is still there.
    virtual void reveal(const Place& place) = 0;

    /// The game that Play starts from here. Empty for the home screen.
    [[nodiscard]] virtual QString game() const = 0;

protected:
    [[nodiscard]] OpenDocument& work() const { return m_work; }
    [[nodiscard]] Document& document() const { return m_work.document; }

private:
    OpenDocument& m_work;
};

} // namespace fairground

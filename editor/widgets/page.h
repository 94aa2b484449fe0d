#pragma once

#include "editor/document/open_document.h"

#include <QWidget>

namespace fairground {

/// One tab of the editor.
class EditorPage : public QWidget {
public:
    explicit EditorPage(OpenDocument& openDoc) : m_openDoc(openDoc) {}

    [[nodiscard]] virtual bool containsPlace(const Place& place) const = 0;

    /// Gives the focus to what the place names, or to the nearest thing that is still there.
    virtual void reveal(const Place& place) = 0;

    /// The game that Play starts from here. Empty for the home screen.
    [[nodiscard]] virtual QString game() const = 0;

protected:
    [[nodiscard]] OpenDocument& openDoc() const { return m_openDoc; }
    [[nodiscard]] Document& document() const { return m_openDoc.document; }

private:
    OpenDocument& m_openDoc;
};

} // namespace fairground

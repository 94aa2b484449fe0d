#pragma once

#include "editor/document/open_document.h"

#include <QComboBox>
#include <QString>

class QWidget;

namespace fairground {

/// Asks for any language but `own`, in a list that is searched by native name, English name or tag.
/// Empty if the user cancels.
[[nodiscard]] QString pickLanguage(QWidget* parent, const QString& own);

/// Chooses the language that is shown beside the pack's own.
class TranslationComboBox : public QComboBox {
    Q_OBJECT

public:
    explicit TranslationComboBox(OpenDocument& openDoc);

private:
    void refresh();
    void askForLanguage();

    OpenDocument& m_openDoc;
    std::optional<QStringList> m_listed;
};

} // namespace fairground

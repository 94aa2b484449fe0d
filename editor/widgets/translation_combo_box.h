#pragma once

#include "editor/document/open_document.h"

#include <QComboBox>

namespace fairground {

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

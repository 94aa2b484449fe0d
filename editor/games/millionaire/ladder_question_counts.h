#pragma once

#include "editor/document/open_document.h"

#include <QWidget>

class QLabel;

namespace fairground {

/// How many questions each part of the ladder has, and whether they are enough for a game.
class LadderQuestionCounts : public QWidget {
    Q_OBJECT

public:
    LadderQuestionCounts(OpenDocument& openDoc, Qt::Orientation direction);

private:
    void refresh();

    OpenDocument& m_openDoc;
    QString m_separator;
    QLabel* m_parts;
    QLabel* m_status;
};

} // namespace fairground

#pragma once

#include "editor/document/open_document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace fairground {

/// Changes the difficulty, topic, credit or order of many questions at once.
class BulkForm : public QWidget {
    Q_OBJECT

public:
    explicit BulkForm(OpenDocument& openDoc);

    void setRows(const Rows& rows);

private:
    void refresh();

    OpenDocument& m_openDoc;
    Rows m_rows;
    QLabel* m_title;
    QComboBox* m_difficulty;
    QComboBox* m_topic;
    QLineEdit* m_credit;
    QCheckBox* m_lockOrder;
};

} // namespace fairground

#pragma once

#include "editor/document/open_document.h"
#include "editor/models/question_filter.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace fairground {

/// The search box, and the filters by topic, difficulty and problem.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(OpenDocument& openDoc);

    [[nodiscard]] QuestionFilter filter() const;
    void clear();
    void startSearch();

signals:
    void changed();
    void entered();

private:
    void listTopics();
    void listStatuses();

    OpenDocument& m_openDoc;
    QLineEdit* m_search;
    QComboBox* m_topic;
    QComboBox* m_difficulty;
    QComboBox* m_status;
    QStringList m_topics;
};

} // namespace fairground

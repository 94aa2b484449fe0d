#include "editor/questions/filter_bar.h"

#include "editor/icons.h"
#include "editor/models/names.h"
#include "editor/widgets/widget_helpers.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>

namespace fairground {

FilterBar::FilterBar(OpenDocument& openDoc)
    : m_openDoc(openDoc), m_search(new QLineEdit), m_topic(new QComboBox), m_difficulty(new QComboBox),
      m_status(new QComboBox)
{
    m_search->setObjectName("search");
    //: In an empty search field
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    addAction(QString(), Qt::Key_Escape, this, &FilterBar::clear)
        ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_topic->setObjectName("topicFilter");
    //: A filter: which questions the table shows
    m_topic->addItems({tr("All topics"), /*: A filter: which questions the table shows */ tr("No topic")});
    m_difficulty->setObjectName("difficultyFilter");
    //: A filter: which questions the table shows
    m_difficulty->addItems(QStringList(tr("Any difficulty")) + difficultyChoices());
    m_status->setObjectName("problemFilter");
    //: A filter: which questions the table shows
    m_status->addItems(
        {tr("All questions"), /*: A filter: which questions the table shows */ tr("With problems")});

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_search, 1);
    for (QComboBox* list : {m_topic, m_difficulty, m_status}) {
        list->setAccessibleName(list->itemText(0));
        layout->addWidget(list);
        connect(list, &QComboBox::activated, this, &FilterBar::changed);
    }
    layout->addStretch(1);
    m_search->setMinimumWidth(ems(*this, 8));
    connect(m_search, &QLineEdit::textChanged, this, &FilterBar::changed);
    connect(m_search, &QLineEdit::returnPressed, this, &FilterBar::entered);
    connect(&openDoc.validator, &BackgroundValidator::changed, this, &FilterBar::listTopics);
    connect(&openDoc.document, &Document::translationChanged, this, &FilterBar::listStatuses);
    // Its width comes from the two fixed choices, so that long topic names do not change it.
    m_topic->setFixedWidth(m_topic->sizeHint().width() * 5 / 4);
    listTopics();
    listStatuses();
}

QuestionFilter FilterBar::filter() const
{
    QuestionFilter filter{.words = m_search->text().trimmed(),
                          .status = static_cast<QuestionFilter::Status>(m_status->currentIndex())};
    if (m_topic->currentIndex() > 0)
        filter.topic = m_topics.value(m_topic->currentIndex() - 2);
    if (m_difficulty->currentIndex() > 0)
        filter.difficulty.emplace(chosenDifficulty(m_difficulty->currentIndex() - 1));
    return filter;
}

void FilterBar::clear()
{
    for (QComboBox* list : {m_topic, m_difficulty, m_status})
        list->setCurrentIndex(0);
    m_search->clear();
    emit changed();
}

void FilterBar::startSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void FilterBar::listTopics()
{
    constexpr int most = 1000;
    QStringList topics;
    for (const Text& topic : m_openDoc.validator.latest().topics.mid(0, most))
        topics.append(topic.own);
    // The chosen topic stays in the list, even if no question has it any more.
    const int position = m_topic->currentIndex();
    const QString chosen = m_topics.value(position - 2);
    if (!chosen.isEmpty() && !topics.contains(chosen))
        topics.append(chosen);
    if (std::exchange(m_topics, topics) == topics)
        return;
    m_topic->model()->removeRows(2, m_topic->count() - 2);
    m_topic->addItems(topics);
    m_topic->setCurrentIndex(chosen.isEmpty() ? position : static_cast<int>(topics.indexOf(chosen)) + 2);
}

void FilterBar::listStatuses()
{
    const int untranslated = static_cast<int>(QuestionFilter::Status::Untranslated);
    if (m_openDoc.document.translation().isEmpty()) {
        if (m_status->currentIndex() == untranslated)
            m_status->setCurrentIndex(0);
        m_status->removeItem(untranslated);
        emit changed();
    } else if (m_status->count() == untranslated) {
        //: A filter: which questions the table shows
        m_status->addItem(tr("Not translated"));
    }
}

} // namespace fairground

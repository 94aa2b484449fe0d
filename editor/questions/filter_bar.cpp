#include "editor/questions/filter_bar.h"

#include "editor/icons.h"
#include "editor/models/names.h"
#include "editor/widgets/parts.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>

namespace fairground {

FilterBar::FilterBar(OpenDocument& work)
    : m_work(work), m_search(new QLineEdit), m_topic(new QComboBox), m_difficulty(new QComboBox),
      m_trouble(new QComboBox)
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
    m_trouble->setObjectName("problemFilter");
    //: A filter: which questions the table shows
    m_trouble->addItems(
        {tr("All questions"), /*: A filter: which questions the table shows */ tr("With problems")});

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_search, 1);
    for (QComboBox* list : {m_topic, m_difficulty, m_trouble}) {
        list->setAccessibleName(list->itemText(0));
        layout->addWidget(list);
        connect(list, &QComboBox::activated, this, &FilterBar::changed);
    }
    layout->addStretch(1);
    m_search->setMinimumWidth(ems(*this, 8));
    connect(m_search, &QLineEdit::textChanged, this, &FilterBar::changed);
    connect(m_search, &QLineEdit::returnPressed, this, &FilterBar::entered);
    connect(&work.validator, &BackgroundValidator::changed, this, &FilterBar::listTopics);
    connect(&work.document, &Document::translationChanged, this, &FilterBar::listTroubles);
    // Its width is that of the two fixed choices, whatever the topics are called.
    m_topic->setFixedWidth(m_topic->sizeHint().width() * 5 / 4);
    listTopics();
    listTroubles();
}

QuestionFilter FilterBar::filter() const
{
    QuestionFilter filter{.words = m_search->text().trimmed(),
                          .trouble = static_cast<QuestionFilter::Trouble>(m_trouble->currentIndex())};
    if (m_topic->currentIndex() > 0)
        filter.topic = m_topics.value(m_topic->currentIndex() - 2);
    if (m_difficulty->currentIndex() > 0)
        filter.difficulty.emplace(chosenDifficulty(m_difficulty->currentIndex() - 1));
    return filter;
}

void FilterBar::clear()
{
    for (QComboBox* list : {m_topic, m_difficulty, m_trouble})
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
    for (const Text& topic : m_work.validator.latest().topics.mid(0, most))
        topics.append(topic.own);
    // The chosen one stays, though its last question may have just left it.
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

void FilterBar::listTroubles()
{
    const int untranslated = static_cast<int>(QuestionFilter::Trouble::Untranslated);
    if (m_work.document.translation().isEmpty()) {
        if (m_trouble->currentIndex() == untranslated)
            m_trouble->setCurrentIndex(0);
        m_trouble->removeItem(untranslated);
        emit changed();
    } else if (m_trouble->count() == untranslated) {
        //: A filter: which questions the table shows
        m_trouble->addItem(tr("Not translated"));
    }
}

} // namespace fairground

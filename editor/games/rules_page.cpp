#include "editor/games/rules_page.h"

#include "editor/widgets/widget_helpers.h"

#include <QCheckBox>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QVBoxLayout>

namespace fairground {

namespace {

QVBoxLayout* addScrollingColumn(QHBoxLayout& page, int stretch, int minWidth)
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(content);
    content->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    scroller->setMinimumWidth(minWidth);
    page.addWidget(scroller, stretch);
    return column;
}

} // namespace

RulesPage::RulesPage(OpenDocument& openDoc) : EditorPage(openDoc)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(QMargins(1, 1, 1, 1) * ems(*this, 0.9));
    layout->setSpacing(ems(*this, 1.5));
    m_column = addScrollingColumn(*layout, 3, ems(*this, 38));
    m_side = addScrollingColumn(*layout, 2, ems(*this, 8));
    m_column->setSpacing(ems(*this, 0.6));
}

void RulesPage::bindToPack(const std::function<void(const Pack&)>& refresh)
{
    const auto call = [this, refresh] { refresh(document().properties()); };
    connect(&document(), &Document::propertiesChanged, this, call);
    connect(&document(), &Document::refused, this, call);
    connect(&document(), &Document::translationChanged, this, call);
    call();
}

QSpinBox* RulesPage::makeSpinBox(const Place& place, limits::Range range, int (*get)(const Pack&),
                                 void (*set)(Pack&, int))
{
    auto* spinBox = new QSpinBox;
    spinBox->setObjectName(place.field);
    spinBox->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    spinBox->setMinimumWidth(ems(*this, 4.5));
    bindToPack([spinBox, range, get](const Pack& pack) {
        // A file's value may be out of range, and has to show as it is until it is changed.
        const QSignalBlocker blocker(spinBox);
        const int value = get(pack);
        if (spinBox->minimum() != qMin(range.least, value) || spinBox->maximum() != qMax(range.most, value))
            spinBox->setRange(qMin(range.least, value), qMax(range.most, value));
        if (spinBox->value() != value)
            spinBox->setValue(value);
    });
    connect(spinBox, &QSpinBox::valueChanged, this, [this, place, range, set](int value) {
        //: The name of an edit, after "Undo" or "Redo"
        document().editProperties({tr("changing a setting"), place, true},
                                  [&](Pack& pack) { set(pack, std::clamp(value, range.least, range.most)); });
    });
    return spinBox;
}

QCheckBox* RulesPage::makeCheckBox(const Place& place, const QString& text,
                                   const std::function<bool(const Pack&)>& get,
                                   const std::function<void(Pack&, bool)>& set)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(place.field);
    bindToPack([box, get](const Pack& pack) { box->setChecked(get(pack)); });
    connect(box, &QCheckBox::clicked, this, [this, place, set](bool on) {
        document().editProperties({tr("changing a setting"), place}, [&](Pack& pack) { set(pack, on); });
    });
    return box;
}

QWidget* RulesPage::makeClassicButton()
{
    const GameKind* kind = findGameKind(game());
    const auto restore = [kind](Pack& pack) { pack.games.useClassic(*kind); };
    auto* button = new QPushButton(tr("Use the classic numbers"));
    button->setObjectName(game() + "Classic");
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    bindToPack([button, restore](Pack pack) {
        const Pack before = pack;
        restore(pack);
        button->setEnabled(pack != before);
    });
    connect(button, &QPushButton::clicked, this, [this, kind, restore] {
        //: The name of an edit, after "Undo" or "Redo"
        document().editProperties({tr("using the classic numbers"), Place::in(*kind->section)}, restore);
    });
    return button;
}

void RulesPage::focusControl(const QString& field)
{
    if (QWidget* control = field.isEmpty() ? nullptr : findChild<QWidget*>(field))
        control->setFocus();
}

} // namespace fairground

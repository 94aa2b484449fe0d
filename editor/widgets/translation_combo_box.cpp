#include "editor/widgets/translation_combo_box.h"

#include "editor/models/names.h"
#include "editor/widgets/language_picker.h"

namespace fairground {

TranslationComboBox::TranslationComboBox(OpenDocument& openDoc) : m_openDoc(openDoc)
{
    setObjectName("translation");
    //: The label of a list of languages to translate the pack into
    setAccessibleName(tr("Translate"));
    setToolTip(tr("Shows another language beside each text"));
    setSizeAdjustPolicy(AdjustToContents);
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (index == count() - 1)
            askForLanguage();
        else
            m_openDoc.document.setTranslation(itemData(index).toString());
    });
    connect(&openDoc.validator, &BackgroundValidator::changed, this, &TranslationComboBox::refresh);
    connect(&openDoc.document, &Document::translationChanged, this, &TranslationComboBox::refresh);
    refresh();
}

void TranslationComboBox::refresh()
{
    const QString chosen = m_openDoc.document.translation();
    QStringList tags = m_openDoc.validator.latest().languages;
    if (!chosen.isEmpty() && !tags.contains(chosen))
        tags.append(chosen);
    if (std::exchange(m_listed, tags) != tags) {
        clear();
        addItem(tr("No translation shown"), QString());
        for (const QString& tag : tags)
            addItem(languageName(tag), tag);
        addItem(tr("Add a translation…"));
    }
    setCurrentIndex(static_cast<int>(tags.indexOf(chosen)) + 1);
}

void TranslationComboBox::askForLanguage()
{
    if (const QString tag = pickLanguage(this, m_openDoc.document.properties().language); !tag.isEmpty())
        m_openDoc.document.setTranslation(tag);
    refresh();
}

} // namespace fairground

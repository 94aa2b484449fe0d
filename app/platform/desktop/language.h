#pragma once

#include "core/direction.h"
#include "core/translation.h"
#include "typeset/typefaces.h"

#include <QObject>

#include <optional>

namespace fairground {

class Settings;

/// The language of the interface, which follows the settings live.
class Language : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString tag READ tag NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool rightToLeft READ rightToLeft NOTIFY changed)
    Q_PROPERTY(QStringList shipped READ shipped CONSTANT)

public:
    Language(const Settings& settings, QObject* parent);

    [[nodiscard]] QString tag() const { return m_tag; }
    [[nodiscard]] QString name() const { return nameOf(m_tag); }
    [[nodiscard]] bool rightToLeft() const { return QLocale(m_tag).textDirection() == Qt::RightToLeft; }

    [[nodiscard]] static QStringList shipped() { return shippedLanguages(); }

    /// The name of any language, in that language.
    Q_INVOKABLE static QString nameOf(const QString& tag);

    Q_INVOKABLE static QString family(const QString& tag) { return stageFamily(tag); }
    Q_INVOKABLE static QString ordered(const QString& text) { return inReadingOrder(text); }
    Q_INVOKABLE static bool isRightToLeft(const QString& text, bool otherwise)
    {
        return runsRightToLeft(text, otherwise);
    }

    /// Without the marks that set directions, which a braille display would show.
    Q_INVOKABLE static QString unmarked(const QString& text) { return withoutDirectionMarks(text); }

    /// How much room the text takes, in Latin letters. A Chinese or Japanese character counts as two.
    Q_INVOKABLE static int displayWidth(const QString& text);

    // These take the tag so that a QML binding which calls them is refreshed when it changes.
    Q_INVOKABLE static QString number(const QString& tag, double value, int decimals);
    Q_INVOKABLE static QString money(const QString& tag, double units, const QString& currency, bool cents);

    /// Puts the values in place of %1, %2 and so on, all at once, so that a “%2” in a user's text stays.
    /// The sentence runs in the language's direction, and each value in its own.
    Q_INVOKABLE static QString fill(const QString& tag, const QString& pattern, const QStringList& values);

    /// What a key typed, in lower case and with any script's digits as 0 to 9. Empty for a control key.
    Q_INVOKABLE static QString typed(const QString& text);

signals:
    void changed();

private:
    void use(const QString& wanted);

    QString m_tag;
    std::optional<Translation> m_translation;
};

} // namespace fairground

#pragma once

#include <QLocale>
#include <QStringList>
#include <QTranslator>

#include <memory>

namespace fairground {

/// The tags of the languages that are compiled in, English first.
[[nodiscard]] QStringList shippedLanguages();

/// A string's translation into a shipped language, whichever language is in use. Empty if it has no
/// translation.
[[nodiscard]] QString translationInto(const QString& language, const char* context, const char* source);

/// The shipped language for the first of these tags that has one, or empty.
[[nodiscard]] QString matchLanguage(const QStringList& wanted);

/// The system's language if it is shipped, or else English.
[[nodiscard]] QString systemLanguage();

/// The locale for numbers: `system` if it has this language, so that Mexico keeps its decimal point and
/// Morocco its digits, or else the language's default locale.
[[nodiscard]] QLocale localeFor(const QString& language, const QLocale& system = QLocale::system());

/// While this object exists, `tr` and the default QLocale use its language. In a right-to-left language,
/// whatever takes the place of `%1` keeps its own direction.
class Translation {
public:
    explicit Translation(const QString& language);

private:
    std::unique_ptr<QTranslator> m_appTranslator;
    QTranslator m_qtTranslator; ///< For Qt's strings that are not in `standard_words.cpp`.
};

} // namespace fairground

#pragma once

#include <QLocale>
#include <QStringList>
#include <QTranslator>

namespace fairground {

/// The tags of the languages that are compiled in, English first.
[[nodiscard]] QStringList shippedLanguages();

[[nodiscard]] QString cataloguePath(const QString& language);

/// The shipped language that serves the first of these tags that any does, or empty.
[[nodiscard]] QString matchLanguage(const QStringList& wanted);

/// The system's language if it is shipped, or else English.
[[nodiscard]] QString systemLanguage();

/// How to write numbers: as `system` does if it speaks this language, so that Mexico keeps its decimal
/// point and Morocco its digits, or else in the language's usual way.
[[nodiscard]] QLocale localeFor(const QString& language, const QLocale& system = QLocale::system());

/// While one of these lives, `tr` and the default QLocale use its language.
class Translation {
public:
    explicit Translation(const QString& language);

private:
    QTranslator m_ours;
    QTranslator m_qts; ///< For the standard dialogs.
};

} // namespace fairground

#pragma once

#include "pack/pack.h"

#include <QTranslator>

namespace fairground::test {

/// The text 40% longer and with an accent on every vowel. Placeholders stay.
[[nodiscard]] QString pseudo(const QString& text);

/// The pack with each of its texts made so, and with no other language.
[[nodiscard]] Pack pseudo(Pack pack);

/// While one lives, every string that is in the catalogues shows that way. Whatever still shows in English
/// was not extracted. Make it after the application, whose own translators would otherwise come first.
class PseudoLanguage : public QTranslator {
public:
    PseudoLanguage();

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override;
};

} // namespace fairground::test

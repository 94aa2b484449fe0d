#pragma once

#include <QString>

#include <memory>

namespace fairground {

/// An encoding by its name. It uses iconv, since Qt knows legacy ones only where it was built with ICU.
class CodePage {
public:
    explicit CodePage(const QString& name);

    [[nodiscard]] bool isKnown() const { return m_converter != nullptr; }

    /// An invalid byte becomes U+FFFD.
    [[nodiscard]] QString decode(QByteArrayView bytes) const;

private:
    std::shared_ptr<void> m_converter;
};

/// The Windows code page that extends the named encoding, since files that declare an encoding often use its
/// extension.
[[nodiscard]] QString widestCodePage(const QString& name);

/// The likeliest encoding of text that is not Unicode.
[[nodiscard]] QString guessCodePage(const QByteArray& sample, const QString& expected = {});

} // namespace fairground

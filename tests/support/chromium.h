#pragma once

#include <QJsonArray>
#include <QProcess>

namespace fairground::test {

class Chromium;

/// A page at a phone's size. A step that fails fails the test, and those after it do nothing.
struct Handset {
    Chromium& chromium;
    int number;

    /// The verbs are those of `chromium.mjs`.
    QJsonValue operator()(const char* verb, const QJsonArray& arguments = {}) const;

    void tap(const QString& selector) const { (*this)("tap", {selector}); }
    void expect(const QString& selector) const { (*this)("await", {selector}); }
    void expectText(const QString& selector, const QString& text) const;
    void submit(const QString& field, const QString& text) const;

    /// Fails on what spills over the side or is too small for a finger, and keeps a screenshot if one is
    /// wanted.
    void inspect(const QString& name) const;
};

/// A real browser in another process. The app's events go on while it is waited for.
class Chromium {
public:
    Chromium();
    ~Chromium();
    Q_DISABLE_COPY_MOVE(Chromium)

    /// With storage of its own.
    [[nodiscard]] Handset phone(const QString& address, const QString& locale = "en-GB", int width = 360,
                                int height = 640);
    QJsonValue ask(int phone, const char* verb, QJsonArray arguments = {});

private:
    QProcess m_driver;
};

} // namespace fairground::test

#pragma once

#include <QJsonArray>
#include <QProcess>

namespace fairground::test {

class WebBrowser;

/// A page at a phone's size. A step that fails fails the test, and those after it do nothing.
struct Handset {
    WebBrowser& browser;
    int number;

    /// The verbs are those of `browser.mjs`.
    QJsonValue operator()(const char* verb, const QJsonArray& arguments = {}) const;

    void tap(const QString& selector) const;
    void expect(const QString& selector) const { (*this)("await", {selector}); }
    void expectText(const QString& selector, const QString& text) const;
    void submit(const QString& field, const QString& text) const;

    /// Types the name and picks the team, from 1.
    void enter(const QString& name, int team) const;
    void vote(int choice) const;

    /// Fails on what spills over the side or is too small for a finger, and keeps a screenshot if one is
    /// wanted.
    void inspect(const QString& name) const;
};

/// The selector of an option, from 1.
[[nodiscard]] QString option(int number);

/// A real browser in another process. The app's events go on while it is waited for.
class WebBrowser {
public:
    WebBrowser();
    ~WebBrowser();
    Q_DISABLE_COPY_MOVE(WebBrowser)

    /// `FAIRGROUND_BROWSER`: chromium, unless that is firefox or webkit.
    [[nodiscard]] static QString engine();
    [[nodiscard]] static QString program();

    /// Only its driver has both `freeze` and `aria`.
    [[nodiscard]] static bool isChromium() { return engine() == u"chromium"; }

    /// With storage of its own.
    [[nodiscard]] Handset phone(const QString& address, const QString& locale = "en-GB", int width = 360,
                                int height = 640);
    QJsonValue ask(int phone, const char* verb, QJsonArray arguments = {});

private:
    QProcess m_driver;
};

} // namespace fairground::test

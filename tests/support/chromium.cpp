#include "support/chromium.h"

#include "support/legibility.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace fairground::test {

QJsonValue Handset::operator()(const char* verb, const QJsonArray& arguments) const
{
    return chromium.ask(number, verb, arguments);
}

void Handset::expectText(const QString& selector, const QString& text) const
{
    expect(selector + ":has-text(\"" + QString(text).replace(u'"', "\\\"") + "\")");
}

void Handset::submit(const QString& field, const QString& text) const
{
    (*this)("fill", {u'#' + field, text});
    tap("form button");
}

void Handset::inspect(const QString& name) const
{
    const QJsonValue faults = (*this)("evaluate", {R"js(
        Promise.all([...document.images].map(image => image.decode())).then(() =>
            [...document.body.querySelectorAll(":not(option)")].filter(element => {
            const box = element.getBoundingClientRect();
            const small = element.matches("button, input, select") && Math.min(box.width, box.height) < 44;
            const spills = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
            return small || spills || box.left < 0 || box.right > screen.width;
            }).map(element => element.outerHTML).join("\n")))js"});
    if (QTest::currentTestFailed())
        return;
    keepScreenshot(name, [this] {
        const QTemporaryDir folder;
        (*this)("screenshot", {folder.filePath("phone.png")});
        return QImage(folder.filePath("phone.png"));
    });
    QVERIFY2(faults.toString().isEmpty(), qPrintable(name + ": " + faults.toString()));
}

Chromium::Chromium()
{
    m_driver.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("FONTCONFIG_FILE");
    m_driver.setProcessEnvironment(environment);
    m_driver.start("node", {sourcePath("tests/support/chromium.mjs"),
                            sourcePath("build/peers/node_modules/playwright-core"),
                            QStandardPaths::findExecutable("chromium")});
    m_driver.waitForStarted();
}

Chromium::~Chromium()
{
    if (const QJsonArray faults = ask(-1, "faults").toArray(); !faults.isEmpty())
        QTest::qFail(QJsonDocument(faults).toJson().constData(), __FILE__, __LINE__);
    m_driver.closeWriteChannel();
    m_driver.waitForFinished();
}

Handset Chromium::phone(const QString& address, const QString& locale, int width, int height)
{
    const Handset handset{*this, ask(-1, "phone", {locale, width, height}).toInt()};
    handset("open", {address});
    return handset;
}

QJsonValue Chromium::ask(int phone, const char* verb, QJsonArray arguments)
{
    if (QTest::currentTestFailed())
        return {};
    arguments.prepend(verb);
    arguments.prepend(phone);
    const QByteArray step = QJsonDocument(arguments).toJson(QJsonDocument::Compact);
    m_driver.write(step + '\n');
    std::ignore = QTest::qWaitFor(
        [this] { return m_driver.canReadLine() || m_driver.state() != QProcess::Running; }, 120'000);
    const bool answered = m_driver.canReadLine();
    const QJsonObject reply = QJsonDocument::fromJson(m_driver.readLine()).object();
    if (!answered || reply.contains(u"error"))
        QTest::qFail(QByteArray(step + ": " + reply["error"].toString("no answer").toUtf8()).constData(),
                     __FILE__, __LINE__);
    return reply["value"];
}

} // namespace fairground::test

#include "platform/desktop/browser.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QUrl>

namespace fairground {
namespace {

/// Kills its process quietly when the app closes first.
class Opener : public QProcess {
public:
    using QProcess::QProcess;
    Q_DISABLE_COPY_MOVE(Opener)

    ~Opener() override
    {
        disconnect();
        kill();
        waitForFinished();
    }
};

QString findXdgOpen()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return QStandardPaths::findExecutable("xdg-open");
#else
    return {};
#endif
}

} // namespace

void Browser::visit(const QString& address)
{
    ++m_visits;
    setState(State::Visiting);
    // Qt reports success once xdg-open has started, even if that then finds no browser.
    if (const QString opener = findXdgOpen(); !opener.isEmpty())
        visitThrough(opener, address);
    else if (!QDesktopServices::openUrl(QUrl::fromEncoded(address.toLatin1())))
        setState(State::Failed);
}

void Browser::visitThrough(const QString& opener, const QString& address)
{
    auto* process = new Opener(this);
    const auto ended = [this, process, thisVisit = m_visits](bool succeeded) {
        if (!succeeded && thisVisit == m_visits && visiting())
            setState(State::Failed);
        process->deleteLater();
    };
    connect(process, &QProcess::finished, this, [ended](int status) { ended(status == 0); });
    connect(process, &QProcess::errorOccurred, this, [ended] { ended(false); });
    process->setStandardInputFile(QProcess::nullDevice());
    process->setStandardOutputFile(QProcess::nullDevice());
    process->setStandardErrorFile(QProcess::nullDevice());
    // xdg-open may exec the browser. With a shell in between, closing the app kills only the shell.
    process->start("/bin/sh", {"-c", R"("$0" "$1"; exit $?)", opener, address});
}

void Browser::copy(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}

void Browser::setState(State state)
{
    m_state = state;
    emit changed();
}

} // namespace fairground

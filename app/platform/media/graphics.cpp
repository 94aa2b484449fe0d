#include "platform/media/graphics.h"

#include "platform/desktop/settings.h"

#include <QDir>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

namespace fairground {
namespace {

constexpr QLatin1StringView crashLockFile{"/graphics-trial.lock"};

/// Other graphics APIs have no cheap probe, and report their failure through the window.
bool gpuWorks()
{
#if QT_CONFIG(opengl)
    if (QQuickWindow::graphicsApi() != QSGRendererInterface::OpenGL)
        return true;
#ifdef Q_OS_LINUX
    // With no card, the probe would load all of Mesa only to find that out.
    if (!QFile::exists("/dev/dri") && !QFile::exists("/dev/nvidiactl") && !QFile::exists("/dev/dxg"))
        return false;
#endif
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface) || context.format().majorVersion() < 2)
        return false;
    // OpenGL on the processor is slower than Qt Quick's own software renderer.
    const QByteArray renderer(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    return !renderer.contains("llvmpipe") && !renderer.contains("softpipe");
#else
    return true;
#endif
}

} // namespace

Graphics::Graphics(const QString& folder) : m_folder(folder), m_crashLock(folder + crashLockFile)
{
    // The lock is stale only if its process has died: a second copy of the app may be starting too.
    m_crashLock.setStaleLockTime(0);
}

void Graphics::choose(Settings& settings)
{
    if (!settings.softwareGraphics()) {
        QDir().mkpath(m_folder);
        const bool markerExisted = QFile::exists(m_folder + crashLockFile);
        if (m_crashLock.tryLock() && markerExisted)
            settings.setSoftwareGraphics(true);
    }
    // A backend chosen through Qt's environment variables is respected.
    if (inSoftware() ||
        (!settings.softwareGraphics() && (qEnvironmentVariableIsSet("QSG_RHI_BACKEND") || gpuWorks())))
        return;
    m_crashLock.unlock();
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

bool Graphics::inSoftware()
{
    return QQuickWindow::sceneGraphBackend() == u"software" ||
           qEnvironmentVariable("QT_QUICK_BACKEND") == u"software";
}

} // namespace fairground

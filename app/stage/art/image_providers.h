#pragma once

#include "pack/pack.h"

#include <QMutex>
#include <QQuickImageProvider>

namespace fairground {

/// `image://backdrop/NAME`: as much of a backdrop as the window shows, as one opaque picture.
///
/// A backdrop is drawn in the stage's units, with the 1280 × 720 that always show in its middle and more
/// scenery around them for windows of other shapes.
class Backdrops : public QQuickImageProvider {
public:
    Backdrops() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

/// Serves the sources that `StageController::pictureSource` makes, upright and no larger than asked for.
class PackPictures : public QQuickImageProvider {
public:
    PackPictures() : QQuickImageProvider(Image, ForceAsynchronousImageLoading) {}

    void show(const Pack& pack);
    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;

private:
    QMutex m_mutex;
    QMap<QString, Picture> m_pictures;
};

} // namespace fairground

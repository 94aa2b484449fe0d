#pragma once

#include "pack/pack.h"

#include <QMutex>
#include <QQuickImageProvider>

namespace fairground {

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

#pragma once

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

} // namespace fairground

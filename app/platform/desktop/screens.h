#pragma once

#include <QWindow>

#include <functional>

namespace fairground {

/// False on Wayland, which neither tells a window its place nor lets it choose one. There a window is known
/// to be on just one screen only while it fills it.
[[nodiscard]] bool canPositionWindows();

/// Mirrored screens lie on top of each other, or are reported as one.
[[nodiscard]] bool isMirrored(const QScreen* screen);

/// Where the system has put the window, or null if that is on no screen.
[[nodiscard]] QScreen* realScreenOf(const QWindow& window);

/// Whether no part of the window can be on another screen.
[[nodiscard]] bool liesWithin(const QWindow& window, const QScreen* screen);

void onScreensChanged(QObject* context, const std::function<void()>& react);

/// From now on, whenever the screens change, a stage that is on none of them moves to the main one.
void keepOnLiveScreen(QWindow& stage);

} // namespace fairground

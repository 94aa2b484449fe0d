#pragma once

#include <QLockFile>

namespace fairground {

class Settings;

/// Chooses between the graphics card and Qt Quick's software renderer, before the first window.
///
/// A broken driver can kill the process, so a lock file is held from the first use of the card until a
/// frame has been drawn. One that is left behind switches the settings to software graphics.
class Graphics {
public:
    explicit Graphics(const QString& folder);

    void choose(Settings& settings);
    void noteFirstFrame() { m_crashLock.unlock(); }

    [[nodiscard]] static bool inSoftware();

private:
    QString m_folder;
    QLockFile m_crashLock;
};

} // namespace fairground

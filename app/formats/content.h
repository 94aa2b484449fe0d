#pragma once

#include <QList>
#include <QString>

namespace fairground {

struct PictureLink {
    QString address; ///< As the file gives it: a path, a URL or a `data:` URL.
    QString description = {};
};

/// The plain text of a question or an option, and what else its markup contained.
struct Content {
    QString text;
    QList<PictureLink> pictures = {};
    bool hasSound = false; ///< Or a video.
    bool lostFormula = false;
    bool tooDeep = false;

    [[nodiscard]] bool isEmpty() const { return text.isEmpty() && pictures.isEmpty() && !hasSound; }
};

} // namespace fairground

#pragma once

#include "classroom/poll.h"
#include "phones/phone_pictures.h"

// All that a phone is told. It is made from the match as the class has seen it, never from one that is
// ahead, and `resources/phone/protocol.js` has its types.
namespace fairground {

/// What the teacher's side adds to the match.
struct PhoneMoment {
    int ballot = 0;
    bool covered = false;  ///< The stage hides the question.
    bool open = false;     ///< Votes count.
    bool audience = false; ///< The team is asking the audience.
    bool movable = false;  ///< The team may spin or throw.
    QString stageLanguage;

    bool operator==(const PhoneMoment&) const = default;
};

/// What every phone of that language sees. Questions are in it if the pack has it, or else as on the stage.
/// Sets `pending` if a formula is not there yet.
[[nodiscard]] QJsonObject classView(const Match& match, const PhoneMoment& moment,
                                    const PhonePictures& pictures, const QString& language, bool& pending);

/// What only this pupil sees. Without a match, that is the name.
[[nodiscard]] QJsonObject pupilView(const Match* match, const Roll& roll, const Pupil& pupil);

} // namespace fairground

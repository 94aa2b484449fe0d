#pragma once

#include "classes/poll.h"
#include "phones/room/phone_pictures.h"

// All that a phone is told. It is made from the match as the class has seen it, never from one that is
// ahead, and `resources/phone/protocol.js` has its types.
namespace fairground {

/// What the teacher's side adds to the match.
struct PhoneMoment {
    int ballot = 0;
    bool covered = false; ///< The stage hides the question.
    bool paused = false;
    bool lobby = false;
    bool open = false;     ///< Votes count.
    bool audience = false; ///< The team is asking the audience.
    bool movable = false;  ///< The team may make its play.
    bool clockRuns = false;
    QString stageLanguage;

    bool operator==(const PhoneMoment&) const = default;
};

/// What sets phones apart that see the same question.
struct PhoneReader {
    QString language;
    bool descriptions = false; ///< See `Pupil::descriptions`.

    bool operator<(const PhoneReader& other) const
    {
        return std::tie(language, descriptions) < std::tie(other.language, other.descriptions);
    }
};

/// What every such reader's phone sees. Questions are in its language if the pack has it, or else as on the
/// stage. Sets `pending` if a formula is not there yet.
[[nodiscard]] QJsonObject classView(const Session& match, const PhoneMoment& moment,
                                    const PhonePictures& pictures, const PhoneReader& reader, bool& pending);

/// What only this pupil sees. Without a match, that is the name.
[[nodiscard]] QJsonObject pupilView(const Session* match, const VoteLog& voteLog, const Pupil& pupil);

} // namespace fairground

#pragma once

#include "formats/content.h"
#include "formats/import.h"

#include <QHash>

#include <functional>

namespace fairground {

struct ParsedOption {
    Content content;
    bool right = false;
    bool pinned = false;
};

/// A question as a reader finds it, sound or not.
struct ParsedQuestion {
    Origin origin;
    Content stem = {};
    QList<ParsedOption> options = {};
    QString explanation = {};
    QString hint = {};
    QString keywords = {};
    QString topic = {};
    QString credit = {};
    std::optional<Difficulty> difficulty = {};
    bool lockOrder = false;
    bool trueOrFalse = false;
    bool tickSeveral = false; ///< Its author let pupils tick any number of options.

    /// Gives it the options “True” and “False”, in the user's language.
    void makeTrueOrFalse(bool truth);
};

/// Why a question cannot be played, where several formats have the same cause.
enum class SkipReason {
    Essay,
    TypedAnswer,
    Matching,
    SeveralRight,
    NoRight,
    NoOptions,
    NoText,
    SeveralParts
};
[[nodiscard]] QString explainSkip(SkipReason cause);
[[nodiscard]] QString explainSkip(Choice::KeyFault fault);
[[nodiscard]] QString unplayableType(const QString& type);
[[nodiscard]] QString keyNamesNothing(const QString& key);
[[nodiscard]] QString nestedTooDeep();

/// Gathers what a reader finds, and holds it to the rules and limits that all formats share.
class ImportBuilder {
public:
    /// The bytes at an address inside the source, or none.
    using Fetch = std::function<QByteArray(const QString& address)>;

    ImportBuilder(const Source& source, const ImportChoices& choices, Progress& progress);

    [[nodiscard]] const ImportChoices& choices() const { return m_choices; }
    [[nodiscard]] Import& result() { return m_result; }

    /// Adds the question, or skips it with the reason. A picture that `fetch` lacks is looked for in the
    /// source's own folder.
    void add(ParsedQuestion found, const Fetch& fetch = {});
    void skip(const Origin& origin, const QString& why, const QString& text = {});
    void warn(const Origin& origin, const QString& why, const QString& text = {});

    /// Reads two halves of the source at once, each into a builder that is given to it.
    void inTwoHalves(const std::function<void(ImportBuilder&)>& first,
                     const std::function<void(ImportBuilder&)>& second);

    /// Gives up on the whole source. The first reason stands.
    void refuse(const QString& why);

    /// False, after refusing, if that many questions are past the limit.
    bool hasRoomFor(qsizetype questions);
    [[nodiscard]] static QString tooManyQuestions();

    /// Notes the progress. False once the reader should stop.
    bool goOn(qsizetype done, qsizetype total);
    [[nodiscard]] bool stopped() const { return m_progress.cancelled || !m_result.refusal.isEmpty(); }

    Q_DECLARE_TR_FUNCTIONS(ImportBuilder)

private:
    [[nodiscard]] Question build(ParsedQuestion& found, const Fetch& fetch);
    [[nodiscard]] QString takePicture(const Content& content, const ParsedQuestion& found,
                                      const Fetch& fetch);
    [[nodiscard]] QByteArray bytesAt(const QString& address, const Fetch& fetch) const;

    QString m_folder;
    const ImportChoices& m_choices;
    Progress& m_progress;
    Import m_result;
    QHash<QByteArray, QString> m_pictureIds; ///< By a digest of the picture as it came.
    qint64 m_pictureBytes = 0;
    bool m_showsProgress = true;
};

} // namespace fairground

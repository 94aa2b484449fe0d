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

/// A question as a reader parsed it. It may be invalid.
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
    bool multiSelect = false; ///< Its author let pupils tick any number of options.

    /// Gives it the options “True” and “False”, in the user's language.
    void makeTrueOrFalse(bool truth);
};

/// Reasons why a question cannot be played that several formats share.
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
[[nodiscard]] QString explainSkip(SkipReason reason);
[[nodiscard]] QString explainSkip(Choice::KeyFault fault);
[[nodiscard]] QString unplayableTypeMessage(const QString& type);
[[nodiscard]] QString unmatchedKeyMessage(const QString& key);
[[nodiscard]] QString nestingLimitMessage();

/// Collects the parsed questions, and enforces the rules and limits that all formats share.
class ImportBuilder {
public:
    /// Returns the bytes at an address inside the source, or an empty array.
    using Fetch = std::function<QByteArray(const QString& address)>;

    ImportBuilder(const Source& source, const ImportChoices& choices, Progress& progress);

    [[nodiscard]] const ImportChoices& choices() const { return m_choices; }
    [[nodiscard]] Import& result() { return m_result; }

    /// Adds the question, or skips it with the reason. A picture that `fetch` lacks is looked for in the
    /// source's own folder.
    void add(ParsedQuestion parsed, const Fetch& fetch = {});
    void skip(const Origin& origin, const QString& why, const QString& text = {});
    void warn(const Origin& origin, const QString& why, const QString& text = {});

    /// Runs both functions in parallel, each with its own builder, and merges the results.
    void readInParallel(const std::function<void(ImportBuilder&)>& first,
                        const std::function<void(ImportBuilder&)>& second);

    /// Rejects the whole source. Only the first reason is kept.
    void refuse(const QString& why);

    /// Refuses the import and returns false if that many questions exceed the limit.
    bool checkQuestionLimit(qsizetype questions);
    [[nodiscard]] static QString tooManyQuestions();

    /// Returns false when the reader should stop.
    bool reportProgress(qsizetype done, qsizetype total);
    [[nodiscard]] bool stopped() const { return m_progress.cancelled || !m_result.refusal.isEmpty(); }

    Q_DECLARE_TR_FUNCTIONS(ImportBuilder)

private:
    [[nodiscard]] Question build(ParsedQuestion& parsed, const Fetch& fetch);
    [[nodiscard]] QString takePicture(const Content& content, const ParsedQuestion& parsed,
                                      const Fetch& fetch);
    [[nodiscard]] QByteArray bytesAt(const QString& address, const Fetch& fetch) const;

    QString m_folder;
    const ImportChoices& m_choices;
    Progress& m_progress;
    Import m_result;
    QHash<QByteArray, QString> m_pictureIds; ///< By the hash of the original picture file.
    qint64 m_pictureBytes = 0;
    bool m_showsProgress = true;
};

} // namespace fairground

#include "formats/trivia.h"

#include "formats/text/lines.h"

namespace fairground {
namespace {

struct Entry {
    ParsedQuestion parsed;
    std::optional<QString> answer = {};

    void take(QStringView line)
    {
        const bool option = line[0] == QChar(static_cast<int>(u'A' + parsed.options.size() % 26)) &&
                            (line.size() == 1 || line[1].isSpace());
        if (!answer && line.startsWith(u'^'))
            answer = line.sliced(1).trimmed().toString();
        else if (!answer)
            parsed.stem.text.append(u' ').append(line);
        else if (option)
            parsed.options.push_back({{line.sliced(1).trimmed().toString()}});
        else
            (parsed.options.isEmpty() ? *answer : parsed.options.last().content.text)
                .append(u' ')
                .append(line);
    }

    void finish(ImportBuilder& builder)
    {
        for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            for (ParsedOption& option : parsed.options) {
                if (answer && option.content.text.compare(*answer, sensitivity) == 0) {
                    option.right = true;
                    builder.add(std::move(parsed));
                    return;
                }
            }
        }
        builder.skip(parsed.origin, answer ? unmatchedKeyMessage(*answer) : explainSkip(SkipReason::NoRight),
                     parsed.stem.text);
    }
};

} // namespace

bool isOpenTriviaQa(QStringView text)
{
    return (text.trimmed().startsWith(u"#Q") || text.contains(u"\n#Q")) && text.contains(u"\n^");
}

void readOpenTriviaQa(QStringView text, ImportBuilder& builder)
{
    builder.checkQuestionLimit(text.count(u"\n#Q"));
    std::optional<Entry> entry;
    for (Lines lines(text); lines.next() && builder.reportProgress(lines.offset(), text.size());) {
        const QStringView line = lines.line().trimmed();
        if (line.startsWith(u"#Q")) {
            if (entry)
                entry->finish(builder);
            entry = Entry{
                ParsedQuestion{{Origin::Unit::Line, lines.number()}, Content{line.sliced(2).toString()}}};
        } else if (entry && !line.isEmpty()) {
            entry->take(line);
        }
    }
    if (entry)
        entry->finish(builder);
}

} // namespace fairground

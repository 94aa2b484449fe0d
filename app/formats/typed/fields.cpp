#include "formats/typed/fields.h"

#include "formats/text/vocabulary.h"

#include <QRegularExpression>

namespace fairground {
namespace {

using Kind = Field::Kind;

Kind kindOf(QStringView name)
{
    const Heading heading = readHeading(name.toString());
    if (name.compare(u"R", Qt::CaseInsensitive) == 0)
        return Kind::Answer;
    // It is the second half of “Assertion (A)”.
    if (name.endsWith(u"(R)"))
        return Kind::None;
    // What a pupil chose.
    if (name.compare(u"Your answer", Qt::CaseInsensitive) == 0 ||
        (heading.onlyKnownWords && heading.words == (Heading::bit(Word::Other) | Heading::bit(Word::Answer))))
        return Kind::Other;
    if (!heading.onlyKnownWords || (heading.label && !heading.has(Word::Wrong)) ||
        heading.has(Word::Question))
        return Kind::None;
    using Pair = std::pair<Word, Kind>;
    for (const auto& [word, kind] :
         {Pair{Word::Explanation, Kind::Explanation}, Pair{Word::Wrong, Kind::Wrong},
          Pair{Word::Answer, Kind::Answer}, Pair{Word::Right, Kind::Answer}, Pair{Word::Key, Kind::Answer},
          Pair{Word::Hint, Kind::Hint}, Pair{Word::Topic, Kind::Topic},
          Pair{Word::Difficulty, Kind::Difficulty}, Pair{Word::Credit, Kind::Credit},
          Pair{Word::Score, Kind::Other}, Pair{Word::Kind, Kind::Other}, Pair{Word::Option, Kind::Other}}) {
        if (heading.has(word))
            return kind;
    }
    return Kind::None;
}

/// “R= b”, “Chọn B” and “Ans. (b)”.
Field inFixedForm(QStringView line)
{
    if (line.startsWith(u"R=") || line.startsWith(u"R/") || line.startsWith(u"R ="))
        return {Kind::Answer, line.sliced(line[1] == u' ' ? 3 : 2).trimmed().toString()};
    static const QRegularExpression chosen(R"(\AChọn (?:đáp án |phương án )?([A-H])\.?\z)");
    if (const QRegularExpressionMatch match =
            chosen.match(line.startsWith(u"Chọn ") ? line.toString() : QString());
        match.hasMatch())
        return {Kind::Answer, match.captured(1)};
    if (line.startsWith(u"Sol. (") && line.mid(7).startsWith(u')'))
        return {Kind::Answer, line.sliced(4).trimmed().toString()};
    if (line.startsWith(u"Ans. "))
        return {Kind::Answer, line.sliced(4).trimmed().toString()};
    return {};
}

/// “Answer B”, “The answer is B.” and `答案B`.
Field withoutColon(QStringView line)
{
    static const QRegularExpression shape(
        R"(\A(\D{2,30}?)(?:\s*[.=–—-]\s*|\s+|(?<=[^\x00-\x{2E7F}]))(\(?[\p{L}\p{N}]\)?(?:\.|\) .*|\s*[,、]\s*[\p{L}\p{N}])*)\z)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression spelt(R"(\A(\D{2,30}?)\s*(?:=|\s[–—-]|-(?=[\s(]))\s*(.+)\z)");
    if (Field field = inFixedForm(line); field.kind != Kind::None)
        return field;
    // As on the slide after a question.
    if (line.size() < 30 && (line.endsWith(u"...") || line.endsWith(u'…')) && kindOf(line) == Kind::Answer)
        return {Kind::Answer, {}};
    static const QRegularExpression sentence(
        R"(\A([\p{L} ]{8,36}) (?|\(?([A-H])\)?[.,]|([A-Ha-h])\)) (.+)\z)");
    if (const QRegularExpressionMatch match = line.left(42).contains(u". ") || line.left(42).contains(u") ")
                                                  ? sentence.match(line.toString())
                                                  : QRegularExpressionMatch();
        match.hasMatch() && kindOf(match.capturedView(1)) == Kind::Answer)
        return {Kind::Answer, match.captured(2) + ". " + match.captured(3)};
    static const QRegularExpression quoting(R"(\A([\p{L} ]{8,36}) ['‘“«"](.{1,200})['’”»"]\.\z)");
    if (const QRegularExpressionMatch match =
            line.size() > 12 && line.endsWith(u'.') && !line[line.size() - 2].isLetterOrNumber()
                ? quoting.match(line.toString())
                : QRegularExpressionMatch();
        match.hasMatch() && kindOf(match.capturedView(1)) == Kind::Answer)
        return {Kind::Answer, match.captured(2)};
    const auto endsWord = [](QChar c) { return c.isSpace() || c == u'=' || c == u'.' || c == u'-'; };
    const QStringView start = line.left(12);
    if (line.endsWith(u'?') || line.size() > 200 ||
        kindOf(start.first(std::ranges::find_if(start, endsWord) - start.begin())) == Kind::None) {
        const bool endsInLabel = line.size() > 3 && line.size() < 40 && line.right(4).left(3).contains(u' ');
        if (!endsInLabel && (line.size() > 12 || line.isEmpty() || line[0].unicode() < 0x2E80))
            return {};
    }
    for (const QRegularExpression* pattern : {&shape, &spelt}) {
        const QRegularExpressionMatch match = pattern->match(line.toString());
        // Not the last character of a heading.
        if (match.hasMatch() && kindOf(match.capturedView(1)) == Kind::Answer &&
            match.capturedLength(1) > 1 && !QStringView(u"案答解").contains(match.capturedView(2)))
            return {Kind::Answer, match.captured(2)};
    }
    return {};
}

} // namespace

Field fieldOf(QStringView line)
{
    // Skip a leading bullet, tick or emoji, and enclosing brackets or Markdown's italics.
    const bool bracketed =
        line.size() > 2 &&
        ((QStringView(u"(（[").contains(line.front()) && QStringView(u")）]").contains(line.back())) ||
         (line.front() == u'*' && line[1].isLetter() && line.back() == u'*'));
    if (bracketed)
        line = line.sliced(1, line.size() - 2);
    for (int skipped = 0; skipped < 4 && !line.isEmpty() && !line[0].isLetterOrNumber(); ++skipped)
        line = line.sliced(1);
    const QStringView start = line.left(40);
    const auto* colon =
        std::ranges::find_if(start, [](QChar c) { return c == u':' || c == u'：' || c == u'】'; });
    if (colon == start.end())
        return prefixOf(line) ? Field() : withoutColon(line);
    const qsizetype at = colon - start.begin();
    const Kind kind = kindOf(line.first(at).trimmed());
    if (kind == Kind::None)
        return {};
    QStringView value = line.sliced(at + 1).trimmed();
    if (kind == Kind::Other && value.size() == 1 && value[0].isUpper() &&
        readHeading(line.first(at).toString()).words == Heading::bit(Word::Option))
        return {Kind::Answer, value.toString()};
    // A spoiler in a chat.
    if (value.size() > 4 && value.startsWith(u"||") && value.endsWith(u"||"))
        value = value.sliced(2).chopped(2);
    // “B Reason: …”
    static const QRegularExpression runsOn(R"(\A[A-H] \p{Lu}\p{Ll}{2,14}: )");
    if (kind == Kind::Answer && value.size() > 8 && value[1] == u' ' &&
        runsOn.match(value.left(20).toString()).hasMatch())
        return {kind, value.toString().insert(1, u'.')};
    // ExamView puts points and a difficulty after the answer.
    if (const qsizetype more = line.startsWith(u"ANS:") ? value.indexOf(u':') : -1; more > 4)
        value = value.first(more - 3).trimmed();
    return {kind,
            value.sliced(value.startsWith(u'：') || value.startsWith(u"- ") ? 1 : 0).trimmed().toString()};
}

std::optional<Numbering> numberingOf(QStringView line)
{
    if (const auto prefix = prefixOf(line); prefix && prefix->label.isNumber()) {
        // “17090 - ” is an id that the teacher may want to keep, and “1975.” alone is a year.
        return prefix->label.place < 999 ||
                       (prefix->style == u'.' && (prefix->length < line.size() ||
                                                  prefix->label.place < 1400 || prefix->label.place > 2100))
                   ? std::optional(Numbering{prefix->label.place + 1, prefix->length})
                   : std::nullopt;
    }
    if (line.startsWith(u"Q. ") || line.startsWith(u"Q) ")) {
        if (line.size() > 3 && !line[3].isDigit())
            return Numbering{0, 3};
    }
    const QStringView start = line.left(20);
    const bool hasColon = start.contains(u':') || start.contains(u'：');
    if (!hasColon && std::ranges::none_of(start, [](QChar c) { return c.isDigit(); }))
        return std::nullopt;
    static const QRegularExpression shape(
        R"(\A(?:(?<word>[\p{L}\p{M}]{1,14}(?: [\p{L}\p{M}]{1,6})?)\.?\s?(?:[#№-]|n[°º])?\s?(?<number>\d{1,5})(?!\d|[.,]\d)(?<after>[题題問问])?)"
        R"((?<of>(?: (?:of|de|von|sur|di|van|av|af|z|dari|из|з) | ?/ ?)\d{1,4}| bis\b)?(?:\s?\([^()]{1,20}\))?(?:\s?(?:[-.]\)|[.):：．、–-])|\s|\z|(?<=[题題問问]))|(?<only>[\p{L}\p{M}]{1,14}(?: [\p{L}\p{M}]{1,6})?)\s?[:：])\s*)",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = shape.match(line.left(60).toString());
    const QString word = match.captured(u"word") + match.captured(u"only");
    const Heading heading = readHeading(word + match.captured(u"after"));
    const bool initial = word.size() == 1 && QStringView(u"QPFSСسप्र").contains(word[0]) &&
                         match.capturedLength(u"only") == 0 && !match.captured().trimmed().back().isDigit();
    // “Questions 6 to 10” heads them.
    static const QRegularExpression range(R"(\d \p{Ll}{1,3} \d{1,4}\b)");
    if (match.hasMatch() &&
        range.match(line.left(40).toString()).capturedStart() == match.capturedEnd(u"number") - 1 &&
        match.hasCaptured(u"number") && !match.hasCaptured(u"of"))
        return std::nullopt;
    // “No. 1”, but not “No 1 hit”.
    const bool abbreviated = heading.words == Heading::bit(Word::Number) && word.size() == 2 &&
                             line.mid(2).startsWith(u'.') && !line.sliced(match.capturedLength()).isEmpty();
    const bool acronym = match.capturedView(u"word") == u"MCQ";
    const bool named = heading.has(Word::Question) && !heading.has(Word::Topic) && heading.onlyKnownWords;
    if (!match.hasMatch() || !(initial || abbreviated || acronym || named))
        return std::nullopt;
    // “Question 3 – Answer” heads the slide that repeats it.
    const QStringView rest = line.sliced(match.capturedLength());
    const bool repeats = rest.size() > 4 && rest.size() < 12 && rest.back().isLetter() &&
                         !rest.contains(u' ') && kindOf(rest) == Kind::Answer;
    return Numbering{labelNumber(match.capturedView(u"number")),
                     repeats ? line.size() : match.capturedLength()};
}

std::optional<Numbering> looseNumberingOf(const QString& text)
{
    static const QRegularExpression shape(
        R"(\A(?|(\d{1,4})\s*[^\p{L}\d\s%+×*=¿¡"“«‘'(]{0,3}|\p{L}{1,12} ?(\d{1,4}) ?[.:)、．：])\s*(?=(?:(?<=\s)\d+ ?)?[\p{Lu}\p{Lo}¿¡"“«‘].{5}))",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = shape.match(text.left(40));
    // In Chinese, a number that is not set apart counts something.
    const bool apart = match.capturedEnd() > match.capturedEnd(1);
    return match.hasMatch() && apart && (text.count(u' ') > 2 || text[match.capturedEnd()].unicode() > 0x2E80)
               ? std::optional(Numbering{labelNumber(match.capturedView(1)), match.capturedLength()})
               : std::nullopt;
}

} // namespace fairground

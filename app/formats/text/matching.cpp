#include "formats/text/matching.h"

#include "formats/text/vocabulary.h"

#include <QRegularExpression>

namespace fairground {
namespace {

QString withoutCase(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
}

QString looseForm(const QString& text)
{
    static const QRegularExpression punctuation(R"(\A["'«]+|["'».。;,!]+\z|\s)");
    static const QRegularExpression zeros(R"(\A(-?\d+\.\d\d?)(?<=0)\z)");
    QString loose = folded(text).remove(punctuation).replace(u'−', u'-').replace(u'–', u'-');
    for (QChar& c : loose) {
        if (c.isDigit())
            c = QChar(u'0' + c.digitValue());
    }
    bool numeric = false;
    if (const double percent = loose.chopped(loose.isEmpty() ? 0 : 1).replace(u',', u'.').toDouble(&numeric);
        numeric && loose.endsWith(u'%'))
        return QString::number(percent / 100);
    // 2,50 is 2.5, but 1,000 is not 1.
    loose.replace(u',', u'.');
    if (zeros.match(loose).hasMatch()) {
        while (loose.endsWith(u'0'))
            loose.chop(1);
        if (loose.endsWith(u'.'))
            loose.chop(1);
    }
    return loose;
}

QString asTruth(const QString& text)
{
    const auto truth = truthOf(text);
    return truth ? QString::number(*truth ? 1 : 0) : QString();
}

/// The matching option, -1 if there is none, or -2 if there are several.
int onlyMatch(const QStringList& options, const QString& key, QString (*simplify)(const QString&))
{
    const QString wanted = simplify(key);
    int found = -1;
    for (int at = 0; at < options.size() && !wanted.isEmpty(); ++at) {
        if (simplify(options[at].left(6000)) == wanted)
            found = found == -1 ? at : -2;
    }
    return found;
}

} // namespace

int optionWithText(const QStringList& options, const QString& key)
{
    if (key.isEmpty() || key.size() > 6000)
        return -1;
    if (const qsizetype exact = options.indexOf(key); exact >= 0)
        return static_cast<int>(exact);
    // Most keys are one letter or digit, which can match only an option that is about as short.
    const auto isShort = [&](const QString& option) {
        return !option.isEmpty() && option.size() <= 4 &&
               (option.size() <= 2
                    ? option[0].isLetter() == key[0].isLetter() &&
                          (option[0].unicode() > 0x7F || option[0].toLower() == key[0].toLower())
                    : option[0].toLower() == key[0].toLower());
    };
    const bool plainLabel =
        key.size() == 1 && key[0].unicode() < 0x80 && !QStringView(u"TFVWtfvw").contains(key[0]);
    if (plainLabel && std::ranges::none_of(options, isShort))
        return -1;
    for (const auto simplify : {withoutCase, looseForm, asTruth}) {
        const bool twoOptions = options.size() - options.count(QString()) == 2;
        const int found = simplify == asTruth && !twoOptions ? -1 : onlyMatch(options, key, simplify);
        if (found != -1)
            return qMax(found, -1);
    }
    return -1;
}

} // namespace fairground

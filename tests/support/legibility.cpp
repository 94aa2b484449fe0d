#include "support/legibility.h"

#include "core/translation.h"
#include "platform/desktop/language.h"

#include <QDir>
#include <QGlyphRun>
#include <QImage>
#include <QRegularExpression>
#include <QTest>
#include <QTextLayout>

#include <cmath>

namespace fairground::test {

double luminance(const QColor& colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

double contrast(const QColor& one, const QColor& other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return qMax(ratio, 1 / ratio);
}

bool lacksGlyphs(const QString& text, const QFont& font)
{
    QTextLayout layout(text.simplified(), font);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const QList<QGlyphRun> runs = layout.glyphRuns();
    return std::any_of(runs.begin(), runs.end(),
                       [](const QGlyphRun& run) { return run.glyphIndexes().contains(0U); });
}

bool hasEnglish(const QString& text)
{
    static const QRegularExpression names(
        R"(\S*[/\\]\S*|\S*\.[a-z]{2,8}\b|Fairground|Google|Bing|DuckDuckGo|Excel|Kahoot|Moodle|Aiken|Open Trivia DB|)"
        R"(\d+ \w{3} \d{4}|\b(Ctrl|Shift|Enter|Return|Del|Up|Down|Ins|Backspace)\b|\b[A-Z0-9]+\b|\(\S+\)|#\w+)");
    static const QRegularExpression plainVowel("[aeiouy]");
    QString rest = text;
    for (const QString& language : shippedLanguages())
        rest.remove(Language::nameOf(language));
    return rest.remove(names).contains(plainVowel);
}

void keepScreenshot(const QString& name, const std::function<QImage()>& take)
{
    const QString folder = qEnvironmentVariable("FAIRGROUND_SCREENSHOTS");
    const QString row = QTest::currentDataTag();
    if (!folder.isEmpty())
        QVERIFY(take().save(QDir(folder).filePath((row.isEmpty() ? QTest::currentTestFunction() : row) +
                                                  u'-' + name + ".png")));
}

} // namespace fairground::test

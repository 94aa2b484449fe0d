// Takes the manual's screenshots into the folder that is its argument. See scripts/screenshots.
#include "support/packs.h"
#include "support/stage.h"

#include <QApplication>
#include <QDir>

using namespace fairground;
using namespace fairground::test;

namespace {

bool save(const Stage& stage, const QString& name)
{
    // Hides the focus ring, as a click does.
    QMouseEvent click(QEvent::MouseButtonPress, QPointF(), QPointF(), Qt::RightButton, Qt::RightButton, {});
    QCoreApplication::sendEvent(&stage.window(), &click);
    return stage.window().grabWindow().save(
        QDir(QCoreApplication::arguments().value(1)).filePath(name + ".jpg"), "JPEG", 88);
}

bool doors()
{
    Stage stage({.game = "doors", .seed = workedExampleSeed});
    stage.press(Qt::Key_Return);
    stage.type(" 2n  ");
    return save(stage, "doors");
}

bool darts()
{
    Stage stage({.game = "darts", .seed = 7});
    stage.type(QString(16, u' '));
    return save(stage, "darts");
}

bool millionaire(const QString& language)
{
    Stage stage({.game = "millionaire", .language = language, .seed = 3});
    const auto right = [&] { return QString::number(stage.state()["question"].toObject()["right"].toInt()); };
    stage.type("  ");
    for (int step = 0; step < 5; ++step)
        stage.type(right() + "y   ");
    return save(stage, "millionaire-" + language);
}

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const bool home = save(Stage(), "home");
    return home && doors() && darts() && millionaire("en") && millionaire("ar") ? 0 : 1;
}

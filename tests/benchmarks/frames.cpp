// Counts the frames that each game's busiest animation draws. scripts/bench runs it under Xvfb.
#include "core/usage.h"
#include "support/stage.h"

#include <QApplication>
#include <QElapsedTimer>

using namespace fairground;
using namespace fairground::test;

namespace {

/// Frames a second from now until `ended`, which is asked after each frame.
double frameRate(const Stage& stage, const std::function<bool(qint64)>& ended)
{
    QEventLoop loop;
    QElapsedTimer clock;
    int frames = 0;
    QObject::connect(&stage.window(), &QQuickWindow::frameSwapped, &loop, [&] {
        ++frames;
        if (ended(clock.elapsed()))
            loop.quit();
    });
    clock.start();
    loop.exec();
    return 1000.0 * frames / static_cast<double>(clock.elapsed());
}

/// The median of five runs, each on a fresh stage that `lead` has brought to the animation's start. With no
/// `milliseconds`, a run lasts as long as the animation.
void measure(const QString& name, const QString& game, void (*lead)(Stage&), qint64 milliseconds = 0)
{
    QList<double> rates;
    for (int run = 0; run < 5; ++run) {
        Stage stage({.game = game, .fullScreen = true});
        lead(stage);
        rates.append(frameRate(stage, [&](qint64 elapsed) {
            return milliseconds > 0 ? elapsed >= milliseconds : !stage.animating();
        }));
    }
    std::sort(rates.begin(), rates.end());
    say(QString("%1\t%2").arg(name).arg(rates[2], 0, 'f', 1));
}

void spin(Stage& stage)
{
    stage.press(Qt::Key_Return);
    stage.type(" 1n ");
}

void answerRightly(Stage& stage)
{
    stage.type("  " + QString::number(stage.state()["question"].toObject()["right"].toInt()) + u'y');
}

void winTheMillion(Stage& stage)
{
    while (!stage.state()["over"].toBool()) {
        answerRightly(stage);
        stage.skip();
    }
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    measure("Treasure Doors: the wheel at speed", "doors", spin, 1500);
    measure("Treasure Doors: spin to count", "doors", spin);
    measure("Darts: a throw", "darts", [](Stage& stage) { stage.type(" "); });
    measure("Millionaire: the verdict", "millionaire", answerRightly);
    measure("Millionaire: confetti", "millionaire", winTheMillion, 4000);
    return 0;
}

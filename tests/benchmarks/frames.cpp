// Counts the frames that each game's busiest animation draws. scripts/bench runs it under Xvfb.
#include "core/usage.h"
#include "support/packs.h"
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

/// The median of five runs, each on a fresh stage, after these keys.
void measure(const QString& name, const QString& game, const QString& keys, qint64 milliseconds = 0)
{
    Pack pack = starterPack();
    pack.questions.resize(1);
    pack.questions[0].options = question("", {"Bamboo", "Seaweed", "Acorns", "Grass"}).options;
    pack.millionaire.shuffleOptions = false;
    QList<double> rates;
    for (int run = 0; run < 5; ++run) {
        Stage stage(pack, {.game = game, .fullScreen = true});
        if (game == u"doors")
            stage.press(Qt::Key_Return);
        stage.type(keys);
        rates.append(frameRate(stage, [&](qint64 elapsed) {
            return milliseconds > 0 ? elapsed >= milliseconds : !stage.animating();
        }));
    }
    std::sort(rates.begin(), rates.end());
    say(QString("%1\t%2").arg(name).arg(rates[2], 0, 'f', 1));
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    measure("Treasure Doors: the wheel at speed", "doors", " 1n ", 1500);
    measure("Treasure Doors: spin to count", "doors", " 1n ");
    measure("Darts: a throw", "darts", " ");
    measure("Millionaire: the verdict", "millionaire", "  2y");
    measure("Millionaire: confetti", "millionaire", "  1y ", 4000);
    return 0;
}

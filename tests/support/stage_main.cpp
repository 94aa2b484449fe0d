#include "support/suite.h"

#include <QApplication>
#include <QStandardPaths>

int main(int argc, char* argv[])
{
    // With FAIRGROUND_SHOW_TESTS set, the windows open on the display.
    if (!qEnvironmentVariableIsSet("FAIRGROUND_SHOW_TESTS"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("LANGUAGE", "en_US");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    QStandardPaths::setTestModeEnabled(true);
    return fairground::test::runSuite();
}

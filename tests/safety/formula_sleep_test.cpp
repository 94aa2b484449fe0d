#include "support/disk_watch.h"
#include "support/suite.h"
#include "typeset/engine.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class FormulaSleepTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forbidWarnings(); }

    void aFormulaOutlastsASleep()
    {
        NEED_LINUX();
        FormulaEngine engine;
        const FormulaRequest order{QString(R"(\frac{a}{b}+)").repeated(10) + u'1',
                                   FormulaRequest::Form::Inline};
        QVERIFY(engine.make(order).isValid());
        QProcess lid;
        lid.start("sh",
                  {"-c", R"(for turn in 1 2; do sleep 0.3; kill -STOP $0; sleep 1.5; kill -CONT $0; done)",
                   QString::number(QCoreApplication::applicationPid())});
        QVERIFY(lid.waitForStarted());
        while (!lid.waitForFinished(0))
            QVERIFY(engine.make(order).isValid());
        QCOMPARE(lid.exitCode(), 0);
    }
};

FAIRGROUND_TEST(FormulaSleepTest)
#include "formula_sleep_test.moc"

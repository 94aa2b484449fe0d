#include "core/random.h"
#include "formats/picture_import.h"
#include "pack/pack.h"
#include "pack/validation.h"
#include "support/desk.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QAbstractScrollArea>
#include <QClipboard>
#include <QImageWriter>
#include <QPainter>
#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

QByteArray encoded(const QImage& image, const char* format)
{
    QBuffer file;
    image.save(&file, format);
    return file.data();
}

QImage plain(int side)
{
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::green);
    return image;
}

/// As a phone held upright saves it: on its side, with an Exif block that says so and where it was.
QByteArray photograph()
{
    QImage grain(300, 200, QImage::Format_RGB32);
    Random random(1);
    for (int at = 0; at < 300 * 200; ++at)
        grain.setPixel(at % 300, at / 300,
                       at % 300 < 30 ? 0xff0000 : static_cast<QRgb>(random.below(0x1000000)));
    QImage image = grain.scaled(3000, 2000, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setText("Description", "Home address");
    const QByteArray exif = QByteArray::fromHex(
        "457869660000 4d4d002a00000008 0002 011200030000000100060000 882500040000000100000026 00000000"
        "0001 001b00070000000447505300 00000000");
    return encoded(image, "JPEG")
        .insert(2, QByteArray::fromHex("ffe100") + static_cast<char>(exif.size() + 2) + exif);
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forbidWarnings(); }

    void aPhotographIsTurnedUprightScaledAndStripped()
    {
        const QByteArray file = photograph();
        QVERIFY(file.contains("GPS") && file.contains("Home address"));
        const QByteArray stored = std::get<QByteArray>(importPictureData(file));
        QCOMPARE(pictureSize(stored), QSize(720, 1080));
        QVERIFY(stored.startsWith("\xFF\xD8"));
        QVERIFY(!stored.contains("GPS") && !stored.contains("Exif") && !stored.contains("Home address"));
        // The red band ran down the left edge, and a quarter turn clockwise brings it to the top.
        QVERIFY(QImage::fromData(stored).pixelColor(360, 20).red() > 240);
        QVERIFY(QImage::fromData(stored).pixelColor(360, 20).blue() < 15);
    }

    void aSmallDiagramKeepsItsPixelsButNotItsNotes()
    {
        QImage diagram(40, 30, QImage::Format_ARGB32);
        diagram.fill(Qt::transparent);
        diagram.setPixelColor(3, 4, Qt::blue);
        diagram.setText("Author", "Home address");
        const QImage stored =
            QImage::fromData(std::get<QByteArray>(importPictureData(encoded(diagram, "PNG"))));
        QCOMPARE(stored.size(), diagram.size());
        QCOMPARE(stored.pixelColor(3, 4), QColor(Qt::blue));
        QCOMPARE(stored.pixelColor(4, 4), QColor(Qt::white));
        QCOMPARE(stored.textKeys(), QStringList());
    }

    void aPictureIsChosenDroppedAndPasted()
    {
        Desk desk(packOf(1));
        QGuiApplication::clipboard()->clear();
        desk.answerWithFile(writeFile(desk.path("фото 1.dat"), photograph()));
        desk.click("questionPicture");
        desk.settle();
        desk.click("questionPictureDescription");
        desk.type("A red band");

        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(writeFile(desk.path("b.png"), encoded(plain(8), "PNG")))});
        desk.drop(*dynamic_cast<QAbstractScrollArea&>(desk.widget("option2")).viewport(), dropped);
        QGuiApplication::clipboard()->setImage(plain(9));
        desk.click("option3");
        desk.press(QKeySequence::Paste);

        const Pack pack = desk.pack();
        const Question& asked = pack.questions[0];
        QCOMPARE(describe(validate(pack).problems), "");
        QCOMPARE(pack.pictures[asked.picture].description.own, "A red band");
        QCOMPARE(pictureSize(pack.pictures[choiceOf(asked).options[1].picture].data), QSize(8, 8));
        QCOMPARE(pictureSize(pack.pictures[choiceOf(asked).options[2].picture].data), QSize(9, 9));
        QCOMPARE(choiceOf(asked).options[1].text.own, "b");
    }

    void aPictureLeavesThePackWithItsLastUse()
    {
        const Desk desk(packOf(1));
        QGuiApplication::clipboard()->setImage(plain(9));
        desk.press(QKeySequence::Paste);
        desk.press(Qt::CTRL | Qt::Key_D);
        desk.click("questionPictureRemove");
        QCOMPARE(desk.pack().pictures.size(), 1);
        desk.clickCell("questionTable", 0, 0);
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.pack().pictures.size(), 0);
        desk.press(QKeySequence::Undo);
        QCOMPARE(desk.pack().pictures.size(), 1);
    }

    void aPicturePastedIntoAnOpenCellLeavesItsText()
    {
        const Desk desk(packOf(1));
        QGuiApplication::clipboard()->setImage(plain(9));
        desk.clickCell("questionTable", 0, 3);
        desk.press(Qt::Key_F2);
        desk.press(QKeySequence::Paste);
        const Option option = choiceOf(desk.pack().questions[0]).options[1];
        QVERIFY(option.text.own == u"b" && !option.picture.isEmpty());
    }

    void textCopiedFromAnOfficeProgramStaysText()
    {
        const Desk desk;
        auto* copied = new QMimeData;
        copied->setText("A cell\r\n");
        copied->setHtml("<b>A cell</b>");
        copied->setImageData(plain(9));
        QGuiApplication::clipboard()->setMimeData(copied);
        desk.press(QKeySequence::Paste);
        QCOMPARE(withoutIds(desk.pack().questions), QList{Question{.text = {"A cell"}}});
    }

    void whatIsNoUsablePictureIsRefusedWithItsReason()
    {
        const Desk desk(packOf(1));
        QImage huge(8000, 7000, QImage::Format_Mono);
        huge.fill(0);
        for (const auto& [bytes, reason] : {std::pair<QByteArray, QString>{"words", "not a picture"},
                                            {encoded(huge, "PNG"), "50 megapixels"}}) {
            QMimeData dropped;
            dropped.setUrls({QUrl::fromLocalFile(writeFile(desk.path("a.png"), bytes))});
            desk.drop(*dynamic_cast<QAbstractScrollArea&>(desk.widget("questionForm")).viewport(), dropped);
            QVERIFY2(desk.notice().contains(reason), qPrintable(desk.notice()));
        }
        QVERIFY(!desk.document().modified());
    }
};

FAIRGROUND_TEST(PicturesTest)
#include "pictures_test.moc"

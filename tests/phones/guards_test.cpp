// The server's limits. In each, a pupil on the same address has to be left alone.
#include "phones/room/room.h"
#include "support/phone.h"
#include "support/suite.h"

#include <QTcpSocket>
#include <QtTest>

using namespace fairground;
using namespace fairground::test;
using namespace std::chrono_literals;

namespace {

struct Class {
    explicit Class(const PhoneLimits& limits = {})
        : room(limits), host(room.server().listen(QHostAddress::LocalHost, 0) ? room.server().host() : ""),
          pupil(host)
    {
        QCOMPARE(join(pupil), "");
    }

    QString join(Phone& phone) const { return phone.join(room.joinCodes().ticket(), "Al"); }

    [[nodiscard]] bool pupilIsServed()
    {
        pupil.catchUp();
        return pupil.isConnected() && fetch(host, "/").startsWith("HTTP/1.1 200");
    }

    [[nodiscard]] std::unique_ptr<QTcpSocket> idler()
    {
        auto socket = std::make_unique<QTcpSocket>();
        socket->connectToHost(QHostAddress::LocalHost, room.server().port());
        socket->waitForConnected();
        return socket;
    }

    Room room;
    QString host;
    Phone pupil;
};

bool isOpen(const std::unique_ptr<QTcpSocket>& socket)
{
    return socket->state() == QAbstractSocket::ConnectedState;
}

} // namespace

class GuardsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheListedFilesAreServedUnderAStrictPolicy()
    {
        const Class session;
        const QByteArray page = fetch(session.host, "/?from=qr");
        QVERIFY(page.contains("<!DOCTYPE html>"));
        QVERIFY(page.contains("Content-Security-Policy: default-src 'none'; script-src 'self';"));
        QVERIFY(page.contains("nosniff") && !page.contains("unsafe-"));
        for (const char* path : {"/../packs/starter.fairpack", "/packs/starter.fairpack", "/%2e%2e/LICENSE",
                                 "/words/../main.js", "//main.js", "/teams/", "/pictures/", "/play"})
            QVERIFY2(fetch(session.host, path).startsWith("HTTP/1.1 404"), path);
        QVERIFY(exchange(session.host, "DELETE / HTTP/1.1\r\nHost: x\r\n\r\n").startsWith("HTTP/1.1 400"));
    }

    void anotherHostOrOriginIsRefused()
    {
        const Class session;
        const QByteArray own = "Host: " + session.host.toLatin1() + "\r\n";
        const QByteArray origin = "Origin: http://" + session.host.toLatin1();
        const QByteArray upgrade =
            "GET /play HTTP/1.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
        for (const QByteArray& head :
             QByteArrayList{"GET / HTTP/1.1\r\nHost: other.invalid",
                            "GET / HTTP/1.1\r\n" + own + "Origin: http://other.invalid",
                            upgrade + own + "Origin: null", upgrade + own + origin + ".invalid",
                            upgrade + own + "Accept: */*", upgrade + "Host: other.invalid\r\n" + origin})
            QVERIFY2(exchange(session.host, head + "\r\n\r\n").startsWith("HTTP/1.1 403"), head.constData());
    }

    void aLongHeaderIsRefused()
    {
        Class session;
        QVERIFY(exchange(session.host, QByteArray("GET / HTTP/1.1\r\nX: ").leftJustified(8192, 'x'))
                    .startsWith("HTTP/1.1 431"));
        QVERIFY(session.pupilIsServed());
    }

    void aHandshakeCannotBeDraggedOut()
    {
        Class session({.handshake = 1500ms});
        Phone mute(session.host);
        mute.dial();
        const auto dripping = session.idler();
        QVERIFY(QTest::qWaitFor([&] { return !isOpen(dripping) || dripping->write("G") < 0; }, 20'000));
        QTRY_VERIFY(!mute.isConnected());
        QVERIFY(session.pupilIsServed());
    }

    void aSilentPhoneIsLetGoAndCanComeBack()
    {
        Class session({.idleTimeout = 1s});
        QTRY_VERIFY(!session.pupil.isConnected());
        QCOMPARE(session.pupil.join(), "");
    }

    void manyConnectionsPushOutOnlyEachOther()
    {
        Class session({.unjoinedConnections = 10});
        std::vector<std::unique_ptr<QTcpSocket>> idlers(100);
        std::generate(idlers.begin(), idlers.end(), [&] { return session.idler(); });
        QTRY_COMPARE(std::count_if(idlers.begin(), idlers.end(), isOpen), 10);
        Phone late(session.host);
        QCOMPARE(session.join(late), "");
        QVERIFY(session.pupilIsServed());
    }

    void whoeverMisbehavesIsCutOffAlone_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("times");
        const QString ping = R"({"type":"ping"})";
        QTest::newRow("too long") << ping.leftJustified(4097) << 1;
        QTest::newRow("too many") << ping << 200;
        QTest::newRow("too many bytes") << ping.leftJustified(4000) << 30;
        QTest::newRow("no JSON") << "ping" << 1;
        QTest::newRow("the host's move") << R"({"type":"next"})" << 1;
        QTest::newRow("a second join") << R"({"type":"join"})" << 1;
        QTest::newRow("the socket's own pings") << QString() << 2000;
    }

    void whoeverMisbehavesIsCutOffAlone()
    {
        QFETCH(const QString, message);
        QFETCH(const int, times);
        Class session;
        Phone rogue(session.host);
        QCOMPARE(session.join(rogue), "");
        for (int sent = 0; sent < times; ++sent) {
            if (message.isEmpty())
                rogue.socket.ping(QByteArray(100, 'x'));
            else
                rogue.socket.sendTextMessage(message);
        }
        QTRY_VERIFY(!rogue.isConnected());
        QVERIFY(session.pupilIsServed());
    }

    void aPhoneThatReadsNothingHoldsNoMemory()
    {
        Class session;
        PhoneConnection* connection = nullptr;
        connect(&session.room.server(), &PhoneServer::messageReceived, this,
                [&](PhoneConnection* from) { connection = from; });
        Phone deaf(session.host);
        QCOMPARE(session.join(deaf), "");
        const QSignalSpy ended(connection, &PhoneConnection::ended);
        // No event is handled meanwhile, so the phone reads nothing.
        for (int sent = 0; sent < 1000; ++sent)
            connection->send(QByteArray(100'000, ' '));
        QVERIFY(connection->unread() < 700'000);
        QTRY_COMPARE(ended.size(), 1);
        QVERIFY(session.pupilIsServed());
    }

    void nothingCountsBeforeJoining()
    {
        Class session;
        Phone stranger(session.host);
        stranger.dial();
        stranger.send({{"type", "vote"}, {"number", 1}});
        QTRY_VERIFY(!stranger.isConnected());
        QVERIFY(stranger.heard.isEmpty());
        // What the match's file keeps of a secret does not open the door.
        stranger.secrets = {session.room.voteLog().pupils().first().key, ""};
        QCOMPARE(stranger.join(), "needCode");
        QVERIFY(session.pupilIsServed());
    }

    void aGuesserKeepsNobodyWithTheQrCodeOut()
    {
        Class session;
        Phone guesser(session.host);
        int guesses = 0;
        while (guesser.join("1", "Guess") == u"wrongCode" && guesses < 200)
            ++guesses;
        QVERIFY(guesses >= 20 && guesses < 200);
        QCOMPARE(guesser.latest("refused").value("reason"), "tooSoon");
        Phone scanner(session.host);
        QCOMPARE(session.join(scanner), "");
        QCOMPARE(session.pupil.join(), "");
    }

    void joiningOverAndOverDoesNotFillTheRoom()
    {
        Class session;
        for (int id = 2; id <= mostPupils; ++id)
            session.room.change({id, QString::number(id), "Ghost"});
        Phone late(session.host);
        QCOMPARE(session.join(late), "");
        QCOMPARE(session.room.voteLog().pupils().size(), mostPupils);
        QCOMPARE(session.pupil.me().value("name"), "Al");
    }

    void aBusyPortIsPassedOver()
    {
        Class first;
        Room second;
        QVERIFY(second.server().listen(QHostAddress::LocalHost, first.room.server().port()));
        QVERIFY(second.server().port() != first.room.server().port());
        QVERIFY(fetch(second.server().host(), "/").startsWith("HTTP/1.1 200"));
    }
};

FAIRGROUND_TEST(GuardsTest)
#include "guards_test.moc"

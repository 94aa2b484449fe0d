// The server's side of a phone that has no WebSocket.
#include "phones/room/room.h"
#include "support/phone.h"
#include "support/suite.h"

#include <QTcpSocket>
#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

struct Class {
    explicit Class(const PhoneLimits& limits = {})
        : room(limits), host(room.server().listen(QHostAddress::LocalHost, 0) ? room.server().host() : "")
    {
    }

    [[nodiscard]] QByteArray request(const QByteArray& token, const QByteArray& body) const
    {
        return "POST /line HTTP/1.1\r\nHost: " + host.toLatin1() + "\r\nFairground-Line: " + token +
               "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

    [[nodiscard]] QJsonObject post(const QByteArray& token, const QByteArray& body) const
    {
        const QByteArray reply = exchange(host, request(token, body));
        return QJsonDocument::fromJson(reply.mid(reply.indexOf("\r\n\r\n"))).object();
    }

    [[nodiscard]] QByteArray joinMessage() const
    {
        return R"({"type":"join","name":"Al","code":")" + room.joinCodes().ticket().toLatin1() + "\"}";
    }

    [[nodiscard]] QByteArray join() const
    {
        return post("new", joinMessage()).value("line").toString().toLatin1();
    }

    /// A request that the server has taken, and keeps waiting.
    [[nodiscard]] std::unique_ptr<QTcpSocket> wait(const QByteArray& token)
    {
        auto socket = std::make_unique<QTcpSocket>();
        socket->connectToHost(QHostAddress::LocalHost, room.server().port());
        socket->write(request(token, {}));
        socket->waitForBytesWritten();
        std::ignore = fetch(host, "/");
        return socket;
    }

    [[nodiscard]] bool isHere() const { return room.isHere(room.voteLog().pupils().first()); }

    Room room;
    QString host;
};

} // namespace

class PollingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forbidWarnings(); }

    void aPhoneJoinsAndHearsByPlainRequests()
    {
        Class session;
        const QByteArray token = session.join();
        QCOMPARE(token.size(), 32);
        const auto waiting = session.wait(token);
        session.room.change({1, session.room.voteLog().pupils().first().key, "Renamed"});
        QTRY_COMPARE(waiting->state(), QTcpSocket::UnconnectedState);
        QVERIFY(waiting->readAll().contains("Renamed"));
    }

    void aPageThatClosesIsGoneAtOnce()
    {
        Class session;
        const auto waiting = session.wait(session.join());
        QVERIFY(session.isHere());
        waiting->abort();
        QTRY_VERIFY(!session.isHere());
    }

    void aWaitingPhoneHearsThatTheRoomHasClosed()
    {
        auto session = std::make_unique<Class>();
        const auto waiting = session->wait(session->join());
        session.reset();
        QTRY_COMPARE(waiting->state(), QTcpSocket::UnconnectedState);
        QVERIFY(waiting->readAll().endsWith(R"("reason":"closed"}]})"));
    }

    void aSilentPhoneIsLetGo()
    {
        const Class session({.idleTimeout = std::chrono::seconds(1)});
        const QByteArray token = session.join();
        QTRY_VERIFY(!session.isHere());
        QCOMPARE(session.post(token, {}).value("line"), "");
    }

    void lastWordsWaitForTheNextRequest()
    {
        const Class session;
        const QJsonObject first = session.post("new", session.joinMessage());
        Phone other(session.host);
        other.secrets = {first["messages"][0]["secret"]};
        QCOMPARE(other.join(), "");
        const QJsonObject last = session.post(first["line"].toString().toLatin1(), {});
        QVERIFY(last["line"] == "" && last["messages"][0]["reason"] == "elsewhere");
    }

    void theLimitsAreThoseOfASocket_data()
    {
        QTest::addColumn<QByteArray>("message");
        QTest::addColumn<int>("times");
        const QByteArray ping = R"({"type":"ping"})";
        QTest::newRow("too many") << ping << 11;
        QTest::newRow("too many bytes") << ping.leftJustified(4000, ' ') << 6;
        QTest::newRow("no JSON") << QByteArray("ping") << 1;
        QTest::newRow("a second join") << QByteArray(R"({"type":"join"})") << 1;
    }

    void theLimitsAreThoseOfASocket()
    {
        QFETCH(const QByteArray, message);
        QFETCH(const int, times);
        const Class session({.messages = {10, 0}, .bytes = {20'000, 0}});
        const QByteArray token = session.join();
        for (int sent = 0; sent < times; ++sent)
            std::ignore = session.post(token, message);
        QTRY_VERIFY(!session.isHere());
    }

    void anOddRequestIsRefused()
    {
        const Class session;
        const auto status = [&](const QByteArray& request) {
            return exchange(session.host, request).mid(9, 3);
        };
        const QByteArray sound = session.request("new", session.joinMessage());
        QCOMPARE(status(session.request("new", QByteArray(4097, ' '))), "413");
        QCOMPARE(status(QByteArray(sound).replace("Fairground-Line", "Other")), "400");
        QCOMPARE(status(QByteArray(sound).replace("Content-Length: ", "Content-Length: -")), "400");
        QCOMPARE(status(QByteArray(sound).replace("Host:", "Origin: http://other.invalid\r\nHost:")), "403");
        QCOMPARE(status(QByteArray(sound).replace("/line", "/main.js")), "404");
        QVERIFY(session.room.voteLog().pupils().isEmpty());
    }

    void manyConnectionsDoNotPushOutAWaitingPupil()
    {
        Class session({.unjoinedConnections = 5});
        const auto waiting = session.wait(session.join());
        std::array<QTcpSocket, 30> idlers;
        for (QTcpSocket& idler : idlers)
            idler.connectToHost(QHostAddress::LocalHost, session.room.server().port());
        QTRY_COMPARE(idlers[20].state(), QTcpSocket::UnconnectedState);
        QVERIFY(session.isHere() && waiting->state() == QTcpSocket::ConnectedState);
    }
};

FAIRGROUND_TEST(PollingTest)
#include "polling_test.moc"

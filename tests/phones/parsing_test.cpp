#include "phones/room/join_codes.h"
#include "phones/room/pupil_names.h"
#include "phones/server/networks.h"
#include "phones/server/phone_connection.h"
#include "phones/server/web_request.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace std::chrono_literals;

class ParsingTest : public QObject {
    Q_OBJECT

private slots:
    void aRequestIsRead()
    {
        const WebRequest request =
            parseWebRequest(
                "GET /play?x=1 HTTP/1.1\r\nhOsT:  a:1 \r\nUpgrade: WebSocket\r\nOrigin: http://a:1")
                .value_or(WebRequest());
        QCOMPARE(request.path, "/play");
        QVERIFY(request.upgrade && request.isFor("a:1") && !request.isFor("a:2"));
    }

    void anOddRequestIsNot()
    {
        for (const char* head :
             {"", "GET / HTTP/1.1", "POST / HTTP/1.1\r\nHost: a", "GET http://a/ HTTP/1.1\r\nHost: a",
              "GET / HTTP/2\r\nHost: a", "GET / HTTP/1.1\r\nHost: a\r\nHost: b",
              "GET / HTTP/1.1\r\nHost: a\nOrigin: b", "GET / HTTP/1.1\r\nHost : a",
              "GET / HTTP/1.1\r\nHost: a\r\n Origin: b", "GET / HTTP/1.1\r\nHost: a\r\nContent-Length: 5",
              "GET / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked"})
            QVERIFY2(!parseWebRequest(head), head);
    }

    void onlyAPupilsOwnMovesAreMessages()
    {
        const PhoneMessage vote =
            parsePhoneMessage(R"({"type":"vote","ballot":7,"number":8})").value_or(PhoneMessage());
        QVERIFY(vote.kind == PhoneMessage::Kind::Vote && vote.ballot == 7 && vote.number == 8);
        for (const char* json :
             {"", "[]", R"({"type":"next"})", R"({"type":"answer","number":1})", R"({"type":"vote"})",
              R"({"type":"vote","number":9})", R"({"type":"vote","number":1.5})",
              R"({"type":"play","number":-1})", R"({"type":"join","secrets":[1,2,3,4,5,6,7,8,9]})"})
            QVERIFY2(!parsePhoneMessage(json), json);
    }

    void namesAsPupilsTypeThem_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"Al", "J", "李明", "ليلى", "O'Neil-Díaz", "👩‍🚀", "क्षितिज", "علی‌رضا", "=1+1"})
            QTest::newRow(name) << name << name;
        QTest::newRow("spaces") << " Mary\u00a0 Ann\n"
                                << "Mary Ann";
        QTest::newRow("decomposed") << "Zoe\u0308"
                                    << "Zo\u00eb";
        QTest::newRow("override") << QChar(0x202e) + QString("Sam\u200b") << "Sam";
        QTest::newRow("tower") << "x" + QString(200, QChar(0x0336)) << "x" + QString(4, QChar(0x0336));
        QTest::newRow("blank") << "\u3164\u200d "
                               << "";
        QTest::newRow("longest") << QString("😀").repeated(24) << QString("😀").repeated(24);
        QTest::newRow("too long") << QString(25, u'a') << "";
    }

    void namesAsPupilsTypeThem()
    {
        QFETCH(const QString, typed);
        QTEST(tidyName(typed), "name");
    }

    void theCodeIsReadAsItIsTyped()
    {
        JoinCodes codes;
        const QString code = codes.code();
        for (const QString& typed :
             {code, QString(code).insert(3, u'-'), QString(' ' + QString(code).insert(3, u' ')),
              QLocale("ar_EG").toString(code.toInt())})
            QCOMPARE(codes.check(typed, QHostAddress::LocalHost), JoinCodes::Result::Right);
        QCOMPARE(codes.check(code + u'1', QHostAddress::LocalHost), JoinCodes::Result::Wrong);
        QVERIFY(codes.ticket() != JoinCodes().ticket());
    }

    void guessingIsSlowedForItsAddressAlone()
    {
        using enum JoinCodes::Result;
        JoinCodes codes;
        const QHostAddress guesser("127.0.0.2");
        const auto start = RateLimiter::Clock::now();
        int tried = 0;
        for (auto now = start; now < start + 100s; now += 100ms)
            tried += codes.check("1", guesser, now) == Wrong ? 1 : 0;
        QVERIFY(tried >= 69 && tried <= 70);
        while (codes.check("1", guesser, start + 100s) == Wrong)
            ++tried;
        QCOMPARE(codes.check(codes.code(), guesser, start + 100s), TooSoon);
        QCOMPARE(codes.check(codes.ticket(), guesser, start + 100s), Right);
        QCOMPARE(codes.check(codes.code(), QHostAddress::LocalHost, start + 100s), Right);
        QCOMPARE(codes.check(codes.code(), guesser, start + 103s), Right);
    }

    void theClassroomsNetworkComesFirst()
    {
        using enum QNetworkInterface::InterfaceType;
        const QList<Network> best{{"Local Area Connection* 2", QHostAddress("192.168.137.1"), Wifi},
                                  {"wlp2s0", QHostAddress("10.1.2.3"), Wifi},
                                  {"Ethernet", QHostAddress("192.168.1.5"), Ethernet},
                                  {"en5", QHostAddress("169.254.3.4"), Ethernet},
                                  {"vEthernet (WSL)", QHostAddress("172.20.0.1"), Ethernet},
                                  {"lo", QHostAddress("127.0.0.1"), Loopback}};
        QCOMPARE(likeliestFirst({best.rbegin(), best.rend()}), best);
        for (const char* name : {"docker0", "utun3", "VMware Network Adapter VMnet8", "NordVPN"})
            QCOMPARE(likeliestFirst({{name, QHostAddress("10.8.0.1"), Ethernet}, best[2]}).first(), best[2]);
    }
};

FAIRGROUND_TEST(ParsingTest)
#include "parsing_test.moc"

#pragma once

#include "core/size_limits.h"
#include "formats/import.h"

#include <QObject>
#include <QTimer>
#include <QUrl>

class QNetworkAccessManager;
class QNetworkReply;

namespace fairground {

struct DownloadLimits {
    qint64 bytes = limits::fileBytes;
    std::chrono::milliseconds idleTimeout = std::chrono::seconds(20);
    std::chrono::milliseconds total = std::chrono::minutes(10);
};

struct Downloaded {
    Source source; ///< The body, also of a reply that reports an error.
    QString fault; ///< Empty if all went well.
};

/// Fetches one file at a time over HTTP or HTTPS, through the application's proxy.
class Download : public QObject {
    Q_OBJECT

public:
    explicit Download(DownloadLimits limits = {}, QObject* parent = nullptr);

    /// Emits `finished` once, never from inside this call, unless it is cancelled or another is started.
    void start(const QUrl& url);
    void cancel();

signals:
    /// -1 if the server does not say how much there is.
    void progressed(int percent);
    void finished(const fairground::Downloaded& result);

private:
    void receive();
    void finish(const QString& fault);
    [[nodiscard]] QString faultOfReply() const;

    DownloadLimits m_limits;
    QNetworkAccessManager* m_network = nullptr; ///< Made on first use, since it starts a thread.
    QNetworkReply* m_reply = nullptr;
    QByteArray m_bytes;
    QTimer m_idleTimer;
    QTimer m_deadline;
};

/// The text as a URL if it is exactly one web address, or else an empty URL.
[[nodiscard]] QUrl linkIn(const QString& text);

/// Turns a link to a page of Google Docs, Sheets or Drive, Dropbox or GitHub into a link to the file itself.
/// Other links are returned unchanged.
[[nodiscard]] QUrl directLink(const QUrl& link);

} // namespace fairground

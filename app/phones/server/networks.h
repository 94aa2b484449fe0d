#pragma once

#include <QHostAddress>
#include <QNetworkInterface>

namespace fairground {

/// An address of this computer that phones could be sent to.
struct Network {
    QString name; ///< The system's, such as “Wi-Fi” or “wlp2s0”.
    QHostAddress address;
    QNetworkInterface::InterfaceType type = QNetworkInterface::Unknown;
    bool pointToPoint = false;

    bool operator==(const Network&) const = default;
};

/// Sorts by how likely phones are to reach them: this computer's own hotspot, Wi-Fi, a cable, and only then
/// what belongs to a VPN or a virtual machine.
[[nodiscard]] QList<Network> likeliestFirst(QList<Network> networks);

/// Every IPv4 address that is up, the likeliest first and loopback last. The environment variable
/// `FAIRGROUND_PHONES_ON` can name the only ones to offer, with commas between them.
[[nodiscard]] QList<Network> findNetworks();

} // namespace fairground

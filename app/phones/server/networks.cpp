#include "phones/server/networks.h"

#include <QRegularExpression>

#include <algorithm>

namespace fairground {
namespace {

enum class NetworkKind { Hotspot, WiFi, Cable, Unconfigured, Virtual, Loopback };

NetworkKind kindOf(const Network& network)
{
    static const QRegularExpression virtualName("^(docker|veth|br-|virbr|lx[cd]|vmnet|vboxnet|tun|tap|utun|"
                                                "wg|zt|ppp)|tailscale|vmware|virtualbox|vpn",
                                                QRegularExpression::CaseInsensitiveOption);
    // The addresses that Windows, NetworkManager and macOS give a computer that shares its connection.
    const QString address = network.address.toString();
    if (address == u"192.168.137.1" || address == u"10.42.0.1" ||
        (address == u"192.168.2.1" && network.name.startsWith(u"bridge")))
        return NetworkKind::Hotspot;
    if (network.address.isLoopback())
        return NetworkKind::Loopback;
    // VirtualBox's adapter is called a plain “Ethernet 2” on Windows, but keeps this address.
    if (network.pointToPoint || network.type == QNetworkInterface::Virtual ||
        virtualName.match(network.name).hasMatch() || address == u"192.168.56.1")
        return NetworkKind::Virtual;
    if (network.address.isLinkLocal())
        return NetworkKind::Unconfigured;
    return network.type == QNetworkInterface::Wifi ? NetworkKind::WiFi : NetworkKind::Cable;
}

} // namespace

QList<Network> likeliestFirst(QList<Network> networks)
{
    std::ranges::stable_sort(networks, {}, kindOf);
    return networks;
}

QList<Network> findNetworks()
{
    QList<Network> networks;
    if (const QString only = qEnvironmentVariable("FAIRGROUND_PHONES_ON"); !only.isEmpty()) {
        for (const QString& address : only.split(u',')) {
            if (const QHostAddress parsed(address.trimmed());
                parsed.protocol() == QAbstractSocket::IPv4Protocol)
                networks.append({{}, parsed});
        }
        return networks;
    }
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        if (!card.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                networks.append({card.humanReadableName(), entry.ip(), card.type(),
                                 card.flags().testFlag(QNetworkInterface::IsPointToPoint)});
            }
        }
    }
    return likeliestFirst(networks);
}

} // namespace fairground

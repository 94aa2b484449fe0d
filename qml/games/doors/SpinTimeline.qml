import QtQuick
import Fairground

// The phases of a spin's animation: the wheel, the token's flight to the lock, the door, and the count.
Timeline {
    readonly property int lockTime: Theme.wheelSpin + Theme.tokenFlight
    readonly property int countTime: lockTime + Theme.doorSwing

    duration: countTime + Theme.coinCount
    reducedDuration: Theme.reducedPause
}

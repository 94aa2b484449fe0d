import QtQuick
import Fairground

TeamWords {
    required property sessionView shown
    required property bool knockout

    stake: Say.fill(qsTr("A wrong answer leaves you %1."), [Say.money(shown.safe)])
    rules: [qsTr("Each team climbs its own ladder, and has its own lifelines."), knockout ? qsTr("A wrong answer puts a team out, on its last step with a shield.") : qsTr("A wrong answer drops a team to its last step with a shield, and it plays on.")]
    right: Say.fill(qsTr("Right! You have %1."), [Say.money(shown.team.score)])
}

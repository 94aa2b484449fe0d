pragma Singleton

import QtQuick
import Fairground

// Numbers and sentences in the interface's language. A binding that uses these follows a change of it.
QtObject {
    function number(value: real): string {
        return Language.number(Language.tag, value, 0);
    }

    function percent(value: real, decimals: int): string {
        //: A percentage
        return fill(qsTr("%1%"), [Language.number(Language.tag, value, decimals)]);
    }

    function money(units: real): string {
        return Language.money(Language.tag, units, Fair.currency, false);
    }

    function moneyWithCents(units: real): string {
        return Language.money(Language.tag, units, Fair.currency, true);
    }

    function fill(pattern: string, values: var): string {
        return Language.fill(Language.tag, pattern, values);
    }
}

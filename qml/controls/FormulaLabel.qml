import QtQuick
import Fairground

// A text with its formulas drawn. A screen reader gets them in words.
FormulaText {
    Accessible.role: Accessible.StaticText
    Accessible.name: Language.unmarked(Say.plainly(text))
}

#include "typeset/formula.h"

#include "core/problem.h"

namespace fairground {

QColor Formula::Ink::colourBeside(const QColor& text) const
{
    if (!colour.isValid())
        return text;
    const float lightness =
        text.lightnessF() > 0.5F ? qMax(0.8F, colour.lightnessF()) : qMin(0.4F, colour.lightnessF());
    return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), lightness).toRgb();
}

QString Formula::describeFault() const
{
    switch (fault) {
    case Fault::None:
        return {};
    case Fault::UnknownCommand:
        //: A fault in a formula. %1 is a TeX command
        return tr("%1 is not a known command. Check its spelling.").arg(excerpt(detail));
    case Fault::Braces:
        //: A fault in a formula
        return tr("Its curly brackets do not pair up.");
    case Fault::MissingPart:
        //: A fault in a formula. %1 is a TeX command
        return tr("Something is missing after %1.").arg(excerpt(detail));
    case Fault::TooLarge:
        //: A fault in a formula
        return tr("It is too large to show.");
    case Fault::TooSlow:
        //: A fault in a formula
        return tr("It never finishes, or takes more than a second.");
    case Fault::Other:
        break;
    }
    //: A fault in a formula. %1 is a message in English
    return tr("It cannot be read as TeX: %1").arg(detail.left(200));
}

} // namespace fairground

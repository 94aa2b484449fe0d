#pragma once

#include "core/view_field.h"
#include "games/doors/doors.h"

namespace fairground {

/// A sector of the wheel, for the game and for the lab.
struct TokenView {
    Q_GADGET
    VIEW_FIELD(QString, name);
    VIEW_FIELD(double, share); ///< In percent.
    VIEW_FIELD(QString, emblem);
};

[[nodiscard]] inline QList<TokenView> tokenViews(const DoorsNumbers& numbers, const QString& translation)
{
    const QStringList emblems = tokenDrawings(numbers);
    QList<TokenView> views;
    for (const Token& token : numbers.tokens)
        views.append({tokenName(token, translation), token.share / 10.0, emblems[views.size()]});
    return views;
}

} // namespace fairground

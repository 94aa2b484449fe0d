#pragma once

#include "games/darts/dart_view.h"
#include "games/doors/token_view.h"

namespace fairground {

/// An outcome of a bar chart, or a curve.
struct ChartRow {
    Q_GADGET
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, observedText);
    VIEW_FIELD(QString, exactText); ///< Empty until the theory is revealed.
    VIEW_FIELD(double, guess);      ///< In percent, or -1.
    VIEW_FIELD(double, observed);
    VIEW_FIELD(double, exact);
};

struct ChartTick {
    Q_GADGET
    VIEW_FIELD(double, at); ///< From 0 to 1.
    VIEW_FIELD(QString, text);
};

struct ChartView {
    Q_GADGET
    VIEW_FIELD(QList<fairground::ChartRow>, rows);
    // For bar charts.
    VIEW_FIELD(double, top); ///< The share of a full bar.
    VIEW_FIELD(double, guessed);
    // For curves.
    VIEW_FIELD(QList<fairground::ChartTick>, across);
    VIEW_FIELD(QList<fairground::ChartTick>, upward);

    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, subtitle);
    VIEW_FIELD(bool, bars);
    VIEW_FIELD(bool, wholeGames);
    VIEW_FIELD(int, trials);
    VIEW_FIELD(bool, full);
    VIEW_FIELD(bool, predicting);
    VIEW_FIELD(bool, revealed);
};

struct LabDoorView {
    Q_GADGET
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, valueText);
    VIEW_FIELD(int, rank);
};

/// The lab's wheel and board. The texts are their numbers as a field shows them.
struct LabSettingsView {
    Q_GADGET
    VIEW_FIELD(QList<fairground::TokenView>, tokens);
    VIEW_FIELD(QList<fairground::RingView>, rings);
    VIEW_FIELD(QList<int>, picks); ///< The strategy's door at each level, from 0.
    VIEW_FIELD(int, stop);
    VIEW_FIELD(QList<fairground::LabDoorView>, doors);
    VIEW_FIELD(QStringList, shareTexts);
    VIEW_FIELD(QStringList, radiusTexts);
    VIEW_FIELD(QStringList, pointsTexts);
};

/// One spin or throw of a trial.
struct TrialStep {
    Q_GADGET
    VIEW_FIELD(double, percent);
    VIEW_FIELD(int, rank);
    VIEW_FIELD(double, total); ///< Of the game after this spin.
    VIEW_FIELD(fairground::DartView, dart);
};

} // namespace fairground

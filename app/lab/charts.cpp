#include "lab/charts.h"

#include "core/number_text.h"
#include "games/doors/doors.h"

#include <cmath>

namespace fairground {
namespace {

QString nameOf(const LabPage& page, int outcome)
{
    if (page.playsWholeGames())
        return page.settings.money(page.labRun.experiment.model().measures[0][outcome]);
    if (page.kind < LabPage::Kind::Rings)
        return tokenName(page.settings.doors.tokens[outcome], page.settings.translation);
    const QList<Ring>& rings = page.settings.darts.rings;
    //: The darts that land outside the board
    return outcome == rings.size()
               ? LabPage::tr("Miss")
               : /*: What a ring scores */ LabPage::tr("%Ln point(s)", nullptr, rings[outcome].points);
}

/// With as many decimals as it takes to tell a rare outcome from none.
QString percentOf(double share)
{
    const int needed = share > 0 ? static_cast<int>(std::ceil(-std::log10(100 * share))) + 1 : 0;
    return showPercent(share, qBound(2, needed, 6), QLocale());
}

QString observedText(const Frequency& row, int trials, const QString& notation)
{
    QString count = formatNumber(row.count, 0);
    if (notation == u"counts")
        return count;
    if (trials == 0)
        return "–";
    return notation == u"fractions" ? leftToRight(count + u'/' + formatNumber(trials, 0))
                                    : percentOf(static_cast<double>(row.count) / trials);
}

QString exactText(const Frequency& row, int trials, const QString& notation)
{
    const double count = row.chance.value * trials;
    if (notation == u"counts")
        return showNumber(qRound64(count * (trials < 10'000 ? 10 : 1)), trials < 10'000 ? 1 : 0, QLocale());
    return notation == u"fractions" ? leftToRight(row.chance.asFraction()) : percentOf(row.chance.value);
}

using enum LabPage::Kind;

QList<Curve> curvesOf(const LabPage& page)
{
    if (page.kind == Pi)
        return {{1, "π"}};
    if (page.kind != Doors)
        return {{0, page.tab()}};
    QList<Curve> curves;
    for (int door = 0; door < page.settings.doors.doors.size(); ++door)
        curves.append({door, page.settings.doorTitle(door)});
    return curves;
}

/// At most seven round numbers that reach from below `low` to above `high`.
QList<Plot::Tick> ticksBetween(double low, double high)
{
    if (high - low < 0.05) {
        low -= 1;
        high += 1;
    }
    const double power = std::pow(10.0, std::floor(std::log10((high - low) / 6)));
    double step = power;
    for (const double factor : {2.0, 5.0, 10.0, 20.0}) {
        if (std::ceil(high / step) - std::floor(low / step) > 6)
            step = factor * power;
    }
    const double first = std::floor(low / step);
    const int steps = qRound(std::ceil(high / step) - first);
    QList<Plot::Tick> ticks;
    for (int tick = 0; tick <= steps; ++tick)
        ticks.append({static_cast<double>(tick) / steps, (first + tick) * step});
    return ticks;
}

QString valueText(const LabPage& page, double value, bool precise)
{
    if (page.kind < Rings)
        return page.settings.money(value, precise);
    return precise ? formatNumber(value, page.kind == Pi ? 5 : 2)
                   : showNumber(qRound64(value * 100), 2, QLocale());
}

} // namespace

QList<Frequency> frequenciesOf(const LabPage& page, int most)
{
    const TrialModel& model = page.labRun.experiment.model();
    const QList<double>& totals = model.measures[0];
    const auto rowOf = [&](int outcome) {
        if (totals.size() <= most)
            return outcome;
        return qMin(most - 1,
                    qFloor(most * (totals[outcome] - totals.first()) / (totals.last() - totals.first())));
    };
    QList<Frequency> rows;
    for (int outcome = 0, first = 0; outcome < totals.size(); ++outcome) {
        const int count = page.labRun.experiment.counts()[outcome];
        if (outcome == 0 || rowOf(outcome) != rowOf(first)) {
            first = outcome;
            rows.append({nameOf(page, outcome), count, model.chances[outcome]});
        } else {
            //: A range of amounts
            rows.last() = {LabPage::tr("%1 to %2").arg(nameOf(page, first), nameOf(page, outcome)),
                           rows.last().count + count, rows.last().chance + model.chances[outcome]};
        }
    }
    return rows;
}

ChartView describeBars(const LabPage& page, const QString& notation)
{
    const int trials = page.labRun.experiment.trials();
    const bool revealed = page.labRun.revealed;
    QList<ChartRow> rows;
    double longest = 0;
    double highestGuess = page.labRun.started ? 0 : 1;
    double guessed = 0;
    for (const Frequency& row : frequenciesOf(page)) {
        const double guess = page.labRun.guesses.value(static_cast<int>(rows.size()), -100) / 100.0;
        const double observed = trials > 0 ? static_cast<double>(row.count) / trials : 0;
        const double exact = revealed ? row.chance.value : 0;
        longest = std::max({longest, observed, exact});
        highestGuess = qMax(highestGuess, guess / 100);
        guessed += qMax(0.0, guess);
        rows.append({row.name, observedText(row, trials, notation),
                     revealed ? exactText(row, trials, notation) : QString(), guess, observed, exact});
    }
    // A very high prediction runs off the chart, so that the bars of the results stay readable.
    longest = longest > 0 ? qBound(longest, highestGuess, 1.25 * longest) : highestGuess;
    return {rows, qBound(1.0, std::ceil(10 * longest), 10.0) / 10, guessed};
}

Plot plotOf(const LabPage& page)
{
    const Experiment& experiment = page.labRun.experiment;
    Plot plot{curvesOf(page)};
    // Before any trial the plot spans all that could happen.
    QList<double> values;
    for (Curve& curve : plot.curves) {
        curve.line = experiment.history(curve.measure);
        std::ranges::transform(curve.line, std::back_inserter(values), &QPointF::y);
        if (experiment.trials() < 2)
            values += experiment.model().measures[curve.measure];
        if (page.labRun.revealed)
            values.append(curve.level.emplace(experiment.model().expected(curve.measure)));
    }
    plot.upward = ticksBetween(std::ranges::min(values), std::ranges::max(values));
    const int decades = qMax(1, qCeil(std::log10(qMax(1, experiment.trials())) - 1e-9));
    for (int decade = 0; decade <= decades; ++decade)
        plot.across.append({static_cast<double>(decade) / decades, std::pow(10.0, decade)});

    const double low = plot.upward.first().value;
    const double range = plot.upward.last().value - low;
    for (Curve& curve : plot.curves) {
        for (QPointF& point : curve.line)
            point = {std::log10(point.x()) / decades, (point.y() - low) / range};
        if (const std::optional<double> level = curve.level)
            curve.level = (*level - low) / range;
    }
    return plot;
}

ChartView describePlot(const LabPage& page)
{
    const Experiment& experiment = page.labRun.experiment;
    const Plot plot = plotOf(page);
    QList<ChartRow> rows;
    for (const Curve& curve : plot.curves) {
        const double expected = experiment.model().expected(curve.measure);
        rows.append({curve.name,
                     experiment.trials() > 0 ? valueText(page, experiment.average(curve.measure), true) : "–",
                     curve.level ? valueText(page, expected, true) : QString()});
    }
    QList<ChartTick> across;
    for (qsizetype decade = 0; decade < plot.across.size(); ++decade) {
        // The long numbers have no room to stand side by side.
        const bool crowded = plot.across.size() > 5 && (plot.across.size() - decade) % 2 == 0;
        across.append(
            {plot.across[decade].at, crowded ? QString() : formatNumber(plot.across[decade].value, 0)});
    }
    QList<ChartTick> upward;
    for (const Plot::Tick& tick : plot.upward)
        upward.append({tick.at, valueText(page, tick.value, false)});
    return {.rows = rows, .across = across, .upward = upward};
}

} // namespace fairground

#include "lab/curves.h"

#include "core/number_text.h"

#include <cmath>

namespace fairground {
namespace {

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

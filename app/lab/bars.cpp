#include "lab/bars.h"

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

} // namespace fairground

#include "lab/lab_tables.h"

#include "games/doors/doors.h"
#include "lab/charts.h"

namespace fairground {
namespace {

using enum LabPage::Kind;
using Row = ResultSheet::Row;

ResultSheet::Cell share(double value)
{
    return ResultSheet::Share{value, true};
}

ResultSheet frequencies(const LabPage& page, const QString& name, int most)
{
    const LabRun& labRun = page.labRun;
    const double trials = labRun.experiment.trials();
    const QList<Frequency> found = frequenciesOf(page, most);
    const bool asCharted = found.size() == frequenciesOf(page).size();
    const bool guessed = !labRun.guesses.isEmpty() && asCharted;
    //: A column's header: what a trial gave
    Row header{LabPage::tr("Outcome"),
               /*: A column's header: the percentage that was seen */ LabPage::tr("Observed"),
               /*: A column's header: how many times */ LabPage::tr("Count")};
    if (guessed)
        //: A column's header: what the class expected
        header << LabPage::tr("Prediction");
    if (labRun.revealed) {
        //: A column's header: the exact probability
        header << LabPage::tr("Theory");
        //: A column's header
        header << LabPage::tr("As a fraction");
        //: A column's header
        header << LabPage::tr("Expected count");
    }
    QList<Row> rows{header};
    for (int index = 0; index < found.size(); ++index) {
        const Frequency& one = found[index];
        Row& row =
            rows.emplace_back(Row{one.name, trials > 0 ? share(one.count / trials) : ResultSheet::Cell(),
                                  static_cast<double>(one.count)});
        if (guessed)
            row << (labRun.guesses.contains(index) ? share(labRun.guesses[index] / 10'000.0)
                                                   : ResultSheet::Cell());
        if (labRun.revealed)
            row << share(one.chance.value) << one.chance.asFraction() << one.chance.value * trials;
    }
    return {name, rows, {26, 14, 14, 16, 20, 20, 20}, asCharted};
}

ResultSheet averages(const LabPage& page)
{
    const Experiment& experiment = page.labRun.experiment;
    //: A column's header: how many spins, games or throws
    QList<Row> rows{Row{LabPage::tr("Trials")}};
    if (page.labRun.revealed)
        rows.append(Row{LabPage::tr("Theory")});
    const qsizetype top = rows.size();
    for (const Curve& curve : plotOf(page).curves) {
        rows.first() << curve.name;
        if (page.labRun.revealed)
            rows[1] << experiment.model().expected(curve.measure);
        const QList<QPointF> history = experiment.history(curve.measure);
        for (qsizetype at = 0; at < history.size(); ++at) {
            if (top + at == rows.size())
                rows.append(Row{history[at].x()});
            rows[top + at] << history[at].y();
        }
    }
    return {page.tab(), rows, {14, 20}};
}

ResultSheet setup(const LabPage& page)
{
    const LabSettings& settings = page.settings;
    QList<Row> rows;
    if (page.kind >= Rings) {
        //: A column's header: a ring of the dartboard
        rows.append({LabPage::tr("Ring"), /*: A column's header */ LabPage::tr("Radius"),
                     /*: A column's header: what a ring scores */ LabPage::tr("Points")});
        for (const Ring& ring : settings.darts.rings)
            rows.append(
                {static_cast<double>(rows.size()), 1.0 * ring.radius / boardScale, 1.0 * ring.points});
    } else {
        //: A column's header
        rows.append({LabPage::tr("Door"),
                     /*: A column's header: what lies behind a door */ LabPage::tr("Treasure"),
                     /*: A column's header: the least token that opens a door */ LabPage::tr("Needs")});
        for (const Door& door : settings.doors.doors) {
            rows.append({static_cast<double>(rows.size()), inUnits(door.value),
                         tokenName(settings.doors.tokens[tokenRank(settings.doors, door.token)],
                                   settings.translation)});
        }
        rows.append(Row());
        for (const Token& token : page.labRun.revealed ? settings.doors.tokens : QList<Token>())
            rows.append({tokenName(token, settings.translation), share(1.0 * token.share / wheelStops)});
    }
    rows << Row() << Row{page.subtitle()};
    //: A sheet's name: how the wheel or the board was set
    return {LabPage::tr("Setup"), rows, {44}};
}

} // namespace

QList<ResultSheet> tablesOf(const LabPage& page)
{
    const auto on = [&](LabPage::Kind kind) { return LabPage{kind, page.settings, page.labRun}; };
    const auto bars = [&](LabPage::Kind kind) { return frequencies(on(kind), on(kind).tab(), mostBars); };
    if (page.kind >= Rings)
        return {bars(Rings), averages(on(Points)), averages(on(Pi)), setup(page)};
    if (!page.playsWholeGames())
        return {bars(Tokens), averages(on(LabPage::Doors)), setup(page)};
    QList<ResultSheet> tables{bars(Totals), averages(on(Total)), setup(page)};
    if (page.labRun.experiment.counts().size() > mostBars)
        //: A sheet's name: each total that a game can end with
        tables.insert(1, frequencies(on(Totals), LabPage::tr("Every total"), INT_MAX));
    return tables;
}

} // namespace fairground

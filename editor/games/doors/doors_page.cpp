#include "editor/games/doors/doors_page.h"

#include "editor/games/doors/doors_edits.h"
#include "editor/games/doors/wheel_view.h"
#include "editor/games/rules_columns.h"
#include "editor/games/rules_list.h"
#include "editor/widgets/widget_helpers.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace fairground {
namespace {

auto& doorsOf(auto& pack)
{
    return pack.games.template of<DoorsNumbers>();
}

QString drawingOf(const Pack& pack, int rank)
{
    const QString drawing = tokenDrawings(doorsOf(pack)).value(rank);
    return drawing.isEmpty() ? drawing : ":/images/tokens/" + drawing + ".svg";
}

/// If the shares do not add up to 100%, the figure is computed for scaled shares and marked as approximate.
RulesColumn doorOdds(const QString& title, QString (*figure)(const Pack&, const DoorsNumbers&, const Door&))
{
    return resultColumn(title, [figure](const Pack& pack, int row) {
        const DoorsNumbers rules = withWholeWheel(doorsOf(pack));
        const Door& door = rules.doors[row];
        const auto hasShare = [](const Token& token) { return token.share > 0; };
        if (tokenRank(rules, door.token) < 0 || !std::ranges::all_of(rules.tokens, hasShare))
            return QString("–");
        return (rules == doorsOf(pack) ? "" : "≈ ") + figure(pack, rules, door);
    });
}

RulesColumns doorColumns(const QString& translation)
{
    RulesColumns columns = nameColumns(
        translation, [](auto& pack, int row) -> auto& { return doorsOf(pack).doors[row].name; },
        //: The name of a door that has been given none
        [](const Pack& /*pack*/, int row) { return Rules::tr("Door %L1").arg(row + 1); });
    columns += amountColumn(
        //: A column of a table of a game's numbers
        Rules::tr("Treasure"), [](auto& pack, int row) -> auto& { return doorsOf(pack).doors[row].value; });
    const auto rank = [](const Pack& pack, int row) {
        return tokenRank(doorsOf(pack), doorsOf(pack).doors[row].token);
    };
    columns += {.kind = RulesColumn::Kind::Choice,
                //: A column: the humblest token that opens the door
                .title = Rules::tr("Least token"),
                .field = "token",
                .value = rank,
                .set =
                    [](Pack& pack, int row, const QVariant& value) {
                        doorsOf(pack).doors[row].token = doorsOf(pack).tokens.value(value.toInt()).id;
                    },
                .choices =
                    [](const Pack& pack, int /*row*/) {
                        QStringList choices;
                        for (const Token& token : doorsOf(pack).tokens)
                            choices.append(tokenName(token, {}).simplified());
                        return choices;
                    },
                .picture = [rank](const Pack& pack, int row) { return drawingOf(pack, rank(pack, row)); }};
    columns +=
        //: A column: a probability
        doorOdds(Rules::tr("Chance"), [](const Pack& /*pack*/, const DoorsNumbers& rules, const Door& door) {
            return showPercent(static_cast<double>(openingStops(rules, door)) / wheelStops, 1);
        });
    //: A column: the mean result, as in probability
    columns += doorOdds(Rules::tr("Expected value"),
                        [](const Pack& pack, const DoorsNumbers& rules, const Door& door) {
                            return typedAmount(pack, qRound64(expectedValue(rules, door) * amountScale));
                        });
    return columns;
}

RulesColumns tokenColumns(const QString& translation)
{
    RulesColumns columns{{.kind = RulesColumn::Kind::Choice,
                          //: A column of a table of a game's numbers
                          .title = Rules::tr("Token"),
                          .field = "id",
                          .value =
                              [](const Pack& pack, int row) {
                                  return static_cast<int>(
                                      drawnTokens().indexOf(tokenDrawings(doorsOf(pack))[row]));
                              },
                          .set =
                              [](Pack& pack, int row, const QVariant& value) {
                                  setTokenId(doorsOf(pack), row, drawnTokens().value(value.toInt()));
                              },
                          .choices =
                              [](const Pack& /*pack*/, int /*row*/) {
                                  QStringList choices;
                                  for (const QString& id : drawnTokens())
                                      choices.append(tokenName({id}, {}));
                                  return choices;
                              },
                          .picture = drawingOf}};
    columns += nameColumns(
        translation, [](auto& pack, int row) -> auto& { return doorsOf(pack).tokens[row].name; },
        [](const Pack& pack, int row) { return tokenName(doorsOf(pack).tokens[row], {}).simplified(); });
    columns += numberColumn(
        Rules::tr("Share of the wheel"), "share", {1, 100},
        [](auto& pack, int row) -> auto& { return doorsOf(pack).tokens[row].share; });
    columns.last().shown = [](const Pack& pack, int row) {
        return showShare(doorsOf(pack).tokens[row].share);
    };
    return columns;
}

RulesLayout doorsLayout()
{
    return {doorPart, [](const Pack& pack) { return doorsOf(pack).doors.size(); }, doorColumns};
}

RulesLayout tokensLayout()
{
    return {tokenPart,
            [](const Pack& pack) { return doorsOf(pack).tokens.size(); },
            tokenColumns,
            {Place::in(doorsPart).at("tokens"), "share"}};
}

} // namespace

DoorsPage::DoorsPage(OpenDocument& openDoc)
    //: A heading
    : RulesPage(openDoc), m_doors(new RulesList(openDoc, doorsLayout(), "doors", tr("Doors"))),
      m_tokens(new RulesList(openDoc, tokensLayout(), "tokens", tr("Tokens, from the least to the greatest")))
{
    m_doors->addRowButtons({limits::doors, tr("Add a door"), tr("Remove the door"),
                            [](Pack& pack) { addDoor(doorsOf(pack)); },
                            [](Pack& pack, int row) { removeDoor(doorsOf(pack), row); }});
    m_tokens->addRowButtons({limits::tokens, tr("Add a token"), tr("Remove the token"),
                             [](Pack& pack) { addToken(doorsOf(pack)); },
                             [](Pack& pack, int row) { removeToken(doorsOf(pack), row); }});
    column().addWidget(
        secondaryLabel(tr("The player picks a door and spins the wheel for a token. A token opens every door "
                          "that asks for it or for a lesser one.")));
    column().addWidget(m_doors);
    addBestBetNote();
    column().addWidget(m_tokens);
    addShareTotal();

    const Place rules = Place::in(doorsPart);
    QSpinBox* levels = makeSpinBox(
        rules.at("levels"), limits::levels, [](const Pack& pack) { return doorsOf(pack).levels; },
        [](Pack& pack, int count) { doorsOf(pack).levels = count; });
    levels->setToolTip(tr("Level 2 doubles each treasure, level 3 triples it, and so on"));
    //: A field for how many rounds the game has
    auto* label = new QLabel(tr("Levels"));
    label->setBuddy(levels);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(levels);
    row->addSpacing(ems(*this, 1));
    row->addWidget(makeCheckBox(
        rules.at("lossCosts"), tr("A door that stays shut costs its treasure"),
        [](const Pack& pack) { return doorsOf(pack).lossCosts; },
        [](Pack& pack, bool on) { doorsOf(pack).lossCosts = on; }));
    row->addStretch();
    column().addLayout(row);
    column().addWidget(makeClassicButton());
    column().addStretch(1);

    auto* wheel = new WheelView;
    side().addWidget(wheel);
    bindToPack([wheel](const Pack& pack) { wheel->setRules(doorsOf(pack)); });
}

void DoorsPage::addBestBetNote()
{
    QLabel* note = secondaryLabel({}, "bestBet");
    column().addWidget(note);
    bindToPack([note](const Pack& pack) {
        const DoorsNumbers rules = withWholeWheel(doorsOf(pack));
        const int best = errorsAmong(rules.check()).isEmpty() ? bestBet(rules) : -1;
        note->setText(best < 0 ? tr("The expected value is what a door pays on average, at level 1.")
                               : tr("Door %L1 is always the best bet. For a real choice, bring the expected "
                                    "values closer together.")
                                     .arg(best + 1));
    });
}

void DoorsPage::addShareTotal()
{
    QLabel* total = plainLabel({}, "shareTotal");
    auto* scale = new QPushButton(tr("Scale to 100%"));
    scale->setObjectName("scaleShares");
    QSizePolicy policy = scale->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    scale->setSizePolicy(policy);
    auto* row = new QHBoxLayout;
    row->addWidget(total, 1);
    row->addWidget(scale);
    column().addLayout(row);
    bindToPack([total, scale](const Pack& pack) {
        qint64 stops = 0;
        for (const Token& token : doorsOf(pack).tokens)
            stops += token.share;
        total->setText(tr("The shares add up to %1.").arg(showShare(stops)));
        scale->setVisible(withWholeWheel(doorsOf(pack)) != doorsOf(pack));
    });
    connect(scale, &QPushButton::clicked, this, [this] {
        //: The name of an edit, after "Undo" or "Redo"
        document().editProperties({tr("scaling the shares"), Place::in(tokenPart, 0).at("share")},
                                  [](Pack& pack) { doorsOf(pack) = withWholeWheel(doorsOf(pack)); });
    });
}

bool DoorsPage::containsPlace(const Place& place) const
{
    return place.gamePart == &doorsPart || place.gamePart == &doorPart || place.gamePart == &tokenPart;
}

void DoorsPage::reveal(const Place& place)
{
    if (place.gamePart == &doorsPart && place.field == u"tokens")
        m_tokens->reveal(Place::in(tokenPart, 0).at("share"));
    else if (!m_doors->reveal(place) && !m_tokens->reveal(place))
        focusControl(place.field);
}

} // namespace fairground

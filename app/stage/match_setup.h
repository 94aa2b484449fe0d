#pragma once

#include "platform/files/stored_file.h"
#include "session/plan.h"

namespace fairground {

class StageController;

/// The choices for the next match, which start as those of the last. Each class's teams are remembered by its
/// name.
class MatchSetup : public fairground::StoredFile {
    Q_OBJECT
    Q_PROPERTY(QVariant choices READ choices NOTIFY chosen)
    Q_PROPERTY(QVariant forecast READ forecast NOTIFY forecastChanged)
    Q_PROPERTY(QVariant topics READ topics NOTIFY forecastChanged)

public:
    MatchSetup(const QString& folder, const StageController& stageController, QObject* parent);

    /// Those of `writeRules`, with `teams` as `describe` gives them.
    [[nodiscard]] QJsonObject choices() const;

    /// `rounds`, `longest`, `questions` to be asked, how many are `available`, `repeats`, `minutes`, and
    /// whether difficulties are `even`.
    [[nodiscard]] QJsonObject forecast() const { return m_forecast; }

    /// Each has `name`, `questions` and `chosen`.
    [[nodiscard]] QJsonArray topics() const;

    /// Every colour and emblem, each as a team that has it, with its `colourName`.
    Q_INVOKABLE [[nodiscard]] static QVariant badges();

    /// Takes stock of the fair's pack. Call it before showing the choices.
    Q_INVOKABLE void prepare();

    /// By a key of `writeRules`. Until `rounds` is chosen, it is fitted to the rest.
    Q_INVOKABLE void choose(const QString& key, const QVariant& choice);
    Q_INVOKABLE void setTeamCount(int count);
    Q_INVOKABLE void nameTeam(int team, const QString& name);

    /// A team that has the colour or emblem gets this team's in exchange.
    Q_INVOKABLE void giveColour(int team, int colour) { give(team, &Team::colour, colour); }
    Q_INVOKABLE void giveEmblem(int team, int emblem) { give(team, &Team::emblem, emblem); }

    /// With every topic chosen, this leaves only that one. Otherwise it adds or drops it.
    Q_INVOKABLE void toggleTopic(int topic);
    Q_INVOKABLE void chooseAllTopics();

    [[nodiscard]] const MatchRules& rules() const { return m_rules; }

    /// The fair's pack, with the questions of the chosen topics.
    [[nodiscard]] GameSetup setup() const;
    void remember();
    [[nodiscard]] QStringList classNames() const;

    /// In the file and in its damaged copies. False if a name is left on the disk.
    [[nodiscard]] bool forget();

signals:
    void chosen();
    void forecastChanged();

private:
    struct Topic {
        Text name;
        QList<int> questions = {};
        bool chosen = true;
    };

    void give(int team, int Team::*mark, int wanted);
    void refit();

    const StageController& m_stageController;
    MatchRules m_rules;
    QList<Topic> m_topics;
    QJsonObject m_forecast;
    bool m_lengthIsChosen = false;
    bool m_teamsAreChosen = false;
};

} // namespace fairground

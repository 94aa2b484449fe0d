#pragma once

#include "core/amount.h"
#include "platform/files/stored_file.h"

namespace fairground {

/// What is remembered of each pack from one game to the next. `pack` is `OpenPack::key`.
class Records : public fairground::StoredFile {
    Q_OBJECT

public:
    Records(const QString& folder, QObject* parent) : StoredFile(folder + "/records.json", parent) {}

    /// Zero until a game has ended with more.
    [[nodiscard]] Amount best(const QString& pack, const QString& game) const;

    /// True when the score is the new best.
    bool noteScore(const QString& pack, const QString& game, Amount score);

    /// For `GameSetup::asked`.
    [[nodiscard]] QStringList asked(const QString& pack) const;
    void noteAsked(const QString& pack, const QStringList& questions);

private:
    [[nodiscard]] QJsonValue field(const QString& pack, const QString& key) const;
    void storeField(const QString& pack, const QString& key, const QJsonValue& content, Saving saving);
};

} // namespace fairground

#pragma once

#include "editor/document/background_validator.h"

#include <QAbstractTableModel>

namespace fairground {

/// The validator's latest problems: where, and what.
class ProblemTable final : public QAbstractTableModel {
    Q_OBJECT

public:
    ProblemTable(const BackgroundValidator& validator, QObject* parent);

    [[nodiscard]] Place placeAt(int row) const { return m_problems.value(row).place; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void show(const PackSummary& summary);

    Problems m_problems;
};

} // namespace fairground

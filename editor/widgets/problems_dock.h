#pragma once

#include "editor/document/background_validator.h"

#include <QDockWidget>

class QTableView;

namespace fairground {

/// The live list of what is wrong with the pack.
class ProblemsDock : public QDockWidget {
    Q_OBJECT

public:
    explicit ProblemsDock(const BackgroundValidator& validator);

    /// Goes to the problem after the one that was chosen last.
    void chooseNext();

signals:
    void chosen(const fairground::Place& place);

private:
    QTableView* m_list;
};

} // namespace fairground

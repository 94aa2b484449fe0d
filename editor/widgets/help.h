#pragma once

#include <QCoreApplication>
class QWidget;

namespace fairground {

void showQuickGuide(QWidget* parent);

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

} // namespace fairground

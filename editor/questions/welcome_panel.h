#pragma once

#include <QWidget>

namespace fairground {

/// The introduction shown over the table while a pack has no questions.
class WelcomePanel : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePanel(QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void browseRequested();
    void starterRequested();
};

} // namespace fairground

#pragma once

#include <QWidget>

namespace fairground {

/// The introduction shown over the table while a pack has no questions.
class Welcome : public QWidget {
    Q_OBJECT

public:
    explicit Welcome(QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void browseRequested();
    void starterRequested();
};

} // namespace fairground

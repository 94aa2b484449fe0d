#pragma once

#include "art/painted_art.h"

namespace fairground {

/// One centred line of a fairground sign's lettering, which shrinks to the item's width.
class Lettering : public fairground::PaintedArt {
    Q_OBJECT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY wordingChanged)
    Q_PROPERTY(double size MEMBER m_size NOTIFY wordingChanged)

public:
    explicit Lettering(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void wordingChanged();

private:
    QString m_text;
    double m_size = 0;
};

} // namespace fairground

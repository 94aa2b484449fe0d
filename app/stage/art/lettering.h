#pragma once

#include "stage/art/painted_art.h"

namespace fairground {

/// One centred line of a fairground sign's lettering, which shrinks to the item's width.
class Lettering : public fairground::PaintedArt {
    Q_OBJECT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY wordingChanged)
    Q_PROPERTY(double size MEMBER m_size NOTIFY wordingChanged)

public:
    explicit Lettering(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

    /// Where the letters are in the item, and how large once they have shrunk to fit.
    [[nodiscard]] QRectF inkedArea() const;
    [[nodiscard]] double shownSize() const;

signals:
    void wordingChanged();

private:
    [[nodiscard]] QTransform placing(const QPainterPath& text) const;

    QString m_text;
    double m_size = 0;
};

} // namespace fairground

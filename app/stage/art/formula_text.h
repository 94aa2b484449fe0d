#pragma once

#include "typeset/text_block.h"

#include <QQuickPaintedItem>

namespace fairground {

/// Text with formulas, as large as fits. Its implicit size is what it takes at full size.
class FormulaText : public QQuickPaintedItem {
    Q_OBJECT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged)
    Q_PROPERTY(QString family MEMBER m_family NOTIFY lookChanged)
    Q_PROPERTY(int size MEMBER m_size NOTIFY lookChanged)
    Q_PROPERTY(int smallest MEMBER m_smallest NOTIFY lookChanged)
    Q_PROPERTY(bool bold MEMBER m_bold NOTIFY lookChanged)
    /// Left, right or centre, as `Text` has them. It is not mirrored.
    Q_PROPERTY(int side MEMBER m_side NOTIFY lookChanged)
    Q_PROPERTY(QColor color MEMBER m_colour NOTIFY colorChanged)
    Q_PROPERTY(int shownSize READ shownSize NOTIFY fitChanged)
    /// Even the smallest size is too large.
    Q_PROPERTY(bool overflows READ overflows NOTIFY fitChanged)

public:
    explicit FormulaText(QQuickItem* parent = nullptr);

    [[nodiscard]] int shownSize() const { return m_shownSize; }
    [[nodiscard]] bool overflows() const { return m_overflows; }
    [[nodiscard]] bool pending() const { return m_marked.pending; }

    void paint(QPainter* painter) override;

signals:
    void textChanged();
    void lookChanged();
    void colorChanged();
    void fitChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    void fetchFormulas();
    void measure();
    void fit();
    [[nodiscard]] TextBlock blockAt(int size, double room, bool breaksWords = true) const;

    QString m_text;
    QString m_family;
    int m_size = 1;
    int m_smallest = INT_MAX;
    bool m_bold = false;
    int m_side = Qt::AlignHCenter;
    QColor m_colour;
    MarkedText m_marked;
    int m_shownSize = 1;
    bool m_overflows = false;
};

} // namespace fairground

#pragma once

#include "typeset/text_block.h"

#include <QTimer>
#include <QWidget>

namespace fairground {

/// Shows a field's text as the stage will typeset it, with any formula errors. Hidden if it has no formulas.
class FormulaPreview : public QWidget {
    Q_OBJECT

public:
    explicit FormulaPreview(QWidget* parent);

    [[nodiscard]] static bool isNeededFor(const QString& text);

    void present(const QString& text);

    [[nodiscard]] const MarkedText& shown() const { return m_shown; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fetchWith(const FetchFormula& fetch);
    [[nodiscard]] TextBlock blockOf(const MarkedText& text, double scale, int width) const;

    QString m_text;
    MarkedText m_shown;
    QTimer m_typingPause;
    bool m_waiting = false;
};

} // namespace fairground

#pragma once

#include <QFrame>

class QLabel;

namespace fairground {

/// A message across the window that stops no work.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar();

    /// Stays until it is closed or replaced.
    void inform(const QString& text) { present(text, Kind::Info, Until::Closed); }
    void warn(const QString& text) { present(text, Kind::Warning, Until::Closed); }

    /// These go at the next edit too.
    void remark(const QString& text) { present(text, Kind::Info, Until::NextEdit); }
    void refuse(const QString& text) { present(text, Kind::Warning, Until::NextEdit); }

    void dropPassing();
    void dropInformation();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Kind { Info, Warning };
    enum class Until { Closed, NextEdit };

    void present(const QString& text, Kind kind, Until until);

    QLabel* m_icon;
    QLabel* m_text;
    bool m_alarming = false;
    bool m_passing = false;
};

} // namespace fairground

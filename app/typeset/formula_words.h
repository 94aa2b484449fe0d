#pragma once

#include <QObject>

namespace fairground {

/// Formulas as a screen reader gets them.
class FormulaWords : public QObject {
    Q_OBJECT
    /// Changes when words that were asked for have come.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY revised)

public:
    explicit FormulaWords(QObject* parent = nullptr);

    Q_INVOKABLE static bool areIn(const QString& text);

    /// See `withFormulasAsText`. It takes the revision so that a QML binding which calls it is refreshed.
    Q_INVOKABLE QString of(const QString& text, int revision = 0);

signals:
    void revised();

private:
    int m_revision = 0;
    bool m_waiting = false;
};

} // namespace fairground

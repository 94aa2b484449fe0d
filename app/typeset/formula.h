#pragma once

#include <QColor>
#include <QCoreApplication>
#include <QPainterPath>

#include <memory>

namespace fairground {

/// What the typesetter is asked for.
struct FormulaRequest {
    /// `Words` makes no drawing, and takes a fraction of the time.
    enum class Form { Words, Inline, Display };

    QString tex;
    Form form = Form::Words;

    bool operator==(const FormulaRequest&) const = default;

    friend size_t qHash(const FormulaRequest& order, size_t seed)
    {
        return qHashMulti(seed, order.tex, static_cast<int>(order.form));
    }
};

/// Lengths are in ems of the text around it, from the start of the baseline, with y running down.
struct Formula {
    enum class Fault { None, UnknownCommand, Braces, MissingPart, TooLarge, TooSlow, Other };

    struct Ink {
        QPainterPath outline;
        QColor colour; ///< Invalid for the text's own.

        /// Made light beside a light text and dark beside a dark one, so that it is legible on the same
        /// background.
        [[nodiscard]] QColor colourBeside(const QColor& text) const;
    };

    Fault fault = Fault::None;
    QString detail = {}; ///< The command at fault, or else MathJax's message.
    QString words = {};  ///< On one line: `(x+1)/2`.
    double width = 0;
    double ascent = 0;
    double descent = 0;
    QList<Ink> inks = {};

    [[nodiscard]] bool isValid() const { return fault == Fault::None; }

    /// In the user's language.
    [[nodiscard]] QString describeFault() const;

    Q_DECLARE_TR_FUNCTIONS(Formula)
};

using FormulaPointer = std::shared_ptr<const Formula>;

} // namespace fairground

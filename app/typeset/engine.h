#pragma once

#include "typeset/formula.h"

namespace fairground {

/// MathJax. It loads on the first call of `make`, and must then stay on that thread.
class FormulaEngine {
public:
    FormulaEngine();
    ~FormulaEngine();
    Q_DISABLE_COPY_MOVE(FormulaEngine)

    /// Gives up after a second of the processor's time.
    [[nodiscard]] Formula make(const FormulaRequest& order);

private:
    struct Script;

    std::unique_ptr<Script> m_script;
};

} // namespace fairground

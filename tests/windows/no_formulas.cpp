// What stands in for MathJax where only Qt Base can be built: every formula shows as it was typed.

#include "typeset/engine.h"

namespace fairground {

struct FormulaEngine::Script {};

FormulaEngine::FormulaEngine() = default;
FormulaEngine::~FormulaEngine() = default;

Formula FormulaEngine::make(const FormulaRequest& order)
{
    return {Formula::Fault::Other, order.tex};
}

} // namespace fairground

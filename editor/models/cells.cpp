#include "editor/models/cells.h"

#include "editor/models/names.h"

namespace fairground {

QVariant problemData(const Problems& problems, int role)
{
    if (problems.isEmpty())
        return {};
    if (role == SeverityRole)
        return static_cast<int>(errorsAmong(problems).isEmpty() ? Problem::Severity::Warning
                                                                : Problem::Severity::Error);
    QStringList messages;
    for (const Problem& problem : problems)
        messages.append(problem.message);
    return role == Qt::ToolTipRole ? plainToolTip(messages.join(u'\n')) : messages.join(u'\n');
}

} // namespace fairground

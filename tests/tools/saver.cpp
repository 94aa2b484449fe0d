// Saves two versions of the pack that is its argument in turn, until it is killed. For saving_test.
#include "editor/document/pack_source.h"
#include "platform/console/command_line.h"

using namespace fairground;

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    auto opened = openForEditing(QCoreApplication::arguments().value(1));
    auto* work = std::get_if<SourcedPack>(&opened);
    if (!work)
        return BadInput;
    Document document(work->pack);
    for (int round = 0;; ++round) {
        document.editProperties(
            {}, [&](Pack& pack) { pack.title.own = round % 2 == 0 ? "Even" : "The odd one"; });
        if (saveDocument(document, work->source, work->source.path))
            return BadInput;
        if (round == 0)
            printLine("saving");
    }
}

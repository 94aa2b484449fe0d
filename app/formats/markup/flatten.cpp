#include "formats/markup/flatten.h"

#include "formats/markup/formulas.h"

#include <QRegularExpression>
#include <QSet>

namespace fairground {
namespace {

class Flattener {
public:
    explicit Flattener(const std::function<bool(const Node&)>& leaveOut) : m_leaveOut(leaveOut) {}

    void visit(const Node& node)
    {
        static const QSet<QString> ignored{"script", "style",    "head",      "title",
                                           "rp",     "template", "annotation"};
        static const QSet<QString> blocks{"p",  "div",        "h1",    "h2",  "h3",     "h4",     "h5",
                                          "h6", "blockquote", "table", "tr",  "dl",     "dt",     "dd",
                                          "li", "br",         "hr",    "pre", "prompt", "figure", "center"};
        if (!node.exists()) {
            write(node.text);
            return;
        }
        if (ignored.contains(node.name) || (m_leaveOut && m_leaveOut(node)) || handleMedia(node) ||
            handleInline(node))
            return;
        const bool block = blocks.contains(node.name) || node.name == u"ol" || node.name == u"ul";
        if (block)
            breakLine();
        const int preformatted = node.name == u"pre" ? 1 : 0;
        m_preformatted += preformatted;
        visitChildren(node);
        m_preformatted -= preformatted;
        if (block)
            breakLine();
    }

    Content finish()
    {
        m_content.text = std::move(m_content.text).trimmed();
        return std::move(m_content);
    }

private:
    void visitChildren(const Node& node)
    {
        int item = node.attribute(u"start", "1").toShort();
        bool afterCell = false;
        for (const Node& child : node.children) {
            if (child.name == u"li") {
                breakLine();
                m_marker = node.name == u"ol" ? listNumber(item++, node.attribute(u"type")) + ". " : "• ";
            } else if ((child.name == u"td" || child.name == u"th") && std::exchange(afterCell, true)) {
                write(u" | ");
            }
            visit(child);
        }
    }

    bool handleMedia(const Node& node)
    {
        const QString& name = node.name;
        const bool objectIsPicture = name == u"object" && node.attribute(u"type").startsWith("image");
        if (const QString tex = node.attribute(u"data-equation-content"); name == u"img" && !tex.isEmpty())
            write(QString("\\(" + tex + "\\)"));
        else if (name == u"img" || objectIsPicture)
            m_content.pictures.append(
                {node.attribute(objectIsPicture ? u"data" : u"src"), node.attribute(u"alt")});
        else if (name == u"svg")
            m_content.pictures.append({"drawing.svg"});
        else if (name == u"audio" || name == u"video" || name == u"object" || name == u"embed" ||
                 name == u"iframe")
            m_content.hasSound = true;
        else
            return false;
        return true;
    }

    bool handleInline(const Node& node)
    {
        const QString style = node.attribute(u"style").remove(u' ');
        static const QRegularExpression recording(R"(\.(?:mp[34]|og[ga]|wav|m4a|webm)\z)",
                                                  QRegularExpression::CaseInsensitiveOption);
        m_content.hasSound =
            m_content.hasSound || (node.name == u"a" && node.attribute(u"href").contains(recording));
        if (node.name == u"math")
            write(mathMlText(node, m_content.lostFormula));
        else if (node.name == u"sup" || style.contains("vertical-align:super"))
            write(raised(inner(node)));
        else if (node.name == u"sub" || style.contains("vertical-align:sub"))
            write(lowered(inner(node)));
        else if (node.name == u"rt")
            write(QString(u'(' + inner(node) + u')'));
        else
            return style.contains("display:none");
        return true;
    }

    [[nodiscard]] QString inner(const Node& node) const
    {
        Flattener part(m_leaveOut);
        part.visitChildren(node);
        return part.m_content.text + (part.m_space ? " " : "");
    }

    void write(QStringView text)
    {
        QString& out = m_content.text;
        for (const QChar c : text) {
            if (m_preformatted == 0 && c.isSpace() && c != u'\x3000' && c != u'\x202F') {
                m_space = true;
                continue;
            }
            if (std::exchange(m_space, false) && !out.isEmpty() && !out.endsWith(u'\n'))
                out += u' ';
            out += std::exchange(m_marker, {});
            out += c;
        }
    }

    void breakLine()
    {
        m_space = false;
        if (!m_content.text.isEmpty() && !m_content.text.endsWith(u'\n'))
            m_content.text += u'\n';
    }

    const std::function<bool(const Node&)>& m_leaveOut;
    Content m_content;
    QString m_marker; ///< The bullet or number of a list item whose text has not started yet.
    int m_preformatted = 0;
    bool m_space = false;
};

} // namespace

Content flatten(const Node& root, const std::function<bool(const Node&)>& leaveOut)
{
    Flattener flattener(leaveOut);
    flattener.visit(root);
    return flattener.finish();
}

} // namespace fairground

#include "formats/markup/tree.h"

#include "core/size_limits.h"
#include "formats/import_builder.h"
#include "formats/markup/html.h"

#include <QRegularExpression>

namespace fairground {
namespace {

const Node& emptyNode()
{
    static const Node none;
    return none;
}

QStringView localName(QStringView name)
{
    return name.sliced(name.lastIndexOf(u':') + 1);
}

/// HTML's entities are common in XML that was written by hand.
class HtmlEntities : public QXmlStreamEntityResolver {
public:
    QString resolveUndeclaredEntity(const QString& name) override
    {
        const QString entity = u'&' + name + u';';
        return decodeEntities(entity).toHtmlEscaped();
    }
};

void collectDescendants(const Node& node, QStringView wanted, QList<const Node*>& found)
{
    for (const Node& child : node.children) {
        if (child.name == wanted)
            found.append(&child);
        else
            collectDescendants(child, wanted, found);
    }
}

/// The position after the comment, instruction or CDATA section at `at`, or else after the `<`.
qsizetype skipMarkup(QStringView text, qsizetype at)
{
    using Pair = std::pair<QStringView, QStringView>;
    for (const auto& [open, close] :
         {Pair{u"<!--", u"-->"}, Pair{u"<![CDATA[", u"]]>"}, Pair{u"<?", u"?>"}}) {
        if (text.sliced(at).startsWith(open)) {
            const qsizetype end = text.indexOf(close, at + open.size());
            return end < 0 ? text.size() : end + close.size();
        }
    }
    return at + 1;
}

QStringView tagName(QStringView rest)
{
    qsizetype end = 0;
    while (end < rest.size() && rest[end] > u' ' && rest[end] != u'>' && rest[end] != u'/' &&
           rest[end] != u'<')
        ++end;
    return localName(rest.first(end));
}

} // namespace

QString Node::attribute(QStringView key, const QString& fallback) const
{
    for (const auto& [given, value] : attributes) {
        if (given == key)
            return value;
    }
    return fallback;
}

const Node& Node::child(QStringView wanted) const
{
    const auto found = std::ranges::find_if(children, [&](const Node& node) { return node.name == wanted; });
    return found == children.end() ? emptyNode() : *found;
}

const Node& Node::find(QStringView wanted) const
{
    for (const Node& node : children) {
        if (const Node& found = node.name == wanted ? node : node.find(wanted); found.exists())
            return found;
    }
    return emptyNode();
}

QList<const Node*> Node::findAll(QStringView wanted) const
{
    QList<const Node*> found;
    collectDescendants(*this, wanted, found);
    return found;
}

QString Node::allText() const
{
    QString all = text;
    for (const Node& node : children)
        all += node.allText();
    return all;
}

XmlReader::XmlReader(const QByteArray& bytes)
{
    static HtmlEntities entities;
    m_device.setData(bytes);
    m_device.open(QIODevice::ReadOnly);
    m_xml.setDevice(&m_device);
    m_xml.setNamespaceProcessing(false);
    m_xml.setEntityResolver(&entities);
}

QXmlStreamReader::TokenType XmlReader::advance()
{
    const QXmlStreamReader::TokenType token = m_xml.readNext();
    if (token == QXmlStreamReader::EndElement)
        --m_depth;
    else if (token == QXmlStreamReader::StartElement && ++m_depth > limits::nesting)
        m_xml.raiseError(nestingLimitMessage());
    else if (token == QXmlStreamReader::DTD && !m_xml.entityDeclarations().isEmpty())
        m_xml.raiseError(tr("The XML defines entities of its own, which are not read."));
    return m_xml.tokenType();
}

bool XmlReader::next()
{
    while (!m_xml.atEnd()) {
        if (advance() == QXmlStreamReader::StartElement)
            return true;
    }
    return false;
}

QStringView XmlReader::name() const
{
    return localName(m_xml.qualifiedName());
}

QString XmlReader::attribute(QStringView key) const
{
    for (const QXmlStreamAttribute& given : m_xml.attributes()) {
        if (localName(given.qualifiedName()) == key)
            return given.value().toString();
    }
    return {};
}

Node XmlReader::take()
{
    Node node;
    int remaining = limits::elements;
    fill(node, remaining);
    return node;
}

void XmlReader::fill(Node& node, int& remaining)
{
    node.name = name().toString();
    for (const QXmlStreamAttribute& given : m_xml.attributes())
        node.attributes.append({localName(given.qualifiedName()).toString(), given.value().toString()});
    if (--remaining < 0)
        m_xml.raiseError(
            tr("One part of the XML has more than the limit of %Ln element(s).", nullptr, limits::elements));
    while (!m_xml.atEnd() && advance() != QXmlStreamReader::EndElement) {
        if (m_xml.isStartElement()) {
            fill(node.children.emplace_back(), remaining);
        } else if (m_xml.isCharacters()) {
            if (node.children.empty() || node.children.back().exists())
                node.children.emplace_back();
            node.children.back().text += m_xml.text();
        }
    }
}

QString XmlReader::fault() const
{
    if (!m_xml.hasError() || m_xml.error() == QXmlStreamReader::CustomError)
        return m_xml.errorString();
    return tr("The XML is malformed or cut short: %1").arg(m_xml.errorString());
}

Node parseXml(const QByteArray& bytes, QString& fault)
{
    XmlReader reader(bytes);
    Node root = reader.next() ? reader.take() : Node();
    fault = reader.fault();
    return fault.isEmpty() ? std::move(root) : Node();
}

Node parseXml(QStringView text, QString& fault)
{
    // The declaration may name an encoding that the text is no longer in.
    text = text.trimmed();
    if (text.startsWith(u"<?xml"))
        text = text.sliced(skipMarkup(text, 0));
    Node root = parseXml(text.toUtf8(), fault);
    if (root.exists())
        return root;
    static const QRegularExpression stray(R"(<!\[CDATA\[(?:.*?\]\]>|.*)(*SKIP)(*F)|&(?!#?\w{1,32};))",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression control(R"([\x00-\x08\x0B\x0C\x0E-\x1F])");
    return parseXml(text.toString().replace(stray, "&amp;").replace(control, " ").toUtf8(), fault);
}

QString rootName(QStringView text)
{
    for (text = text.trimmed(); text.startsWith(u'<'); text = text.trimmed()) {
        if (const qsizetype end = skipMarkup(text, 0); end > 1)
            text = text.sliced(end);
        else if (text.startsWith(u"<!"))
            text = text.mid(qMax(text.indexOf(u'<', 1), qsizetype{1}));
        else
            return tagName(text.sliced(1)).toString();
    }
    return {};
}

QList<XmlRecord> findRecords(QStringView text, QStringView name, qsizetype most)
{
    QList<XmlRecord> records;
    qsizetype start = -1;
    qsizetype counted = 0;
    int line = 1;
    const auto finish = [&](qsizetype end) {
        if (start < 0)
            return;
        line += static_cast<int>(text.sliced(counted, start - counted).count(u'\n'));
        counted = start;
        records.append({text.sliced(start, end - start), line});
        start = -1;
    };
    for (qsizetype at = text.indexOf(u'<'); at >= 0 && at + 1 < text.size() && records.size() < most;) {
        const QChar next = text[at + 1];
        if (tagName(text.sliced(at + (next == u'/' ? 2 : 1))) == name) {
            finish(next == u'/' ? qMin(text.size(), at + text.sliced(at).left(100).indexOf(u'>') + 1) : at);
            start = next == u'/' ? -1 : at;
        }
        at = text.indexOf(u'<', next == u'!' || next == u'?' ? skipMarkup(text, at) : at + 1);
    }
    finish(text.size());
    return records;
}

} // namespace fairground

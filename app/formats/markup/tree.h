#pragma once

#include <QBuffer>
#include <QCoreApplication>
#include <QXmlStreamReader>

#include <functional>
#include <vector>

namespace fairground {

/// An element of XML or HTML, or a piece of text, which has no name. Names have no namespace prefix.
struct Node {
    QString name = {};
    QString text = {};
    QList<std::pair<QString, QString>> attributes = {};
    std::vector<Node> children = {};

    [[nodiscard]] bool exists() const { return !name.isEmpty(); }
    [[nodiscard]] QString attribute(QStringView key, const QString& fallback = {}) const;

    /// The first child (or descendant) with that name. If there is none, a node whose `exists()` is false.
    [[nodiscard]] const Node& child(QStringView wanted) const;
    [[nodiscard]] const Node& find(QStringView wanted) const;

    /// The descendants of that name, but none that is inside another.
    [[nodiscard]] QList<const Node*> findAll(QStringView wanted) const;

    /// All the text inside, in order.
    [[nodiscard]] QString allText() const;
};

/// Streams a document of any size, and builds trees only for the requested elements. It never reads other
/// files, and stops at the nesting limit.
class XmlReader {
public:
    explicit XmlReader(const QByteArray& bytes);

    /// Moves to the start of the next element at any depth. False at the end, or on an error.
    bool next();

    [[nodiscard]] QStringView name() const;
    [[nodiscard]] QString attribute(QStringView key) const;

    /// Reads the current element with all its content.
    [[nodiscard]] Node take();

    [[nodiscard]] qsizetype position() const { return m_device.pos(); }
    [[nodiscard]] int line() const { return static_cast<int>(m_xml.lineNumber()); }

    /// Empty if there was no error.
    [[nodiscard]] QString fault() const;

    Q_DECLARE_TR_FUNCTIONS(XmlReader)

private:
    QXmlStreamReader::TokenType advance();
    void fill(Node& node, int& remaining);

    QBuffer m_device;
    QXmlStreamReader m_xml;
    int m_depth = 0;
};

/// Returns the root element of a document. On an error, sets `fault`.
[[nodiscard]] Node parseXml(const QByteArray& bytes, QString& fault);

/// For text that is already decoded, and may have been typed by hand: a bare `&` is accepted.
[[nodiscard]] Node parseXml(QStringView text, QString& fault);

/// The name of the first element. Empty if the text does not start as XML does.
[[nodiscard]] QString rootName(QStringView text);

struct XmlRecord {
    QStringView text;
    int line;
};

/// The source of up to `most` elements with that name, so that a malformed one does not affect the others.
[[nodiscard]] QList<XmlRecord> findRecords(QStringView text, QStringView name, qsizetype most);

} // namespace fairground

#include "editor/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace fairground {
namespace {

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QString name) : m_name(std::move(name)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = qMin(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString colour =
            QGuiApplication::palette()
                .color(mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText)
                .name();
        const bool mirrored = QGuiApplication::isRightToLeft() && (m_name == u"undo" || m_name == u"redo");
        const QString key =
            QString("%1 %2 %3 %4 %5").arg(m_name, colour).arg(size.width()).arg(mode).arg(mirrored);
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        if (QFile file(":/images/editor/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&drawn);
            painter.setOpacity(mode == QIcon::Disabled ? 0.3 : 0.9);
            if (mirrored)
                painter.setTransform(QTransform(-1, 0, 0, 1, size.width(), 0));
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_name;
};

} // namespace

QIcon icon(const QString& name)
{
    return QIcon(new TintedIcon(name));
}

} // namespace fairground

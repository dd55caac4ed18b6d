#include "widgets/common/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace heddle::widgets {
namespace {

/// SVG paths on a square of 16, in the order of Icon.
constexpr std::array drawings{
    "M4.5 2.5v11l9-5.5z",
    "M3.5 3.5h9v9h-9z",
    "M3.5 14.5v-12h9.5l-2.5 3.2 2.5 3.3h-9.5",
    "M2 4h12M2 8h12M2 12h12M5 2.3v3.4M11 6.3v3.4M7 10.3v3.4",
    "M2.5 13.5l.8-3.3 7.7-7.7 2.5 2.5-7.7 7.7zM9.5 4l2.5 2.5",
    "M2.5 6v-3.5h3.5M10 2.5h3.5v3.5M13.5 10v3.5h-3.5M6 13.5h-3.5v-3.5",
    "M8 1.5a6.5 6.5 0 1 0 .01 0zM5 8.3l2.1 2.1 3.9-4.6",
    "M8 1.5a6.5 6.5 0 1 0 .01 0zM5.6 5.6l4.8 4.8M10.4 5.6l-4.8 4.8",
    "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1",
    "M8 1.5a6.5 6.5 0 1 0 .01 0zM6.2 6.4a1.8 1.8 0 1 1 2.7 1.6c-.6.3-.9.7-.9 1.3M8 11.4v.1",
    "M8 1.5a6.5 6.5 0 1 0 .01 0zM8 4.5v3.7l2.4 1.5",
    "M8 5.5a2.5 2.5 0 1 0 .01 0z",
    "M8 2.5v11M3.5 9l4.5 4.5 4.5-4.5",
    "M8 13.5v-11M3.5 7l4.5-4.5 4.5 4.5",
    "M5 2.5v11M2.3 10.8l2.7 2.7 2.7-2.7M11 13.5v-11M8.3 5.2l2.7-2.7 2.7 2.7",
    "M6 11.5c0-2-2.3-2.7-2.3-5.5a4.3 4.3 0 0 1 8.6 0c0 2.8-2.3 3.5-2.3 5.5zM6.5 14.2h3",
    "M5.5 4l-4 4 4 4M10.5 4l4 4-4 4",
    "M2 4h6M5 8h9M2 12h3M8 12h4",
    "M6 1.5h4v3.5h-4zM1.5 11h4v3.5h-4zM10.5 11h4v3.5h-4zM8 5v3M3.5 11v-3h9v3",
    "M4 2h-2v12h2M12 2h2v12h-2M5.5 5h.1M8 8h.1M10.5 11h.1M10.5 5h.1",
};

class LineIconEngine : public QIconEngine {
public:
    LineIconEngine(Icon icon, Tone tone) : m_icon(icon), m_tone(tone) {}

    void paint(QPainter* painter, const QRect& place, QIcon::Mode mode, QIcon::State /*state*/) override {
        QColor ink = inkOf(mode == QIcon::Disabled ? Tone::Plain : m_tone);
        ink.setAlphaF(mode == QIcon::Disabled ? 0.3F : 1);
        paintIcon(*painter, place, m_icon, mode == QIcon::Selected ? QColor(Qt::white) : ink);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    QIconEngine* clone() const override { return new LineIconEngine(m_icon, m_tone); }

private:
    Icon m_icon;
    Tone m_tone;
};

} // namespace

void paintIcon(QPainter& painter, const QRectF& place, Icon icon, const QColor& ink) {
    const QString svg = QStringLiteral("<svg viewBox='0 0 16 16'><path d='%1' fill='%2' stroke='%3' opacity='%4' "
                                       "stroke-width='1.5' stroke-linecap='round' stroke-linejoin='round'/></svg>")
                            .arg(QString::fromLatin1(drawings.at(static_cast<std::size_t>(icon))),
                                 icon == Icon::Run || icon == Icon::Dot ? ink.name() : QStringLiteral("none"),
                                 ink.name(), QString::number(ink.alphaF()));
    const qreal side = std::min(place.width(), place.height());
    QSvgRenderer(svg.toLatin1())
        .render(&painter, QRectF(place.center() - QPointF(side / 2, side / 2), QSizeF(side, side)));
}

QIcon iconOf(Icon icon, Tone tone) {
    return QIcon(new LineIconEngine(icon, tone));
}

} // namespace heddle::widgets

#include "widgets/common/plot_style.h"

#include "widgets/common/theme.h"

#include "widgets/common/pictures.h"
#include "widgets/common/text.h"
#include <qcustomplot.h>

namespace heddle::widgets {
namespace {

constexpr const char* replotTimer = "replotTimer";

class WholeNumberTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override {
        return std::max(std::floor(QCPAxisTicker::getTickStep(range)), 1.0);
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return QString::number(std::llround(tick));
    }
};

class ByteTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override {
        return std::exp2(std::max(std::round(std::log2(range.size() / tickCount())), 0.0));
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return tick < 0 ? QString() : bytesText(static_cast<std::uint64_t>(tick)).remove(".00");
    }
};

/// It takes on a new theme where it stands, by exchanging each ink of the old one for its counterpart.
class ThemedPlot : public QCustomPlot {
protected:
    /// A layout may give a plot no room at first, and Qt warns of each attempt to draw on an empty pixmap.
    void resizeEvent(QResizeEvent* event) override {
        if (!rect().isEmpty())
            QCustomPlot::resizeEvent(event);
    }

    void changeEvent(QEvent* event) override {
        QCustomPlot::changeEvent(event);
        if (event->type() != QEvent::PaletteChange)
            return;
        stylePlot(*this);
        for (const QCPAxisRect* area : axisRects())
            for (QCPAxis* axis : area->axes())
                styleAxis(*axis, axis->label());
        const QList<QRgb> earlier = std::exchange(m_inks, inksNow());
        const auto exchanged = [&](auto tool) {
            if (const qsizetype index = earlier.indexOf(tool.color().rgb()); index >= 0)
                tool.setColor(
                    QColor(qRed(m_inks[index]), qGreen(m_inks[index]), qBlue(m_inks[index]), tool.color().alpha()));
            return tool;
        };
        for (int i = 0; i < plottableCount(); ++i) {
            plottable(i)->setPen(exchanged(plottable(i)->pen()));
            plottable(i)->setBrush(exchanged(plottable(i)->brush()));
        }
        replotSoon(*this);
    }

private:
    static QList<QRgb> inksNow() {
        QList<QRgb> inks;
        for (const Tone tone :
             {Tone::Plain, Tone::Muted, Tone::Better, Tone::Worse, Tone::Caution, Tone::Accent, Tone::Special})
            inks << inkOf(tone).rgb() << washOf(tone).rgb();
        return inks;
    }

    QList<QRgb> m_inks = inksNow();
};

} // namespace

QCustomPlot* newPlot() {
    auto* plot = new ThemedPlot;
    offerToSave(plot);
    plot->setAccessibleName(QCoreApplication::translate("Pictures", "Plot"));
    auto* soon = new QTimer(plot);
    soon->setObjectName(replotTimer);
    soon->setSingleShot(true);
    QObject::connect(soon, &QTimer::timeout, plot, [plot] { plot->replot(); });
    return plot;
}

void replotSoon(QCustomPlot& plot) {
    plot.findChild<QTimer*>(replotTimer)->start();
}

QSharedPointer<QCPAxisTicker> wholeNumberTicker() {
    return QSharedPointer<WholeNumberTicker>::create();
}

QSharedPointer<QCPAxisTicker> byteTicker() {
    return QSharedPointer<ByteTicker>::create();
}

void styleAxis(QCPAxis& axis, const QString& label) {
    const QPen line(inkOf(Tone::Muted));
    axis.setLabel(label);
    axis.setBasePen(line);
    axis.setTickPen(line);
    axis.setSubTicks(false);
    axis.setLabelColor(inkOf(Tone::Plain));
    axis.setTickLabelColor(inkOf(Tone::Plain));
    axis.grid()->setPen(QPen(washOf(Tone::Muted)));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void stylePlot(QCustomPlot& plot) {
    plot.setBackground(QApplication::palette().base());
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setBorderPen(Qt::NoPen);
    plot.legend->setTextColor(inkOf(Tone::Plain));
}

} // namespace heddle::widgets

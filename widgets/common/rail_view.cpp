#include "widgets/common/rail_view.h"

#include "widgets/common/text.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace heddle::widgets {
namespace {

constexpr double smallPrint = 0.9;
constexpr QStringView between = u" · ";

class RailDelegate : public QStyledItemDelegate {
public:
    RailDelegate(QObject* parent, std::function<RailRow(int)> rowAt)
        : QStyledItemDelegate(parent), m_rowAt(std::move(rowAt)) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, (2 * option.fontMetrics.height()) + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const RailRow row = m_rowAt(index.row());
        const bool isMarked = option.state.testFlag(QStyle::State_Selected);
        const int line = option.fontMetrics.height();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(inkOf(Tone::Accent)) : Qt::NoPen);
        painter->setBrush(isMarked || option.state.testFlag(QStyle::State_MouseOver)
                              ? QBrush(washOf(isMarked ? Tone::Accent : Tone::Muted))
                              : Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(3, 1, -3, -1), 5, 5);
        paintIcon(*painter, QRectF(option.rect.left() + 7, option.rect.top() + 5, line, line), row.icon,
                  inkOf(row.tone));
        QRect place(option.rect.left() + line + 12, option.rect.top() + 5, option.rect.width() - line - 19, line);
        const auto write = [&](const QString& text, Qt::TextElideMode elision, const QRect& within,
                               Qt::Alignment side) {
            painter->drawText(within, static_cast<int>(side),
                              painter->fontMetrics().elidedText(text, elision, within.width()));
        };
        painter->setFont(scaledFont(smallPrint));
        painter->setPen(inkOf(Tone::Muted));
        QStringList figures = row.figures;
        while (figures.size() > 1 && painter->fontMetrics().horizontalAdvance(figures.join(between)) > place.width())
            figures.removeLast();
        write(figures.join(between), Qt::ElideRight, place.translated(0, line + 1), Qt::AlignLeft);
        if (row.isFlagged) {
            place.setRight(place.right() - line);
            paintIcon(*painter, QRectF(place.right() + 2, place.top(), line, line), Icon::Flag, inkOf(Tone::Accent));
        }
        painter->setFont(scaledFont(1));
        painter->setPen(inkOf(Tone::Plain));
        // Variants of a kernel differ at the ends of their names.
        write(row.title, Qt::ElideMiddle, place, Qt::AlignLeft);
        painter->restore();
    }

private:
    std::function<RailRow(int)> m_rowAt;
};

} // namespace

class RailView::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    RailRow rowAt(int row) const { return m_rowAt(row); }

    /// With as many rows as before, the view keeps its place.
    void show(int count, std::function<RailRow(int)> rowAt) {
        const bool resets = count != m_count;
        if (resets)
            beginResetModel();
        m_count = count;
        m_rowAt = std::move(rowAt);
        if (resets)
            endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const RailRow row = rowAt(index.row());
        QStringList parts{row.title, row.figures.join(between), row.tooltip};
        parts.removeAll(QString());
        return role == Qt::DisplayRole ? parts.join(QStringLiteral("; ")) : plainTooltip(parts.join(u'\n'));
    }

private:
    int m_count = 0;
    std::function<RailRow(int)> m_rowAt;
};

RailView::RailView(const QString& name, const char* objectName) : m_model(new Model(this)) {
    setObjectName(objectName);
    setAccessibleName(name);
    setModel(m_model);
    setItemDelegate(new RailDelegate(this, [this](int row) { return m_model->rowAt(row); }));
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setBackgroundRole(QPalette::Window);
    for (const auto signal : {&RailView::clicked, &RailView::activated})
        connect(this, signal, this, [this](const QModelIndex& index) { emit rowChosen(index.row()); });
}

void RailView::showRows(int count, std::function<RailRow(int)> rowAt, int marked) {
    m_model->show(count, std::move(rowAt));
    selectionModel()->select(m_model->index(marked), QItemSelectionModel::ClearAndSelect);
    if (std::exchange(m_marked, marked) != marked)
        scrollTo(m_model->index(marked));
    viewport()->update();
    updateGeometry();
}

QSize RailView::sizeHint() const {
    constexpr int mostRows = 12;
    return {QListView::sizeHint().width(),
            (std::min(m_model->rowCount({}), mostRows) * std::max(sizeHintForRow(0), 0)) + 2};
}

} // namespace heddle::widgets

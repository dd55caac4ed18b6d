#include "widgets/common/table.h"

#include "engine/base/mapped.h"
#include "widgets/common/text.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace heddle::widgets {
namespace {

/// With no grid lines, columns need some room between them.
class PaddedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QColor colour = inkOf(Tone::Accent);
        colour.setAlpha(60);
        QRect bar = option.rect.adjusted(2, 2, -2, -2);
        bar.setWidth(qRound(bar.width() * index.data(TableModel::barRole).toDouble()));
        if (bar.isValid() && !option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(bar, colour);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = u' ' + option->text + u' ';
        option->features.setFlag(QStyleOptionViewItem::WrapText, index.data(TableModel::wrapsRole).toBool());
    }
};

} // namespace

Table::Table(const QString& name, QWidget* parent) : QTableView(parent), m_model(new TableModel(this)) {
    setAccessibleName(name);
    setModel(m_model);
    setItemDelegate(new PaddedDelegate(this));
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().height());
    horizontalHeader()->setResizeContentsPrecision(60);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    // Room for the arrow would widen every column, so there is none until it is wanted.
    horizontalHeader()->setSortIndicatorShown(false);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this](int column) { horizontalHeader()->setSortIndicatorShown(column >= 0); });
    connect(m_model, &TableModel::arranging, this, &Table::showArranging);
    m_fitting.setSingleShot(true);
    connect(&m_fitting, &QTimer::timeout, this, &Table::fitWrappedRows);
    const auto fitSoon = [this] {
        if (m_model->wraps())
            m_fitting.start();
    };
    connect(m_model, &TableModel::modelReset, this, fitSoon);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, fitSoon);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, fitSoon);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, fitSoon);
    connect(this, &QAbstractItemView::clicked, this,
            [this](const QModelIndex& index) { emit rowChosen(m_model->givenRow(index.row())); });
    connect(this, &QAbstractItemView::activated, this,
            [this](const QModelIndex& index) { emit rowActivated(m_model->givenRow(index.row())); });
}

void Table::showCells(std::vector<Column> columns, int rows, TableModel::CellSource source,
                      const std::vector<int>& stretched) {
    const int position = verticalScrollBar()->value();
    m_model->reset(std::move(columns), rows, std::move(source));
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const auto mode =
            std::ranges::count(stretched, column) > 0 ? QHeaderView::Stretch : QHeaderView::ResizeToContents;
        if (mode != horizontalHeader()->sectionResizeMode(column))
            horizontalHeader()->setSectionResizeMode(column, mode);
    }
    // This measures every column, which can otherwise wait.
    if (position > 0) {
        updateGeometries();
        verticalScrollBar()->setValue(position);
    }
}

void Table::showRows(std::vector<Column> columns, std::vector<std::vector<Cell>> rows,
                     const std::vector<int>& stretched) {
    const auto count = static_cast<int>(rows.size());
    showCells(
        std::move(columns), count,
        [cells = std::move(rows)](int row, int column) {
            return cells.at(static_cast<std::size_t>(row)).at(static_cast<std::size_t>(column));
        },
        stretched);
}

/// Only those in view, so that a long table costs nothing.
void Table::fitWrappedRows() {
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    for (int row = std::max(rowAt(0), 0); row < m_model->rowCount() && rowViewportPosition(row) < height(); ++row) {
        int tallest = verticalHeader()->defaultSectionSize();
        for (int column = 0; column < m_model->columnCount(); ++column) {
            const QModelIndex index = m_model->index(row, column);
            option.rect = visualRect(index);
            tallest = std::max(tallest, itemDelegate()->sizeHint(option, index).height());
        }
        setRowHeight(row, tallest);
    }
}

void Table::showArranging(int percent) {
    if (m_arranging == nullptr && percent == 100)
        return;
    if (m_arranging == nullptr) {
        m_arranging = new QLabel(this);
        m_arranging->setAutoFillBackground(true);
        m_arranging->setFrameShape(QFrame::StyledPanel);
        m_arranging->setMargin(6);
    }
    m_arranging->setText(tr("Arranging the rows… %1%").arg(percent));
    m_arranging->adjustSize();
    m_arranging->move(rect().center() - m_arranging->rect().center());
    m_arranging->setVisible(percent < 100);
}

void Table::fitHeight(int mostRows) {
    setFixedHeight((horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height()) +
                   (std::clamp(m_model->rowCount(), 1, mostRows) * verticalHeader()->defaultSectionSize()) +
                   (2 * frameWidth()) + 1);
}

void Table::centreOn(int row) {
    scrollTo(indexOf(row), PositionAtCenter);
}

void Table::markRow(int row) {
    selectRow(m_model->placeOf(row));
    scrollTo(indexOf(row));
}

int Table::currentRow() const {
    return currentIndex().isValid() ? m_model->givenRow(currentIndex().row()) : -1;
}

std::vector<int> Table::selectedRows() const {
    auto rows = mapped<int>(selectionModel()->selectedRows(),
                            [this](const QModelIndex& index) { return m_model->givenRow(index.row()); });
    std::ranges::sort(rows);
    return rows;
}

void Table::openFilter() {
    if (m_filter == nullptr) {
        m_filter = new QLineEdit(this);
        m_filter->setAccessibleName(tr("Filter"));
        m_filter->setPlaceholderText(tr("Show only rows with these words. Esc shows all rows."));
        connect(m_filter, &QLineEdit::textChanged, m_model, &TableModel::setFilter);
        connect(m_filter, &QLineEdit::returnPressed, this, [this] { setFocus(); });
    }
    m_filter->show();
    m_filter->setFocus();
    updateGeometries();
}

void Table::updateGeometries() {
    QTableView::updateGeometries();
    if (m_filter == nullptr || m_filter->isHidden())
        return;
    QRect place = viewport()->geometry();
    place.setTop(place.bottom() - m_filter->sizeHint().height());
    m_filter->setGeometry(place);
    verticalScrollBar()->setMaximum(verticalScrollBar()->maximum() + 2);
}

void Table::copy(bool whole) const {
    QString text;
    const auto addRow = [&](const std::function<QVariant(int)>& cell) {
        for (int column = 0; column < m_model->columnCount(); ++column)
            text += cell(column).toString().trimmed() + (column + 1 < m_model->columnCount() ? u'\t' : u'\n');
    };
    if (whole)
        addRow([&](int column) { return m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole); });
    for (int row = 0; row < m_model->rowCount(); ++row)
        if (whole || selectionModel()->isSelected(m_model->index(row, 0)))
            addRow([&](int column) { return m_model->index(row, column).data(); });
    QApplication::clipboard()->setText(text);
}

void Table::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    menu.addAction(tr("&Copy"), QKeySequence::Copy, this, [this] { copy(false); });
    menu.addAction(tr("Copy &all, with the titles"), this, [this] { copy(true); });
    menu.addAction(tr("&Filter…"), QKeySequence::Find, this, &Table::openFilter);
    QMenu* sorts = menu.addMenu(tr("&Sort by"));
    for (int column = 0; column < m_model->columnCount(); ++column)
        sorts->addAction(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().trimmed(), this,
                         [this, column] {
                             const bool again = horizontalHeader()->sortIndicatorSection() == column &&
                                                horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
                             sortByColumn(column, again ? Qt::AscendingOrder : Qt::DescendingOrder);
                         });
    sorts->addAction(tr("No sorting"), this, [this] { sortByColumn(-1, Qt::DescendingOrder); });
    menu.exec(event->globalPos());
}

bool Table::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Find))
        return QTableView::event(event);
    event->accept();
    return true;
}

void Table::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy(false);
    } else if (event->matches(QKeySequence::Find)) {
        openFilter();
    } else if (event->key() == Qt::Key_Escape && m_filter != nullptr && !m_filter->isHidden()) {
        m_filter->clear();
        m_filter->hide();
        setFocus();
    } else {
        const int before = currentRow();
        QTableView::keyPressEvent(event);
        if (currentRow() >= 0 && (currentRow() != before || event->key() == Qt::Key_Return))
            emit rowChosen(currentRow());
    }
}

Cell bytesCell(const Figure& bytes) {
    return {.text = bytesText(bytes),
            .tooltip = bytes ? Table::tr("%1 bytes").arg(*bytes) : Table::tr("Unknown"),
            .rank = bytes ? std::optional(static_cast<double>(*bytes)) : std::nullopt};
}

Table* namedTable(const QString& name, const char* objectName) {
    auto* table = new Table(name);
    table->setObjectName(objectName);
    return table;
}

} // namespace heddle::widgets

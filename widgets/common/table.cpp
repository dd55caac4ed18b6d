#include "widgets/common/table.h"

#include "widgets/common/text.h"

#include "engine/io/sorting.h"
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace heddle::widgets {
namespace {

constexpr int barRole = Qt::UserRole;

/// With no grid lines, columns need some room between them.
class PaddedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QColor colour = inkOf(Tone::Accent);
        colour.setAlpha(60);
        QRect bar = option.rect.adjusted(2, 2, -2, -2);
        bar.setWidth(qRound(bar.width() * index.data(barRole).toDouble()));
        if (bar.isValid())
            painter->fillRect(bar, colour);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = u' ' + option->text + u' ';
    }
};

int alignmentOf(const Column& column) {
    return static_cast<int>((column.numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

void TableModel::reset(std::vector<Column> columns, int rows, CellSource source) {
    beginResetModel();
    m_columns = std::move(columns);
    m_rows = rows;
    m_source = std::move(source);
    arrange();
    endResetModel();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    m_sortedColumn = column;
    m_direction = order;
    arrange();
    endResetModel();
}

void TableModel::arrange() {
    m_order.clear();
    if (m_sortedColumn < 0 || m_sortedColumn >= columnCount())
        return;
    using Key = std::pair<std::optional<double>, QString>;
    std::vector<Key> keys;
    for (int row = 0; row < m_rows; ++row) {
        const Cell cell = m_source(row, m_sortedColumn);
        bool isNumber = false;
        const double number = QLocale().toDouble(cell.text, &isNumber);
        keys.emplace_back(isNumber && !cell.rank && !std::isnan(number) ? number : cell.rank, cell.text.toCaseFolded());
        m_order.push_back(row);
    }
    stableSort(
        m_order, [this](const Key& a, const Key& b) { return m_direction == Qt::AscendingOrder ? a < b : b < a; },
        [&](int row) -> const Key& { return keys[row]; });
}

int TableModel::placeOf(int row) const {
    return m_order.empty() ? row : static_cast<int>(std::ranges::find(m_order, row) - m_order.begin());
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto cell = [&] { return m_source(givenRow(index.row()), index.column()); };
    switch (role) {
    case Qt::DisplayRole: return cell().text;
    case Qt::ToolTipRole: return plainTooltip(cell().tooltip.isEmpty() ? cell().text : cell().tooltip);
    case Qt::TextAlignmentRole: return alignmentOf(m_columns.at(static_cast<std::size_t>(index.column())));
    case barRole: return cell().bar;
    case Qt::ForegroundRole: return inkOf(cell().ink);
    case Qt::BackgroundRole: {
        const std::optional<Tone> wash = cell().wash;
        return wash ? QVariant(washOf(*wash)) : QVariant();
    }
    case Qt::FontRole: {
        const Cell styled = cell();
        QFont font = styled.code ? codeFont() : QApplication::font();
        font.setBold(styled.bold);
        return font;
    }
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Column& column = m_columns[static_cast<std::size_t>(section)];
    switch (role) {
    case Qt::DisplayRole: return QString(u' ' + column.title + u' ');
    case Qt::ToolTipRole: return plainTooltip(column.tooltip);
    case Qt::TextAlignmentRole: return alignmentOf(column);
    default: return {};
    }
}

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
    horizontalHeader()->setResizeContentsPrecision(200);
    connect(this, &QAbstractItemView::clicked, this,
            [this](const QModelIndex& index) { emit rowChosen(m_model->givenRow(index.row())); });
    connect(this, &QAbstractItemView::activated, this,
            [this](const QModelIndex& index) { emit rowActivated(m_model->givenRow(index.row())); });
}

void Table::showCells(std::vector<Column> columns, int rows, TableModel::CellSource source,
                      const std::vector<int>& stretched) {
    const int position = verticalScrollBar()->value();
    m_model->reset(std::move(columns), rows, std::move(source));
    for (int column = 0; column < m_model->columnCount(); ++column)
        horizontalHeader()->setSectionResizeMode(
            column, std::ranges::count(stretched, column) > 0 ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    updateGeometries();
    verticalScrollBar()->setValue(position);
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

void Table::fitHeight(int mostRows) {
    setFixedHeight((horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height()) +
                   (std::clamp(m_model->rowCount(), 1, mostRows) * verticalHeader()->defaultSectionSize()) +
                   (2 * frameWidth()) + 1);
}

void Table::centreOn(int row) {
    scrollTo(m_model->index(row, 0), PositionAtCenter);
}

void Table::markRow(int row) {
    selectRow(m_model->placeOf(row));
    scrollTo(m_model->index(m_model->placeOf(row), 0));
}

void Table::keyPressEvent(QKeyEvent* event) {
    if (!event->matches(QKeySequence::Copy)) {
        const int before = currentIndex().row();
        QTableView::keyPressEvent(event);
        if (currentIndex().isValid() && (currentIndex().row() != before || event->key() == Qt::Key_Return))
            emit rowChosen(m_model->givenRow(currentIndex().row()));
        return;
    }
    QModelIndexList rows = selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QString text;
    for (const QModelIndex& row : rows)
        for (int column = 0; column < m_model->columnCount(); ++column)
            text +=
                row.siblingAtColumn(column).data().toString() + (column + 1 < m_model->columnCount() ? u'\t' : u'\n');
    QApplication::clipboard()->setText(text);
}

Cell bytesCell(const Figure& bytes) {
    return {.text = bytesText(bytes),
            .tooltip = bytes ? Table::tr("%1 bytes").arg(*bytes) : Table::tr("Unknown"),
            .rank = bytes ? std::optional(static_cast<double>(*bytes)) : std::nullopt};
}

Table* sortableTable(const QString& name, const char* objectName) {
    auto* table = new Table(name);
    table->setObjectName(objectName);
    table->horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    table->horizontalHeader()->setSortIndicatorClearable(true);
    table->setSortingEnabled(true);
    return table;
}

} // namespace heddle::widgets

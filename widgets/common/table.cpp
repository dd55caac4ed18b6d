#include "widgets/common/table.h"

#include "widgets/common/text.h"

#include "engine/io/sorting.h"
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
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
        if (bar.isValid() && !option.state.testFlag(QStyle::State_Selected))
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

void TableModel::setFilter(const QString& filter) {
    beginResetModel();
    m_words = filter.split(u' ', Qt::SkipEmptyParts);
    arrange();
    endResetModel();
}

bool TableModel::passesFilter(int row) const {
    QString text;
    for (int column = 0; column < columnCount() && !m_words.isEmpty(); ++column)
        text += m_source(row, column).text + u' ';
    return std::ranges::all_of(m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void TableModel::arrange() {
    m_order.reset();
    const bool sorts = m_sortedColumn >= 0 && m_sortedColumn < columnCount();
    if (!sorts && m_words.isEmpty())
        return;
    std::vector<int>& order = m_order.emplace();
    for (int row = 0; row < m_rows; ++row)
        if (passesFilter(row))
            order.push_back(row);
    if (!sorts)
        return;
    using Key = std::pair<std::optional<double>, QString>;
    std::vector<Key> keys(m_rows);
    for (const int row : order) {
        const Cell cell = m_source(row, m_sortedColumn);
        bool isNumber = false;
        const double number = QLocale().toDouble(cell.text, &isNumber);
        keys[row] = {isNumber && !cell.rank && !std::isnan(number) ? number : cell.rank, cell.text.toCaseFolded()};
    }
    stableSort(
        order, [this](const Key& a, const Key& b) { return m_direction == Qt::AscendingOrder ? a < b : b < a; },
        [&](int row) -> const Key& { return keys[row]; });
}

int TableModel::placeOf(int row) const {
    if (!m_order)
        return row;
    const auto found = std::ranges::find(*m_order, row);
    return found == m_order->end() ? -1 : static_cast<int>(found - m_order->begin());
}

int TableModel::rowCount(const QModelIndex& parent) const {
    if (parent.isValid())
        return 0;
    return m_order ? static_cast<int>(m_order->size()) : m_rows;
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
    horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    // Room for the arrow would widen every column, so there is none until it is wanted.
    horizontalHeader()->setSortIndicatorShown(false);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this](int column) { horizontalHeader()->setSortIndicatorShown(column >= 0); });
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
    scrollTo(indexOf(row), PositionAtCenter);
}

void Table::markRow(int row) {
    selectRow(m_model->placeOf(row));
    scrollTo(indexOf(row));
}

int Table::currentRow() const {
    return currentIndex().isValid() ? m_model->givenRow(currentIndex().row()) : -1;
}

void Table::openFilter() {
    if (m_filter == nullptr) {
        m_filter = new QLineEdit(this);
        m_filter->setAccessibleName(tr("Filter"));
        m_filter->setPlaceholderText(tr("Words that a row must have. Esc shows all rows."));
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
    sorts->addAction(tr("Nothing"), this, [this] { sortByColumn(-1, Qt::DescendingOrder); });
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

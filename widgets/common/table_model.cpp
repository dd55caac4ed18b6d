#include "widgets/common/table_model.h"

#include "widgets/common/text.h"

#include <QApplication>
#include <QDeadlineTimer>

namespace heddle::widgets {
namespace {

int alignmentOf(const Column& column) {
    return static_cast<int>((column.numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

/// Cells can be made only on the GUI thread, so this is a heap sort that stops after any row and goes on later.
class TableModel::Arrangement {
public:
    explicit Arrangement(const TableModel& model) : m_model(model) { m_heap.reserve(model.m_rows); }

    /// True once it is done.
    bool work() {
        constexpr int rowsAtOnce = 2000;
        const QDeadlineTimer slice(15);
        const auto later = [this](const Key& a, const Key& b) {
            const auto order = std::tie(a.rank, a.text) <=> std::tie(b.rank, b.text);
            return order == 0 ? a.row > b.row : (order > 0) == (m_model.m_direction == Qt::AscendingOrder);
        };
        while (m_next < m_model.m_rows || !m_heap.empty()) {
            if (m_model.m_rows > rowsAtOnce && slice.hasExpired())
                return false;
            if (m_next == m_model.m_rows) {
                std::ranges::pop_heap(m_heap, later);
                m_order.push_back(m_heap.back().row);
                m_heap.pop_back();
            } else if (const int row = m_next++; passesFilter(row)) {
                m_heap.push_back(keyOf(row));
                std::ranges::push_heap(m_heap, later);
            }
        }
        return true;
    }

    int percent() const {
        return static_cast<int>(((70.0 * m_next) + (29.0 * static_cast<double>(m_order.size()))) / m_model.m_rows);
    }

    std::vector<int> takeOrder() { return std::move(m_order); }

private:
    struct Key {
        std::optional<double> rank;
        std::u16string text;
        int row = 0;
    };

    bool passesFilter(int row) const {
        QString text;
        for (int column = 0; column < m_model.columnCount() && !m_model.m_words.isEmpty(); ++column)
            text += m_model.m_source(row, column).text + u' ';
        return std::ranges::all_of(m_model.m_words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    }

    Key keyOf(int row) const {
        if (m_model.m_sortedColumn < 0 || m_model.m_sortedColumn >= m_model.columnCount())
            return {.row = row};
        const Cell cell = m_model.m_source(row, m_model.m_sortedColumn);
        bool isNumber = cell.rank.has_value();
        const double number = cell.rank ? *cell.rank : m_locale.toDouble(cell.text, &isNumber);
        return isNumber && !std::isnan(number) ? Key{number, {}, row}
                                               : Key{std::nullopt, cell.text.toCaseFolded().toStdU16String(), row};
    }

    const TableModel& m_model;
    QLocale m_locale;
    int m_next = 0;
    std::vector<Key> m_heap;
    std::vector<int> m_order;
};

TableModel::TableModel(QObject* parent) : QAbstractTableModel(parent) {
    m_nextSlice.setSingleShot(true);
    connect(&m_nextSlice, &QTimer::timeout, this, &TableModel::goOnArranging);
}

TableModel::~TableModel() = default;

void TableModel::reset(std::vector<Column> columns, int rows, CellSource source) {
    beginResetModel();
    m_columns = std::move(columns);
    m_rows = rows;
    m_source = std::move(source);
    m_order.reset();
    endResetModel();
    startArranging();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    m_sortedColumn = column;
    m_direction = order;
    startArranging();
}

void TableModel::setFilter(const QString& filter) {
    m_words = filter.split(u' ', Qt::SkipEmptyParts);
    startArranging();
}

void TableModel::startArranging() {
    m_nextSlice.stop();
    m_arrangement = m_sortedColumn >= 0 || !m_words.isEmpty() ? std::make_unique<Arrangement>(*this) : nullptr;
    goOnArranging();
}

void TableModel::goOnArranging() {
    if (m_arrangement && !m_arrangement->work()) {
        m_nextSlice.start();
        emit arranging(m_arrangement->percent());
        return;
    }
    if (m_arrangement || m_order) {
        beginResetModel();
        m_order = m_arrangement ? std::optional(m_arrangement->takeOrder()) : std::nullopt;
        m_arrangement.reset();
        endResetModel();
    }
    emit arranging(100);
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
    case wrapsRole: return m_columns.at(static_cast<std::size_t>(index.column())).wraps;
    case Qt::ForegroundRole: return inkOf(cell().ink);
    case Qt::BackgroundRole: {
        const Cell styled = cell();
        if (styled.band)
            return bandOf(*styled.band);
        return styled.wash ? QVariant(washOf(*styled.wash)) : QVariant();
    }
    case Qt::DecorationRole: {
        const Cell styled = cell();
        return styled.icon ? QVariant(iconOf(*styled.icon, styled.ink)) : QVariant();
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

} // namespace heddle::widgets

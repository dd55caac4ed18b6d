#pragma once

#include "widgets/common/icons.h"

#include <QAbstractTableModel>
#include <QTimer>

#include <optional>
#include <vector>

namespace heddle::widgets {

struct Cell {
    QString text;
    Tone ink = Tone::Plain;
    QString tooltip; ///< Plain text. The cell's own text if empty, since it may be elided.
    std::optional<Tone> wash;
    bool bold = false;
    bool code = false;

    double bar = 0;                  ///< The share of the cell that a bar behind the text fills.
    std::optional<double> rank;      ///< What it sorts by, if its text would mislead.
    std::optional<std::size_t> band; ///< A background from bandOf, in place of a wash.
    std::optional<Icon> icon;        ///< In its ink.
};

struct Column {
    QString title;
    bool numeric = false;
    QString tooltip;
    bool wraps = false; ///< Its rows grow to show all their text, where others elide it.
};

/// A read-only table whose cells are made when they are shown, so that long ones cost nothing.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using CellSource = std::function<Cell(int row, int column)>;
    static constexpr int barRole = Qt::UserRole;
    static constexpr int wrapsRole = Qt::UserRole + 1;

    explicit TableModel(QObject* parent);
    ~TableModel() override;

    void reset(std::vector<Column> columns, int rows, CellSource source);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// It holds for later rows too. Column -1 gives the rows' own order.
    void sort(int column, Qt::SortOrder order) override;
    /// Keeps the rows that have each of its words. It holds for later rows too.
    void setFilter(const QString& filter);

    /// Between a row as it was given and its place on screen.
    int givenRow(int place) const { return m_order ? m_order->at(place) : place; }

    /// -1 if the filter hides it.
    int placeOf(int row) const;

    bool wraps() const { return std::ranges::any_of(m_columns, &Column::wraps); }

signals:
    /// A long table is sorted and filtered between events, and keeps its rows as they were until 100.
    void arranging(int percent);

private:
    class Arrangement;

    void startArranging();
    void goOnArranging();

    std::vector<Column> m_columns;
    int m_rows = 0;
    CellSource m_source;
    std::optional<std::vector<int>> m_order;
    QStringList m_words;
    int m_sortedColumn = -1;
    Qt::SortOrder m_direction = Qt::AscendingOrder;
    std::unique_ptr<Arrangement> m_arrangement;
    QTimer m_nextSlice;
};

} // namespace heddle::widgets

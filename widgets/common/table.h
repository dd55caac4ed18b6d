#pragma once

#include "widgets/common/theme.h"

#include <QAbstractTableModel>
#include <QTableView>

#include "engine/report/metrics.h"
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
    double bar = 0;             ///< The share of the cell that a bar behind the text fills.
    std::optional<double> rank; ///< What it sorts by, if its text would mislead.
};

Cell bytesCell(const Figure& bytes);

struct Column {
    QString title;
    bool numeric = false;
    QString tooltip;
};

/// A read-only table whose cells are made when they are shown, so that long ones cost nothing.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using CellSource = std::function<Cell(int row, int column)>;
    using QAbstractTableModel::QAbstractTableModel;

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

private:
    void arrange();
    bool passesFilter(int row) const;

    std::vector<Column> m_columns;
    int m_rows = 0;
    CellSource m_source;
    std::optional<std::vector<int>> m_order;
    QStringList m_words;
    int m_sortedColumn = -1;
    Qt::SortOrder m_direction = Qt::AscendingOrder;
};

/// Every table in Heddle: compact rows, chosen whole, which sort, filter and copy. Rows keep the numbers that they
/// were given with.
class Table : public QTableView {
    Q_OBJECT

public:
    /// `name` is for accessibility tools.
    explicit Table(const QString& name, QWidget* parent = nullptr);

    /// The `stretched` columns share what the others leave. The scroll position is kept.
    void showCells(std::vector<Column> columns, int rows, TableModel::CellSource source,
                   const std::vector<int>& stretched);
    void showRows(std::vector<Column> columns, std::vector<std::vector<Cell>> rows, const std::vector<int>& stretched);

    /// Makes the table as tall as its rows, up to `mostRows`.
    void fitHeight(int mostRows);
    void centreOn(int row);
    /// Selects it and brings it into view, with no signal.
    void markRow(int row);

    /// -1 if there is none.
    int currentRow() const;

    /// Invalid if the filter hides it.
    QModelIndex indexOf(int row) const { return m_model->index(m_model->placeOf(row), 0); }

signals:
    /// By the mouse or the keyboard.
    void rowChosen(int row);
    /// By a double click or Return.
    void rowActivated(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool event(QEvent* event) override;
    void updateGeometries() override;

private:
    void openFilter();
    void copy(bool whole) const;

    TableModel* m_model;
    QLineEdit* m_filter = nullptr; ///< Made when it is first wanted.
};

Table* namedTable(const QString& name, const char* objectName);

} // namespace heddle::widgets

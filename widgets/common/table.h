#pragma once

#include "widgets/common/theme.h"

#include <QAbstractTableModel>
#include <QTableView>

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
    double bar = 0; ///< The share of the cell that a bar behind the text fills.
};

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

private:
    std::vector<Column> m_columns;
    int m_rows = 0;
    CellSource m_source;
};

/// Every table in Heddle: compact rows, chosen whole, and copied as text.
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

signals:
    /// By the mouse or the keyboard.
    void rowChosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    TableModel* m_model;
};

} // namespace heddle::widgets

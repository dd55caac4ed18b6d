#pragma once

#include "engine/code/report/metrics.h"
#include "widgets/common/table_model.h"

#include <QTableView>
#include <QTimer>

class QLabel;

namespace heddle::widgets {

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

    /// In the order in which they were given.
    std::vector<int> selectedRows() const;

    /// Invalid if the filter hides it.
    QModelIndex indexOf(int row) const { return m_model->index(m_model->placeOf(row), 0); }

signals:
    /// The user selected a row, by the mouse or the keyboard.
    void rowChosen(int row);
    /// The user opened a row, by a double click or Return.
    void rowActivated(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool event(QEvent* event) override;
    void updateGeometries() override;

private:
    void openFilter();
    void copy(bool whole) const;
    void showArranging(int percent);
    void fitWrappedRows();

    TableModel* m_model;
    QTimer m_fitting;
    QLabel* m_arranging = nullptr;
    QLineEdit* m_filter = nullptr; ///< Made when it is first wanted.
};

Cell bytesCell(const Figure& bytes);

Table* namedTable(const QString& name, const char* objectName);

} // namespace heddle::widgets

#pragma once

#include "engine/studies/order/readers/readers.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace heddle::widgets {

/// How to read a table of events, where the guess will not do.
class ColumnsDialog : public QDialog {
    Q_OBJECT

public:
    ColumnsDialog(const order::TableOptions& options, QWidget* parent);

    order::TableOptions options() const;

private:
    std::map<std::string, QLineEdit*> m_titles;
    QComboBox* m_dates;
    QComboBox* m_unit;
};

} // namespace heddle::widgets

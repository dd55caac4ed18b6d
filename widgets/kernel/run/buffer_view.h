#pragma once

#include "engine/launch/run.h"

#include <QWidget>

class QPushButton;
class QSpinBox;

namespace heddle::widgets {

class Table;

/// The elements of one buffer, beside the baseline's where there is one.
class BufferView : public QWidget {
    Q_OBJECT

public:
    explicit BufferView(QWidget* parent = nullptr);

    /// Opens at the first difference. `reference` may be null.
    void showBuffer(std::shared_ptr<const Buffer> buffer, std::shared_ptr<const Buffer> reference,
                    const BufferCheck& check);

private:
    void goTo(std::uint64_t element);
    void goToNextDifference();

    std::shared_ptr<const Buffer> m_buffer;
    std::shared_ptr<const Buffer> m_reference;
    BufferCheck m_check;
    std::uint64_t m_firstShown = 0;
    QSpinBox* m_element;
    QPushButton* m_nextDifference;
    Table* m_table;
};

} // namespace heddle::widgets

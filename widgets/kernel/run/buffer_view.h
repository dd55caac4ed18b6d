#pragma once

#include "engine/launch/run.h"

#include <QWidget>

class QLabel;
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
    void showBuffer(const BufferResult& buffer, const BufferResult* reference, const BufferCheck& check);

private:
    void goTo(std::uint64_t element);
    void goToNextDifference();

    std::shared_ptr<const Buffer> m_buffer;
    std::shared_ptr<const Buffer> m_reference;
    BufferCheck m_check;
    std::uint64_t m_firstHeld = 0; ///< The element that both buffers start at, since they may be excerpts.
    std::uint64_t m_firstShown = 0;
    QLabel* m_extent;
    QSpinBox* m_element;
    QPushButton* m_nextDifference;
    Table* m_table;
};

} // namespace heddle::widgets

#include "widgets/kernel/run/buffer_view.h"

#include "widgets/common/layouts.h"
#include "widgets/common/table.h"
#include "widgets/common/text.h"

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace heddle::widgets {
namespace {

/// A view's header keeps something for every row, so a huge buffer is shown around the element of interest.
constexpr std::uint64_t mostRows = 1 << 20;

} // namespace

BufferView::BufferView(QWidget* parent)
    : QWidget(parent), m_extent(plainLabel()), m_element(new QSpinBox),
      m_nextDifference(new QPushButton(tr("Next difference"))), m_table(new Table(tr("Elements"))) {
    m_table->setObjectName("elements");
    m_element->setKeyboardTracking(false);
    auto* label = new QLabel(tr("Go to element"));
    label->setBuddy(m_element);
    QBoxLayout* heading = hbox({label, m_element, {m_extent, 1}, m_nextDifference});
    vbox({heading, {m_table, 1}}, this, noMargin);
    connect(m_element, &QSpinBox::valueChanged, this,
            [this](int element) { goTo(static_cast<std::uint64_t>(element)); });
    connect(m_nextDifference, &QPushButton::clicked, this, &BufferView::goToNextDifference);
}

void BufferView::showBuffer(const BufferResult& buffer, const BufferResult* reference, const BufferCheck& check) {
    m_buffer = buffer.contents;
    m_firstHeld = buffer.firstElement;
    const bool isAlike = reference != nullptr && reference->contents && check.problem.empty() &&
                         reference->firstElement == m_firstHeld && reference->contents->count() == m_buffer->count();
    m_reference = isAlike ? reference->contents : nullptr;
    m_check = check;
    const std::uint64_t end = m_firstHeld + m_buffer->count();
    std::erase_if(m_check.positions, [&](std::uint64_t position) { return position < m_firstHeld || position >= end; });
    m_extent->setText(m_buffer->count() == buffer.count
                          ? QString()
                          : tr("Only elements %1 to %2 were kept. To get all of them, use heddle run --save.")
                                .arg(figureText(m_firstHeld), figureText(end - 1)));
    m_nextDifference->setVisible(!m_check.positions.empty());
    goTo(m_check.positions.empty() ? m_firstHeld : m_check.positions.front());
}

void BufferView::goTo(std::uint64_t element) {
    const std::uint64_t count = m_firstHeld + m_buffer->count();
    const QSignalBlocker quiet(m_element);
    const auto asInt = [](std::uint64_t value) {
        return static_cast<int>(std::min<std::uint64_t>(value, std::numeric_limits<int>::max()));
    };
    m_element->setRange(asInt(m_firstHeld), std::max(asInt(count) - 1, 0));
    m_element->setValue(asInt(element));

    m_firstShown = element - std::min(element - m_firstHeld, mostRows / 2);
    const auto cellAt = [buffer = m_buffer, reference = m_reference, check = m_check, first = m_firstShown,
                         held = m_firstHeld](int row, int column) -> Cell {
        const std::uint64_t index = first + static_cast<std::uint64_t>(row);
        if (column == 0)
            return {figureText(index), Tone::Muted};
        const Number value = buffer->at(index - held);
        if (!reference)
            return {.text = toQt(formatElement(buffer->type, value)), .code = true};
        const Number other = reference->at(index - held);
        // In a sample, an element that only one version reached is no difference.
        const bool agrees =
            check.comparedCount ? !std::ranges::binary_search(check.positions, index) : check.accepts(value, other);
        const QString difference =
            (agrees ? QString() : QStringLiteral("≠ ")) + QString::number(static_cast<double>(value - other), 'g', 3);
        const QStringList texts{toQt(formatElement(reference->type, other)), toQt(formatElement(buffer->type, value)),
                                difference};
        return {.text = texts.at(column - 1), .wash = agrees ? std::nullopt : std::optional(Tone::Worse), .code = true};
    };
    std::vector<Column> columns{{tr("Element"), true}, {tr("Value")}};
    if (m_reference)
        columns = {{tr("Element"), true}, {tr("Baseline"), true}, {tr("Current"), true}, {tr("Difference"), true}};
    m_table->showCells(std::move(columns), asInt(std::min(count - m_firstShown, mostRows)), cellAt, {1, 2, 3});
    m_table->markRow(asInt(element - m_firstShown));
    m_table->centreOn(asInt(element - m_firstShown));
}

void BufferView::goToNextDifference() {
    const std::uint64_t here = m_firstShown + static_cast<std::uint64_t>(std::max(m_table->currentRow(), 0));
    const auto next = std::ranges::upper_bound(m_check.positions, here);
    goTo(next == m_check.positions.end() ? m_check.positions.front() : *next);
}

} // namespace heddle::widgets

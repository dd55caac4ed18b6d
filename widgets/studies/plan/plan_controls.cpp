#include "widgets/studies/plan/plan_controls.h"

#include "engine/base/error.h"
#include "engine/base/quantities.h"
#include "widgets/common/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>

namespace heddle::widgets {
namespace {

constexpr std::size_t mostSliders = 64;

/// Every number up to 16, and then eight in each doubling.
int valueAt(int position) {
    return position < 16 ? position : (8 + (position % 8)) << ((position / 8) - 1);
}

int positionOf(int value) {
    int position = 0;
    while (position < 224 && valueAt(position + 1) <= value)
        ++position;
    return position;
}

} // namespace

PlanControls::PlanControls(const plan::Graph& graph, const plan::PlanOptions& options, QWidget* parent)
    : QWidget(parent), m_budget(new QLineEdit), m_alignment(new QComboBox),
      m_training(new QCheckBox(tr("Training: add the backward pass"), this)) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    for (const auto& [name, value] : options.bindings)
        if (m_values.size() < mostSliders)
            addSymbol(*form, name, value);
    m_budget->setObjectName("planBudget");
    m_budget->setPlaceholderText(tr("such as 512 MiB"));
    m_budget->setToolTip(tr("The most that the arena may take. It holds no weights."));
    m_budget->setText(options.capacity ? QString::number(*options.capacity) : QString());
    form->addRow(tr("Bud&get"), m_budget);
    const std::uint64_t alignment = options.alignment.value_or(graph.alignment);
    for (std::uint64_t bytes = 1; bytes <= std::max<std::uint64_t>(alignment, 4096) && bytes != 0; bytes *= 2)
        m_alignment->addItem(bytesText(bytes), QVariant::fromValue(bytes));
    m_alignment->setCurrentText(bytesText(alignment));
    form->addRow(tr("&Alignment"), m_alignment);
    m_training->setChecked(graph.training);
    m_training->setEnabled(!graph.training);
    m_training->setVisible(graph.origin == plan::Origin::Onnx);
    form->addRow(m_training);
    const auto announce = [this] { emit changed({}); };
    connect(m_budget, &QLineEdit::textEdited, this, announce);
    connect(m_alignment, &QComboBox::activated, this, announce);
    connect(m_training, &QCheckBox::clicked, this, announce);
}

void PlanControls::addSymbol(QFormLayout& form, const std::string& name, std::int64_t value) {
    auto* number = m_values[name] = new QSpinBox;
    auto* slider = new QSlider(Qt::Horizontal);
    for (QWidget* input : std::initializer_list<QWidget*>{number, slider}) {
        input->setObjectName("symbol " + toQt(name));
        input->setAccessibleName(toQt(name));
    }
    number->setRange(0, INT_MAX);
    number->setValue(static_cast<int>(std::min<std::int64_t>(value, INT_MAX)));
    slider->setRange(1, std::max(positionOf(8192), positionOf(number->value()) + 24));
    slider->setPageStep(8);
    slider->setValue(positionOf(number->value()));
    QLabel* label =
        plainLabel(fontMetrics().elidedText(toQt(name), Qt::ElideMiddle, 18 * fontMetrics().averageCharWidth()));
    label->setWordWrap(false);
    label->setToolTip(plainTooltip(toQt(name)));
    form.addRow(label, number);
    form.addRow(slider);
    connect(slider, &QSlider::valueChanged, number,
            [number](int position) { number->setValue(valueAt(std::min(position, 224))); });
    connect(number, &QSpinBox::valueChanged, this, [this, slider, name](int now) {
        const QSignalBlocker blocker(slider);
        slider->setValue(positionOf(now));
        emit changed(toQt(name));
    });
}

plan::PlanOptions PlanControls::options() const {
    plan::PlanOptions options{
        {}, m_alignment->currentData().value<std::uint64_t>(), parseBytes(m_budget->text().toStdString())};
    if (!options.capacity && !m_budget->text().trimmed().isEmpty())
        throw Error(tr("The budget is a number of bytes, such as 1048576 or 512 MiB.").toStdString());
    for (const auto& [name, number] : m_values)
        options.bindings[name] = number->value();
    return options;
}

bool PlanControls::wantsTraining() const {
    return m_training->isChecked();
}

void PlanControls::chooseTraining() {
    m_training->setChecked(true);
}

void PlanControls::setValue(const std::string& symbol, std::int64_t value) {
    if (const auto found = m_values.find(symbol); found != m_values.end())
        found->second->setValue(static_cast<int>(std::min<std::int64_t>(value, INT_MAX)));
}

} // namespace heddle::widgets

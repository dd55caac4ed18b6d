#include "widgets/studies/plan/plan_controls.h"

#include "engine/base/error.h"
#include "engine/base/quantities.h"
#include "engine/target/product.h"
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
constexpr std::uint64_t gibibyte = std::uint64_t{1} << 30;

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
    : QWidget(parent), m_hasWeights(graph.origin == plan::Origin::Onnx || graph.origin == plan::Origin::Rlx),
      m_budget(new QLineEdit), m_gpus(new QComboBox), m_alignment(new QComboBox),
      m_training(new QCheckBox(tr("Training: add the backward pass"), this)), m_optimiser(new QComboBox(this)),
      m_recomputes(new QCheckBox(tr("Recompute activations"), this)), m_precision(new QComboBox(this)),
      m_fuses(new QCheckBox(tr("Fuse operators"), this)),
      m_keepsCache(new QCheckBox(tr("Keep a key-value cache"), this)) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    for (const auto& [name, value] : options.bindings)
        if (m_values.size() < mostSliders)
            addSymbol(*form, name, value);
    m_budget->setObjectName("planBudget");
    m_budget->setPlaceholderText(tr("such as 512 MiB"));
    m_budget->setToolTip(
        tr("The memory for everything: weights, activations, gradients, the optimiser and the key-value cache.") +
        u'\n' + tr("A card that is sold as 24 GB has 24 GiB, so type GiB. Here, 24 GB means 22.35 GiB."));
    if (const Figure budget = options.memory ? options.memory : options.capacity)
        m_budget->setText(*budget % gibibyte == 0 ? QStringLiteral("%1 GiB").arg(*budget / gibibyte)
                                                  : QString::number(*budget));
    form->addRow(tr("Bud&get"), m_budget);
    m_gpus->setObjectName("planGpu");
    m_gpus->setPlaceholderText(tr("Use a GPU's memory"));
    m_gpus->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Product& product : allProducts())
        m_gpus->addItem(toQt(product.title), QStringLiteral("%1 GiB").arg(product.memoryGib));
    form->addRow(tr("GPU"), m_gpus);
    connect(m_budget, &QLineEdit::textEdited, this, [this] { m_gpus->setCurrentIndex(-1); });
    connect(m_gpus, &QComboBox::activated, this, &PlanControls::takeBudgetOfGpu);
    const std::uint64_t alignment = options.alignment.value_or(graph.alignment);
    for (std::uint64_t bytes = 1; bytes <= std::max<std::uint64_t>(alignment, 4096) && bytes != 0; bytes *= 2)
        m_alignment->addItem(bytesText(bytes), QVariant::fromValue(bytes));
    m_alignment->setCurrentText(bytesText(alignment));
    form->addRow(tr("&Alignment"), m_alignment);
    addWhatIfs(*form, graph);
    const auto announce = [this] { emit changed({}); };
    connect(m_budget, &QLineEdit::textEdited, this, announce);
    for (const QComboBox* box : {m_alignment, m_optimiser, m_precision})
        connect(box, &QComboBox::activated, this, announce);
    for (const QCheckBox* box : {m_training, m_recomputes, m_fuses, m_keepsCache})
        connect(box, &QCheckBox::clicked, this, announce);
}

/// What a saved plan has settled cannot be taken back.
void PlanControls::addWhatIfs(QFormLayout& form, const plan::Graph& graph) {
    m_precision->setObjectName("planPrecision");
    m_precision->addItems({tr("As in the file"), tr("Mixed (autocast)"), "bfloat16", "float16", "float8"});
    m_optimiser->setObjectName("planOptimiser");
    m_optimiser->addItems({"SGD", tr("SGD with momentum"), "Adam"});
    const int firstRow = form.rowCount();
    form.addRow(tr("Precision"), m_precision);
    form.addRow(m_fuses);
    m_keepsCache->setToolTip(tr("Add a key-value cache to a model that has no inputs for one. If the model has such "
                                "inputs, its cache is always counted."));
    form.addRow(m_keepsCache);
    form.addRow(m_training);
    form.addRow(tr("Optimiser"), m_optimiser);
    form.addRow(m_recomputes);
    for (int row = firstRow; row < form.rowCount(); ++row)
        form.setRowVisible(row, graph.origin == plan::Origin::Onnx);
    choose(graph.training, graph.variant);
    m_training->setEnabled(!graph.training);
    m_precision->setEnabled(!graph.training && graph.variant.precision == plan::Precision::AsGiven);
    m_fuses->setEnabled(!graph.training && !graph.variant.isUnfused);
    m_optimiser->setEnabled(graph.training && graph.variant.optimiser == plan::Optimiser::Sgd);
    m_recomputes->setEnabled(false);
    m_keepsCache->setEnabled(!graph.training && !graph.variant.keepsCache);
    connect(m_training, &QCheckBox::toggled, m_keepsCache, &QWidget::setDisabled);
    for (const QWidget* each : std::initializer_list<QWidget*>{m_optimiser, m_recomputes})
        connect(m_training, &QCheckBox::toggled, each, &QWidget::setEnabled);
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
    if (m_hasWeights)
        std::swap(options.capacity, options.memory);
    for (const auto& [name, number] : m_values)
        options.bindings[name] = number->value();
    return options;
}

bool PlanControls::wantsTraining() const {
    return m_training->isChecked();
}

plan::Variant PlanControls::variant() const {
    return {static_cast<plan::Optimiser>(wantsTraining() ? m_optimiser->currentIndex() : 0),
            static_cast<plan::Precision>(m_precision->currentIndex()), !m_fuses->isChecked(),
            wantsTraining() && m_recomputes->isChecked(),
            !wantsTraining() && m_fuses->isChecked() && m_keepsCache->isChecked()};
}

void PlanControls::choose(bool training, const plan::Variant& variant) {
    m_training->setChecked(training);
    m_optimiser->setCurrentIndex(static_cast<int>(variant.optimiser));
    m_precision->setCurrentIndex(static_cast<int>(variant.precision));
    m_fuses->setChecked(!variant.isUnfused);
    m_recomputes->setChecked(variant.recomputes);
    m_keepsCache->setChecked(variant.keepsCache);
}

void PlanControls::chooseGpu(const std::string& name) {
    if (const Product* product = findProduct(name)) {
        m_gpus->setCurrentIndex(m_gpus->findText(toQt(product->title)));
        takeBudgetOfGpu();
    }
}

void PlanControls::takeBudgetOfGpu() {
    m_budget->setText(m_gpus->currentData().toString());
    emit changed({});
}

void PlanControls::setValue(const std::string& symbol, std::int64_t value) {
    if (const auto found = m_values.find(symbol); found != m_values.end())
        found->second->setValue(static_cast<int>(std::min<std::int64_t>(value, INT_MAX)));
}

} // namespace heddle::widgets

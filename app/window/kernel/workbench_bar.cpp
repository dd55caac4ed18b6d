#include "app/window/kernel/workbench_bar.h"

#include "engine/base/mapped.h"
#include "engine/launch/devices.h"
#include "engine/target/product.h"
#include "widgets/common/icons.h"
#include "widgets/common/text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QStandardItemModel>
#include <QWidgetAction>

namespace heddle::window {
namespace {

using widgets::toQt;

/// Leaves a list that is already right alone, since the user may have it open.
void offer(QComboBox& box, const QStringList& items, const QString& current) {
    QStringList present;
    for (int i = 0; i < box.count(); ++i)
        present << box.itemText(i);
    if (present != items) {
        box.clear();
        box.addItems(items);
        box.view()->setMinimumWidth(std::min(box.view()->sizeHintForColumn(0) + 30, 900));
    }
    box.setCurrentIndex(std::max(0, box.findText(current)));
}

/// A saved run names its product only in its predictions.
std::string productOfDocument(const Document* document) {
    if (document == nullptr)
        return {};
    const std::shared_ptr<const RunResult>& run = document->runResult();
    const Prediction* prediction = run && !document->isEditable() ? run->chiefPrediction() : nullptr;
    return prediction != nullptr ? prediction->gpu : document->experiment().options.gpu;
}

QStringList labelled(const Side& side, const std::vector<std::string>& names) {
    QStringList labels;
    for (const std::string& name : names)
        labels << toQt(side.labels(name));
    return labels;
}

} // namespace

WorkbenchBar::WorkbenchBar(DeviceList& devices, QWidget* parent)
    : QToolBar(tr("Workbench"), parent), m_devices(devices),
      m_target(addChoice(tr("Target"), "target", tr("The GPU to compile for"))),
      m_device(addChoice(tr("Device"), "device", tr("Where kernels run"))),
      m_kernel(addChoice(tr("Kernel"), "kernel", tr("The kernel to show and to run"))),
      m_counterpart(addChoice(tr("against"), "counterpart", tr("The kernel of the baseline to compare with"))),
      m_launch(addAction(widgets::iconOf(widgets::Icon::Edit), QString(), this, &WorkbenchBar::launchWanted)) {
    setObjectName("workbenchBar");
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize(QSize(1, 1) * fontMetrics().height());
    m_launch->setObjectName("launchSummary");
    m_launch->setToolTip(tr("Edit the launch and its inputs (Ctrl+8)"));
    for (QComboBox* box : {m_kernel, m_counterpart}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(10);
        box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        box->setMaximumWidth(44 * fontMetrics().averageCharWidth());
    }
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_device->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_device->setMinimumContentsLength(8);
    showDevices();
    connect(&m_devices, &DeviceList::changed, this, &WorkbenchBar::showDevices);
    connect(m_device, &QComboBox::activated, this, &WorkbenchBar::chooseDevice);
    connect(m_target, &QComboBox::activated, this,
            [this](int index) { m_document->setTarget(m_document->targets().at(index).toStdString()); });
    connect(m_kernel, &QComboBox::activated, this, &WorkbenchBar::chooseKernel);
    connect(m_counterpart, &QComboBox::activated, this, [this](int index) {
        if (m_counterpart->currentText() == tr("Instantiate a template…"))
            askForTemplate(true);
        else
            m_document->choose(
                {index == 0 ? "" : m_counterpart->currentText().toStdString(), m_kernel->currentText().toStdString()});
    });
}

QComboBox* WorkbenchBar::addChoice(const QString& label, const char* name, const QString& help) {
    auto* caption = new QLabel(label);
    auto* box = new QComboBox;
    caption->setContentsMargins(8, 0, 4, 0);
    caption->setBuddy(box);
    box->setObjectName(name);
    box->setToolTip(help);
    addWidget(caption);
    addWidget(box);
    return box;
}

void WorkbenchBar::addWhileEnabled(QAction& action) {
    // An action of its own, since hiding the given one would take it out of its menu too.
    QAction* button = addAction(action.icon(), action.iconText(), &action, &QAction::trigger);
    const auto follow = [button, &action] {
        button->setEnabled(action.isEnabled());
        button->setVisible(action.isEnabled());
        button->setToolTip(action.toolTip());
    };
    follow();
    connect(&action, &QAction::changed, button, follow);
}

void WorkbenchBar::showFor(Document* document) {
    m_document = document;
    for (QAction* action : actions())
        if (action == m_launch || qobject_cast<QWidgetAction*>(action) != nullptr)
            action->setVisible(true);
    const bool editable = document != nullptr && document->isEditable();
    const SideBySide* view = document != nullptr ? document->view().get() : nullptr;
    const QString target = document != nullptr ? document->target() : toQt(defaultTargetName);
    const std::string product = productOfDocument(document);
    const auto titleOf = [&](const QString& name) { return toQt(withProductName(name.toStdString(), product)); };
    const auto titles = mapped<QString>(document != nullptr ? document->targets() : QStringList{target}, titleOf);
    offer(*m_target, {titles.begin(), titles.end()}, titleOf(target));
    showLaunch();

    const Side none;
    const Side& current = view != nullptr ? view->current : none;
    const std::string selected = view != nullptr && view->selected.after ? view->selected.after->name.name : "";
    m_kernelNames = current.kernels;
    if (std::ranges::count(current.calledFunctions, selected) > 0)
        m_kernelNames.push_back(selected);
    QStringList kernels = labelled(current, m_kernelNames);
    if (!current.calledFunctions.empty())
        kernels << tr("A called function…");
    if (editable)
        kernels << tr("Instantiate a template…");
    offer(*m_kernel, kernels, toQt(current.labels(selected)));
    const bool compared = view != nullptr && view->baseline;
    const Side& baseline = compared ? *view->baseline : none;
    const bool paired =
        compared && view->selected.before && (!document->choice().before.empty() || !view->counterpart().empty());
    QStringList counterparts = QStringList{tr("the same name")} + labelled(baseline, baseline.kernels);
    const std::optional<std::size_t> kept = editable ? document->baselineIndex() : std::nullopt;
    const bool hasSource = kept && document->versions().at(*kept).version.source;
    if (hasSource)
        counterparts << tr("Instantiate a template…");
    offer(*m_counterpart, counterparts, paired ? toQt(baseline.labels(view->selected.before->name.name)) : QString());
    m_target->setEnabled(m_target->count() > 1);
    m_device->setEnabled(editable);
    m_kernel->setEnabled(view != nullptr);
    m_counterpart->setEnabled(compared || hasSource);
}

/// The parameters say most about a launch in the least room.
void WorkbenchBar::showLaunch() {
    const std::optional<widgets::LaunchDraft> draft = m_document != nullptr ? m_document->draft() : std::nullopt;
    QStringList values;
    for (std::size_t i = 0; draft && i < draft->experiment.parameters.size(); ++i)
        values << toQt(draft->experiment.parameters[i].name + '=' + draft->experiment.parameters[i].text);
    const QString summary =
        fontMetrics().elidedText(values.join(u' '), Qt::ElideRight, 20 * fontMetrics().averageCharWidth());
    // A button takes an ampersand for the mark of a key.
    m_launch->setIconText(summary.isEmpty() ? tr("Launch") : widgets::plainTitle(summary));
    m_launch->setEnabled(draft.has_value());
}

void WorkbenchBar::showForStudy(bool canRun) {
    m_launch->setVisible(false);
    m_device->setEnabled(canRun);
    for (QAction* action : actions()) {
        const auto* label = qobject_cast<const QLabel*>(widgetForAction(action));
        if (const auto* choice =
                qobject_cast<const QComboBox*>(label != nullptr ? label->buddy() : widgetForAction(action)))
            action->setVisible(choice == m_device && canRun);
    }
}

void WorkbenchBar::showDevices() {
    const std::vector<NamedDevice> devices = m_devices.all();
    QStringList names;
    for (const NamedDevice& device : devices)
        names << device.name;
    offer(*m_device, names << tr("Remote devices…"), m_devices.chosen().name);
    for (std::size_t i = 0; i < devices.size(); ++i) {
        QStandardItem* item = qobject_cast<QStandardItemModel*>(m_device->model())->item(static_cast<int>(i));
        item->setEnabled(devices[i].problem.isEmpty());
        item->setToolTip(
            widgets::plainTooltip(devices[i].problem.isEmpty() ? devices[i].description : devices[i].problem));
    }
}

void WorkbenchBar::chooseDevice(int index) {
    if (index + 1 == m_device->count()) {
        showDevices();
        emit devicesRequested();
        return;
    }
    m_devices.choose(m_device->itemText(index));
    fitTargetToDevice();
}

bool WorkbenchBar::fitTargetToDevice() {
    const Target* target = m_document != nullptr && m_document->isEditable()
                               ? m_devices.targetInPlaceOf(m_document->experiment().options.target)
                               : nullptr;
    if (target != nullptr)
        m_document->setTarget(std::string(target->name));
    return target != nullptr;
}

void WorkbenchBar::chooseKernel(int index) {
    if (index < std::ssize(m_kernelNames))
        m_document->choose({m_document->choice().before, m_kernelNames[index]});
    else if (m_document->isEditable() && index + 1 == m_kernel->count())
        askForTemplate(false);
    else
        askForCalledFunction();
}

void WorkbenchBar::askForCalledFunction() {
    bool accepted = false;
    const QString name = QInputDialog::getItem(this, tr("Called function"), tr("Show the machine code and waits of:"),
                                               toQt(m_document->view()->current.calledFunctions), 0, false, &accepted);
    if (accepted)
        m_document->choose({"", name.toStdString()});
    showFor(m_document);
}

void WorkbenchBar::askForTemplate(bool inBaseline) {
    const std::string name = QInputDialog::getText(this, tr("Instantiate a template"),
                                                   tr("The kernel with its template arguments, such as gemm<32>:"))
                                 .trimmed()
                                 .toStdString();
    if (name.ends_with('>') && inBaseline) {
        m_document->instantiateInBaseline(name);
    } else if (name.ends_with('>')) {
        Experiment experiment = m_document->experiment();
        experiment.options.instantiate(name);
        m_document->setExperiment(experiment);
        m_document->choose({m_document->choice().before, name});
    }
    showFor(m_document);
}

} // namespace heddle::window

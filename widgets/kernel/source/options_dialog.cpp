#include "widgets/kernel/source/options_dialog.h"

#include "engine/target/product.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace heddle::widgets {
namespace {

QPlainTextEdit* listEditor(const char* name, const std::vector<std::string>& items, const QString& example) {
    auto* editor = new QPlainTextEdit(toQt(items).join(u'\n'));
    editor->setObjectName(name);
    editor->setFont(codeFont());
    editor->setPlaceholderText(example);
    editor->setTabChangesFocus(true);
    editor->setFixedHeight(5 * editor->fontMetrics().height());
    editor->setMinimumWidth(48 * editor->fontMetrics().averageCharWidth());
    return editor;
}

std::vector<std::string> itemsOf(const QPlainTextEdit& editor, const QString& flag = {}) {
    std::vector<std::string> items;
    for (const QString& line : editor.toPlainText().split(u'\n'))
        if (const QString item = line.trimmed(); !item.isEmpty())
            items.push_back(item.mid(item.startsWith(flag) ? flag.size() : 0).trimmed().toStdString());
    return items;
}

} // namespace

OptionsDialog::OptionsDialog(const CompileOptions& options, const QString& toolchain, QWidget* parent)
    : QDialog(parent), m_original(options),
      m_defines(listEditor("defines", options.defines, tr("One on each line, such as TILE=16"))),
      m_includeFolders(listEditor("includeFolders", options.includeFolders, tr("One on each line"))),
      m_instantiations(listEditor("instantiations", options.instantiations, tr("One on each line, such as gemm<64>"))),
      m_optimisation(new QComboBox), m_waveSize(new QComboBox), m_processorMode(new QComboBox), m_gpu(new QComboBox),
      m_fastMath(new QCheckBox(tr("&Fast math, which may change results"))), m_toolchain(new QLineEdit(toolchain)) {
    setWindowTitle(tr("Compile options"));
    m_optimisation->addItem(tr("The project's, or -O3"), QString());
    for (const char* level : {"0", "1", "2", "3", "s", "z"})
        m_optimisation->addItem(QStringLiteral("-O%1").arg(level), level);
    m_optimisation->setCurrentIndex(std::max(0, m_optimisation->findData(toQt(options.optimisation))));
    const Target* target = findTarget(options.target);
    m_waveSize->addItem(tr("The target's default"), 0U);
    for (const std::uint32_t lanes : {32U, 64U})
        if (target == nullptr || target->supportsWaveSize(lanes))
            m_waveSize->addItem(tr("%1 lanes").arg(lanes), lanes);
    m_waveSize->setCurrentIndex(std::max(0, m_waveSize->findData(options.waveSize.value_or(0))));
    m_processorMode->setObjectName("processorMode");
    m_processorMode->addItems({tr("The target's default"), tr("Compute unit (CU)")});
    if (target == nullptr || target->hasWorkgroupProcessors)
        m_processorMode->addItem(tr("Workgroup processor (WGP)"));
    m_processorMode->setCurrentIndex(static_cast<int>(options.processorMode) % m_processorMode->count());
    m_gpu->setObjectName("gpu");
    for (const Product& product : allProducts())
        if (product.target == options.target)
            m_gpu->addItem(toQt(product.title), m_gpu->count() == 0 ? QString() : toQt(product.name));
    m_gpu->setCurrentIndex(std::max(0, m_gpu->findData(toQt(options.gpu))));
    m_fastMath->setObjectName("fastMath");
    m_fastMath->setChecked(options.fastMath);
    m_toolchain->setPlaceholderText(tr("Automatic; or rocm, llvm, or a path"));

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Macros (-D)"), m_defines);
    form->addRow(tr("&Include folders (-I)"), m_includeFolders);
    form->addRow(tr("&Template kernels"), m_instantiations);
    form->addRow(tr("Optimi&sation"), m_optimisation);
    form->addRow(QString(), m_fastMath);
    form->addRow(tr("&GPU"), m_gpu);
    form->addRow(tr("&Wave size"), m_waveSize);
    form->addRow(tr("&Processor mode"), m_processorMode);
    form->addRow(tr("Toolchain, for &all files"), m_toolchain);
    form->addRow(okOrCancel(this));
}

CompileOptions OptionsDialog::options() const {
    const std::uint32_t lanes = m_waveSize->currentData().toUInt();
    CompileOptions chosen = m_original;
    chosen.defines = itemsOf(*m_defines, QStringLiteral("-D"));
    chosen.includeFolders = itemsOf(*m_includeFolders, QStringLiteral("-I"));
    chosen.optimisation = m_optimisation->currentData().toString().toStdString();
    chosen.waveSize = lanes == 0 ? std::nullopt : std::optional(lanes);
    chosen.processorMode = static_cast<ProcessorMode>(m_processorMode->currentIndex());
    chosen.instantiations = itemsOf(*m_instantiations);
    chosen.gpu = m_gpu->currentData().toString().toStdString();
    chosen.fastMath = m_fastMath->isChecked();
    return chosen;
}

QString OptionsDialog::toolchain() const {
    return m_toolchain->text().trimmed();
}

} // namespace heddle::widgets

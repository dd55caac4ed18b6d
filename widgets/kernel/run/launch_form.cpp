#include "widgets/kernel/run/launch_form.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/compile/names/kernel_labels.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QScrollArea>

namespace heddle::widgets {
namespace {

std::string listed(const std::vector<NamedText>& parameters) {
    const auto parts = mapped<std::string>(
        parameters, [](const NamedText& parameter) { return parameter.name + " = " + parameter.text; });
    return join(parts, ", ");
}

std::vector<NamedText> unlisted(const std::string& text) {
    std::vector<NamedText> parameters;
    for (const std::string_view part : splitOutsideBrackets(text, ','))
        if (NamedText parameter = splitNamed(part); !parameter.name.empty())
            parameters.push_back(std::move(parameter));
    return parameters;
}

/// The buffers and variables that have a field each.
std::vector<std::string> namedFields(const LaunchDraft& draft) {
    std::vector<std::string> names;
    std::ranges::transform(draft.experiment.buffers, std::back_inserter(names), &NamedText::name);
    std::ranges::transform(draft.variables, std::back_inserter(names), &DeviceVariable::symbol);
    return names;
}

} // namespace

LaunchForm::LaunchForm(QWidget* parent)
    : QWidget(parent), m_caption(plainLabel()), m_chain(new QComboBox), m_scroller(new QScrollArea) {
    auto* save = new QPushButton(tr("Save experiment"));
    m_chain->setAccessibleName(tr("Which launch of the chain to edit"));
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    QBoxLayout* heading = hbox({{m_caption, 1}, m_chain, save});
    vbox({heading, {m_scroller, 1}}, this, pageMargin);
    connect(save, &QPushButton::clicked, this, &LaunchForm::saveRequested);
    connect(m_chain, &QComboBox::activated, this,
            [this](int index) { emit launchChosen(static_cast<std::size_t>(index)); });
}

void LaunchForm::showDraft(const std::optional<LaunchDraft>& draft, const QString& whyNone) {
    setEnabled(draft.has_value());
    m_chain->setVisible(draft && !draft->isAlternative && draft->experiment.launches.size() > 1);
    if (!draft) {
        m_caption->setText(whyNone);
        m_scroller->setWidget(new QWidget);
        m_fields.clear();
        m_built = false;
        return;
    }
    const bool sameShape =
        m_built && draft->kernel.parameters == m_draft.kernel.parameters && namedFields(*draft) == namedFields(m_draft);
    m_draft = *draft;
    m_caption->setText((m_draft.isGuess ? tr("Heddle guessed this launch of %1. Check the sizes, then run it.")
                                        : tr("The launch of %1"))
                           .arg(toQt(labelOf(m_draft.kernel.name.name))));
    m_chain->clear();
    for (const Launch& launch : m_draft.experiment.launches)
        m_chain->addItem(tr("%1 of %2: %3")
                             .arg(m_chain->count() + 1)
                             .arg(m_draft.experiment.launches.size())
                             .arg(toQt(labelOf(launch.kernel))));
    m_chain->setCurrentIndex(static_cast<int>(m_draft.index));
    if (!sameShape)
        build();
    for (const Field& field : m_fields) {
        // What is being typed may not be in its final form yet.
        if (const QString text = toQt(field.read());
            text != field.editor->text() && (!field.editor->hasFocus() || !field.editor->isModified())) {
            field.editor->setText(text);
            field.editor->setCursorPosition(0);
        }
    }
}

void LaunchForm::build() {
    m_built = true;
    m_fields.clear();
    auto* content = new QWidget;
    m_rows = new QFormLayout(content);
    m_rows->setContentsMargins(0, 0, 4, 0);
    m_rows->setVerticalSpacing(3);
    addField(
        tr("Parameters"), "parameters", tr("Named values that every other field can use, such as N = 1024, TILE = 16"),
        [this] { return listed(m_draft.experiment.parameters); },
        [this](const std::string& text) { m_draft.experiment.parameters = unlisted(text); });
    for (const auto& [label, name, help, member] :
         {std::tuple(tr("Grid"), "grid", tr("Blocks in x, y and z, such as ceil_div(N, 256)"), &Launch::grid),
          std::tuple(tr("Block"), "block", tr("Threads in x, y and z, such as 32, 8"), &Launch::block),
          std::tuple(tr("Dynamic LDS"), "shared", tr("Bytes of extern __shared__ memory"), &Launch::shared)})
        if (member == &Launch::grid || !m_draft.kernel.triton) // Triton decides the other two.
            addField(
                label, name, help, [this, member] { return m_draft.launch().*member; },
                [this, member](const std::string& text) { m_draft.launch().*member = text; });

    addHeading(tr("Arguments"));
    for (std::size_t i = 0; i < m_draft.kernel.parameters.size(); ++i)
        addArgument(i);
    if (!m_draft.experiment.buffers.empty())
        addHeading(tr("Buffers"));
    for (const NamedText& buffer : m_draft.experiment.buffers)
        addNamed(&Experiment::buffers, buffer.name, toQt(buffer.name), "buffer ",
                 tr("TYPE[COUNT]:FILL. The fill is zero, iota, random, random(LOW,HIGH), a constant or @file.npy"));
    if (!m_draft.variables.empty())
        addHeading(tr("Device variables"));
    for (const DeviceVariable& variable : m_draft.variables)
        addNamed(&Experiment::constants, variable.shape.name, toQt(variable.shape.spelling + ' ' + variable.shape.name),
                 "variable ",
                 tr("Leave empty to keep the source's value, or give a value, values in braces, or TYPE[COUNT]:FILL"));
    addHeading(tr("Agreement with the baseline"));
    addTolerance(tr("Relative tolerance"), "rtol", &Tolerance::relative);
    addTolerance(tr("Absolute tolerance"), "atol", &Tolerance::absolute);
    if (QWidget* old = m_scroller->takeWidget())
        old->deleteLater();
    m_scroller->setWidget(content);
}

void LaunchForm::addArgument(std::size_t position) {
    const Parameter& parameter = m_draft.kernel.parameters[position];
    QString help = tr("A number or an expression");
    if (parameter.kind == Parameter::Kind::Pointer)
        help = tr("A buffer's name, NAME + ELEMENTS, null, or a new buffer such as f32[N]:random");
    else if (parameter.kind != Parameter::Kind::Scalar)
        help = tr("The struct's fields in braces, such as {x = 1, y = 2}");
    addField(
        toQt(parameter.spelling + ' ' + parameter.name), "argument " + toQt(parameter.name), help,
        [this, position] { return m_draft.launch().arguments.at(position).text; },
        [this, position](const std::string& text) { m_draft.launch().arguments.at(position).text = text; });
}

void LaunchForm::addNamed(std::vector<NamedText> Experiment::* list, const std::string& name, const QString& label,
                          const char* prefix, const QString& help) {
    const auto read = [this, list, name] {
        const NamedText* value = findNamed(m_draft.experiment.*list, name);
        return value != nullptr ? value->text : "";
    };
    const auto write = [this, list, name](const std::string& text) {
        setNamed(m_draft.experiment.*list, {name, text});
        // A variable with no value keeps the one that the source gives it.
        std::erase_if(m_draft.experiment.constants, [](const NamedText& each) { return each.text.empty(); });
    };
    addField(label, prefix + toQt(name), help, read, write);
}

void LaunchForm::addTolerance(const QString& label, const char* name, std::optional<double> Tolerance::* member) {
    const auto read = [this, member] {
        const std::optional<double>& value = m_draft.experiment.tolerance.*member;
        return value ? QString::number(*value).toStdString() : "";
    };
    QLineEdit* editor = addField(
        label, name, tr("Two elements agree if they differ by at most absolute + relative × |baseline|"), read,
        [this, member](const std::string& text) { m_draft.experiment.tolerance.*member = parseNumber<double>(text); });
    editor->setPlaceholderText(tr("the default for each type"));
    editor->setValidator(new QRegularExpressionValidator(QRegularExpression(R"((\d*\.?\d+([eE]-?\d+)?)?)"), editor));
}

QLineEdit* LaunchForm::addField(const QString& label, const QString& name, const QString& help,
                                std::function<std::string()> read, std::function<void(const std::string&)> write) {
    auto* editor = new QLineEdit;
    editor->setObjectName(name);
    editor->setAccessibleName(label);
    editor->setFont(codeFont());
    editor->setToolTip(plainTooltip(help));
    editor->setPlaceholderText(help);
    QLabel* caption = plainLabel(fontMetrics().elidedText(label, Qt::ElideLeft, 30 * fontMetrics().averageCharWidth()));
    caption->setWordWrap(false);
    m_rows->addRow(caption, editor);
    m_fields.push_back({editor, std::move(read)});
    connect(editor, &QLineEdit::textEdited, this, [this, write = std::move(write)](const QString& text) {
        write(text.trimmed().toStdString());
        emit edited(Experiment(m_draft.experiment));
    });
    return editor;
}

void LaunchForm::addHeading(const QString& text) {
    QLabel* heading = plainLabel(text);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setContentsMargins(0, 6, 0, 0);
    m_rows->addRow(heading);
}

} // namespace heddle::widgets

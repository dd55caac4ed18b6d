#include "widgets/common/welcome_page.h"

#include "widgets/common/layouts.h"
#include "widgets/common/table.h"
#include "widgets/common/text.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace heddle::widgets {
namespace {

QLabel* heading(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    label->setContentsMargins(0, 12, 0, 0);
    return label;
}

/// A click or Enter opens a row. Moving through the rows by keyboard does not.
void makeLauncher(Table& table, const std::function<void(int)>& open) {
    table.horizontalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 12);
    table.setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&Table::clicked, &Table::activated})
        QObject::connect(&table, signal, [open](const QModelIndex& index) { open(index.row()); });
}

} // namespace

WelcomePage::WelcomePage(const std::vector<Example>& examples, QWidget* parent)
    : QWidget(parent), m_recent(new Table(tr("Recent files"))) {
    auto* exampleTable = new Table(tr("Examples"));
    exampleTable->setObjectName("examples");
    makeLauncher(*exampleTable,
                 [this, examples](int row) { emit exampleChosen(examples.at(static_cast<std::size_t>(row)).name); });
    makeLauncher(*m_recent, [this](int row) {
        if (row < m_recentPaths.size())
            emit fileChosen(m_recentPaths[row]);
    });
    std::vector<std::vector<Cell>> rows;
    rows.reserve(examples.size());
    for (const Example& example : examples)
        rows.push_back({{.text = example.title, .ink = Tone::Accent, .bold = true}, {example.description}});
    exampleTable->showRows({{tr("Example")}, {tr("What it shows")}}, std::move(rows), {1});
    exampleTable->fitHeight(static_cast<int>(examples.size()));

    auto* open = new QPushButton(tr("Open a file…"));
    auto* create = new QPushButton(tr("New kernel"));
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    connect(create, &QPushButton::clicked, this, &WelcomePage::newRequested);
    QBoxLayout* buttons = hbox({open, create, spacer()});

    QBoxLayout* column =
        vbox({heading(tr("Heddle"), 2),
              plainLabel(tr("Edit a HIP kernel and see what changed: registers, occupancy, waits, machine code "
                            "and output. No GPU is needed.")),
              plainLabel(tr("Binaries, ONNX models, GPU traces, event logs and sparse matrices open too.")), buttons,
              heading(tr("Examples"), 1.2), exampleTable, heading(tr("Recent files"), 1.2), m_recent, spacer()});
    hbox({spacer(1), {column, 6}, spacer(1)}, this);
}

void WelcomePage::showRecentFiles(const QStringList& paths) {
    m_recentPaths = paths;
    std::vector<std::vector<Cell>> rows;
    for (const QString& path : paths)
        rows.push_back({{QFileInfo(path).fileName(), Tone::Accent}, {QFileInfo(path).path(), Tone::Muted}});
    if (rows.empty())
        rows.push_back({{tr("None yet"), Tone::Muted}, {}});
    m_recent->showRows({{tr("File")}, {tr("Folder")}}, std::move(rows), {1});
    m_recent->fitHeight(6);
}

} // namespace heddle::widgets

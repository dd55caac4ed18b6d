#include "widgets/common/welcome_page.h"

#include "widgets/common/layouts.h"
#include "widgets/common/table.h"
#include "widgets/common/text.h"
#include "widgets/common/tone_label.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace heddle::widgets {
namespace {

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
    : QScrollArea(parent), m_recent(new Table(tr("Recent files"))) {
    auto* exampleTable = new Table(tr("Examples"));
    exampleTable->setObjectName("examples");
    makeLauncher(*exampleTable,
                 [this, examples](int row) { emit exampleChosen(examples.at(static_cast<std::size_t>(row)).name); });
    makeLauncher(*m_recent, [this](int row) {
        if (row < m_recentPaths.size())
            emit fileChosen(m_recentPaths[row]);
    });
    const auto cellAt = [examples](int row, int column) {
        const Example& example = examples.at(static_cast<std::size_t>(row));
        return column == 0 ? Cell{.text = example.title, .ink = Tone::Accent, .bold = true, .icon = example.icon}
                           : Cell{example.description};
    };
    exampleTable->showCells({{tr("Example")}, {tr("What it shows")}}, static_cast<int>(examples.size()), cellAt, {1});
    exampleTable->fitHeight(static_cast<int>(examples.size()));

    auto* open = new QPushButton(tr("Open a file…"));
    auto* create = new QPushButton(tr("New kernel"));
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    connect(create, &QPushButton::clicked, this, &WelcomePage::newRequested);
    QBoxLayout* buttons = hbox({open, create, spacer()});

    QBoxLayout* column = vbox(
        {new ToneLabel(tr("Heddle"), Tone::Plain, scaledFont(2, true)),
         plainLabel(tr("Edit a HIP or CUDA kernel, and see at once whether it is still right, whether it is better, "
                       "and why. No GPU is needed.")),
         plainLabel(tr("You can also open binaries, ONNX models, GPU traces, event logs and sparse matrices.")),
         buttons, headingLabel(tr("Examples")), exampleTable, headingLabel(tr("Recent files")), m_recent, spacer(1)},
        nullptr, {.spacing = 8});
    setWidget(hbox({spacer(1), {column, 14}, spacer(1)}, new QWidget, {.margin = 16})->parentWidget());
    setWidgetResizable(true);
    setFrameShape(NoFrame);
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

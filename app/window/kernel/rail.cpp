#include "app/window/kernel/rail.h"

#include "engine/base/quantities.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/rail_view.h"
#include "widgets/common/text.h"
#include "widgets/common/tone_label.h"
#include "widgets/kernel/compare/vocabulary.h"
#include "widgets/kernel/source/source_editor.h"

#include <QDateTime>
#include <QInputDialog>
#include <QMenu>

namespace heddle::window {

using namespace widgets;

namespace {

const Verdict* verdictOn(const Verdicts& verdicts, const std::string& kernel) {
    const auto found = verdicts.find(kernel);
    return found == verdicts.end() ? nullptr : &found->second;
}

} // namespace

Rail::Rail(QWidget* parent)
    : QWidget(parent), m_kernels(new RailView(tr("Kernels"), "kernelRail")),
      m_versions(new RailView(tr("Versions"), "versions")) {
    setObjectName("rail");
    const auto heading = [](const QString& title) {
        auto* label = new ToneLabel(title, Tone::Muted, scaledFont(0.95, true));
        label->setContentsMargins(10, 8, 4, 3);
        return label;
    };
    m_kernels->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);

    m_versions->setMinimumHeight(7 * fontMetrics().height());
    vbox({heading(tr("Kernels")), m_kernels, heading(tr("Versions")), {m_versions, 1}}, this, noGaps);
    connect(m_kernels, &RailView::rowChosen, this, [this](int row) {
        m_pane->document().choose({m_pane->document().choice().before, m_entries.at(row)->name.name});
    });
    connect(m_versions, &RailView::rowChosen, this, [this](int row) {
        if (const std::optional<std::size_t> index = versionAt(row))
            m_pane->document().setBaseline(*index);
        else
            showVersions(m_pane->document());
    });
    m_versions->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_versions, &QWidget::customContextMenuRequested, this, &Rail::offerMenu);
}

void Rail::showFor(SourcePane& pane) {
    m_pane = &pane;
    const Document& document = pane.document();
    if (const auto& view = document.view(); view && view->selected.after)
        m_cost = mostTellingCost(document.verdict(), document.versions(), view->selected.after->name.name);
    showKernels(document);
    showVersions(document);
}

RailRow Rail::rowOf(const QString& title, const Entry* entry, const Verdict* verdict, const Message& cost) {
    RailRow row{title};
    QStringList figures;
    if (verdict != nullptr) {
        std::tie(row.icon, row.tone) = Vocabulary::markOf(verdict->correctness);
        const auto count = std::ranges::find(verdict->costs, cost, &CostChange::name);
        if (!verdict->allowsBetter())
            figures << engineText(verdict->outputs);
        else if (count != verdict->costs.end())
            figures << tr("%1 %2").arg(toQt((count->isApproximate ? "≈" : "") + formatCount(count->after)),
                                       engineText(count->unit));
        row.tooltip = verdict->allowsBetter() ? engineText(verdict->outputs) : engineText(verdict->detail);
    }
    if (const Figure spills = entry != nullptr ? entry->metrics[Metric::Spills] : Figure(); spills > 0U)
        figures << tr("%1 spills").arg(figureText(spills));
    if (const Figure registers = entry != nullptr ? entry->metrics[Metric::VectorRegisters] : Figure())
        figures << tr("%1 VGPRs").arg(figureText(registers));
    row.figures = figures;
    return row;
}

void Rail::showKernels(const Document& document) {
    if (std::exchange(m_view, document.view()) != document.view()) {
        m_entries.clear();
        for (std::size_t i = 0; m_view && i < m_view->kernels.size(); ++i)
            if (const std::optional<Entry>& entry = m_view->kernels[i].after)
                m_entries.push_back(&*entry);
    }
    const auto selected = std::ranges::find_if(m_entries, [this](const Entry* each) {
        return m_view->selected.after && each->name == m_view->selected.after->name;
    });
    m_kernels->showRows(
        static_cast<int>(m_entries.size()),
        [this, verdicts = document.verdicts(), cost = m_cost](int row) {
            const Entry& entry = *m_entries.at(row);
            return rowOf(toQt(m_view->current.labels(entry.name.name)), &entry, verdictOn(verdicts, entry.name.name),
                         cost);
        },
        selected == m_entries.end() ? -1 : static_cast<int>(selected - m_entries.begin()));
}

void Rail::showVersions(const Document& document) {
    const std::string kernel = m_view && m_view->selected.after ? m_view->selected.after->name.name : "";
    const auto rowFor = [&](const QString& title, const Version& version, const std::string& name,
                            const Verdicts& verdicts) {
        const Entry* found = nullptr;
        for (std::size_t i = 0; version.report && found == nullptr && i < version.report->entries.size(); ++i)
            found = version.report->entries[i].name.name == name ? &version.report->entries[i] : nullptr;
        return rowOf(title, found, verdictOn(verdicts, name), m_cost);
    };
    std::vector rows{rowFor(tr("Current"), document.current(), kernel, document.verdicts())};
    int marked = -1;
    for (std::size_t index = document.versions().size(); index-- > 0;) {
        const KeptVersion& kept = document.versions()[index];
        const bool isBaseline = document.baselineIndex() == index;
        const std::string other = isBaseline && m_view ? m_view->counterpart() : "";
        RailRow row = rowFor(toQt(kept.label), kept.version, other.empty() ? kernel : other, kept.verdicts);
        if (kept.version.name.empty())
            row.title += QDateTime::fromSecsSinceEpoch(std::chrono::system_clock::to_time_t(kept.kept))
                             .toString(QStringLiteral(" HH:mm"));
        row.isFlagged = isBaseline;
        row.tooltip =
            (row.tooltip + u'\n' +
             (isBaseline ? tr("%1 is the baseline.") : tr("Click to make %1 the baseline.")).arg(toQt(kept.label)))
                .trimmed();
        marked = isBaseline ? static_cast<int>(rows.size()) : marked;
        rows.push_back(std::move(row));
    }
    m_versions->showRows(static_cast<int>(rows.size()), [rows](int row) { return rows.at(row); }, marked);
}

std::optional<std::size_t> Rail::versionAt(int row) const {
    return row > 0 ? std::optional(m_pane->document().versions().size() - row) : std::nullopt;
}

void Rail::offerMenu(const QPoint& place) {
    const std::optional<std::size_t> found = versionAt(m_versions->indexAt(place).row());
    if (!found)
        return;
    const std::size_t index = *found;
    Document& document = m_pane->document();
    const std::optional<SourceFile> source = document.versions().at(index).version.source;
    QMenu menu;
    menu.addAction(tr("Make it the &baseline"), [&] { document.setBaseline(index); });
    menu.addAction(tr("&Restore its text"),
                   [&] { m_pane->editor().replaceAll(toQt(source.value_or(SourceFile()).text)); })
        ->setEnabled(source && document.isEditable());
    menu.addAction(tr("Re&name…"), [&] { rename(index); });
    menu.addAction(tr("Re&move"), [&] { document.removeVersion(index); });
    menu.exec(m_versions->viewport()->mapToGlobal(place));
}

void Rail::rename(std::size_t index) {
    const QString label = QInputDialog::getText(this, tr("Rename version"), tr("Name"), QLineEdit::Normal,
                                                toQt(m_pane->document().versions().at(index).label));
    if (!label.isEmpty())
        m_pane->document().renameVersion(index, label);
}

} // namespace heddle::window

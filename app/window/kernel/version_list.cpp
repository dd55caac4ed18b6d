#include "app/window/kernel/version_list.h"

#include "widgets/common/text.h"
#include "widgets/kernel/source/source_editor.h"

#include <QContextMenuEvent>
#include <QDateTime>
#include <QInputDialog>
#include <QMenu>

namespace heddle::window {

using widgets::figureText;

VersionList::VersionList(QWidget* parent) : QListWidget(parent) {
    setObjectName("versions");
    setAccessibleName(tr("Versions"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSpacing(2);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(this, signal, this, [this](const QListWidgetItem* item) {
            if (const auto index = versionOf(item))
                m_pane->document().setBaseline(*index);
        });
}

std::optional<std::size_t> VersionList::versionOf(const QListWidgetItem* item) {
    const QVariant index = item != nullptr ? item->data(Qt::UserRole) : QVariant();
    return index.isValid() ? std::optional<std::size_t>(index.toUInt()) : std::nullopt;
}

void VersionList::showFor(SourcePane* pane) {
    m_pane = pane;
    if (pane == nullptr) {
        clear();
        return;
    }
    const Document& document = pane->document();
    const auto& view = document.view();
    const auto figuresOf = [&](const Version& version) {
        if (version.report && view)
            for (const Entry& entry : version.report->entries)
                if (view->selected.after && entry.name.name == view->selected.after->name.name)
                    return u'\n' + tr("    %1 VGPRs, %2 spills")
                                       .arg(figureText(entry.metrics[Metric::VectorRegisters]),
                                            figureText(entry.metrics[Metric::Spills]));
        return QString();
    };
    // Items are reused, because a click on one ends in a call of this function.
    const auto total = static_cast<int>(document.versions().size()) + 1;
    while (count() > total)
        delete takeItem(count() - 1);
    while (count() < total)
        addItem(QString());
    item(0)->setText(tr("● Current") + figuresOf(document.current()));
    item(0)->setFlags(Qt::ItemIsEnabled);
    for (int row = 1; row < total; ++row) {
        const auto index = static_cast<std::size_t>(total - 1 - row);
        const KeptVersion& kept = document.versions()[index];
        const bool isBaseline = document.baselineIndex() == index;
        const QString time = kept.version.name.empty()
                                 ? QDateTime::fromSecsSinceEpoch(std::chrono::system_clock::to_time_t(kept.kept))
                                       .toString(QStringLiteral(" HH:mm"))
                                 : QString();
        item(row)->setText((isBaseline ? QStringLiteral("⚑ ") : QStringLiteral("○ ")) + widgets::toQt(kept.label) +
                           time + figuresOf(kept.version));
        item(row)->setData(Qt::UserRole, static_cast<uint>(index));
        item(row)->setToolTip(
            widgets::plainTooltip((isBaseline ? tr("%1 is the baseline.") : tr("Click to make %1 the baseline."))
                                      .arg(widgets::toQt(kept.label))));
        item(row)->setSelected(isBaseline);
    }
}

void VersionList::contextMenuEvent(QContextMenuEvent* event) {
    const auto found = versionOf(itemAt(event->pos()));
    if (!found)
        return;
    const std::size_t index = *found;
    Document& document = m_pane->document();
    const std::optional<SourceFile> source = document.versions().at(index).version.source;
    QMenu menu;
    menu.addAction(tr("Make it the &baseline"), [&] { document.setBaseline(index); });
    menu.addAction(tr("&Restore its text"),
                   [&] { m_pane->editor().replaceAll(widgets::toQt(source.value_or(SourceFile()).text)); })
        ->setEnabled(source && document.isEditable());
    menu.addAction(tr("Re&name…"), [&] { rename(index); });
    menu.addAction(tr("Re&move"), [&] { document.removeVersion(index); });
    menu.exec(event->globalPos());
}

void VersionList::rename(std::size_t index) {
    const QString label = QInputDialog::getText(this, tr("Rename version"), tr("Name"), QLineEdit::Normal,
                                                widgets::toQt(m_pane->document().versions().at(index).label));
    if (!label.isEmpty())
        m_pane->document().renameVersion(index, label);
}

} // namespace heddle::window

#include "widgets/kernel/guidance/guidance_page.h"

#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/guidance/json_tree.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace heddle::widgets {
namespace {

QString figureChangeText(const FigureChange& change) {
    return GuidancePage::tr("%1: %2 → %3")
        .arg(engineText(change.name), figureText(change.before),
             (change.estimated && change.after ? QStringLiteral("≈") : QString()) + figureText(change.after));
}

} // namespace

GuidancePage::GuidancePage(QWidget* parent)
    : QWidget(parent), m_summary(plainLabel()), m_list(new Table(tr("Suggestions"))), m_detail(plainLabel()),
      m_try(new QPushButton(tr("Try"))), m_apply(new QPushButton(tr("Apply"))), m_buttons(new QWidget),
      m_tree(new JsonTree) {
    m_summary->setObjectName("guidanceSummary");
    m_list->setObjectName("suggestions");
    m_detail->setObjectName("suggestionDetail");
    m_tree->setObjectName("evidence");
    m_tree->setAccessibleName(tr("Evidence"));
    m_tree->setMinimumHeight(8 * fontMetrics().height());
    m_try->setToolTip(tr("Make the edit on a copy, run both versions and compare them (F9)"));
    m_apply->setToolTip(
        tr("Put the edit that was tried into the editor. The file changes only when you save (Ctrl+F9)"));
    auto* previous = new QPushButton(tr("Previous"));
    auto* next = new QPushButton(tr("Next"));
    previous->setToolTip(tr("Shift+F8"));
    next->setToolTip(tr("F8"));
    hbox({m_try, m_apply, spacer(), previous, next}, m_buttons, noMargin);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(6, 6, 6, 6);
    for (QWidget* part : std::initializer_list<QWidget*>{m_list, m_buttons, m_detail, m_summary})
        column->addWidget(part);
    column->addWidget(m_tree, 1);
    column->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    vbox({scroll}, this, noMargin);

    connect(m_list, &Table::rowChosen, this, [this](int row) {
        m_selected = static_cast<std::size_t>(row);
        showDetail();
        lightEvidence();
        if (const Suggestion* suggestion = selected())
            emit linesChosen(suggestion->file, suggestion->lines);
    });
    connect(m_try, &QPushButton::clicked, this, &GuidancePage::trySelected);
    connect(m_apply, &QPushButton::clicked, this, &GuidancePage::applySelected);
    connect(previous, &QPushButton::clicked, this, [this] { step(-1); });
    connect(next, &QPushButton::clicked, this, [this] { step(1); });
    showState({});
}

QString GuidancePage::wordFor(TrialOutcome verdict) {
    const std::array words{tr("Better"), tr("Worse"), tr("Mixed"), tr("Same"), tr("Wrong"), tr("Failed")};
    return words.at(static_cast<std::size_t>(verdict));
}

Tone GuidancePage::toneOf(TrialOutcome verdict) {
    constexpr std::array tones{Tone::Better, Tone::Worse, Tone::Caution, Tone::Plain, Tone::Worse, Tone::Worse};
    return tones.at(static_cast<std::size_t>(verdict));
}

QString GuidancePage::describe(const Trial& trial) {
    const std::array bases{tr("%1, by the device's timing."), tr("%1, by the executor's counts (not timed)."),
                           tr("%1, by the report alone (not timed).")};
    QStringList parts{
        (trial.basis ? bases.at(static_cast<std::size_t>(*trial.basis)) : tr("%1.")).arg(wordFor(trial.verdict))};
    parts << engineText(trial.reasons);
    return parts.join(u' ');
}

const Suggestion* GuidancePage::selected() const {
    return m_state.advice && m_selected < m_state.advice->suggestions.size() ? &m_state.advice->suggestions[m_selected]
                                                                             : nullptr;
}

void GuidancePage::step(int by) {
    const auto count = static_cast<int>(m_state.advice ? m_state.advice->suggestions.size() : 0);
    if (count == 0)
        return;
    // The first step only lights the one that is shown already.
    const int row = m_list->currentIndex().isValid() ? (static_cast<int>(m_selected) + by + count) % count
                                                     : static_cast<int>(m_selected);
    m_list->markRow(row);
    emit m_list->rowChosen(row);
}

void GuidancePage::want(const std::string& function, const std::string& title, bool tries) {
    m_wanted = {function, title, tries};
    selectWanted();
}

void GuidancePage::selectWanted() {
    if (!m_wanted || !m_state.advice || m_state.isOutdated)
        return;
    const Wanted wanted = *m_wanted;
    const std::vector<Suggestion>& all = m_state.advice->suggestions;
    const auto row =
        static_cast<int>(std::ranges::find_if(all,
                                              [&](const Suggestion& each) {
                                                  return each.function == wanted.function && each.title == wanted.title;
                                              }) -
                         all.begin());
    if (row == std::ssize(all))
        return;
    m_wanted.reset();
    m_list->markRow(row);
    emit m_list->rowChosen(row);
    if (wanted.tries)
        trySelected();
}

void GuidancePage::trySelected() {
    if (m_try->isEnabled())
        emit tryWanted(m_selected);
}

void GuidancePage::applySelected() {
    if (m_apply->isEnabled())
        emit applyWanted(m_selected);
}

void GuidancePage::showState(GuidanceState state) {
    const GuidanceState earlier = std::exchange(m_state, std::move(state));
    if (m_wanted)
        QMetaObject::invokeMethod(this, &GuidancePage::selectWanted, Qt::QueuedConnection);
    const bool sameSuggestions = earlier.evidence == m_state.evidence;
    m_selected = sameSuggestions ? m_selected : 0;
    if (earlier.advice != m_state.advice || !m_state.advice) {
        const bool hadSelection = sameSuggestions && m_list->currentIndex().isValid();
        showList();
        if (const QSignalBlocker quiet(m_list); hadSelection)
            m_list->markRow(static_cast<int>(m_selected));
    }
    showDetail();
    if (!sameSuggestions) {
        m_tree->showDocument(m_state.evidence);
        lightEvidence();
    }

    QStringList lines;
    if (!m_state.failure.isEmpty())
        lines << m_state.failure;
    else if (!m_state.advice)
        lines << tr("Suggestions appear once a kernel has compiled.");
    else if (m_state.advice->suggestions.empty())
        lines << tr("No suggestions: no rule finds anything to change in this kernel.");
    for (const Withheld& each : m_state.advice ? m_state.advice->withheld : std::vector<Withheld>())
        lines << tr("Not suggested: %1").arg(engineText(each.reason));
    m_summary->setText(lines.join(QStringLiteral("\n\n")));
    m_summary->setVisible(!lines.isEmpty());
}

void GuidancePage::showList() {
    const std::array efforts{tr("low"), tr("medium"), tr("high")};
    std::vector<std::vector<Cell>> rows;
    for (const Suggestion& each : m_state.advice ? m_state.advice->suggestions : std::vector<Suggestion>()) {
        const QString gain = each.gain.after ? figureChangeText(each.gain) : dash();
        rows.push_back(
            {{engineText(each.title)},
             {gain},
             {efforts.at(static_cast<std::size_t>(each.effort))},
             each.trial ? Cell{wordFor(each.trial->verdict), toneOf(each.trial->verdict)} : Cell{dash(), Tone::Muted}});
    }
    for (QWidget* part : std::initializer_list<QWidget*>{m_list, m_buttons, m_detail, m_tree})
        part->setVisible(!rows.empty());
    m_list->showRows({{tr("Suggestion")}, {tr("Expected")}, {tr("Effort")}, {tr("Tried")}}, std::move(rows), {0, 1});
    m_list->fitHeight(5);
}

void GuidancePage::showDetail() {
    const Suggestion* suggestion = selected();
    m_try->setEnabled(suggestion != nullptr && suggestion->remedy && !m_state.isOutdated && !m_state.trying);
    m_apply->setEnabled(suggestion != nullptr && suggestion->canApply() && !m_state.isOutdated);
    if (suggestion == nullptr)
        return;
    QStringList lines{engineText(suggestion->action)};
    if (m_state.trying == m_selected) {
        lines << tr("Trying it…");
    } else if (const std::optional<Trial>& trial = suggestion->trial) {
        QStringList figures{describe(*trial)};
        for (const FigureChange& figure : trial->figures)
            if (figure.before != figure.after)
                figures << figureChangeText(figure);
        lines << figures.join(u'\n');
    } else if (!suggestion->remedy) {
        lines << tr("This is a change to make by hand, so there is nothing to try.");
    }
    m_detail->setText(lines.join(QStringLiteral("\n\n")));
}

void GuidancePage::lightEvidence() {
    std::vector<std::string> pointers;
    if (const Suggestion* suggestion = selected())
        for (const auto& item : suggestion->evidence.items())
            pointers.push_back(item.key());
    m_tree->light(pointers);
}

} // namespace heddle::widgets

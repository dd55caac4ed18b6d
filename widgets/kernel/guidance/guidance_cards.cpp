#include "widgets/kernel/guidance/guidance_cards.h"

#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/tone_label.h"

#include <QPushButton>
#include <QToolButton>

namespace heddle::widgets {
namespace {

/// Saved advice on a library may have hundreds, and a card takes a millisecond or two to make.
constexpr std::size_t cardsAtATime = 8;

} // namespace

GuidanceCards::GuidanceCards(QWidget* parent)
    : QWidget(parent), m_heading(headingLabel()), m_column(vbox({}, nullptr, {.spacing = 8})),
      m_more(new QPushButton(tr("Show more"))), m_tryAll(new QPushButton), m_summary(new ToneLabel({}, Tone::Muted)),
      m_disclosure(new QToolButton), m_withheld(new ToneLabel({}, Tone::Muted)) {
    setObjectName("suggestions");
    m_summary->setObjectName("guidanceSummary");
    m_withheld->setObjectName("withheld");
    m_disclosure->setArrowType(Qt::RightArrow);
    m_disclosure->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_disclosure->setAutoRaise(true);
    m_tryAll->setObjectName("tryAll");
    m_tryAll->setToolTip(
        tr("Try every suggested edit, keep the edit that gains most, and repeat with the edited code"));
    connect(m_tryAll, &QPushButton::clicked, this, [this] { emit tryWanted(allSuggestions); });
    vbox({hbox({{m_heading, 1}, m_tryAll}),
          m_column,
          {m_more, 0, Qt::AlignLeft},
          m_summary,
          {m_disclosure, 0, Qt::AlignLeft},
          m_withheld},
         this, {.margin = 0, .spacing = 6});
    connect(m_more, &QPushButton::clicked, this, [this] {
        addCardsUpTo(m_cards.size() + cardsAtATime);
        showCards();
    });
    connect(m_disclosure, &QToolButton::clicked, this, [this] {
        m_disclosure->setArrowType(m_withheld->isHidden() ? Qt::DownArrow : Qt::RightArrow);
        showRemarks();
    });
    showState({}, true);
}

std::span<const Suggestion> GuidanceCards::suggestions() const {
    return m_state.advice ? std::span(m_state.advice->suggestions) : std::span<const Suggestion>();
}

void GuidanceCards::showState(GuidanceState state, bool allowsBetter) {
    const GuidanceState earlier = std::exchange(m_state, std::move(state));
    m_allowsBetter = allowsBetter;
    if (m_wanted)
        QMetaObject::invokeMethod(this, &GuidanceCards::selectWanted, Qt::QueuedConnection);
    if (earlier.illustrations != m_state.illustrations) {
        m_selected.reset();
        m_cards.clear();
        empty(*m_column);
        addCardsUpTo(cardsAtATime);
    }
    showCards();
    showRemarks();
}

void GuidanceCards::addCardsUpTo(std::size_t count) {
    for (std::size_t index = m_cards.size(); index < std::min(count, suggestions().size()); ++index) {
        SuggestionCard* card =
            m_cards.emplace_back(new SuggestionCard(suggestions()[index], m_state.illustrations->at(index)));
        m_column->addWidget(card);
        connect(card, &SuggestionCard::chosen, this, [this, index] { select(index); });
        connect(card, &SuggestionCard::tryWanted, this, [this, index] {
            select(index);
            trySelected();
        });
        connect(card, &SuggestionCard::applyWanted, this, [this, index] { emit applyWanted(index); });
    }
}

void GuidanceCards::showCards() {
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        const auto lines = m_state.editedLines.find(index);
        m_cards[index]->setVisible(suggestions()[index].isShown());
        m_cards[index]->showState(suggestions()[index],
                                  {m_selected == index, canAct(), m_allowsBetter,
                                   m_state.trying == index ? tr("Trying it… %1").arg(m_state.progress) : QString(),
                                   lines != m_state.editedLines.end() ? lines->second : std::vector<std::string>()});
    }
    m_more->setVisible(std::ranges::any_of(suggestions().subspan(m_cards.size()), &Suggestion::isShown));
    m_tryAll->setText(m_state.trying == allSuggestions ? tr("Trying all…") : tr("Try all"));
    m_tryAll->setEnabled(canAct());
    m_tryAll->setVisible(std::ranges::any_of(
        suggestions(), [](const Suggestion& each) { return each.isShown() && each.remedy && each.predictedGain; }));
}

void GuidanceCards::showRemarks() {
    m_heading->say(m_state.advice || !m_state.failure.isEmpty() ? tr("What to try next") : QString());
    const bool hasNone = m_state.advice && !firstShown(0, 1);
    m_summary->say(hasNone ? tr("No suggestions: no rule finds anything to change in this kernel.") : m_state.failure);
    if (m_state.advice && m_state.advice->allEdits && !m_state.advice->allEdits->basis)
        m_summary->say(engineText(m_state.advice->allEdits->reasons).join(u' '));
    QStringList reasons;
    for (const Suggestion& each : suggestions())
        if (!each.isShown())
            reasons << tr("“%1”, since %2.").arg(engineText(each.title), engineText(each.whyDropped));
    for (std::size_t i = 0; m_state.advice && i < m_state.advice->withheld.size(); ++i)
        reasons << engineText(m_state.advice->withheld[i].reason);
    m_disclosure->setText(tr("Not suggested (%1)").arg(reasons.size()));
    m_disclosure->setVisible(!reasons.isEmpty());
    m_withheld->setText(reasons.join(QStringLiteral("\n\n")));
    m_withheld->setVisible(!reasons.isEmpty() && m_disclosure->arrowType() == Qt::DownArrow);
}

void GuidanceCards::select(std::size_t index) {
    m_selected = index;
    addCardsUpTo(index + 1);
    showCards();
    // A copy, since the receiver may bring another file to the front.
    const Suggestion suggestion = suggestions()[index];
    emit cardSelected(m_cards[index]);
    emit linesChosen(suggestion.file, suggestion.lines);
}

std::optional<std::size_t> GuidanceCards::firstShown(std::ptrdiff_t start, int by) const {
    const auto count = std::ssize(suggestions());
    for (std::ptrdiff_t turn = 0; turn < count; ++turn)
        if (const auto index = static_cast<std::size_t>((start + (turn * by) + (2 * count)) % count);
            suggestions()[index].isShown())
            return index;
    return std::nullopt;
}

void GuidanceCards::step(int by) {
    if (const auto next = m_selected ? firstShown(static_cast<std::ptrdiff_t>(*m_selected) + by, by) : firstShown(0, 1))
        select(*next);
}

void GuidanceCards::want(const std::string& function, const std::string& title, bool tries) {
    m_wanted = {function, title, tries};
    selectWanted();
}

void GuidanceCards::selectWanted() {
    if (!m_wanted || m_state.isOutdated)
        return;
    const Wanted wanted = *m_wanted;
    const std::span<const Suggestion> all = suggestions();
    const auto found = std::ranges::find_if(
        all, [&](const Suggestion& each) { return each.function == wanted.function && each.title == wanted.title; });
    if (found == all.end())
        return;
    m_wanted.reset();
    select(static_cast<std::size_t>(found - all.begin()));
    if (wanted.tries)
        trySelected();
}

void GuidanceCards::trySelected() {
    if (const std::size_t index = m_selected.value_or(firstShown(0, 1).value_or(allSuggestions));
        canAct() && index < suggestions().size() && suggestions()[index].remedy)
        emit tryWanted(index);
}

void GuidanceCards::applySelected() {
    if (const std::size_t index = m_selected.value_or(firstShown(0, 1).value_or(allSuggestions));
        canAct() && index < suggestions().size() && suggestions()[index].canApply())
        emit applyWanted(index);
}

} // namespace heddle::widgets

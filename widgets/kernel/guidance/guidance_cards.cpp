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
      m_more(new QPushButton(tr("Show more"))), m_summary(new ToneLabel({}, Tone::Muted)),
      m_disclosure(new QToolButton), m_withheld(new ToneLabel({}, Tone::Muted)) {
    setObjectName("suggestions");
    m_summary->setObjectName("guidanceSummary");
    m_withheld->setObjectName("withheld");
    m_disclosure->setArrowType(Qt::RightArrow);
    m_disclosure->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_disclosure->setAutoRaise(true);
    vbox({m_heading, m_column, {m_more, 0, Qt::AlignLeft}, m_summary, {m_disclosure, 0, Qt::AlignLeft}, m_withheld},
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
        m_cards[index]->showState(suggestions()[index],
                                  {m_selected == index, canAct(), m_allowsBetter,
                                   m_state.trying == index ? tr("Trying it… %1").arg(m_state.progress) : QString(),
                                   lines != m_state.editedLines.end() ? lines->second : std::vector<std::string>()});
    }
    m_more->setVisible(m_cards.size() < suggestions().size());
}

void GuidanceCards::showRemarks() {
    m_heading->say(m_state.advice || !m_state.failure.isEmpty() ? tr("What to try next") : QString());
    const bool hasNone = m_state.advice && suggestions().empty();
    m_summary->say(hasNone ? tr("No suggestions: no rule finds anything to change in this kernel.") : m_state.failure);
    QStringList reasons;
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

void GuidanceCards::step(int by) {
    if (const auto count = std::ssize(suggestions()); count > 0)
        select(m_selected ? static_cast<std::size_t>((static_cast<int>(*m_selected) + by + count) % count) : 0);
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
    if (const std::size_t index = m_selected.value_or(0);
        canAct() && index < suggestions().size() && suggestions()[index].remedy)
        emit tryWanted(index);
}

void GuidanceCards::applySelected() {
    if (const std::size_t index = m_selected.value_or(0);
        canAct() && index < suggestions().size() && suggestions()[index].canApply())
        emit applyWanted(index);
}

} // namespace heddle::widgets

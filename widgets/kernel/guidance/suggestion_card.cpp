#include "widgets/kernel/guidance/suggestion_card.h"

#include "widgets/common/engine_text.h"
#include "widgets/common/icons.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/common/tone_label.h"
#include "widgets/kernel/compare/wait_picture.h"
#include "widgets/kernel/guidance/json_tree.h"
#include "widgets/kernel/memory/lane_picture.h"
#include "widgets/kernel/memory/sector_picture.h"

#include <QPainter>
#include <QPushButton>
#include <QTextBoundaryFinder>
#include <QToolButton>

namespace heddle::widgets {
namespace {

qsizetype endOfTwoSentences(const QString& text) {
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, text);
    sentences.toNextBoundary();
    const qsizetype end = sentences.toNextBoundary();
    return end < 0 ? text.size() : end;
}

QLayout* captioned(const QString& caption, Tone tone, const AccessProfile& access, std::uint32_t waveSize) {
    auto* picture = new LanePicture;
    picture->showAccess(&access, waveSize);
    picture->setFixedHeight(picture->minimumHeight());
    return vbox({new ToneLabel(caption, tone), picture}, nullptr, {.spacing = 0});
}

} // namespace

SuggestionCard::SuggestionCard(const Suggestion& suggestion, const Illustration& illustration)
    : m_gain(new ToneLabel({}, Tone::Accent)), m_edit(new QWidget), m_trial(new ToneLabel),
      m_try(new QPushButton(iconOf(Icon::Run, Tone::Accent), tr("Try"))), m_apply(new QPushButton(tr("Apply"))),
      m_disclosure(new QToolButton), m_details(new QWidget) {
    setObjectName("suggestion");
    setAccessibleName(engineText(suggestion.title));
    m_trial->setObjectName("trial");
    m_try->setToolTip(tr("Make the edit on a copy, run both versions and compare them (F9)"));
    m_apply->setToolTip(
        tr("Put the edit that was tried into the editor. The file changes only when you save (Ctrl+F9)"));
    m_disclosure->setText(tr("Details"));
    m_disclosure->setArrowType(Qt::RightArrow);
    m_disclosure->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_disclosure->setAutoRaise(true);

    const QString action = engineText(suggestion.action);
    const qsizetype cut = endOfTwoSentences(action);
    const std::array efforts{tr("The effort is low."), tr("The effort is medium."), tr("The effort is high.")};
    vbox({new ToneLabel(action.mid(cut).trimmed()),
          new ToneLabel(efforts.at(static_cast<std::size_t>(suggestion.effort)))},
         m_details, noMargin);
    m_details->hide();
    vbox({}, m_edit, noGaps);
    m_edit->hide();
    auto* title = new ToneLabel(accessibleName(), Tone::Plain, scaledFont(1.1, true));
    auto* reason = new ToneLabel(action.left(cut).trimmed());
    // A click on the text chooses the card.
    for (QLabel* label : {title, m_gain, reason})
        label->setTextInteractionFlags(Qt::NoTextInteraction);
    QBoxLayout* heading = hbox(
        {{vbox({title, m_gain}, nullptr, {.spacing = 1}), 1}, {m_apply, 0, Qt::AlignTop}, {m_try, 0, Qt::AlignTop}});
    QBoxLayout* column =
        vbox({heading, m_trial, reason, m_edit, {m_disclosure, 0, Qt::AlignLeft}, m_details}, this, {.spacing = 6});
    column->setContentsMargins(12, 9, 12, 4);
    if (QWidget* picture = pictureOf(illustration))
        column->insertWidget(column->indexOf(m_edit), picture);

    connect(m_try, &QPushButton::clicked, this, &SuggestionCard::tryWanted);
    connect(m_apply, &QPushButton::clicked, this, &SuggestionCard::applyWanted);
    connect(m_disclosure, &QToolButton::clicked, this,
            [this, evidence = suggestion.evidence] { toggleDetails(evidence); });
}

QWidget* SuggestionCard::pictureOf(const Illustration& illustration) {
    if (illustration.wait) {
        auto* picture = new WaitPicture;
        picture->showChain(*illustration.wait);
        return picture;
    }
    const std::optional<AccessProfile>& access = illustration.access;
    if (!access || !access->example)
        return nullptr;
    if (access->space == MemorySpace::Global) {
        auto* picture = new SectorPicture;
        picture->showAccess(*access);
        picture->setToolTip(picture->caption());
        return picture;
    }
    const auto passes = [](const AccessProfile& each) { return each.example.value_or(ExampleRequest()).cost; };
    QBoxLayout* pair = hbox({{captioned(tr("Passes for one request now: %1").arg(passes(*access)), Tone::Muted, *access,
                                        illustration.waveSize),
                              1}},
                            new QWidget, noMargin);
    if (const std::optional<AccessProfile>& remedied = illustration.remedied)
        pair->addLayout(
            captioned(tr("After the edit: %1").arg(passes(*remedied)), Tone::Muted, *remedied, illustration.waveSize),
            1);
    return pair->parentWidget();
}

QString SuggestionCard::gainOf(const FigureChange& change) {
    return tr("%1 %2 → %3")
        .arg(engineText(change.name), briefText(change.before),
             (change.estimated && change.after ? QStringLiteral("≈") : QString()) + briefText(change.after));
}

Tone SuggestionCard::toneOf(TrialOutcome verdict, bool allowsBetter) {
    constexpr std::array tones{Tone::Better, Tone::Worse, Tone::Caution, Tone::Plain, Tone::Worse, Tone::Worse};
    return verdict == TrialOutcome::Better && !allowsBetter ? Tone::Caution
                                                            : tones.at(static_cast<std::size_t>(verdict));
}

QString SuggestionCard::describe(const Trial& trial, bool allowsBetter) {
    const std::array words{allowsBetter ? tr("Better") : tr("Cheaper (outputs still wrong or in doubt)"),
                           tr("Worse"),
                           tr("Mixed"),
                           tr("Same"),
                           tr("Wrong"),
                           tr("Failed")};
    const std::array bases{tr("%1, by the device's timing."), tr("%1, by the executor's counts (not timed)."),
                           tr("%1, by the compiler's report alone (not timed).")};
    const QString basis = trial.basis ? bases.at(static_cast<std::size_t>(*trial.basis)) : tr("%1.");
    QStringList parts{(trial.predictedNs ? tr("%1, by the predicted time.") : basis)
                          .arg(words.at(static_cast<std::size_t>(trial.verdict)))};
    parts << engineText(trial.reasons);
    return parts.join(u' ');
}

void SuggestionCard::showState(const Suggestion& suggestion, const CardState& state) {
    m_isSelected = state.isSelected;
    QStringList gains;
    if (suggestion.predictedGain >= 0.005)
        gains << engineText(suggestion.describeGain());
    if (suggestion.gain.after)
        gains << gainOf(suggestion.gain);
    m_gain->say(gains.isEmpty() ? QString() : tr("Expected: %1").arg(gains.join(QStringLiteral("; "))));
    m_try->setVisible(suggestion.remedy.has_value());
    m_try->setEnabled(state.canAct);
    m_apply->setVisible(suggestion.canApply());
    m_apply->setEnabled(state.canAct);
    if (!state.activity.isEmpty() || !suggestion.trial) {
        m_trial->say(state.activity, Tone::Muted);
    } else {
        QStringList lines{describe(*suggestion.trial, state.allowsBetter)};
        for (const FigureChange& figure : suggestion.trial->figures)
            if (figure.before != figure.after)
                lines << gainOf(figure);
        m_trial->say(lines.join(u'\n'), toneOf(suggestion.trial->verdict, state.allowsBetter));
    }
    if (std::exchange(m_editedLines, state.editedLines) != state.editedLines)
        showEdit(state.editedLines);
    update();
}

void SuggestionCard::showEdit(const std::vector<std::string>& lines) {
    constexpr std::size_t mostShown = 8;
    empty(*m_edit->layout());
    for (const std::string& line : std::span(lines).first(std::min(lines.size(), mostShown))) {
        const bool isAdded = line.starts_with('+');
        m_edit->layout()->addWidget(
            new ToneLabel((isAdded ? QStringLiteral("+ ") : QStringLiteral("− ")) + toQt(line).mid(1),
                          isAdded ? Tone::Accent : Tone::Muted, codeFont()));
    }
    if (lines.size() > mostShown)
        m_edit->layout()->addWidget(new ToneLabel(
            tr("After Try, the Code page shows the other %1 lines.").arg(lines.size() - mostShown), Tone::Muted));
    m_edit->setVisible(!lines.empty());
}

void SuggestionCard::toggleDetails(const Json& evidence) {
    if (m_details->findChild<JsonTree*>() == nullptr) {
        auto* tree = new JsonTree(std::make_shared<const Json>(evidence));
        tree->setObjectName("evidence");
        tree->setAccessibleName(tr("Evidence"));
        tree->setFixedHeight(10 * fontMetrics().height());
        m_details->layout()->addWidget(tree);
    }
    m_details->setVisible(m_details->isHidden());
    m_disclosure->setArrowType(m_details->isHidden() ? Qt::RightArrow : Qt::DownArrow);
}

void SuggestionCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_isSelected ? QPen(inkOf(Tone::Accent), 1.5) : QPen(washOf(Tone::Muted), 2));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
}

void SuggestionCard::mousePressEvent(QMouseEvent* /*event*/) {
    emit chosen();
}

} // namespace heddle::widgets

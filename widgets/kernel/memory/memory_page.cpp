#include "widgets/kernel/memory/memory_page.h"

#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/memory/lane_picture.h"
#include "widgets/kernel/memory/profile_tables.h"
#include "widgets/kernel/memory/sector_picture.h"
#include "widgets/kernel/run/launch_choice.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>

namespace heddle::widgets {

MemoryPage::MemoryPage(QWidget* parent)
    : QWidget(parent), m_notice(new Banner), m_body(new QWidget), m_totals(new Table(tr("Memory totals"))),
      m_listing(new QComboBox), m_launch(new QComboBox), m_side(new QComboBox),
      m_table(new Table(tr("Memory profile"))), m_detail(new QWidget), m_caption(plainLabel()),
      m_picture(new LanePicture), m_sectors(new SectorPicture) {
    m_notice->setObjectName("memoryNotice");
    m_totals->setObjectName("memoryTotals");
    m_table->setObjectName("memoryRows");
    m_caption->setObjectName("laneCaption");
    m_listing->setObjectName("memoryListing");
    m_listing->setAccessibleName(tr("What the table lists"));
    m_listing->addItems({tr("By access"), tr("By line"), tr("By array"), tr("Measured counters")});
    m_launch->setAccessibleName(tr("Launch"));
    m_side->setObjectName("memorySide");
    m_side->setAccessibleName(tr("Version that is listed"));
    m_side->addItems({tr("current"), tr("baseline")});

    QBoxLayout* choices = hbox({m_listing, m_launch, spacer(), m_side});
    vbox({m_caption, {m_picture, 1}, m_sectors, spacer()}, m_detail, {.margin = 0, .spacing = 3});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(m_detail);
    splitter->setSizes({1000, 1100});
    vbox({m_totals, choices, {splitter, 1}}, m_body, {.margin = 0, .spacing = 4});
    vbox({m_notice, {m_body, 1}, spacer()}, this, pageMargin);

    connect(m_launch, &QComboBox::activated, this, &MemoryPage::showLaunch);
    connect(m_listing, &QComboBox::activated, this, &MemoryPage::showListing);
    connect(m_side, &QComboBox::activated, this, &MemoryPage::showListing);
    connect(m_table, &Table::rowChosen, this, [this](int row) {
        showRow(row);
        if (row < std::ssize(m_lines))
            emit lineChosen(showsBaseline() || m_outdated ? 0 : m_lines[static_cast<std::size_t>(row)]);
    });
    showLaunch();
}

const LaunchResult* MemoryPage::launch() const {
    return chosenLaunch(*m_launch, m_result.get(), false);
}

const MemoryProfile* MemoryPage::profile(bool ofBaseline) const {
    const LaunchResult* chosen = chosenLaunch(*m_launch, m_result.get(), ofBaseline);
    return chosen != nullptr && chosen->memory ? &*chosen->memory : nullptr;
}

ComparedProfiles MemoryPage::profiles() const {
    return {profile(true), *profile(false), findTarget(m_result->origin.target), m_allowsBetter};
}

bool MemoryPage::showsBaseline() const {
    return m_side->currentIndex() == 1 && profile(true) != nullptr;
}

void MemoryPage::showRun(std::shared_ptr<const RunResult> result, bool outdated, bool allowsBetter) {
    if (result == m_result && outdated == m_outdated && allowsBetter == m_allowsBetter)
        return;
    m_allowsBetter = allowsBetter;
    m_result = std::move(result);
    m_outdated = outdated;
    offerLaunches(*m_launch, m_result.get());
    showLaunch();
}

void MemoryPage::showCounters() {
    m_listing->setCurrentIndex(static_cast<int>(Listing::Counters));
    showListing();
}

void MemoryPage::showLaunch() {
    const MemoryProfile* current = profile(false);
    m_body->setVisible(current != nullptr);
    if (current == nullptr) {
        m_groups.clear();
        m_lines.clear();
        m_notice->say(Tone::Plain,
                      m_result ? tr("This run has no memory profile. The Output page says why.")
                               : tr("Bank conflicts, sectors and arithmetic appear here once the kernel has run."));
        return;
    }
    QStringList notices;
    if (m_outdated)
        notices << tr("These figures are from before your last change.");
    if (current->sampled())
        notices << tr("The counts are scaled up from a sample of %1 of the %2 workgroups.")
                       .arg(figureText(current->profiledWorkgroups), figureText(current->workgroups));
    m_notice->say(Tone::Plain, notices.join(u' '));
    ProfileTables::showTotals(*m_totals, profiles());
    showListing();
}

void MemoryPage::showListing() {
    const auto listing = static_cast<Listing>(m_listing->currentIndex());
    const MemoryProfile* shown = profile(showsBaseline());
    if (shown == nullptr)
        return;
    m_groups = listing == Listing::Accesses ? groupAccesses(*shown) : std::vector<AccessGroup>();
    m_lines.clear();
    m_side->setVisible(profile(true) != nullptr && listing <= Listing::Lines);
    m_detail->setVisible(!m_groups.empty());
    switch (listing) {
    case Listing::Accesses:
        ProfileTables::showAccesses(*m_table, m_groups);
        for (const AccessGroup& group : m_groups)
            m_lines.push_back(group.access.instruction.line);
        m_table->markRow(0);
        showRow(0);
        break;
    case Listing::Lines: m_lines = ProfileTables::showLines(*m_table, *shown); break;
    case Listing::Arrays: ProfileTables::showArrays(*m_table, profiles()); break;
    case Listing::Counters: ProfileTables::showCounters(*m_table, launch()->counters); break;
    }
}

void MemoryPage::showRow(int row) {
    if (row >= std::ssize(m_groups))
        return;
    const AccessProfile& access = m_groups[static_cast<std::size_t>(row)].access;
    m_picture->showAccess(&access, profile(showsBaseline())->waveSize);
    m_sectors->showAccess(access);
    const bool hasSectors = access.space == MemorySpace::Global && access.example;
    m_picture->setVisible(!hasSectors);
    m_sectors->setVisible(hasSectors);
    const QString caption = hasSectors ? m_sectors->caption() : m_picture->caption();
    m_caption->setText(
        access.instruction.basis == Basis::Estimate ? caption + u' ' + ProfileTables::reliabilityOf(access) : caption);
}

std::string MemoryPage::sourceFile() const {
    return launch() != nullptr ? launch()->sourceFile : "";
}

void MemoryPage::selectLine(std::uint32_t line) {
    const auto found = std::ranges::find(m_lines, line);
    if (found == m_lines.end() || showsBaseline() || m_outdated)
        return;
    const auto row = static_cast<int>(found - m_lines.begin());
    m_table->markRow(row);
    m_table->centreOn(row);
    showRow(row);
}

} // namespace heddle::widgets

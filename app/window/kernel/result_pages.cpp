#include "app/window/kernel/result_pages.h"

#include "widgets/kernel/code/flow_page.h"
#include "widgets/kernel/code/registers_page.h"
#include "widgets/kernel/code/ttgir_page.h"
#include "widgets/kernel/compare/expansions_page.h"
#include "widgets/kernel/compare/kernels_page.h"
#include "widgets/kernel/compare/resources_page.h"
#include "widgets/kernel/compare/side_by_side_page.h"
#include "widgets/kernel/compare/targets_page.h"
#include "widgets/kernel/compare/waits_page.h"
#include "widgets/kernel/memory/memory_page.h"
#include "widgets/kernel/run/launch_form.h"
#include "widgets/kernel/run/output_page.h"
#include "widgets/kernel/run/variants_page.h"
#include "widgets/kernel/summary/summary_page.h"
#include "widgets/kernel/timing/timing_page.h"
#include "widgets/kernel/tune/tune_page.h"

namespace heddle::window {

using namespace widgets;

namespace {

/// The side-by-side view has two numbers and two keys: one with its machine code, and one for the source alone.
constexpr std::size_t numberOfMachineCode = 2;
constexpr std::size_t numberOfSourceAlone = 5;

} // namespace

ResultPages::ResultPages()
    : summary(new SummaryPage), memory(new MemoryPage), sideBySide(new SideBySidePage), waits(new WaitsPage),
      resources(new ResourcesPage), registers(new RegistersPage), flow(new FlowPage), expansions(new ExpansionsPage),
      targets(new TargetsPage), kernels(new KernelsPage), launch(new LaunchForm), output(new OutputPage),
      timing(new TimingPage), variants(new VariantsPage), tune(new TunePage), ttgir(new TtgirPage),
      m_code(new PageStack(nullptr, Rank::Parts)), m_experiment(new PageStack(nullptr, Rank::Parts)),
      m_sections{{resources, tr("Resources"), tr("Ctrl+1")},
                 {waits, tr("Waits"), tr("Ctrl+2")},
                 {sideBySide, tr("Side by side"), tr("Ctrl+3")},
                 {registers, tr("Registers"), tr("Alt+1")},
                 {flow, tr("Flow"), tr("Alt+2")},
                 {sideBySide, tr("Source alone, side by side"), tr("Ctrl+4")},
                 {kernels, tr("Kernels"), tr("Ctrl+5")},
                 {targets, tr("Targets"), tr("Alt+3")},
                 {summary, tr("Summary"), tr("Ctrl+0")},
                 {expansions, tr("Expansions"), tr("Alt+4")},
                 {memory, tr("Memory"), tr("Ctrl+6")},
                 {timing, tr("Timing"), tr("Ctrl+7")},
                 {launch, tr("Launch"), tr("Ctrl+8")},
                 {output, tr("Output"), tr("Ctrl+9")},
                 {tune, tr("Tune"), tr("Alt+5")},
                 {variants, tr("Variants"), tr("Alt+6")},
                 {ttgir, tr("TTGIR"), tr("Alt+7")}} {
    setObjectName("resultPages");
    const auto of = [this](const QWidget* widget) { return *std::ranges::find(m_sections, widget, &Page::widget); };
    m_code->addPages({of(sideBySide), of(ttgir), of(waits), of(resources), of(registers), of(flow), of(expansions),
                      of(targets), of(kernels)});
    m_experiment->addPages({of(launch), of(output), of(timing), of(variants), of(tune)});
    addPages({of(summary), of(memory), {m_code, tr("Code")}, {m_experiment, tr("Experiment")}});
    for (const PageStack* parts : {m_code, m_experiment})
        connect(parts, &PageStack::turned, this, &PageStack::turned);
}

QWidget* ResultPages::section() const {
    const auto* parts = qobject_cast<const PageStack*>(currentPage());
    return parts != nullptr ? parts->currentPage() : currentPage();
}

void ResultPages::turnToSection(QWidget* wanted) {
    for (PageStack* parts : {m_code, m_experiment}) {
        if (parts->isAncestorOf(wanted)) {
            parts->turnTo(wanted);
            turnTo(parts);
            return;
        }
    }
    turnTo(wanted);
}

std::size_t ResultPages::sectionNumber() const {
    if (section() == sideBySide && !sideBySide->showsMachineCode())
        return numberOfSourceAlone;
    return std::ranges::find(m_sections, section(), &Page::widget) - m_sections.begin();
}

void ResultPages::turnToNumber(std::size_t number) {
    if (number == numberOfMachineCode || number == numberOfSourceAlone)
        sideBySide->showMachineCode(number == numberOfMachineCode);
    if (number < m_sections.size())
        turnToSection(m_sections[number].widget);
}

void ResultPages::offerOnly(const QSet<const QWidget*>& applicable) {
    setApplies(memory, applicable.contains(memory));
    for (PageStack* parts : {m_code, m_experiment}) {
        for (const Page& part : parts->pages())
            parts->setApplies(part.widget, applicable.contains(part.widget));
        setApplies(parts,
                   std::ranges::any_of(parts->pages(), [&](const Page& part) { return parts->applies(part.widget); }));
        if (currentPage() != parts)
            parts->leaveInapplicable();
    }
}

void ResultPages::leaveUnoffered() {
    for (PageStack* stack : {m_code, m_experiment, static_cast<PageStack*>(this)})
        stack->leaveInapplicable();
}

} // namespace heddle::window

#pragma once

#include "widgets/common/page_stack.h"

namespace heddle::widgets {
class ExpansionsPage;
class FlowPage;
class KernelsPage;
class LaunchForm;
class MemoryPage;
class OutputPage;
class RegistersPage;
class ResourcesPage;
class SideBySidePage;
class SummaryPage;
class TargetsPage;
class TimingPage;
class TtgirPage;
class TunePage;
class VariantsPage;
class WaitsPage;
} // namespace heddle::widgets

namespace heddle::window {

/// The four pages of a kernel, and the parts of two of them. A *section* is a page without parts, or a part.
class ResultPages : public widgets::PageStack {
    Q_OBJECT

public:
    ResultPages();

    /// In the order in which workspaces number them, so new ones go at the end.
    const std::vector<Page>& sections() const { return m_sections; }

    std::size_t sectionNumber() const;
    void turnToNumber(std::size_t number);

    QWidget* section() const;
    void turnToSection(QWidget* wanted);
    /// Only these keep their buttons. A page has one while any of its parts does.
    void offerOnly(const QSet<const QWidget*>& applicable);
    /// Turns away from a section that is not offered.
    void leaveUnoffered();

    widgets::SummaryPage* const summary;
    widgets::MemoryPage* const memory;
    widgets::SideBySidePage* const sideBySide;
    widgets::WaitsPage* const waits;
    widgets::ResourcesPage* const resources;
    widgets::RegistersPage* const registers;
    widgets::FlowPage* const flow;
    widgets::ExpansionsPage* const expansions;
    widgets::TargetsPage* const targets;
    widgets::KernelsPage* const kernels;
    widgets::LaunchForm* const launch;
    widgets::OutputPage* const output;
    widgets::TimingPage* const timing;
    widgets::VariantsPage* const variants;
    widgets::TunePage* const tune;
    widgets::TtgirPage* const ttgir;

private:
    PageStack* m_code;
    PageStack* m_experiment;
    std::vector<Page> m_sections;
};

} // namespace heddle::window

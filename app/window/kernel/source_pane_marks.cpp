// What a source's editor shows beside its lines: problems, waits, costs and suggestions.

#include "app/window/kernel/source_pane.h"
#include "engine/base/mapped.h"
#include "widgets/common/engine_text.h"
#include "widgets/kernel/memory/profile_tables.h"
#include "widgets/kernel/source/source_editor.h"
#include <ranges>

namespace heddle::window {
namespace {

std::vector<widgets::Heat> heatOf(const RunResult& run, const std::string& header) {
    std::map<std::uint32_t, widgets::Heat> heat;
    for (const auto& [line, each] : heatByLine(run, header))
        heat[line] = {line, each.share, each.wasteShare, widgets::ProfileTables::describe(each.totals),
                      each.totalShare};
    if (const std::map<std::uint32_t, double> shares = timeSharesByLine(run, header); !shares.empty()) {
        const double most = std::ranges::max(shares | std::views::values);
        for (auto& [line, each] : heat)
            each.share = each.totalShare = 0;
        for (const auto& [line, share] : shares)
            heat[line] = {line, share / most, heat[line].wasteShare, heat[line].description, share, true};
    }
    return mapped<widgets::Heat>(heat, [](const auto& each) { return each.second; });
}

} // namespace

void SourcePane::decorate() {
    showRemarks();
    offerNextStep();
    std::vector<std::uint32_t> lines;
    if (const auto& view = m_document.view();
        view && view->listingAfter() != nullptr && !m_document.isStale() && shows(view->listingAfter()->sourceFile))
        for (const Wait& wait : view->listingAfter()->waits)
            lines.push_back(wait.line);
    m_editor->showWaitLines(lines);
    const auto run = m_document.currentRun();
    m_editor->showHeat(run ? heatOf(*run, m_includer != nullptr ? path().native() : "") : std::vector<widgets::Heat>());
    showFirstKernel();
    emit stateChanged();
}

/// A kernel often stands below pages of includes and host code. The editor goes there unless the user has moved.
void SourcePane::showFirstKernel() {
    const std::shared_ptr<const SideBySide>& view = m_document.view();
    if (!view || std::exchange(m_hasShownKernel, true) || m_includer != nullptr || !view->current.text.file.empty())
        return;
    constexpr std::uint32_t linesAtTheTop = 20;
    if (m_editor->SendScintilla(QsciScintilla::SCI_GETCURRENTPOS) == 0 && m_editor->firstVisibleLine() == 0 &&
        view->current.text.firstLine > linesAtTheTop)
        m_editor->scrollToTop(view->current.text.firstLine);
}

void SourcePane::showRemarks() {
    // Notes stay while the user types, so that the text does not jump.
    if (const widgets::GuidanceState state = guide().state(); m_document.isStale() || !state.advice)
        m_notes.clear();
    else if (!state.isOutdated)
        m_notes = notesOn(*state.advice);
    std::vector<widgets::Problem> problems = m_document.problems();
    if (m_includer != nullptr)
        for (widgets::Problem& problem : problems)
            problem.line = shows(problem.header) ? problem.headerLine : 0;
    m_editor->showRemarks(problems, m_notes);
}

std::vector<widgets::LineNote> SourcePane::notesOn(const Advice& advice) const {
    constexpr double leastShareToNote = 0.05;
    std::map<std::uint32_t, QStringList> notes;
    if (advice.run)
        for (const auto& [line, each] : heatByLine(*advice.run, m_includer != nullptr ? path().native() : ""))
            if (const QString waste = widgets::ProfileTables::describeWaste(each.totals);
                !waste.isEmpty() && each.totalShare >= leastShareToNote)
                notes[line] << waste;
    for (const Suggestion& suggestion : advice.suggestions)
        if (suggestion.isShown() && shows(suggestion.file) && !suggestion.lines.empty())
            notes[suggestion.lines.back()] << tr("Suggestion: %1").arg(widgets::engineText(suggestion.title));
    return mapped<widgets::LineNote>(
        notes, [](const auto& note) { return widgets::LineNote{note.first, note.second.join(u'\n')}; });
}

} // namespace heddle::window

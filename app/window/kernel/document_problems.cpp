// What is wrong with a document: the compiler's messages, and what its runs found.

#include "app/window/kernel/document.h"
#include "engine/base/mapped.h"
#include "engine/compile/toolchain/bundle.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"
#include "widgets/kernel/run/output_page.h"

namespace heddle::window {
namespace {

using widgets::toQt;
using Severity = Diagnostic::Severity;

/// Empty if it is in the source, or in a header of the system's or of Heddle's.
Path ownHeaderOf(const Diagnostic& diagnostic) {
    const Path file = Path(diagnostic.file).lexically_normal();
    const bool foreign = isSystemSource(file) || file.native().starts_with("/opt/");
    return file.is_absolute() && !foreign ? file : Path();
}

QString placeText(const std::string& file, std::uint32_t line) {
    return toQt(Path(file).filename().native()) + (line == 0 ? QString() : QStringLiteral(":%1").arg(line));
}

} // namespace

std::vector<Path> Document::headers() const {
    auto headers = mapped<Path>(m_current.headers, [](const auto& header) { return header.first.lexically_normal(); });
    for (const Diagnostic& diagnostic : m_diagnostics)
        if (const Path header = ownHeaderOf(diagnostic); !header.empty() && std::ranges::count(headers, header) == 0)
            headers.push_back(header);
    return headers;
}

std::vector<widgets::Problem> Document::problems() const {
    std::vector<widgets::Problem> list;
    for (const Diagnostic& each : isEditable() || !m_current.report ? m_diagnostics : m_current.report->diagnostics) {
        const bool inSource = !m_source || each.file == m_source->name();
        list.push_back({each.severity, widgets::engineText(each.message), placeText(each.file, each.line),
                        each.sourceLine, inSource ? each.column : 0, isEditable() ? ownHeaderOf(each) : Path(),
                        each.line});
    }
    if (isStale() && m_diagnostics.empty() && !needsConsent() && !needsRunOfScript())
        list.push_back({Severity::Error, m_failures.compile, tr("compiler")});
    if (!m_failures.baseline.isEmpty())
        list.push_back({Severity::Error, m_failures.baseline.section(u'\n', 0, 0), tr("baseline")});
    if (!m_failures.executor.isEmpty())
        list.push_back({Severity::Warning, m_failures.executor, tr("executor")});
    for (const QString& failure : widgets::engineText(m_compared.failures))
        list.push_back({Severity::Warning, failure, tr("comparison")});
    // They stay until the next check has ended, so that the list does not come and go with each key.
    if (latestRun() && !isStale() && (currentRun() || isChecking()))
        addProblemsOfRun(list);
    return list;
}

void Document::addProblemsOfRun(std::vector<widgets::Problem>& list) const {
    const RunResult& run = *latestRun();
    const bool isOfGlance = latestRun() != m_run.result;
    // Nobody asked for a glance, so what it cannot run is no problem of the user's. The verdict says so.
    if (isOfGlance && m_verdict.correctness == Correctness::Unchecked)
        return;
    const Severity weight = m_verdict.correctness == Correctness::Doubtful ? Severity::Warning : Severity::Error;
    for (const Fault& fault : run.faults) {
        const auto add = [&](Severity severity, const QString& message, std::uint32_t line) {
            list.push_back({severity, message, placeText(fault.file.empty() ? run.origin.source : fault.file, line),
                            fault.file.empty() ? line : 0, 0, fault.file, line});
        };
        const QString words = widgets::OutputPage::describe(fault);
        add(weight, weight == Severity::Warning ? tr("With the guessed launch: %1").arg(words) : words, fault.line);
        if (fault.otherLine != 0 && fault.otherLine != fault.line)
            add(Severity::Note,
                fault.kind.ends_with("_race") ? tr("The other access in this race")
                                              : tr("The array that was read is declared here"),
                fault.otherLine);
    }
    if (run.faults.empty() && !m_verdict.allowsBetter())
        list.push_back({weight,
                        tr("%1: %2").arg(widgets::engineText(m_verdict.outputs), widgets::engineText(m_verdict.detail)),
                        tr("outputs")});
}

} // namespace heddle::window

// The Overview of the open files, and the way back from it to each of them.

#include "app/window/open_files.h"
#include "engine/guidance/adviser.h"
#include "widgets/common/text.h"

namespace heddle::window {
namespace {

Advice adviceOnAll(Version version, const std::stop_token& stop) {
    try {
        return adviseOn(version, "", workgroupsForAdvice, stop);
    } catch (const Error&) {
        // Its own pane says why the launch cannot run.
        version.experiment.launches.clear();
        return adviseOn(version, "", 0, stop);
    }
}

/// The window's own advice is on the selected kernel, with its launch and its trials. That on the others is added.
InputMaker makerOf(SourcePane& pane) {
    const Document& document = pane.document();
    const widgets::GuidanceState guidance = pane.guide().state();
    analysis::Input known{pane.name().toStdString(), pane.path(), guidance.isOutdated ? nullptr : guidance.advice,
                          document.isRunOutdated() ? nullptr : document.runResult()};
    if (pane.guide().isOfSavedAdvice() || !document.current().report)
        return [input = known](const std::stop_token&) { return input; };
    const Version version = document.current();
    const std::string selected = document.view() ? document.view()->selected.function : "";
    return [known, version, selected](const std::stop_token& stop) {
        Advice all = adviceOnAll(version, stop);
        if (known.advice) {
            std::erase_if(all.suggestions, [&](const Suggestion& each) {
                return each.function == selected ||
                       std::ranges::count(known.advice->suggestions, each.function, &Suggestion::function) > 0;
            });
            all.suggestions.insert(all.suggestions.begin(), known.advice->suggestions.begin(),
                                   known.advice->suggestions.end());
        }
        return analysis::Input{known.name, known.path, std::make_shared<const Advice>(std::move(all)), known.run};
    };
}

} // namespace

std::vector<InputMaker> OpenFiles::gatherInputs() const {
    std::vector<InputMaker> makers;
    for (int index = 0; index < count(); ++index) {
        const auto* study = qobject_cast<StudyPane*>(widget(index));
        if (SourcePane* pane = paneAt(index); pane != nullptr && &pane->owner() == pane) {
            makers.push_back(makerOf(*pane));
        } else if (std::optional<analysis::Input> input = study != nullptr ? study->input() : std::nullopt) {
            input->name = study->path().filename();
            input->path = study->path();
            makers.emplace_back([known = *input](const std::stop_token&) { return known; });
        }
    }
    return makers;
}

void OpenFiles::showOverview() {
    for (OverviewPane* pane : findChildren<OverviewPane*>()) {
        if (pane->isOfOpenFiles()) {
            setCurrentWidget(pane);
            return;
        }
    }
    auto* pane = new OverviewPane({}, m_engine, nullptr, [this] { return gatherInputs(); });
    connect(this, &OpenFiles::resultsChanged, pane, &OverviewPane::refresh);
    addStudy(pane, tr("Overview"));
}

void OpenFiles::showEvidence(const analysis::Source& source, const analysis::Evidence& evidence, bool tries) {
    const bool ofKernels =
        evidence.kind == analysis::EvidenceKind::Suggestion || evidence.kind == analysis::EvidenceKind::Timing;
    for (int index = 0; index < count(); ++index) {
        SourcePane* pane = paneAt(index);
        auto* study = qobject_cast<StudyPane*>(widget(index));
        if (ofKernels && pane != nullptr &&
            (pane->path() == source.path || (!source.path.empty() && pane->experimentPath() == source.path))) {
            setCurrentIndex(index);
            if (evidence.kind == analysis::EvidenceKind::Suggestion && pane->document().view() &&
                pane->document().view()->selected.function != evidence.subject)
                pane->document().choose({"", evidence.subject});
            emit kernelEvidenceWanted(evidence, tries);
            return;
        }
        if (!ofKernels && study != nullptr && study->path() == source.path && study->input() &&
            study->showEvidence(evidence)) {
            setCurrentIndex(index);
            return;
        }
    }
    if (fileStamp(source.path).empty())
        emit failed(tr("%1 is not open, and not on this machine.").arg(widgets::toQt(source.name)));
    else
        open(source.path);
}

} // namespace heddle::window

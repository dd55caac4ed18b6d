// The Overview of the open files, and the way back from it to each of them.

#include "app/window/open_files.h"
#include "widgets/common/text.h"

namespace heddle::window {
namespace {

InputMaker makerOf(SourcePane& pane) {
    const Document& document = pane.document();
    return [name = pane.name().toStdString(), path = pane.path(), advise = pane.guide().adviceOnAll(),
            run = document.isRunOutdated() ? nullptr : document.runResult()](const std::stop_token& stop) {
        return analysis::Input{name, path, advise(stop), run};
    };
}

} // namespace

std::vector<InputMaker> OpenFiles::gatherInputs() const {
    std::vector<InputMaker> makers;
    for (int index = 0; index < count(); ++index) {
        const auto* study = qobject_cast<StudyPane*>(widget(index));
        if (SourcePane* pane = paneAt(index); pane != nullptr && &pane->owner() == pane) {
            makers.push_back(makerOf(*pane));
        } else if (study != nullptr && qobject_cast<const OverviewPane*>(study) == nullptr) {
            analysis::Input input = study->input().value_or(analysis::Input());
            input.name = study->path().filename();
            input.path = study->path();
            makers.emplace_back([input](const std::stop_token&) { return input; });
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

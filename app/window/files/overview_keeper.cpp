#include "app/window/files/overview_keeper.h"

#include "app/window/studies/program_pane.h"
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

OverviewKeeper::OverviewKeeper(OpenFiles& files, EngineThread& engine)
    : QObject(&files), m_files(files), m_engine(engine) {
    connect(&files, &OpenFiles::studyAdded, this, [this](const StudyPane* pane) {
        if (const auto* overview = qobject_cast<const OverviewPane*>(pane))
            connect(overview, &OverviewPane::evidenceWanted, this, &OverviewKeeper::showEvidence);
    });
}

std::vector<InputMaker> OverviewKeeper::gatherInputs() const {
    std::vector<InputMaker> makers;
    for (int index = 0; index < m_files.count(); ++index) {
        const auto* study = qobject_cast<StudyPane*>(m_files.widget(index));
        if (SourcePane* pane = m_files.paneAt(index); pane != nullptr && &pane->owner() == pane) {
            makers.push_back(makerOf(*pane));
        } else if (study != nullptr && qobject_cast<const OverviewPane*>(study) == nullptr &&
                   qobject_cast<const ProgramPane*>(study) == nullptr) {
            analysis::Input input = study->input().value_or(analysis::Input());
            input.name = study->path().filename();
            input.path = study->path();
            makers.emplace_back([input](const std::stop_token&) { return input; });
        }
    }
    return makers;
}

void OverviewKeeper::showOverview() {
    for (OverviewPane* pane : m_files.findChildren<OverviewPane*>()) {
        if (pane->isOfOpenFiles()) {
            m_files.setCurrentWidget(pane);
            return;
        }
    }
    auto* pane = new OverviewPane({}, m_engine, nullptr, [this] { return gatherInputs(); });
    connect(&m_files, &OpenFiles::resultsChanged, pane, &OverviewPane::refresh);
    m_files.addStudy(pane, tr("Overview"));
}

void OverviewKeeper::showEvidence(const analysis::Source& source, const analysis::Evidence& evidence, bool tries) {
    const bool ofKernels =
        evidence.kind == analysis::EvidenceKind::Suggestion || evidence.kind == analysis::EvidenceKind::Timing;
    for (int index = 0; index < m_files.count(); ++index) {
        SourcePane* pane = m_files.paneAt(index);
        auto* study = qobject_cast<StudyPane*>(m_files.widget(index));
        if (ofKernels && pane != nullptr &&
            (pane->path() == source.path || (!source.path.empty() && pane->experimentPath() == source.path))) {
            m_files.setCurrentIndex(index);
            if (evidence.kind == analysis::EvidenceKind::Suggestion && pane->document().view() &&
                pane->document().view()->selected.function != evidence.subject)
                pane->document().choose({"", evidence.subject});
            emit m_files.kernelEvidenceWanted(evidence, tries);
            return;
        }
        if (!ofKernels && study != nullptr && study->path() == source.path && study->input() &&
            study->showEvidence(evidence)) {
            m_files.setCurrentIndex(index);
            return;
        }
    }
    if (!pathExists(source.path))
        emit m_files.failed(tr("%1 is not open, and was not found on this machine.").arg(widgets::toQt(source.name)));
    else
        emit fileWanted(source.path);
}

} // namespace heddle::window

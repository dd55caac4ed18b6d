#include "app/window/studies/study_panes.h"

#include "app/window/studies/matrix_pane.h"
#include "app/window/studies/order_pane.h"
#include "app/window/studies/overview_pane.h"
#include "app/window/studies/plan_pane.h"
#include "app/window/studies/predictions_pane.h"
#include "app/window/studies/program_pane.h"
#include "app/window/studies/waits_pane.h"

namespace heddle::window {
namespace {

StudyMaker planPaneOf(const Path& path, PlanSubject subject, const Json& state, const std::string& gpu = {}) {
    const PlanTab tab = state.is_null() ? PlanTab() : fromJson<PlanTab>(JsonCursor(state));
    subject.baseline = tab.baseline ? tab.baseline : subject.baseline;
    const std::optional<PlanRequest> request = subject.saved ? std::nullopt : tab.request;
    if (!subject.saved)
        subject.options = request.value_or(PlanRequest()).options;
    return [=](EngineThread& engine) {
        auto* pane = new PlanPane(path, subject, engine, request);
        pane->chooseGpu(gpu);
        return pane;
    };
}

StudyMaker orderPaneOf(const Path& path, const OpenedFile& file, const Json& state) {
    const TraceTab tab =
        state.is_null() || file.orders || file.orderComparison ? TraceTab() : fromJson<TraceTab>(JsonCursor(state));
    const auto& both = file.orderComparison;
    return [path, orders = both ? both->after : file.orders, baseline = both ? both->before : tab.baseline,
            choices = tab.choices](EngineThread& engine) {
        return new OrderPane(path, engine, orders, baseline, choices);
    };
}

} // namespace

StudyMaker prepareStudy(const Workpiece& piece, const Json& state, const CompilerSettings& settings,
                        const std::stop_token& stop) {
    const OpenedFile& file = piece.file;
    const Path& path = piece.path;
    switch (file.topic) {
    case Topic::Plan: return planPaneOf(path, planSubjectOf(file), state, piece.current.experiment.options.gpu);
    case Topic::Trace: return orderPaneOf(path, file, state);
    case Topic::Matrix: return [path](EngineThread& engine) { return new MatrixPane(path, engine); };
    case Topic::Analysis:
        return [path, saved = file.analysis](EngineThread& engine) { return new OverviewPane(path, engine, saved); };
    case Topic::Program:
        return [path, saved = file.programResult](EngineThread& engine) {
            return new ProgramPane(path, engine, {}, saved);
        };
    case Topic::Timings:
        if (!file.prediction)
            fail("{}: is a GPU's calibration; to use it, start Heddle with --gpu and its path", path.native());
        return
            [path, saved = file.prediction](EngineThread& engine) { return new PredictionsPane(path, engine, saved); };
    case Topic::Waits:
        return [path, measured = state.is_null() ? file.waits
                                                 : std::make_shared<const stalls::MeasuredWaits>(
                                                       fromJson<stalls::MeasuredWaits>(JsonCursor(state)))](
                   EngineThread& engine) { return new WaitsPane(path, engine, measured); };
    case Topic::Workspace: fail("{}: a workspace cannot contain another workspace", path.native());
    case Topic::Kernels: break;
    }
    // A run can be shown as a trace, and a chain of launches as a plan.
    if (state.is_null())
        return nullptr;
    if (state.contains("split"))
        return orderPaneOf(path, file, state);
    return planPaneOf(
        path, planSubjectOf(PlanSubject::Chain{requestOf(piece.current, settings), piece.current.experiment}, {}, stop),
        state);
}

} // namespace heddle::window

#pragma once

#include "app/window/studies/study_pane.h"
#include "engine/session/workpiece.h"

namespace heddle::window {

/// Creates a pane, on the GUI thread.
using StudyMaker = std::function<StudyPane*(EngineThread&)>;

/// Does the slow part of opening the pane for the file's topic, on a worker thread. `state` is what that pane saved in
/// a workspace, or null. For kernels with no such state the result is null, since a SourcePane shows those.
StudyMaker prepareStudy(const Workpiece& piece, const Json& state, const CompilerSettings& settings,
                        const std::stop_token& stop);

} // namespace heddle::window

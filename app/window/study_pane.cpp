#include "app/window/study_pane.h"

namespace heddle::window {

StudyPane::StudyPane(Path path, EngineThread& engine) : m_path(std::move(path)), m_engine(engine) {}

StudyPane::~StudyPane() {
    m_engine.cancelAll(this);
}

} // namespace heddle::window

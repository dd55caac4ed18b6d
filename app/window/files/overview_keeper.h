#pragma once

#include "app/window/files/open_files.h"
#include "app/window/studies/overview_pane.h"

namespace heddle::window {

/// Feeds the Overview with the results of the open files, and leads from its evidence back to each of them.
class OverviewKeeper : public QObject {
    Q_OBJECT

public:
    OverviewKeeper(OpenFiles& files, EngineThread& engine);

    void showOverview();

signals:
    void fileWanted(const heddle::Path& path);

private:
    std::vector<InputMaker> gatherInputs() const;
    void showEvidence(const analysis::Source& source, const analysis::Evidence& evidence, bool tries);

    OpenFiles& m_files;
    EngineThread& m_engine;
};

} // namespace heddle::window

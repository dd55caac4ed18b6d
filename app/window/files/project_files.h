#pragma once

#include "app/window/files/open_files.h"

namespace heddle::window {

/// Opens what belongs to the source in front: its headers, and its revisions in git.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(OpenFiles& files, EngineThread& engine);

    /// Brings a header into view, or with no path the source itself. With a `column`, the cursor goes there too.
    void showPlace(const Path& file, std::uint32_t line, std::uint32_t column);
    /// Puts the first line of a kernel at the top of its editor, and leaves the keyboard where it is.
    void showKernelAt(const Path& file, std::uint32_t line);
    /// Opens a header, and puts these bytes in its editor as an edit that is not saved.
    void editHeader(const Path& header, const std::string& bytes);
    /// Opens the header that the line with the cursor includes.
    void openIncludedHeader();
    void askForRevision();
    void openRevisionAsBaseline(SourcePane& pane, const std::string& revision);

private:
    void withFileInFront(const Path& file, const std::function<void(SourcePane&)>& action);

    OpenFiles& m_files;
    EngineThread& m_engine;
};

} // namespace heddle::window

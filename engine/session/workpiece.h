#pragma once

#include "engine/code/report/comparison.h"
#include "engine/kernel/version/target_survey.h"
#include "engine/kernel/version/version.h"
#include "engine/session/opened_file.h"

namespace heddle {

struct OpenRequest {
    bool takesProjectsTarget = true; ///< For source, if its build names one.
    std::string revision;            ///< Of git. If it is given, the source is as it was then.
    /// Source then brings the experiment of the same name beside it, and an experiment brings its baseline. Trouble
    /// with those or with the project is a warning, so that the user can mend it in the editor.
    bool isForEditing = false;
};

/// A file about kernels, with all that opening it brings.
struct Workpiece {
    OpenedFile file;
    Path path; ///< Of the source, if there is one.
    Encoding encoding = Encoding::Utf8;
    OpenedSource experimentFile; ///< Has no path if there is none.
    Version current;
    std::string shownText; ///< The source, or for a report that has none, its original JSON.
    std::optional<Version> baseline;
    CompareOptions comparison;
    Message warning; ///< About a companion file that could not be used.

    const Path& experimentPath() const { return experimentFile.file.path; }
};

/// The command line and the window both open files through this. A file about anything but kernels brings nothing.
Workpiece openWorkpiece(OpenedFile opened, const OpenRequest& request);
/// For the editor, which needs paths that do not depend on the working folder.
Workpiece openForEditing(const Path& path, bool usesProject = true);

/// Only the text of a file that another includes, or that a binary names.
Workpiece openHeader(const Path& path);

/// Which of a source's `headers` is meant where the file `includer` includes `name`.
std::optional<Path> findIncluded(const std::string& name, const Path& includer, const std::vector<Path>& headers);

} // namespace heddle

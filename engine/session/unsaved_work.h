#pragma once

#include "engine/base/fields.h"
#include "engine/base/files.h"

namespace heddle {

/// The edits that a recovery copy holds.
struct UnsavedWork {
    Path path; ///< Empty for a source that was never saved.
    std::string text;
    std::string experiment; ///< As TOML, if that was edited too.
    Path experimentPath;
    bool conflicts = false; ///< Another program has changed the file since these edits began.
};

inline void listFields(Fields& fields, UnsavedWork& work) {
    fields.document("heddle.unsaved_work", 1);
    fields.add("path", work.path);
    fields.add("text", work.text);
    fields.add("experiment", work.experiment);
    fields.add("experiment_path", work.experimentPath);
    fields.addNew("conflicts", work.conflicts);
}

} // namespace heddle

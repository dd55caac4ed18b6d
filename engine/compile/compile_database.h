#pragma once

#include "engine/compile/compile_flags.h"
#include "engine/compile/diagnostics.h"

namespace heddle {

/// What the nearest compile_commands.json has for a source.
struct Project {
    ProjectFlags flags;
    Diagnostic remark; ///< Says where the flags are from, or why there are none.
};

/// Looks in the source's folder and those above it, and in `build` within each. A file with no entry, such as a
/// header, takes that of the closest GPU source. Nothing if there is no database, or it has no GPU source.
std::optional<Project> findProject(const Path& source);

/// The project's flags, under those that `given` has of its own. The target stays that of `given`.
CompileOptions withProjectFlags(const CompileOptions& given, const CompileOptions& project);

/// For a source that is opened with no experiment to say what its target is.
void takeProjectsTarget(CompileOptions& options, const Path& source);

} // namespace heddle

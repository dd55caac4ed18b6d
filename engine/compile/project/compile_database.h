#pragma once

#include "engine/compile/project/compile_flags.h"
#include "engine/compile/source/diagnostics.h"

namespace heddle {

/// What a source's build says of it.
struct Project {
    ProjectFlags flags;
    Diagnostic remark; ///< Says where the flags are from, or why there are none.

    /// The remark, which also says so if `options` are for another target than the build's.
    Diagnostic remarkFor(const CompileOptions& options) const;
};

/// Looks for a compile_commands.json in the source's folder and those above it, and in `build` within each. A file with
/// no entry, such as a header, takes that of the closest GPU source. With no database, it reads the Makefile or the
/// CMakeLists.txt beside the source. Nothing if none of those has flags for it.
std::optional<Project> findProject(const Path& source);

/// The project's flags, under those that `given` has of its own. The target stays that of `given`, which may have none
/// yet.
CompileOptions withProjectFlags(const CompileOptions& given, const CompileOptions& project);

/// For a source that is opened with no experiment to say what its target is. Throws an Error if the build is only for
/// AMD targets that Heddle does not know.
void takeProjectsTarget(CompileOptions& options, const Path& source);

} // namespace heddle

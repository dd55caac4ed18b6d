#pragma once

#include "engine/launch/captured_launch.h"
#include "engine/program/build/build_command.h"
#include "engine/program/program_result.h"
#include "engine/program/protocol/journal.h"

namespace heddle::program {

struct ProgramRequest {
    std::optional<BuildCommand> build;  ///< Absent for a program that has been built.
    std::vector<std::string> arguments; ///< With nothing to build, the first is the program.
    RuntimeSettings runtime;
    Path workingFolder;       ///< Empty for this process's own.
    bool keepsOutput = false; ///< Otherwise the program shares this process's input and output.
    std::optional<Seconds> timeLimit;
    ProgramOrigin origin; ///< Is noted in each capture.
};

/// Any of these may be empty. They are called on the thread that runs the program, or on one of the build's.
struct ProgramWatchers {
    std::function<void(const Message&)> status;
    std::function<void(std::string_view)> output; ///< The compilers' warnings, and the program's output if it is kept.
    std::function<void(const ProgramResult&, const Fault&)> fault;
};

/// Builds the program if there is source, and runs it. A stop ends the program, and still gives what it has done.
ProgramResult runWholeProgram(ProgramRequest request, const ProgramWatchers& watchers,
                              const std::stop_token& stop = {});

/// The origin of a run of these files, or with no files, of a `command` that starts a Python script. Relative paths
/// start at the working folder.
ProgramOrigin originOfCommand(const std::vector<std::string>& files, const std::vector<std::string>& flags,
                              const std::vector<std::string>& command);

/// Has the request run a Python script for the GPU of `options`, under pytest if it is named as a file of tests.
void startWithScript(ProgramRequest& request, const Path& script, const std::string& python,
                     const CompileOptions& options);

/// The command that builds these sources, objects and libraries. `flags` are further ones of hipcc or nvcc, and
/// relative paths start at `folder`.
BuildCommand commandToBuild(const std::vector<std::string>& files, const std::vector<std::string>& flags,
                            const CompileOptions& options, const CompilerSettings& settings, const Path& folder);

} // namespace heddle::program

#pragma once

#include "engine/open/opened_file.h"

namespace heddle {

/// One state of a source with its options and launches, and what has been made of it so far.
struct Version {
    std::string name;                 ///< Of the file that it came from, if that is not the document's own.
    std::optional<SourceFile> source; ///< Absent for a saved report, which is never compiled again.
    Experiment experiment;
    std::shared_ptr<const CompileReport> report;
    std::shared_ptr<const KernelModule> module;
    std::shared_ptr<const Compiled> code;     ///< What the report is of. Null for NVIDIA with no toolkit.
    HeaderDigests headers;                    ///< As they were when it was compiled.
    std::shared_ptr<const BinaryFile> binary; ///< In place of source.
};

/// Whether both are compiled from the same text and options by the same compiler.
bool sameCode(const Version& a, const Version& b);
/// And have the same launches too.
bool sameState(const Version& a, const Version& b);

/// All that opening a file in the window brings with it.
struct Workpiece {
    Path path; ///< Of the source, if there is one.
    Encoding encoding = Encoding::Utf8;
    OpenedSource experimentFile; ///< Has no path if there is none.
    Version current;
    std::string shownText; ///< The source, or for a report that has none, its original JSON.
    std::optional<Version> baseline;
    CompareOptions comparison;
    std::shared_ptr<const RunResult> run;
    std::shared_ptr<const TargetSurvey> survey;
    std::shared_ptr<const MeasuredCounters> counters; ///< If so there is nothing else: they belong to an open kernel.
    std::string warning;                              ///< About a companion file that could not be used.

    const Path& experimentPath() const { return experimentFile.file.path; }
};

/// Source brings the experiment of the same name beside it, and an experiment brings its source and its baseline.
Workpiece openWorkpiece(const Path& path);

/// Only the text of a file that another includes, or that a binary names.
Workpiece openHeader(const Path& path);
/// Which of a source's `headers` is meant where the file `includer` includes `name`.
std::optional<Path> findIncluded(const std::string& name, const Path& includer, const std::vector<Path>& headers);

/// A version with its report and headers, but no module yet. For NVIDIA with no toolkit, the report only names the
/// kernels, so that they can still be run and profiled.
Version compileVersion(const CompileRequest& request, const Experiment& experiment, const std::stop_token& stop);

/// Compiles what the version lacks for `target`. Its own options are kept as far as that target allows.
/// A version whose headers have changed since cannot be compiled again, and is an Error.
Version completeVersion(Version version, const std::string& target, const CompilerSettings& settings,
                        const std::stop_token& stop);

/// The job that runs `kernel` of `current`, against `counterpart` of the baseline (its namesake if empty) where that
/// can be done.
Job jobOfVersions(const Version& current, const std::string& kernel, const std::optional<Version>& baseline,
                  const std::string& counterpart, const RunSettings& settings, const std::stop_token& stop);

} // namespace heddle

#pragma once

#include "engine/code/binary/binary_file.h"
#include "engine/launch/launch_selection.h"
#include "engine/launch/run.h"
#include <future>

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
    Path binaryPath;
};

/// The request that compiles its source. `kernels` are instantiated if they name templates.
CompileRequest requestOf(const Version& version, const CompilerSettings& settings,
                         const std::vector<std::string>& kernels = {});

/// Whether both are compiled from the same text and options by the same compiler.
bool sameCode(const Version& a, const Version& b);
/// Whether both have the same code and the same launches.
bool sameState(const Version& a, const Version& b);

/// A version with its report and headers, but no module yet. For NVIDIA with no toolkit, the report only names the
/// kernels, so that they can still be run and profiled.
Version compileVersion(const CompileRequest& request, const Experiment& experiment, const std::stop_token& stop);

/// The report with the expansions and uses of dynamic LDS that `module` gives, as far as they can be had.
std::shared_ptr<const CompileReport> withFactsOfIr(std::shared_ptr<const CompileReport> report,
                                                   const KernelModule& module, const std::stop_token& stop);

/// A module that compiles on a thread of its own while the report does. Destroying it abandons the work.
class PendingModule {
public:
    using Preparation = std::function<void(const std::shared_ptr<const KernelModule>&, const std::stop_token&)>;

    /// `prepare` works on the finished module while its expansions are traced. Both take a compile.
    explicit PendingModule(const CompileRequest& request, const Preparation& prepare = {});

    ~PendingModule() { m_stop.request_stop(); }

    PendingModule(const PendingModule&) = delete;
    PendingModule& operator=(const PendingModule&) = delete;

    /// Waits for the module, and gives it to the version of the same request. That report gains what withFactsOfIr
    /// adds.
    Version complete(Version version, const std::stop_token& stop);

private:
    std::stop_source m_stop;
    std::future<std::function<void(Version&)>> m_addModule;
};

/// Gives a version as soon as it has its report, and the module that is then still being compiled.
std::pair<Version, std::shared_ptr<PendingModule>> compileReportFirst(const CompileRequest& request,
                                                                      const Experiment& experiment,
                                                                      const PendingModule::Preparation& prepare,
                                                                      const std::stop_token& stop);

/// The report with its expansions. The two compiles that this takes run side by side.
CompileReport compileFullReport(const CompileRequest& request, const std::stop_token& stop = {});

/// Compiles a version with its report, its module and its expansions.
Version compileWhole(const CompileRequest& request, const Experiment& experiment, const std::stop_token& stop = {});

/// The version's report, with the occupancy of its own launches.
CompileReport launchedReport(const Version& version);

/// Compiles what the version lacks for `target`. Its own options are kept as far as that target allows.
/// A version whose headers have changed since cannot be compiled again, and is an Error.
Version completeVersion(Version version, const std::string& target, const CompilerSettings& settings,
                        const std::stop_token& stop);

/// The job that runs `kernel` of `current`, against `counterpart` of the baseline (its namesake if empty) where that
/// can be done.
Job jobOfVersions(const Version& current, const std::string& kernel, const std::optional<Version>& baseline,
                  const std::string& counterpart, const RunSettings& settings, const std::stop_token& stop);

} // namespace heddle

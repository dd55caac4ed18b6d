#include "engine/kernel/version/version.h"

#include "engine/base/parallel.h"
#include "engine/code/binary/binary_report.h"
#include "engine/code/report_builder.h"
#include "engine/kernel/version/target_survey.h"
#include "engine/lower/compile_module.h"

#include <future>

namespace heddle {
namespace {

/// NVIDIA's machine code cannot be read, so nothing can be traced to it.
bool hasExpansions(const Target& target) {
    return target.vendor == Vendor::Amd;
}

/// What only the IR says of the code.
struct IrFacts {
    std::function<void(CompileReport&)> addExpansions;
    std::set<std::string> usersOfDynamicLds;
};

/// A report is of use without them, so where they cannot be had they are just unknown.
IrFacts factsOrNothing(const std::function<KernelModule()>& compiled, const std::stop_token& stop) {
    IrFacts facts;
    try {
        const KernelModule module = compiled();
        facts.usersOfDynamicLds = module.usersOfDynamicLds;
        facts.addExpansions = module.lowering->traceExpansions(module, stop);
    } catch (const Error&) {
        facts.addExpansions = nullptr;
    }
    return facts;
}

void addFacts(CompileReport& report, const IrFacts& facts) {
    if (facts.addExpansions)
        facts.addExpansions(report);
    // The metadata says so only of a kernel that also reads its hidden arguments.
    for (Entry& entry : report.entries)
        if (entry.residency && facts.usersOfDynamicLds.contains(entry.name.symbol))
            entry.residency->usesDynamicLds = true;
}

/// Another file is given the experiment of the one that it is compared with, whose templates it may lack.
Version compileWithItsOwnTemplates(Version& version, const CompilerSettings& settings, const std::stop_token& stop) {
    try {
        return compileVersion(requestOf(version, settings), version.experiment, stop);
    } catch (const CompileError& error) {
        const auto isLacking = [&](const std::string& kernel) {
            return std::ranges::any_of(error.diagnostics(), [&](const Diagnostic& each) {
                return each.message.text().starts_with("cannot instantiate " + kernel + ": use of undeclared");
            });
        };
        if (version.name.empty() || std::erase_if(version.experiment.options.instantiations, isLacking) == 0)
            throw;
    }
    return compileVersion(requestOf(version, settings), version.experiment, stop);
}

} // namespace

std::shared_ptr<const CompileReport> withFactsOfIr(std::shared_ptr<const CompileReport> report,
                                                   const KernelModule& module, const std::stop_token& stop) {
    if (!hasExpansions(*module.target))
        return report;
    CompileReport fuller = *report;
    addFacts(fuller, factsOrNothing([&] { return module; }, stop));
    return std::make_shared<const CompileReport>(std::move(fuller));
}

CompileReport compileFullReport(const CompileRequest& request, const std::stop_token& stop) {
    if (!hasExpansions(requireTarget(request.options.target)))
        return compileReport(request, stop);
    std::future<CompileReport> plain = std::async(std::launch::async, [&] { return compileReport(request, stop); });
    const IrFacts facts = factsOrNothing([&] { return compileModuleToRead(request, stop); }, stop);
    CompileReport report = plain.get();
    addFacts(report, facts);
    return report;
}

PendingModule::PendingModule(const CompileRequest& request, const Preparation& prepare)
    : m_addModule(std::async(
          std::launch::async, [request, prepare, stop = m_stop.get_token()]() -> std::function<void(Version&)> {
              const auto module = std::make_shared<const KernelModule>(compileModule(request, stop));
              [[maybe_unused]] const std::future<void> preparing =
                  prepare ? std::async(std::launch::async, prepare, module, stop) : std::future<void>();
              if (!hasExpansions(*module->target))
                  return [module](Version& version) { version.module = module; };
              return [module, facts = factsOrNothing([&] { return *module; }, stop)](Version& version) {
                  CompileReport fuller = *version.report;
                  addFacts(fuller, facts);
                  version.report = std::make_shared<const CompileReport>(std::move(fuller));
                  version.module = module;
              };
          })) {}

Version PendingModule::complete(Version version, const std::stop_token& stop) {
    const std::stop_callback passOn(stop, [this] { m_stop.request_stop(); });
    m_addModule.get()(version);
    return version;
}

std::pair<Version, std::shared_ptr<PendingModule>> compileReportFirst(const CompileRequest& request,
                                                                      const Experiment& experiment,
                                                                      const PendingModule::Preparation& prepare,
                                                                      const std::stop_token& stop) {
    // The module takes two compiles at once, which on few cores would hold the report up. NVIDIA's tools take so long
    // that the module cannot wait for them.
    constexpr std::size_t coresForBoth = 4;
    std::shared_ptr<PendingModule> module;
    if (coreCount() >= coresForBoth || requireTarget(request.options.target).vendor == Vendor::Nvidia)
        module = std::make_shared<PendingModule>(request, prepare);
    Version version = compileVersion(request, experiment, stop);
    return {std::move(version), module ? module : std::make_shared<PendingModule>(request, prepare)};
}

Version compileWhole(const CompileRequest& request, const Experiment& experiment, const std::stop_token& stop) {
    PendingModule module(request);
    return module.complete(compileVersion(request, experiment, stop), stop);
}

CompileRequest requestOf(const Version& version, const CompilerSettings& settings,
                         const std::vector<std::string>& kernels) {
    CompileRequest request{version.source.value_or(SourceFile()), version.experiment.resolvedOptions(), settings};
    for (const std::string& kernel : kernels)
        request.options.instantiate(kernel);
    return request;
}

CompileReport launchedReport(const Version& version) {
    CompileReport report = *version.report;
    applyLaunches(report, version.experiment.launchShapes());
    return report;
}

Version compileVersion(const CompileRequest& request, const Experiment& experiment, const std::stop_token& stop) {
    Version version{.source = request.source, .experiment = experiment};
    try {
        version.code = std::make_shared<const Compiled>(compile(request, Artifact::CodeObject, stop));
        version.report = std::make_shared<const CompileReport>(buildReport(request, *version.code, stop));
        version.headers = version.code->userHeaders;
    } catch (const MissingToolkit&) {
        const Compiled compiled = compileWithOwnHeaders(request, false, stop).compiled;
        CompileReport report = emptyReport(request, compiled);
        for (const KernelSignature& kernel : describeModule(request, compiled).kernels)
            report.entries.push_back({.name = kernel.name});
        version.report = std::make_shared<const CompileReport>(std::move(report));
        version.headers = compiled.userHeaders;
    }
    return version;
}

Version completeVersion(Version version, const std::string& target, const CompilerSettings& settings,
                        const std::stop_token& stop) {
    if (const auto& file = version.binary) {
        const std::string wanted = std::ranges::count(file->targets(), target) > 0 ? target : processorOf(target);
        const std::string chosen = withPlace(file->name(), [&] { return file->chooseTarget(wanted); });
        if (const auto& listed = version.report->binary;
            !listed || listed->target != chosen || version.report->identity.target != processorOf(wanted))
            version.report = std::make_shared<const CompileReport>(
                withPlace(file->name(), [&] { return listKernels(*file, wanted, stop); }));
    }
    if (!version.source)
        return version;
    if (const Target* wanted = findTarget(processorOf(target));
        wanted != nullptr && version.experiment.options.target != wanted->name) {
        for (const auto& [header, digest] : version.headers)
            if (headerDigest(header) != digest)
                fail("{} has changed since this version was compiled, so the version cannot be compiled for {}; go "
                     "back to {}, or set a new baseline",
                     header.filename().string(), target, version.experiment.options.target);
        retarget(version.experiment.options, *wanted);
        version.report.reset();
        version.module.reset();
    }
    if (!version.report) {
        Version compiled = compileWithItsOwnTemplates(version, settings, stop);
        version.report = std::move(compiled.report);
        version.code = std::move(compiled.code);
        version.headers = std::move(compiled.headers);
    }
    if (!version.module) {
        version.module = std::make_shared<const KernelModule>(compileModule(requestOf(version, settings), stop));
        version.report = withFactsOfIr(version.report, *version.module, stop);
    }
    return version;
}

Job jobOfVersions(const Version& current, const std::string& kernel, const std::optional<Version>& baseline,
                  const std::string& counterpart, const RunSettings& settings, const std::stop_token& stop) {
    const KernelSignature& chosen = current.module->kernel(kernel);
    const CompiledExperiment subject{current.module, selectKernel(current.experiment, *current.module, chosen),
                                     current.code};
    if (!baseline)
        return makeJob(subject, std::nullopt, settings, stop);

    std::optional<CompiledExperiment> against;
    Message whyNot = phrase("it is a saved report, which holds nothing to run");
    try {
        if (baseline->module) {
            requireSeparateLaunches(current.experiment, *current.module, chosen, counterpart);
            const BaselineRequest request{.module = baseline->module.get(),
                                          .experiment = baseline->experiment,
                                          .kernel = counterpart.empty() ? kernel : counterpart,
                                          .takesCurrentArguments = true};
            against = {baseline->module, baselineExperiment(current.experiment, *current.module, request),
                       baseline->code};
        }
    } catch (const Error& error) {
        whyNot = error.message();
    }
    Job job = makeJob(subject, against, settings, stop);
    if (!against)
        job.chain.origin.notes.push_back(phrase("The baseline did not run: {}.", whyNot));
    return job;
}

bool sameCode(const Version& a, const Version& b) {
    return a.source && b.source && a.report && b.report &&
           a.report->identity.sourceDigest == b.report->identity.sourceDigest &&
           a.report->identity.compiler == b.report->identity.compiler;
}

bool sameState(const Version& a, const Version& b) {
    return sameCode(a, b) && a.experiment == b.experiment;
}

} // namespace heddle

#include "engine/program/runtime/launches.h"

#include "engine/base/strings.h"
#include "engine/program/protocol/encoding.h"
#include "engine/program/runtime/capture.h"
#include "engine/program/runtime/runtime.h"
#include "engine/run/executor/executor.h"
#include "engine/run/gpu/device.h"
#include "engine/run/profile/profile_format.h"

#include <unistd.h>

#include <cstring>

namespace heddle::device {
namespace {

constexpr std::uint64_t profiledWorkgroups = 1024;
/// A kernel's launches are searched until that has taken the work of this many bounded searches.
constexpr double searchEffortOfKernel = 1.5;
constexpr double leastSearchEffort = 0.002;
constexpr double secondsWithNoProgress = 120;
/// With no rule of its own, `--stop-after` also ends a program that launches no new kernel for this long.
constexpr std::uint64_t launchesWithNothingNew = 100;
/// A launch that a GPU ends within this time takes the executor a second or so at most.
constexpr double longestComputedBenchmarkNs = 5000;

struct Tally {
    std::uint32_t kernels = 0;
    std::uint64_t launches = 0;
    std::uint64_t lastNew = 0;
    std::set<std::string> symbols;
    std::set<std::string> names;
    /// By source and symbol. Triton compiles one kernel many times, and its launches count together.
    std::map<std::pair<std::string, std::string>, std::uint64_t> launchesOfKernel;
};

Tally& tally() {
    static auto* const counts = new Tally;
    return *counts;
}

bool isNamed(std::string_view kernel, std::string_view wanted) {
    const std::string_view plain = kernel.substr(0, kernel.find_first_of("<("));
    return kernel == wanted || plain == wanted || plain.ends_with("::" + std::string(wanted));
}

/// The template arguments of a library's kernel can fill a screen.
std::string nameForMessages(const std::string& kernel) {
    constexpr std::size_t longestName = 100;
    return kernel.size() > longestName && contains(kernel, "<") ? kernel.substr(0, kernel.find('<')) + "<…>" : kernel;
}

Extent extentOf(const Dim& dim) {
    return {dim.x, dim.y, dim.z};
}

std::string argumentsOf(const Launch& launch, const program::KernelOutline& kernel) {
    std::string bytes(kernel.argumentBytes, '\0');
    if (launch.arguments != nullptr) {
        for (std::size_t i = 0; i < kernel.parameters.size(); ++i)
            std::memcpy(&bytes[kernel.parameters[i].offset], launch.arguments[i], kernel.parameters[i].bytes);
        return bytes;
    }
    const void* packed = nullptr;
    Size size = 0;
    for (void* const* option = launch.extra; option != nullptr && (addressOf(*option) == gpu::launchArguments ||
                                                                   addressOf(*option) == gpu::launchArgumentsSize);
         option += 2) {
        if (addressOf(*option) == gpu::launchArguments)
            packed = option[1];
        else
            size = *static_cast<const Size*>(option[1]);
    }
    require(bytes.empty() || packed != nullptr);
    if (packed != nullptr)
        std::memcpy(bytes.data(), packed, std::min(size, bytes.size()));
    return bytes;
}

bool callsShapesInvalidValues() {
    constexpr Size firstVersion = 13000;
    return runtime().api() == Api::CudaDriver || (runtime().api() == Api::Cuda && cudaVersion() >= firstVersion);
}

void checkShape(const ReadyLaunch& launch) {
    const JobLaunch& job = launch.job;
    const bool isNvidia = runtime().target().vendor == Vendor::Nvidia;
    const std::uint64_t threads = volumeOf(job.block);
    const auto check = [&](bool holds, Status status, const Message& cause) {
        if (!holds)
            throw Refusal(callsShapesInvalidValues() && status == InvalidConfiguration ? InvalidValue : status,
                          phrase("{}, with the grid {} and the block {}: {}", job.name, toString(job.grid),
                                 toString(job.block), cause));
    };
    check(threads > 0 && volumeOf(job.grid) > 0, InvalidConfiguration, phrase("the grid or the block is empty"));
    check(threads <= maxThreadsPerBlock && static_cast<int>(job.block[2]) <= properties().deepestBlock,
          InvalidConfiguration, phrase("the block is too large"));
    check(job.grid[0] <= executor::lowBits(31) &&
              (!isNvidia || std::max(job.grid[1], job.grid[2]) <= mostBlocksInYAndZ),
          InvalidConfiguration, phrase("the grid is too large"));
    check(threads <= launch.loaded->reply.kernel.maxBlockSize, isNvidia ? InvalidValue : LaunchFailed,
          phrase("the block is larger than the kernel's launch bounds"));
    const auto allowed = launch.kernel->allowedDynamicShared.value_or(
        properties().sharedPerBlock - static_cast<int>(launch.loaded->staticSharedBytes()));
    check(std::cmp_less_equal(job.dynamicSharedBytes, allowed), InvalidValue,
          phrase("the launch asks for {} bytes of dynamic LDS, but the limit is {}", job.dynamicSharedBytes, allowed));
    const Extent& cluster = launch.loaded->prepared.find(job.symbol)->function->cluster;
    for (std::size_t axis = 0; axis < cluster.size(); ++axis)
        check(cluster.at(axis) > 0 && job.grid.at(axis) % cluster.at(axis) == 0, InvalidCluster,
              phrase("the grid is not a multiple of the cluster size"));
}

std::uint64_t residentOnGpu(OccupancyInputs inputs, std::uint64_t threads, std::uint64_t dynamicShared,
                            std::uint32_t computeUnits) {
    inputs.blockSize = static_cast<std::uint32_t>(threads);
    inputs.ldsBytes += static_cast<std::uint32_t>(dynamicShared);
    return residentWorkgroups(runtime().target(), inputs, computeUnits);
}

void checkResources(ReadyLaunch& launch) {
    JobLaunch& job = launch.job;
    const std::uint64_t threads = volumeOf(job.block);
    const bool registersMatter =
        launch.isCooperative || (runtime().target().vendor == Vendor::Nvidia && threads > nvidiaThreadsThatAlwaysFit);
    const OccupancyInputs inputs =
        registersMatter && runtime().gpu() == nullptr
            ? launch.kernel->occupancyInputs()
            : OccupancyInputs{.waveSize = launch.loaded->reply.program.waveSize,
                              .ldsBytes = static_cast<std::uint32_t>(launch.loaded->staticSharedBytes())};
    job.residentWorkgroups = residentOnGpu(inputs, threads, job.dynamicSharedBytes, runtime().product().computeUnits);
    if (job.residentWorkgroups == 0)
        throw Refusal(OutOfResources, phrase("{} threads of {}, with {} registers each, do not fit on a compute unit",
                                             threads, job.name, inputs.vectorRegisters));
    if (launch.isCooperative && volumeOf(job.grid) > job.residentWorkgroups)
        throw Refusal(CooperativeTooLarge, phrase("the GPU holds {} blocks of {} at once, and the grid has {}",
                                                  job.residentWorkgroups, job.name, volumeOf(job.grid)));
}

/// Gives pointers to registered memory their addresses on the device, and allocations the names of their parameters.
std::vector<Allocation*> bindPointers(std::string& arguments, const program::KernelOutline& kernel) {
    Memory& memory = runtime().memory();
    std::vector<Allocation*> bound;
    forEachPointer(memory, arguments, [&](std::size_t at, Address address, Allocation& target) {
        const Address onDevice = memory.onDevice(address);
        std::memcpy(&arguments[at], &onDevice, sizeof onDevice);
        const auto parameter =
            std::ranges::find_if(kernel.parameters, [&](const auto& each) { return at < each.offset + each.bytes; });
        if (target.kind != Allocation::Kind::Variable && std::ranges::count(bound, &target) == 0) {
            const auto declared = kernel.pointers.find(at);
            const program::PointerOutline pointer =
                declared != kernel.pointers.end()
                    ? declared->second
                    : program::PointerOutline{at == parameter->offset
                                                  ? parameter->name
                                                  : fmt::format("{}_{}", parameter->name, at - parameter->offset)};
            target.name = pointer.name;
            target.type = pointer.element;
            memory.publish(target);
        }
        bound.push_back(&target);
    });
    return bound;
}

Status statusOfFault(std::string_view kind) {
    for (const auto& [known, status] : {std::pair(fault_kind::outOfBounds, IllegalAddress),
                                        {fault_kind::useAfterFree, IllegalAddress},
                                        {fault_kind::misalignedAccess, Misaligned},
                                        {fault_kind::misaligned, Misaligned},
                                        {fault_kind::assertion, Assertion},
                                        {fault_kind::timeout, Timeout},
                                        {fault_kind::unsupported, NotSupported}})
        if (kind == known)
            return status;
    return LaunchFailed;
}

/// The pointer among the arguments that the address most likely comes from, if that is to the host's own memory.
std::string hostPointerNear(Address address, const ReadyLaunch& launch) {
    constexpr std::uint64_t farthest = std::uint64_t{1} << 32;
    std::string name;
    std::uint64_t nearest = farthest;
    for (const auto& [offset, pointer] : launch.loaded->reply.kernel.pointers) {
        Address start = 0;
        std::memcpy(&start, &launch.job.arguments[offset], sizeof start);
        if (start != 0 && address - start < nearest && runtime().memory().findNear(start) == nullptr)
            std::tie(name, nearest) = std::pair(pointer.name, address - start);
    }
    return name;
}

void reportFault(Fault fault, const ReadyLaunch& launch) {
    const program::KernelOutline& kernel = launch.loaded->reply.kernel;
    if (const std::string pointer = hostPointerNear(fault.address, launch); !pointer.empty())
        fault.message += phrase("; '{}' points to ordinary memory of the host, which a kernel cannot reach", pointer);
    const Allocation* allocation = runtime().memory().findNear(fault.address);
    fault.file = fault.file.empty() ? kernel.source : fault.file;
    launch.kernel->lastLaunch.faults.push_back(fault);
    runtime().journal().report(fault, allocation != nullptr ? allocation->allocatedAt : Callers(),
                               allocation != nullptr ? allocation->freedAt : Callers());
}

Progress progressOf(std::uint32_t kernel) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds interval(250);
    return [kernel, interval,
            due = std::make_shared<std::atomic<Clock::time_point>>(Clock::now() + interval)](double share) {
        if (Clock::now() < due->load())
            return;
        *due = Clock::now() + interval;
        runtime().journal().write(entry::Progress{kernel, share});
    };
}

/// Gives the constants that only this kernel has their regions. It returns the flags that those point to.
std::deque<std::atomic<bool>> placeOwnVariables(const ReadyLaunch& launch) {
    std::vector<executor::Region>& regions = runtime().memory().regions();
    const executor::Program& program = launch.loaded->reply.program;
    std::size_t index = program.globals.size() - launch.loaded->ownVariables.size();
    std::deque<std::atomic<bool>> written;
    for (std::string& contents : launch.loaded->ownVariables) {
        const executor::Variable& variable = program.globals[index];
        regions[program.firstVariable + index] = {.name = variable.name,
                                                  .data = contents.data(),
                                                  .size = contents.size(),
                                                  .writable = variable.writable,
                                                  .written = &written.emplace_back()};
        ++index;
    }
    return written;
}

ChainOutcome compute(const ReadyLaunch& launch, const JobLaunch& job, bool profiles, std::uint32_t number) {
    return executor::executeOn(
        launch.loaded->prepared, job, runtime().memory().regions(),
        {.timeLimit = {secondsWithNoProgress, false},
         .profiledWorkgroups = profiles ? profiledWorkgroups : 0,
         .boundsProfile = true,
         .searchedWorkgroups = launch.kernel->searchEffort < searchEffortOfKernel ? profiledWorkgroups : 0,
         .goesOnPastOverruns = true,
         .progress = progressOf(number)});
}

/// Returns what the kernel printed.
std::string runOnExecutor(const ReadyLaunch& launch, const JobLaunch& job, std::vector<Allocation*> reachable,
                          bool isChosen, entry::Launch& record) {
    Kernel& kernel = *launch.kernel;
    Memory& memory = runtime().memory();
    const bool profiles = kernel.launches == 1 || isChosen;
    const std::string key = program::encoded(std::array{job.grid, job.block, launch.cluster}) +
                            program::encoded(job.dynamicSharedBytes) + job.arguments;
    for (const auto& [symbol, variable] : kernel.module->variables)
        reachable.push_back(variable);
    if (std::optional<RepeatedLaunches::Effect> effect = kernel.repeats.replay(key, reachable)) {
        record.wasRepeat = true;
        record.steps = effect->steps;
        return std::move(effect->printed);
    }
    ChainOutcome outcome = compute(launch, job, profiles, record.kernel);
    const LaunchOutcome& counts = outcome.launches.at(0);
    record.steps = counts.steps;
    record.wasSearched = counts.searchedWorkgroups.has_value();
    record.profile = counts.memory ? dumpJson(toJson(*counts.memory)) : "";
    kernel.searchEffort += std::max(counts.searchEffort, leastSearchEffort);
    std::vector<Allocation*> touched = memory.live();
    std::erase_if(touched, [](const Allocation* each) { return !each->wasRead && !each->wasWritten; });
    for (Allocation* allocation : touched) {
        if (allocation->wasWritten)
            allocation->noteChange();
        memory.publish(*allocation);
    }
    kernel.lastLaunch = {.wasStopped = !outcome.completed};
    if (outcome.completed)
        kernel.repeats.finish(key, touched, {outcome.printed, counts.steps});
    else
        runtime().fail(statusOfFault(outcome.faults.back().kind));
    for (Allocation* allocation : touched)
        allocation->wasRead = allocation->wasWritten = false;
    for (const Fault& fault : outcome.faults)
        reportFault(fault, launch);
    for (const Message& note : outcome.notes)
        runtime().journal().note(note);
    return std::move(outcome.printed);
}

/// A launch that is not computed leaves its outputs unwritten, which is no fault of the program's.
void takeAsWritten(const JobLaunch& job) {
    forEachPointer(runtime().memory(), job.arguments, [](std::size_t, Address, Allocation& target) {
        target.marks = nullptr;
        runtime().memory().publish(target);
    });
}

bool isComputed(const ReadyLaunch& launch, const std::optional<Prediction>& prediction) {
    if (runtime().settings().onlyPredicts)
        return false;
    if (!launch.isOnlyTimed || (prediction && prediction->nanoseconds <= longestComputedBenchmarkNs))
        return true;
    runtime().journal().note(
        phrase("Within do_bench, the longer launches of {} were not computed, so they did not write "
               "their outputs and were not checked.",
               launch.job.name));
    return false;
}

void runAndPredict(const ReadyLaunch& launch, const JobLaunch& job, std::vector<Allocation*> reachable, bool isChosen,
                   entry::Launch& record) {
    Kernel& kernel = *launch.kernel;
    const std::deque<std::atomic<bool>> flags = placeOwnVariables(launch);
    // The time of a like launch is scaled by the steps that each took, which only a computed launch has.
    if (launch.isOnlyTimed)
        kernel.times = {};
    const std::optional<Prediction> prediction =
        runtime().settings().isChecked
            ? kernel.times.prepare(launch.loaded->prepared, job, runtime().memory().regions())
            : std::nullopt;
    if (prediction)
        record.prediction = dumpJson(toJson(*prediction));
    if (isComputed(launch, prediction)) {
        const std::string printed = runOnExecutor(launch, job, std::move(reachable), isChosen, record);
        std::fwrite(printed.data(), 1, printed.size(), stdout);
    } else {
        takeAsWritten(job);
    }
    kernel.lastLaunch.predictedNanoseconds = kernel.times.nanoseconds(record.steps);
    record.predictedNanoseconds = kernel.lastLaunch.predictedNanoseconds.value_or(0);
    if (launch.isOnlyTimed && record.steps == 0)
        kernel.times = {};
}

double runOnGpu(gpu::Device& gpu, const ReadyLaunch& launch, const JobLaunch& job) {
    if (volumeOf(launch.cluster) > 1)
        lack("a cluster that the launch sets, beside a GPU,");
    gpu::BoundLaunch bound = gpu.bind(launch.kernel->module->onGpu, job.symbol, job);
    if (launch.isCooperative)
        for (const program::ParameterOutline& parameter : launch.loaded->reply.kernel.parameters)
            bound.cooperativeArguments.emplace_back(&bound.launch.arguments[parameter.offset]);
    bound.isCooperative = launch.isCooperative;
    try {
        return gpu.time([&] { gpu.launch(bound); });
    } catch (const gpu::KernelFailed& failure) {
        reportFault(failure.fault, launch);
        runtime().fail(statusOfFault(failure.fault.kind));
        return 0;
    }
}

} // namespace

ReadyLaunch prepareLaunch(const Launch& launch) {
    require(launch.shared <= executor::lowBits(30));
    ReadyLaunch ready{
        .kernel = launch.kernel, .cluster = extentOf(launch.cluster), .isCooperative = launch.isCooperative};
    ready.loaded = &launch.kernel->load(ready.cluster);
    const program::KernelOutline& outline = ready.loaded->reply.kernel;
    ready.job = {.symbol = outline.symbol,
                 .name = nameForMessages(outline.name),
                 .grid = extentOf(launch.grid),
                 .block = extentOf(launch.block),
                 .dynamicSharedBytes = static_cast<std::uint32_t>(launch.shared),
                 .arguments = argumentsOf(launch, outline),
                 .sourceFile = outline.header};
    checkShape(ready);
    checkResources(ready);
    return ready;
}

double carryOut(const ReadyLaunch& launch) {
    Kernel& kernel = *launch.kernel;
    const program::KernelOutline& outline = launch.loaded->reply.kernel;
    const program::RuntimeSettings& settings = runtime().settings();
    if (!kernel.number) {
        kernel.number = tally().kernels++;
        tally().lastNew = tally().launches;
        tally().symbols.insert(outline.symbol);
        tally().names.insert(outline.name);
        runtime().journal().write(entry::Kernel{*kernel.number, outline});
    }
    ++tally().launches;
    ++kernel.launches;
    const bool isChosen = ++tally().launchesOfKernel[{outline.source, outline.symbol}] == settings.chosenLaunch;
    JobLaunch job = launch.job;
    std::vector<Allocation*> reachable = bindPointers(job.arguments, outline);
    entry::Launch record{kernel.number.value_or(0), job.grid, job.block, job.dynamicSharedBytes};
    const bool isWanted = settings.capturedKernels.empty() ||
                          std::ranges::any_of(settings.capturedKernels,
                                              [&](const std::string& each) { return isNamed(outline.name, each); });
    if (!settings.captureFolder.empty() && isWanted && isChosen)
        capture(launch, job.arguments, record);
    // What the host has printed comes ahead of what the kernel prints.
    std::fflush(stdout);
    if (gpu::Device* gpu = runtime().gpu())
        record.gpuNanoseconds = runOnGpu(*gpu, launch, job);
    else
        runAndPredict(launch, job, std::move(reachable), isChosen, record);
    runtime().journal().write(record);
    const double nanoseconds = std::max(record.gpuNanoseconds, record.predictedNanoseconds);
    return nanoseconds > 0 ? nanoseconds : program::fixedNanoseconds;
}

std::optional<double> predictAlone(const ReadyLaunch& launch) {
    JobLaunch job = launch.job;
    bindPointers(job.arguments, launch.loaded->reply.kernel);
    const std::deque<std::atomic<bool>> flags = placeOwnVariables(launch);
    const std::optional<Prediction> prediction =
        runtime().settings().isChecked
            ? LaunchTimes().prepare(launch.loaded->prepared, job, runtime().memory().regions())
            : std::nullopt;
    return prediction ? std::optional(prediction->nanoseconds) : std::nullopt;
}

void stopIfAllSeen() {
    const program::StopRule& rule = runtime().settings().stop;
    const Tally& seen = tally();
    const auto wasSeen = [&](const std::string& wanted) {
        return std::ranges::any_of(seen.names, [&](const std::string& name) { return isNamed(name, wanted); });
    };
    const bool nothingIsLeft = seen.symbols.size() == runtime().code().registeredKernels() ||
                               seen.launches - seen.lastNew > launchesWithNothingNew;
    if ((rule.launches > 0 && seen.launches >= rule.launches) ||
        (!rule.kernels.empty() && std::ranges::all_of(rule.kernels, wasSeen)) ||
        (rule.whenAllAreSeen && nothingIsLeft)) {
        runtime().journal().write(entry::Stop());
        std::fflush(nullptr);
        ::_exit(0);
    }
}

Resources resourcesOf(Kernel* kernel) {
    const OccupancyInputs inputs = kernel->occupancyInputs();
    const auto fixed = static_cast<int>(kernel->loadAny().staticSharedBytes());
    std::uint32_t threads = kernel->loadAny().reply.kernel.maxBlockSize;
    while (threads > inputs.waveSize && residentOnGpu(inputs, threads, 0, 2) == 0)
        threads -= inputs.waveSize;
    return {static_cast<int>(inputs.vectorRegisters), static_cast<int>(threads), fixed,
            kernel->allowedDynamicShared.value_or(properties().sharedPerBlock - fixed)};
}

void allowDynamicShared(Kernel* kernel, int bytes) {
    require(bytes >= 0 &&
            bytes + static_cast<int>(kernel->loadAny().staticSharedBytes()) <= properties().sharedOnRequest);
    if (runtime().target().vendor == Vendor::Nvidia)
        kernel->allowedDynamicShared = bytes;
}

int residentBlocks(Kernel* kernel, int threads, Size dynamicShared) {
    require(threads > 0);
    const Resources resources = resourcesOf(kernel);
    if (threads > resources.mostThreads || std::cmp_greater(dynamicShared, resources.mostDynamicShared))
        return 0;
    return static_cast<int>(residentOnGpu(kernel->occupancyInputs(), threads, dynamicShared,
                                          runtime().target().hasWorkgroupProcessors ? 2 : 1));
}

void bestBlock(Kernel* kernel, Size (*sharedFor)(int), Size dynamicShared, int limit, int* blocks, int* threads) {
    require(blocks != nullptr && threads != nullptr);
    *blocks = *threads = 0;
    const int lanes = properties().lanes;
    const int most = resourcesOf(kernel).mostThreads;
    for (int size = limit > 0 ? std::min(limit, most) : most; size > 0; size = (size - 1) / lanes * lanes) {
        const int resident = residentBlocks(kernel, size, sharedFor != nullptr ? sharedFor(size) : dynamicShared) *
                             properties().computeUnits;
        if (resident * size > *blocks * *threads)
            std::tie(*blocks, *threads) = std::pair(resident, size);
    }
}

} // namespace heddle::device

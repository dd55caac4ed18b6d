#include "engine/run/model/predictor.h"

#include "engine/base/error.h"
#include "engine/base/rounding.h"
#include "engine/base/sorting.h"
#include "engine/run/executor/device_memory.h"
#include "engine/run/model/unit_simulation.h"

#include <cmath>
#include <cstring>

namespace heddle::model {
namespace {

/// A resource that is busy for less of the time than this does not bound a launch.
constexpr double bindingShare = 0.7;

std::string counterOf(StepKind awaited) {
    switch (awaited) {
    case StepKind::Barrier: return "barrier";
    case StepKind::Shuffle:
    case StepKind::Lds: return "lds";
    case StepKind::Constant: return "smem";
    case StepKind::Load:
    case StepKind::Atomic:
    case StepKind::ScratchLoad: return "vmem_load";
    case StepKind::Store:
    case StepKind::ScratchStore: return "vmem_store";
    default: return "other";
    }
}

/// NVIDIA's driver takes LDS out of L1 in steps.
double l1BytesBeside(const Performance& gpu, const Target& target, double ldsBytes) {
    if (target.vendor != Vendor::Nvidia)
        return gpu.l1Bytes;
    for (const double kibibytes : {8, 16, 32, 64, 100, 132, 164, 196, 228})
        if (kibibytes * 1024 >= ldsBytes)
            return std::max(gpu.l1Bytes - (kibibytes * 1024), gpu.l1Bytes / 10);
    return gpu.l1Bytes / 10;
}

/// Shares the time of the kernel itself out as its waves spent theirs. Returns what they chiefly waited for.
Limiter addLinesAndWaits(Prediction& prediction, const MachineCode& machine, const UnitOutcome& unit,
                         double nanoseconds) {
    double all = 0;
    for (const StepTime& step : unit.steps)
        all += step.all;
    std::map<std::uint32_t, double> lines{{0, prediction.nanoseconds - (all > 0 ? nanoseconds : 0)}};
    std::map<Limiter, double> causes{{Limiter::Dependencies, all}};
    for (std::size_t i = 0; i < unit.steps.size(); ++i) {
        const StepTime& time = unit.steps[i];
        if (time.all <= 0)
            continue;
        lines[machine.steps[i].line] += nanoseconds * time.all / all;
        if (time.waiting <= 0 || counterOf(time.awaited) == "other")
            continue;
        prediction.waits.push_back({machine.steps[i].offset, machine.steps[i].line, counterOf(time.awaited),
                                    nanoseconds * time.waiting / all});
        causes[time.awaited == StepKind::Barrier ? Limiter::Barriers : Limiter::MemoryLatency] += time.waiting;
        causes[Limiter::Dependencies] -= time.waiting;
    }
    for (const auto& [line, time] : lines)
        prediction.lines.push_back({line, time});
    stableSort(prediction.lines, std::greater(), &LineTime::nanoseconds);
    stableSort(prediction.waits, std::greater(), &WaitTime::nanoseconds);
    return std::ranges::max_element(causes, {}, [](const auto& each) { return each.second; })->first;
}

void addCaveats(Prediction& prediction, const GridSample& sample) {
    if (std::ranges::any_of(sample.traces, [](const auto& each) { return each.second.isCut; }))
        fail("a workgroup runs too long to simulate, in a loop whose end cannot be foreseen");
    if (std::ranges::any_of(sample.traces, [](const auto& each) { return each.second.isGuessed; }))
        prediction.notes.push_back(phrase(
            "The prediction assumes that a long loop runs to its limit, though the data may end the loop sooner."));
    if (sample.idleGroups > sample.busyGroups)
        prediction.notes.push_back(
            phrase("Only about {:.0f} of the kernel's workgroups do any work.", sample.busyGroups));
    if (!sample.isEven && static_cast<double>(sample.spread.size()) < sample.busyGroups)
        prediction.notes.push_back(
            phrase("The workgroups differ in their work, and the predicted time is based on a sample of {} of them.",
                   sample.spread.size()));
}

/// The launch cannot end before its first or its last workgroup does, which is simulated alone.
void waitForHeavyEnds(UnitOutcome& unit, Prediction& prediction, UnitSetting setting, const MachineCode& machine,
                      const GridSample& sample, const std::vector<executor::Region>& regions) {
    const std::array starts{0.0, unit.cycles * (1 - (1 / std::ceil(prediction.rounds)))};
    const double usualCycles = unit.cycles;
    setting.residentGroups = 1;
    setting.share = 1;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const GroupTrace* trace = sample.heavyEnds.at(i);
        if (trace == nullptr)
            continue;
        const GridSample alone{.busy = {1, 1, 1},
                               .busyGroups = 1,
                               .centre = trace,
                               .spread = {trace},
                               .ofOneUnit = {trace},
                               .meanWork = trace->work};
        UnitOutcome own = simulateUnit(setting, machine, alone, findSharing(alone, regions, setting.gpu, 1, 0), 1);
        if (own.cycles > unit.cycles)
            unit.steps = std::move(own.steps);
        unit.cycles = std::max(unit.cycles, starts.at(i) + own.cycles);
    }
    if (changeBetween(usualCycles, unit.cycles) == PredictedChange::Slower)
        prediction.notes.push_back(
            phrase("The first or last workgroup does more work than the others, and holds up the kernel."));
}

void setRange(Prediction& prediction, const Performance& gpu) {
    prediction.range = {prediction.nanoseconds / gpu.errorFactor, prediction.nanoseconds * gpu.errorFactor};
}

/// A launch that changes its own input is timed one dispatch at a time, so the timer's own cost comes on top.
void addTimer(Prediction& prediction, const Performance& gpu) {
    for (ResourceUse& use : prediction.resources)
        use.share *= prediction.nanoseconds / (prediction.nanoseconds + gpu.timerNs);
    prediction.nanoseconds += gpu.timerNs;
    std::ranges::find(prediction.lines, 0U, &LineTime::line)->nanoseconds += gpu.timerNs;
    stableSort(prediction.lines, std::greater(), &LineTime::nanoseconds);
    if (prediction.nanoseconds < 2 * (gpu.launchNs + gpu.timerNs))
        prediction.bound = Limiter::Launch;
    setRange(prediction, gpu);
}

bool changesItsInput(const JobLaunch& launch) {
    return std::ranges::any_of(launch.pointers, [&](const PointerArgument& written) {
        return written.use.writes && std::ranges::any_of(launch.pointers, [&](const PointerArgument& read) {
                   return read.use.reads && read.buffer == written.buffer;
               });
    });
}

std::uint64_t addressOfBuffer(const Chain& chain, std::uint32_t buffer) {
    return executor::regionStart(executor::Space::Global,
                                 executor::firstVariableRegion + chain.program.globals.size() + buffer);
}

LazyMemory::Source withPointers(const Chain& chain, const std::string& holder, bool isVariable,
                                LazyMemory::Source source) {
    std::map<std::uint64_t, std::uint64_t> pointers;
    for (const StoredPointer& pointer : chain.storedPointers)
        if (pointer.isInVariable == isVariable && pointer.holder == holder)
            pointers[pointer.at] = addressOfBuffer(chain, pointer.buffer) + pointer.byteOffset;
    return [pointers, source = std::move(source)](std::uint64_t offset, std::span<char> part) {
        source(offset, part);
        for (auto each = pointers.lower_bound(offset);
             each != pointers.end() && each->first + sizeof each->second <= offset + part.size(); ++each)
            std::memcpy(&part[each->first - offset], &each->second, sizeof each->second);
    };
}

LazyMemory memoryOf(const Chain& chain, const executor::Program& program) {
    LazyMemory memory;
    for (std::size_t i = 0; i < program.globals.size(); ++i) {
        const executor::Variable& variable = program.globals[i];
        std::string bytes = variable.initialBytes;
        if (const auto given = std::ranges::find(chain.variables, variable.symbol, &BufferRecipe::name);
            given != chain.variables.end())
            bytes.replace(0, given->byteCount(), makeBuffer(*given).bytes);
        memory.add(program.firstVariable + i,
                   {.name = variable.name, .size = variable.size, .writable = variable.writable},
                   withPointers(chain, variable.symbol, true, [bytes](std::uint64_t offset, std::span<char> part) {
                       bytes.copy(part.data(), part.size(), std::min<std::size_t>(offset, bytes.size()));
                   }));
    }
    for (std::uint32_t i = 0; i < chain.buffers.size(); ++i) {
        const BufferRecipe& recipe = chain.buffers[i];
        memory.add(executor::regionOf(executor::Space::Global, addressOfBuffer(chain, i)),
                   {.name = recipe.name, .size = recipe.byteCount(), .type = recipe.type},
                   withPointers(chain, recipe.name, false, std::bind_front(fillPart, std::cref(recipe))));
    }
    return memory;
}

} // namespace

Prediction predictLaunch(const executor::PreparedProgram& program, const JobLaunch& launch, LazyMemory& memory,
                         const Performance& gpu) {
    const executor::PreparedFunction* kernel = program.find(launch.symbol);
    const std::optional<ProbeTable>& table = program.program.profile;
    const Target& target = requireTarget(gpu.target);
    if (kernel == nullptr || !table || !table->machine.kernels.contains(launch.symbol))
        fail("{}", target.vendor == Vendor::Nvidia
                       ? phrase("the kernel's machine code is unknown; reading it needs a CUDA toolkit and nvdisasm")
                       : phrase("the kernel's machine code is unknown"));
    if (kernel->function->clusterSize() > 1)
        fail("the kernel runs in clusters, which the time model does not cover");
    const MachineCode& machine = table->machine;
    const MachineKernel& code = machine.kernels.at(launch.symbol);
    OccupancyInputs inputs = code.resources;
    inputs.blockSize = static_cast<std::uint32_t>(volumeOf(launch.block));
    inputs.ldsBytes += launch.dynamicSharedBytes;
    const std::uint64_t fitting = residentWorkgroups(target, inputs, target.hasWorkgroupProcessors ? 2 : 1);
    if (fitting == 0)
        fail("not even one block fits on a compute unit");

    executor::LaunchMemory arguments;
    arguments.prepare(launch, launch.arguments, memory.regions());
    Tracer tracer(program, *kernel, launch, memory);
    const GridSample sample =
        sampleGrid(tracer, launch.grid, gpu.units, std::min(2 * fitting, divideUp(volumeOf(launch.grid), gpu.units)));
    Prediction prediction{
        .gpu = gpu.title, .medianError = gpu.medianError, .residentWorkgroups = static_cast<std::uint32_t>(fitting)};
    addCaveats(prediction, sample);
    const double groups = std::ceil(sample.busyGroups / gpu.units);
    const double resident = std::min(groups, static_cast<double>(fitting));
    const UnitSetting setting{
        gpu,
        target,
        program.program.waveSize,
        static_cast<std::uint32_t>(sample.centre->waves.size()),
        static_cast<std::uint32_t>(resident),
        std::min(1.0, groups / sample.busyGroups),
        l1BytesBeside(gpu, target,
                      static_cast<double>(fitting) * (inputs.ldsBytes + target.ldsReservedPerWorkgroup.value))};
    const Sharing sharing =
        findSharing(sample, memory.regions(), gpu, std::min(sample.busyGroups, resident * gpu.units),
                    static_cast<double>(code.scratchBytes) * inputs.blockSize);
    UnitOutcome unit = simulateUnit(setting, machine, sample, sharing, groups);
    prediction.rounds = sample.busyGroups / static_cast<double>(fitting * gpu.units);
    waitForHeavyEnds(unit, prediction, setting, machine, sample, memory.regions());

    const double idleNs =
        sample.idleGroups *
        std::max({gpu.workgroupNs, gpu.waveNs * setting.wavesOfGroup,
                  (gpu.turnaroundCycles + gpu.l2Cycles) / gpu.cyclesOf(1) / static_cast<double>(fitting * gpu.units)});
    const double ownNs = unit.cycles / gpu.cyclesOf(1);
    prediction.nanoseconds = gpu.launchNs + ownNs + idleNs;
    setRange(prediction, gpu);
    const double unitsInUse = sample.busyGroups / (groups * gpu.units);
    for (std::size_t i = 0; i < resourceCount; ++i) {
        const auto resource = static_cast<Limiter>(i);
        const double busyNs = (unit.busy.at(i) / gpu.cyclesOf(1)) + (resource == Limiter::Dispatch ? idleNs : 0);
        if (busyNs > 0)
            prediction.resources.push_back(
                {resource, busyNs / prediction.nanoseconds * (resource <= Limiter::L2 ? unitsInUse : 1)});
    }
    stableSort(prediction.resources, std::greater(), &ResourceUse::share);
    prediction.bound = addLinesAndWaits(prediction, machine, unit, ownNs);
    if (gpu.launchNs > ownNs + idleNs)
        prediction.bound = Limiter::Launch;
    else if (!prediction.resources.empty() &&
             prediction.resources.front().share * prediction.nanoseconds >= bindingShare * (ownNs + idleNs))
        prediction.bound = prediction.resources.front().resource;
    else if (unitsInUse < bindingShare && groups == 1)
        prediction.bound = Limiter::SmallGrid;
    return prediction;
}

void addPredictions(RunResult& result, const Chain& chain) {
    if (!chain.prediction)
        return;
    const Performance gpu = performanceOf(chain.prediction->gpu);
    const executor::Program& source = chain.prediction->program ? *chain.prediction->program : chain.program;
    const executor::PreparedProgram program(source);
    LazyMemory memory = memoryOf(chain, source);
    for (std::size_t i = 0; i < std::min(chain.launches.size(), result.launches.size()); ++i) {
        JobLaunch launch = chain.launches[i];
        for (const PointerArgument& pointer : launch.pointers) {
            const std::uint64_t address = addressOfBuffer(chain, pointer.buffer) + pointer.byteOffset;
            launch.arguments.replace(pointer.at, sizeof address,
                                     std::bit_cast<std::array<char, sizeof address>>(address).data(), sizeof address);
        }
        try {
            if (!launch.refusals.empty())
                fail("{}", launch.refusals.front());
            Prediction& prediction = result.launches[i].prediction.emplace(predictLaunch(program, launch, memory, gpu));
            if (changesItsInput(launch))
                addTimer(prediction, gpu);
        } catch (const Error& error) {
            result.origin.notes.push_back(phrase("No time is predicted for {}: {}.", launch.name, error.message()));
        }
    }
}

} // namespace heddle::model

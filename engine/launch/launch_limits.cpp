#include "engine/launch/launch_limits.h"

#include "engine/base/add_if_new.h"
#include "engine/code/report_builder.h"
#include "engine/target/product.h"

namespace heddle {
namespace {

constexpr std::uint64_t mostNvidiaThreadsInZ = 64;
constexpr std::uint64_t nvidiaLdsWithoutAsking = std::uint64_t{48} * 1024;

bool registersMatter(const KernelModule& module, std::uint64_t threads) {
    return module.canWaitOnMemory || (module.target->vendor == Vendor::Nvidia && threads > nvidiaThreadsThatAlwaysFit);
}

Messages refusalsOfShape(const JobLaunch& launch, Vendor vendor) {
    Messages refusals;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::uint64_t blocks = launch.grid.at(axis);
        if (const std::uint64_t most = axis == 0 ? executor::lowBits(31) : mostBlocksInYAndZ; blocks > most)
            refusals.push_back(
                phrase("the GPU would refuse this launch: the grid has {} blocks in {}, and the limit is {}", blocks,
                       "xyz"[axis], most));
        else if (vendor == Vendor::Amd && blocks * launch.block.at(axis) > executor::lowBits(32))
            refusals.push_back(
                phrase("the GPU would refuse this launch: the grid has {} threads in {}, and the limit is {}",
                       blocks * launch.block.at(axis), "xyz"[axis], executor::lowBits(32)));
    }
    if (vendor == Vendor::Nvidia && launch.block[2] > mostNvidiaThreadsInZ)
        refusals.push_back(
            phrase("the GPU would refuse this launch: the block has {} threads in z, and the limit is {}",
                   launch.block[2], mostNvidiaThreadsInZ));
    return refusals;
}

class LaunchLimits {
public:
    LaunchLimits(Chain& chain, const KernelModule& module, const Compiled* code, std::stop_token stop)
        : m_chain(chain), m_module(module), m_target(*module.target), m_code(code), m_stop(std::move(stop)) {}

    void apply(JobLaunch& launch) {
        const std::uint64_t threads = volumeOf(launch.block);
        const std::uint64_t staticLds =
            std::ranges::find(m_chain.program.functions, launch.symbol, &executor::Function::symbol)->staticSharedBytes;
        const Residency* compiled = registersMatter(m_module, threads) ? residencyOf(launch) : nullptr;
        OccupancyInputs inputs =
            compiled != nullptr
                ? compiled->inputs
                : OccupancyInputs{.waveSize = m_module.waveSize, .ldsBytes = static_cast<std::uint32_t>(staticLds)};
        inputs.ldsBytes = (m_module.triton ? 0 : inputs.ldsBytes) + launch.dynamicSharedBytes;
        inputs.blockSize = static_cast<std::uint32_t>(threads);
        const std::uint64_t resident =
            residentWorkgroups(m_target, inputs, productOf(m_target, m_module.options.gpu).computeUnits);
        launch.residentWorkgroups = std::max<std::uint64_t>(resident, 1);
        launch.refusals = refusalsOfShape(launch, m_target.vendor);
        if (m_target.vendor != Vendor::Nvidia)
            return;
        if (resident == 0 && compiled != nullptr)
            launch.refusals.push_back(phrase("the GPU would refuse this launch: {} threads with {} registers each "
                                             "do not fit on a multiprocessor; use "
                                             "a smaller block, or __launch_bounds__({})",
                                             threads, inputs.vectorRegisters, threads));
        if (staticLds > nvidiaLdsWithoutAsking)
            launch.refusals.push_back(phrase("the GPU would refuse this launch: the kernel has {} bytes of static "
                                             "shared memory, and the limit is {}",
                                             staticLds, nvidiaLdsWithoutAsking));
        else if (staticLds + launch.dynamicSharedBytes > nvidiaLdsWithoutAsking && !m_module.triton)
            addNote(phrase(
                "{} takes {} bytes of shared memory, which is more than 48 KiB. A program must allow that before the "
                "launch, with cudaFuncSetAttribute and cudaFuncAttributeMaxDynamicSharedMemorySize.",
                launch.name, staticLds + launch.dynamicSharedBytes));
        if (compiled == nullptr && threads > nvidiaThreadsThatAlwaysFit)
            addNote(
                phrase("There is no machine code for {}, so it is not known whether the registers of {} threads fit.",
                       m_target.name, threads));
    }

private:
    const Residency* residencyOf(const JobLaunch& launch) {
        if (m_code == nullptr)
            return nullptr;
        if (!m_report)
            m_report = buildReportOfResources(
                {{m_module.sourceName, m_module.sourceText}, m_module.options, m_module.settings}, *m_code, m_stop);
        for (const Entry& entry : m_report->entries)
            if (const KernelSignature* kernel = m_module.counterpartOf(entry.name);
                kernel != nullptr && kernel->name.symbol == launch.symbol && entry.residency)
                return &*entry.residency;
        return nullptr;
    }

    void addNote(const Message& note) { addIfNew(m_chain.origin.notes, note); }

    Chain& m_chain;
    const KernelModule& m_module;
    const Target& m_target;
    const Compiled* m_code;
    std::stop_token m_stop;
    std::optional<CompileReport> m_report;
};

} // namespace

bool dependsOnRegisters(const KernelModule& module, const Experiment& experiment) {
    // With no launch yet, the block may turn out to be any size.
    const std::vector<LaunchShape> shapes = experiment.launchShapes();
    return shapes.empty() ? registersMatter(module, maxThreadsPerBlock)
                          : std::ranges::any_of(shapes, [&](const LaunchShape& shape) {
                                return registersMatter(module, shape.blockSize.value_or(maxThreadsPerBlock));
                            });
}

void applyLaunchLimits(Chain& chain, const KernelModule& module, const Compiled* code, const std::stop_token& stop) {
    LaunchLimits limits(chain, module, code, stop);
    for (JobLaunch& launch : chain.launches)
        limits.apply(launch);
}

} // namespace heddle

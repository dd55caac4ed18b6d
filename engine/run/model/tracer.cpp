#include "engine/run/model/tracer.h"

#include "engine/base/error.h"
#include "engine/base/rounding.h"
#include "engine/run/executor/findings.h"
#include "engine/run/job/ptx_operations.h"
#include "engine/run/model/requests.h"

namespace heddle::model {
namespace {

using executor::Space;

constexpr std::uint64_t mostEffortOfGroup = 4'000'000;
/// After so many steps of a workgroup, a loop that its data could end is taken to run to its limit.
constexpr std::uint64_t stepsBeforeGuessing = 375'000;
/// Filling a piece of memory may take a page fault.
constexpr std::uint64_t effortOfPiece = 8;

StepKind kindOfAccess(AccessKind kind) {
    return std::array{StepKind::Load, StepKind::Store, StepKind::Atomic}.at(static_cast<std::size_t>(kind));
}

LaneMask lanesInBuffers(const std::uint64_t* addresses, LaneMask lanes) {
    LaneMask inside = 0;
    forEachLane(lanes, [&](unsigned lane) {
        if (executor::spaceOfFlat(addresses[lane]) == Space::Global &&
            executor::regionOf(Space::Global, addresses[lane]) >= executor::firstVariableRegion)
            inside |= LaneMask{1} << lane;
    });
    return inside;
}

const ProbeTable& tableOf(const executor::Program& program) {
    if (!program.profile)
        fail("the kernel was not prepared for profiling");
    return *program.profile;
}

std::uint32_t wavesOf(const JobLaunch& launch, const executor::Program& program) {
    return static_cast<std::uint32_t>(divideUp(volumeOf(launch.block), program.waveSize));
}

} // namespace

Tracer::Tracer(const executor::PreparedProgram& program, const executor::PreparedFunction& kernel,
               const JobLaunch& launch, LazyMemory& memory)
    : m_table(tableOf(program.program)), m_memory(memory),
      m_workgroup(program, kernel, launch, memory.regions(), nullptr),
      m_skipper(kernel, wavesOf(launch, program.program)), m_steps(wavesOf(launch, program.program)),
      m_stepsOfBlocks(m_table.blockCount), m_patterns(m_table.accesses.size()) {
    m_workgroup.state().observer = this;
    for (const auto& [block, ways] : m_table.machine.blocks)
        if (!ways.empty())
            m_stepsOfBlocks.at(block) = std::max<std::uint32_t>(ways.front().steps.size() / ways.front().copies, 1);
    for (const MachineStep& step : m_table.machine.steps) {
        m_hasFlatSteps = m_hasFlatSteps || step.isFlat;
        m_hasScratchSteps = m_hasScratchSteps || step.kind >= StepKind::ScratchLoad;
    }
}

void Tracer::run(std::uint64_t group) {
    m_trace = {.waves = std::vector<std::vector<TraceEvent>>(m_steps.size())};
    std::ranges::fill(m_steps, 0);
    m_skipper.reset();
    m_bulk.reset();
    m_effortAtStart = m_effort;
    executor::Findings ignored;
    m_workgroup.state().overruns = &ignored;
    m_workgroup.begin(group);
    try {
        if (m_workgroup.advance([](executor::Workgroup&) { return executor::Supervision::Continue; }, ignored) ==
            executor::Workgroup::Progress::Waiting)
            fail("the kernel's workgroups wait for each other");
    } catch (const Enough&) {
        m_trace.isCut = true;
    }
}

GroupTrace Tracer::trace(std::uint64_t group) {
    m_onlyLooksForWork = false;
    for (bool isDone = false; !isDone; m_skips = m_skips && isDone) {
        try {
            run(group);
            isDone = true;
        } catch (const executor::FaultRaised& raised) {
            // What a skipped turn would have computed may be an index.
            if (!m_skips)
                fail("line {}: {}", raised.fault.line, raised.fault.message);
        } catch (const SkipFailed&) {
            continue;
        }
    }
    for (const std::vector<TraceEvent>& events : m_trace.waves) {
        for (const TraceEvent& event : events) {
            if (event.kind == TraceEvent::Kind::Block)
                m_trace.work += double{event.weight} * m_stepsOfBlocks[event.index];
            else if (event.kind == TraceEvent::Kind::Request)
                m_trace.work += 4.0 * event.weight *
                                std::max<std::uint32_t>(m_trace.requests[event.index].lineCount,
                                                        m_trace.requests[event.index].passes);
        }
    }
    return std::move(m_trace);
}

bool Tracer::isIdle(std::uint64_t group) {
    m_onlyLooksForWork = true;
    try {
        run(group);
    } catch (const executor::FaultRaised&) {
        return false;
    }
    return !m_trace.isCut;
}

void Tracer::see(executor::Wave& wave, const executor::Step& step) {
    using enum executor::Opcode;
    // A surplus workgroup may go through all the turns of a tile before it finds that none is for it.
    constexpr std::uint64_t mostStepsOfIdleWave = 1500;
    if (m_bulk)
        endBulkRequest();
    const std::uint64_t steps = ++m_steps[wave.index()];
    m_effort += wave.laneCount() / 32;
    if (m_onlyLooksForWork ? steps > mostStepsOfIdleWave : m_effort - m_effortAtStart > mostEffortOfGroup)
        throw Enough();
    const bool mayLoop = m_skips && !m_onlyLooksForWork && !wave.isInCall();
    std::vector<TraceEvent>& events = m_trace.waves[wave.index()];
    if (mayLoop && &step == wave.kernel().blocks[wave.block()].data() &&
        m_skipper.enterBlock(wave, steps, steps * m_steps.size() > stepsBeforeGuessing, events))
        m_trace.isGuessed = true;
    const executor::Operation& operation = *step.operation;
    const auto action = static_cast<executor::SyncAction>(operation.detail);
    if (operation.code == ProbeBlock && m_stepsOfBlocks[operation.tableIndex()] > 0) {
        events.push_back({TraceEvent::Kind::Block, static_cast<std::uint32_t>(operation.tableIndex())});
    } else if (operation.code == ProbeAccess) {
        seeAccess(wave, step);
    } else if (operation.code >= Equal && operation.code <= LessEqualSigned && mayLoop) {
        m_skipper.seeComparison(wave, step);
    } else if ((operation.code == Load || operation.code == Store) && m_hasScratchSteps) {
        seeScratch(wave, step);
    } else if (operation.code == Texture ||
               (operation.code == Synchronise &&
                (action == executor::SyncAction::CopyInBulk || action == executor::SyncAction::CopyTensor))) {
        const bool stores =
            operation.code == Synchronise && action == executor::SyncAction::CopyTensor && operation.immediate != 0;
        m_bulk = {&wave,
                  {.kind = stores ? StepKind::Store : StepKind::Load,
                   .firstLine = static_cast<std::uint32_t>(m_trace.lines.size())}};
    }
}

void Tracer::touch(std::uint64_t address, std::uint64_t bytes) {
    m_effort += effortOfPiece * m_memory.touch(address, bytes);
    if (m_bulk)
        addBytes(m_trace.lines, m_bulk->second.firstLine, address, bytes);
}

void Tracer::endBulkRequest() {
    auto [wave, request] = std::exchange(m_bulk, std::nullopt).value_or(decltype(m_bulk)::value_type());
    request.lineCount = static_cast<std::uint32_t>(m_trace.lines.size()) - request.firstLine;
    request.passes = request.lookups = static_cast<std::uint16_t>(request.lineCount);
    if (wave != nullptr)
        add(*wave, request);
}

void Tracer::add(const executor::Wave& wave, const TracedRequest& request) {
    if (m_onlyLooksForWork && request.kind != StepKind::Constant && request.lineCount > 0)
        throw Enough();
    m_effort += 2 + request.lineCount;
    m_trace.waves[wave.index()].push_back(
        {TraceEvent::Kind::Request, static_cast<std::uint32_t>(m_trace.requests.size())});
    m_trace.requests.push_back(request);
}

std::uint16_t Tracer::passesOf(const ProbedAccess& access, const Request& request) {
    std::uint64_t pattern = request.active;
    const std::uint64_t first = request.addresses[firstLane(request.active)];
    forEachLane(request.active,
                [&](unsigned lane) { pattern = (pattern * 0x9E3779B97F4A7C15) + request.addresses[lane] - first; });
    auto& [known, passes] = m_patterns[static_cast<std::size_t>(&access - m_table.accesses.data())];
    if (std::exchange(known, pattern) != pattern || passes == 0)
        passes = static_cast<std::uint16_t>(bankCost(access.rule, request).passes * access.offsets.size());
    return passes;
}

void Tracer::seeAccess(const executor::Wave& wave, const executor::Step& step) {
    const ProbedAccess& access = m_table.accesses[step.operation->tableIndex()];
    std::array<std::uint64_t, maxLanes> addresses{};
    for (unsigned lane = 0; lane < wave.laneCount(); ++lane)
        addresses[lane] = wave.read(step.operands[0])[lane] + static_cast<std::uint64_t>(access.offsets.front());
    Request request{std::span(addresses).first(wave.laneCount()), wave.active() & access.lanes,
                    access.instruction.bytes};
    if (request.active == 0 || request.bytes == 0)
        return;
    const bool isFlat = step.operation->space() == Space::Flat;
    const StepKind kind = kindOfAccess(access.instruction.kind);
    if (access.reduced && distinctAddresses(request) == 1)
        request.active &= ~(request.active - 1);
    if (step.operation->operands.size() == 2) {
        const std::uint64_t* sources = wave.read(step.operands[1]);
        TracedRequest copy = traceGlobal(
            StepKind::Load, {{sources, wave.laneCount()}, lanesInBuffers(sources, request.active), request.bytes},
            m_trace.lines);
        copy.passes = std::max(copy.passes, passesOf(access, request));
        add(wave, copy);
    } else if ((isFlat ? executor::spaceOfFlat(addresses[firstLane(request.active)]) : step.operation->space()) ==
               Space::Shared) {
        add(wave, {.kind = isFlat && m_hasFlatSteps ? kind : StepKind::Lds,
                   .isShared = true,
                   .passes = passesOf(access, request),
                   .turns = kind == StepKind::Atomic ? mostOnOneAddress(request) : std::uint16_t{0}});
    } else if (request.active = lanesInBuffers(addresses.data(), request.active); request.active != 0) {
        const std::string& mnemonic = access.instruction.mnemonic;
        const bool isConstant = mnemonic.starts_with("s_") || mnemonic.starts_with("ld.const");
        TracedRequest traced = traceGlobal(isConstant ? StepKind::Constant : kind, request, m_trace.lines);
        traced.passes = isConstant ? distinctAddresses(request) : traced.passes;
        add(wave, traced);
    }
}

void Tracer::seeScratch(const executor::Wave& wave, const executor::Step& step) {
    const executor::Operation& operation = *step.operation;
    const std::uint64_t* addresses = wave.read(step.operands[0]);
    if ((operation.space() == Space::Flat ? executor::spaceOfFlat(addresses[firstLane(wave.active())])
                                          : operation.space()) == Space::Private &&
        !m_onlyLooksForWork)
        add(wave,
            traceScratch(operation.code == executor::Opcode::Load ? StepKind::ScratchLoad : StepKind::ScratchStore,
                         {{addresses, wave.laneCount()}, wave.active(), static_cast<std::uint32_t>(operation.bytes())},
                         m_trace.lines));
}

} // namespace heddle::model

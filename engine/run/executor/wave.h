#pragma once

#include "engine/run/executor/group_sync.h"
#include "engine/run/executor/memory.h"
#include "engine/run/executor/native_code.h"
#include "engine/run/executor/steps.h"
#include "engine/run/executor/tile.h"
#include "engine/run/job/chain.h"

#include <algorithm>
#include <bit>
#include <exception>
#include <variant>

namespace heddle::executor {

class Findings;
class Profiler;
class RaceDetector;

/// Ends a launch.
struct FaultRaised : std::exception {
    explicit FaultRaised(Fault raised) : fault(std::move(raised)) {}

    Fault fault;
};

class Cluster;

/// Follows a workgroup step by step.
class Observer {
public:
    virtual ~Observer() = default;

    /// Comes ahead of each step, and may change the wave's registers.
    virtual void see(Wave& wave, const Step& step) = 0;
    /// Comes ahead of each access to a global region that has marks, in place of their usual use.
    virtual void touch(std::uint64_t address, std::uint64_t bytes) = 0;
};

/// What the waves of one workgroup share.
struct GroupState {
    const PreparedProgram& prepared;
    const JobLaunch& launch;
    const std::vector<Region>& globalRegions;
    std::vector<Region> sharedRegions;
    Extent blockIndex{};
    std::string printed;
    Profiler* profiler = nullptr;  ///< Null unless this workgroup is profiled.
    RaceDetector* races = nullptr; ///< Null unless it is searched.
    std::uint64_t steps = 0;       ///< How many all its waves have run, in any workgroup.
    GroupSync sync;
    const Cluster* cluster = nullptr; ///< Null unless the kernel has clusters of several workgroups.
    Findings* overruns = nullptr;     ///< Null unless the run goes on past an access just outside its region.
    Observer* observer = nullptr;
    std::array<Tile, 3> tiles; ///< Room for a matrix instruction to work in.
};

/// One call of printf by one lane, as its parts arrive.
struct PrintMessage {
    bool toStandardError = false;
    std::vector<std::variant<std::uint64_t, std::string>> parts;
    std::string lastErrorText;
};

/// Runs one wave: each operation for all its lanes at once, under a mask.
///
/// Lanes that diverge wait at their own blocks, and the earliest such block runs next. With loops laid out whole and
/// ending in one latch, that brings lanes together where the hardware does. On NVIDIA, lanes that spin let the others
/// of their warp run, a block at a time.
class Wave {
public:
    enum class State : std::uint8_t { Running, AtBarrier, Finished };

    Wave(GroupState& group, std::uint32_t firstThread);

    void start(const PreparedFunction& kernel);
    /// Just after `start`, has the kernel's own blocks run as `code`. The wave does the same either way.
    void runAs(const NativeKernel& code);
    /// Runs to a barrier, to the end, or for a time slice, so that waves which wait for each other make progress.
    void run();
    void leaveBarrier();

    /// Whether its last time slice went on reading the same values, as if for another wave to change them.
    bool seemsToWait() const { return m_seemsToWait; }

    /// Ends the time slice with this block, because the wave waits for another of its workgroup.
    void yield() {
        m_hasYielded = true;
        m_lineOfYield = line();
    }

    std::uint32_t lineOfYield() const { return m_lineOfYield; }

    bool hasYielded() const { return m_hasYielded; }

    /// Whether lanes that are set aside wait for those that run, which seem to wait in turn.
    bool holdsBackLanes() const { return m_repeatedPolls > 0 && m_active != m_frames[m_depth - 1].live; }

    /// `signature` stands for an operation with its addresses and what it read there.
    void notePoll(std::uint64_t signature);

    State state() const { return m_state; }

    GroupState& group() const { return m_group; }

    unsigned laneCount() const { return m_laneCount; }

    std::uint32_t firstThread() const { return m_firstThread; }

    std::uint16_t index() const { return static_cast<std::uint16_t>(m_firstThread / m_laneCount); }

    /// The lanes that have not returned from the kernel.
    LaneMask unfinished() const { return m_frames.front().live; }

    LaneMask active() const { return m_active; }

    /// The lanes that are threads; the last wave of a block may have fewer.
    LaneMask threads() const { return m_threads; }

    std::uint64_t clock() { return ++m_clock; }

    const std::array<std::uint64_t, maxLanes>& threadIndices(std::size_t dimension) const {
        return m_threadIndices.at(dimension);
    }

    PrintMessage& message(unsigned lane) { return m_messages.at(lane); }

    const std::uint64_t* read(Register index) const {
        return (isConstant(index) ? m_constants : m_frameRegisters) +
               (std::size_t{index & ~constantFlag} * m_laneCount);
    }

    std::uint64_t* write(Register index) { return m_frameRegisters + (std::size_t{index} * m_laneCount); }

    /// These three are of the kernel's own frame.
    const PreparedFunction& kernel() const { return *m_frames.front().function; }

    std::size_t block() const { return m_frames.front().block; }

    std::span<std::uint64_t> registers() { return m_frames.front().registers; }

    bool isInCall() const { return m_depth > 1; }

    const std::vector<Region>& regions(Space space) const;
    /// Scratch that lasts until the present function returns. Gives its address.
    std::uint64_t allocate(std::uint64_t bytes, std::string_view name);

    /// Whether all its threads are at the barrier that `other` is at.
    bool isWholeAtBarrierOf(const Wave& other) const {
        return m_state == State::AtBarrier && m_step == other.m_step && m_depth == 1 && m_active == m_threads;
    }

    /// Where the wave is, in the user's source.
    Site site() const;
    std::uint32_t line() const;
    Fault describeFault(std::string_view kind, unsigned lane, Message message) const;
    [[noreturn]] void raise(std::string_view kind, unsigned lane, Message message) const;

private:
    struct Frame {
        const PreparedFunction* function = nullptr;
        std::vector<std::uint64_t> registers;
        std::vector<LaneMask> waiting; ///< For each block.
        LaneMask live = 0;             ///< The lanes that have not returned.
        std::size_t block = 0;
        std::size_t firstPrivateRegion = 0;
        std::size_t lastGuest = 0; ///< The block that last ran out of turn.
        bool runsGuest = false;
        // While it calls:
        const Step* call = nullptr;
        LaneMask activeAtCall = 0;
        LaneMask stillToCall = 0; ///< Lanes with another function pointer.
    };

    Frame& frame() { return m_frames[m_depth - 1]; }

    void interpret();
    void runNatively();
    void moveTo(const NativePlace& place);
    static StepOutcome runStepFor(Wave& wave, const NativePlace& place);
    void control(const Step& step);
    void enter(const PreparedFunction& function, LaneMask lanes);
    void callNext();
    void returnLanes(const Operation& operation);
    void branch(const Step& step);
    void switchOn(const Step& step);
    void jump(std::size_t target);
    void runFirstWaitingFrom(std::size_t block);
    bool letOtherLanesRun();
    [[noreturn]] void trap();

    GroupState& m_group;
    std::uint32_t m_firstThread;
    unsigned m_laneCount;
    LaneMask m_threads;
    const std::uint64_t* m_constants;
    std::array<std::array<std::uint64_t, maxLanes>, 3> m_threadIndices{};

    State m_state = State::Finished;
    LaneMask m_active = 0;
    const Step* m_step = nullptr;
    std::uint64_t* m_frameRegisters = nullptr;
    std::vector<Frame> m_frames; ///< Those past `m_depth` are kept for their memory.
    std::size_t m_depth = 0;
    std::vector<Region> m_privateRegions;
    std::vector<std::vector<char>> m_privateStorage;
    std::array<PrintMessage, maxLanes> m_messages;
    std::uint64_t m_clock = 0;
    std::array<std::uint64_t, 8> m_recentPolls{};
    std::uint32_t m_polls = 0;
    std::uint32_t m_repeatedPolls = 0;
    std::uint32_t m_pollingSlices = 0;
    std::uint32_t m_lineOfYield = 0;
    int m_budget = 0; ///< How many backward jumps and calls are left of its time slice.
    std::unique_ptr<NativeWave> m_native;
    bool m_runsNatively = false;
    std::exception_ptr m_failure; ///< Of a step that native code handed over.
    bool m_seemsToWait = false;
    bool m_hasYielded = false;
};

/// Makes `value` the step's result in every lane.
inline void broadcast(Wave& wave, const Step& step, std::uint64_t value) {
    std::fill_n(wave.write(step.result), wave.laneCount(), value);
}

} // namespace heddle::executor

#pragma once

#include "engine/run/executor/wave.h"
#include "engine/run/model/trace.h"

namespace heddle::model {

/// A loop did not go on as its registers foretold.
struct SkipFailed : std::exception {};

/// Shortens the long loops of a kernel. After some turns it finds the registers that change by the same amount in each,
/// works out from the loop's own test how many turns are left, and moves those registers on to the last one.
class LoopSkipper {
public:
    LoopSkipper(const executor::PreparedFunction& kernel, std::uint32_t waves);

    /// Begins a workgroup.
    void reset();
    /// At the start of a block of the kernel. `steps` is how many the wave has run. If it `mayGuess`, a loop that its
    /// data could end is skipped too. Returns whether it did that.
    bool enterBlock(executor::Wave& wave, std::uint64_t steps, bool mayGuess, std::vector<TraceEvent>& events);
    /// Ahead of a comparison of integers. Throws SkipFailed.
    void seeComparison(const executor::Wave& wave, const executor::Step& step);

private:
    using Lanes = std::array<std::int64_t, maxLanes>;

    struct Shape {
        std::vector<const executor::Step*> tests; ///< The comparisons that its exits depend on.
        bool dependsOnData = false;
        std::uint32_t firstWatched = 0; ///< The turn from which every wave watches it. 0 until one has chosen.
    };

    struct Loop {
        std::size_t head = 0;
        std::size_t latch = 0;
        Shape* shape = nullptr;
        std::uint64_t stepsAtStart = 0;
        std::uint64_t turns = 0;
        std::uint64_t lastWatched = 0; ///< 0 until it is watched.
        std::uint32_t watchedTurns = 0;
        std::uint32_t firstEvent = 0;
        LaneMask lanes = 0;
        std::array<std::vector<std::uint64_t>, 2> registers; ///< Two turns and one turn before the last watched.
        std::map<const executor::Step*, std::array<Lanes, 3>>
            gaps; ///< Between each test's operands, in the last turns.
        std::map<const executor::Step*, std::int64_t> expectedGaps; ///< Of the first lane, after a skip.
    };

    struct WaveState {
        std::optional<std::size_t> block;
        std::vector<Loop> loops; ///< The outermost first.
    };

    Shape& shapeOf(std::size_t head, std::size_t latch);
    void addTests(Shape& shape, std::size_t head, std::size_t block, std::size_t step, executor::Register value) const;
    void watch(Loop& loop, const executor::Wave& wave, std::size_t events) const;
    void chooseTurnsToWatch(Loop& loop, std::uint64_t steps) const;
    bool skip(Loop& loop, executor::Wave& wave, bool mayGuess, std::vector<TraceEvent>& events) const;

    const executor::PreparedFunction& m_kernel;
    std::uint64_t m_stepsOfLoop;
    bool m_hasPhases = false;
    std::map<std::size_t, Shape> m_shapes; ///< By head.
    std::vector<WaveState> m_waves;
};

} // namespace heddle::model

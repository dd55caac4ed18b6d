#include "engine/studies/plan/placement.h"

#include "engine/studies/plan/greedy_placement.h"

#include <chrono>

namespace heddle::plan {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint64_t workOfFirstRound = 1500000;
constexpr int usualRounds = 3;
constexpr int mostRounds = 18;
constexpr int attemptsInARound = 5;

class Placer {
public:
    Placer(const Blocks& blocks, const SearchLimits& limits)
        : m_blocks(blocks), m_limits(limits), m_best{.bound = alignedLowerBound(blocks)}, m_lowest(m_best.bound) {
        m_best.offsets = placeInOrder(blocks);
        m_best.height = heightOf(blocks, m_best.offsets);
        if (std::optional<Offsets> offsets = placeLargestFirst(blocks)) {
            m_best.largestFirstHeight = heightOf(blocks, *offsets);
            offer(std::move(*offsets));
        }
    }

    Placement place(std::optional<std::uint64_t> capacity) {
        const auto isOpen = [&] { return capacity >= m_lowest && capacity < m_best.height; };
        if (capacity && isOpen())
            attempt(*capacity, workOfFirstRound * (m_limits.quick ? 1 : 64));
        const int rounds = m_limits.seconds && !capacity ? mostRounds : usualRounds;
        const bool longer = !m_limits.quick && !(capacity >= m_best.height && capacity < m_best.largestFirstHeight);
        for (int round = 0; round < (longer ? rounds : 1); ++round)
            lower(workOfFirstRound << (2 * round));
        if (capacity && isOpen() && !m_limits.quick)
            attempt(*capacity, mostBytes);
        m_best.provenLowest = m_best.height <= m_lowest;
        if (capacity)
            m_best.fit = m_best.height <= capacity ? Fit::Fits : Fit::DoesNotFit;
        if (isOpen())
            m_best.fit = Fit::Undecided;
        return m_best;
    }

private:
    void offer(Offsets offsets) {
        if (const std::uint64_t height = heightOf(m_blocks, offsets); height <= m_best.height) {
            m_best.height = height;
            m_best.offsets = std::move(offsets);
        }
    }

    bool isOver() const {
        return m_limits.stop.stop_requested() || std::chrono::duration<double>(Clock::now() - m_start).count() >
                                                     m_limits.seconds.value_or(defaultSearchSeconds);
    }

    Fit attempt(std::uint64_t capacity, std::uint64_t mostWork) {
        SearchResult result =
            searchPlacement(m_blocks, capacity, [&](std::uint64_t work) { return work > mostWork || isOver(); });
        if (result.fit == Fit::Fits)
            offer(std::move(result.offsets));
        if (result.fit == Fit::DoesNotFit)
            m_lowest = std::max(m_lowest, capacity + 1);
        return result.fit;
    }

    /// Tries the bound, which is usually met, and then bisects.
    void lower(std::uint64_t workEach) {
        std::uint64_t low = m_lowest;
        for (int i = 0; i < attemptsInARound && low < m_best.height && !isOver(); ++i)
            if (const std::uint64_t capacity = i == 0 ? low : low + ((m_best.height - low) / 2);
                attempt(capacity, workEach) != Fit::Fits)
                low = capacity + 1;
    }

    const Blocks& m_blocks;
    const SearchLimits& m_limits;
    Clock::time_point m_start = Clock::now();
    Placement m_best;
    std::uint64_t m_lowest; ///< That is not ruled out.
};

} // namespace

Placement placeBlocks(const Blocks& blocks, std::optional<std::uint64_t> capacity, const SearchLimits& limits) {
    return Placer(blocks, limits).place(capacity);
}

} // namespace heddle::plan

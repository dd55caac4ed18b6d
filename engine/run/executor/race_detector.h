#pragma once

#include "engine/base/message.h"
#include "engine/run/executor/group_ordering.h"
#include "engine/run/executor/lane_meetings.h"
#include "engine/run/executor/lazy_copy.h"
#include "engine/run/executor/shadow_memory.h"

#include <deque>

namespace heddle::executor {

/// What the workgroups of one search share. They all run on one thread.
struct SearchState {
    /// A buffer is written that was taken to be only read, so the search must start again and watch it.
    struct Unwatched : std::exception {};

    /// `watched` has the global regions that are known to be both read and written.
    SearchState(std::vector<Region> globalRegions, std::vector<bool>& watched);

    /// The search writes to copies, so that the run itself finds the buffers as they were.
    void prepareWrite(std::uint64_t region);

    std::vector<Region> regions;
    std::vector<bool>& isWatched;
    std::vector<bool> wasReadUnwatched;
    std::map<std::uint64_t, LazyCopy> copies; ///< By region.
    std::deque<std::vector<std::uint8_t>> markCopies;
    HappensBefore history;
    Channels channels;
    ShadowMemory shadow;
    std::vector<Extent> blocks; ///< Of the workgroups, in the order of their starts.
    std::vector<Site> places;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> placeIndices; ///< By line and site.
    Findings findings;
    std::uint32_t serial = 0;
    std::uint64_t watchedCells = 0; ///< How many it has looked at, as a measure of its work.
};

/// Finds, for one workgroup, accesses of LDS and of global memory that nothing orders while one of them writes, and
/// reads of LDS that was never written. docs/executor.md has the rules.
class RaceDetector {
public:
    RaceDetector(const GroupState& group, SearchState& search);

    SearchState& search() const { return m_search; }

    void beginWorkgroup();
    void passBarrier(const std::vector<Wave>& waves);

    /// Runs a memory operation or a fence, and looks at what it does.
    void run(Wave& wave, const Step& step);
    void meetLanes(const Wave& wave, const Step& step);

    /// For an operation that moves the bytes by itself. The address is flat, and has been checked.
    void noteAccess(const Wave& wave, const Step& step, LaneMask lanes, std::uint64_t address, std::uint64_t bytes,
                    bool writes);
    /// An asynchronous copy to LDS is under way until its thread waits for it, or any thread for its mbarrier.
    void beginCopy(const Wave& wave, std::uint64_t address, std::uint64_t bytes, std::uint64_t mbarrier);
    void endCopy(const Wave& wave, const Step& step, unsigned lane, std::uint64_t address, std::uint64_t bytes);
    /// An arrival at a barrier of some of the waves, and the end of a wait for it. `barrier` is its number or its
    /// address.
    void release(const Wave& wave, LaneMask lanes, std::uint64_t barrier);
    void acquire(const Wave& wave, std::uint64_t barrier);

private:
    /// Some lanes' access of the same bytes.
    struct Touch {
        Space space = Space::Global;
        std::uint64_t region = 0;
        std::uint64_t offset = 0;
        std::uint64_t bytes = 0;
        std::uint64_t address = 0;      ///< As a flat pointer has it.
        ShadowMemory* shadow = nullptr; ///< Null if it cannot race.
    };

    struct EarlyRead {
        Touch touch;
        Use use;
    };

    Touch touchOf(Space space, std::uint64_t address, std::uint64_t bytes, bool writes);
    Cell& cellOf(const Touch& touch, std::uint64_t offset);
    void beginInstruction(const Wave& wave, const Operation& operation);
    void load(Wave& wave, const Step& step);
    void store(Wave& wave, const Step& step);
    void moveBlock(Wave& wave, const Step& step);
    void atomic(Wave& wave, const Step& step);

    void checkAwaited(const Touch& touch);
    void read(const Touch& touch);
    void write(const Touch& touch, char* memory, const char* value);
    void writeCell(const Touch& touch, Cell& cell, bool changes);
    void writeAtomically(const Touch& touch, bool reads);
    void checkWritten(const Touch& touch, Cell& cell);
    void check(const Touch& touch, Cell& cell, Cell::List list, bool writes);
    void remember(const Touch& touch, Cell& cell, Cell::List list);
    LaneMask unordered(const Use& earlier, bool bothWrite);

    bool hasMadeSameLoad(const Cell& cell, const ShadowMemory& uses, const Use& writer, const Use& reader) const;
    void reportRace(const Touch& touch, bool writes, Use other, bool otherWrites);
    Fault faultAt(std::string_view kind, const Use& use, std::uint32_t otherLine) const;
    Message positionOf(const Touch& touch) const;

    const GroupState& m_group;
    SearchState& m_search;
    GroupOrdering m_ordering;
    ShadowMemory m_shared;
    std::vector<LaneMeetings> m_meetings; ///< For each wave.
    std::vector<EarlyRead> m_earlyReads;
    std::unordered_map<std::uint64_t, std::uint32_t>
        m_copiedWords; ///< From a flat address over 4, to the line of the copy that is under way.
    std::multimap<std::uint64_t, std::pair<std::uint64_t, std::uint64_t>>
        m_bulkCopies; ///< From an mbarrier, to an address and bytes.
    Time m_start = 0;
    Use m_use;             ///< The access in hand.
    MemoryTraits m_traits; ///< And its operation's.
};

} // namespace heddle::executor

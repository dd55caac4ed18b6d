// PTX's named barriers, mbarriers, asynchronous copies and clusters.

#include "engine/run/executor/access.h"
#include "engine/run/executor/cluster.h"
#include "engine/run/executor/race_detector.h"
#include "engine/run/executor/tensor_copy.h"
#include "engine/run/job/ptx_operations.h"

namespace heddle::executor {
namespace {

std::uint64_t operandOf(const Wave& wave, const Step& step, std::size_t index, unsigned lane) {
    return wave.read(step.operation->operands.at(index))[lane];
}

void arriveAtNamed(Wave& wave, const Step& step) {
    GroupSync& sync = wave.group().sync;
    const std::uint64_t number = operandOf(wave, step, 0, firstLane(wave.active())) % sync.named.size();
    GroupSync::NamedBarrier& barrier = sync.named.at(number);
    broadcast(wave, step, barrier.round);
    ++sync.arrivals;
    if (RaceDetector* races = wave.group().races)
        races->release(wave, wave.active(), number);
    // The hardware counts whole warps.
    barrier.arrived += wave.laneCount();
    if (barrier.arrived >= operandOf(wave, step, 1, firstLane(wave.active())))
        barrier = {0, barrier.round + 1};
}

void testNamed(Wave& wave, const Step& step) {
    GroupSync& sync = wave.group().sync;
    const std::uint64_t number = operandOf(wave, step, 0, firstLane(wave.active())) % sync.named.size();
    const bool isOver = sync.named.at(number).round != operandOf(wave, step, 1, firstLane(wave.active()));
    broadcast(wave, step, isOver ? 1 : 0);
    if (!isOver)
        wave.yield();
    else if (RaceDetector* races = wave.group().races)
        races->acquire(wave, number);
}

void castVote(Wave& wave, const Step& step) {
    forEachLane(wave.active(), [&](unsigned lane) { wave.group().sync.votes += operandOf(wave, step, 0, lane) & 1; });
}

void countVotes(Wave& wave, const Step& step) {
    broadcast(wave, step, wave.group().sync.countedVotes);
}

/// It lives in the eight bytes of LDS that the kernel gives it.
struct Mbarrier {
    std::uint64_t phase : 1;
    std::uint64_t expected : 20;
    std::uint64_t pending : 20;
    std::int64_t bytes : 22;
    std::uint64_t isUnset : 1; ///< As is every bit of LDS that nothing has written.
};

static_assert(sizeof(Mbarrier) == sizeof(std::uint64_t));

char* placeOfMbarrier(const Wave& wave, std::uint64_t address, unsigned lane) {
    return Access(wave, Space::Flat, Direction::Write, sizeof(Mbarrier)).resolve(address, lane);
}

Mbarrier readMbarrier(const Wave& wave, std::uint64_t address, unsigned lane) {
    Mbarrier barrier{};
    std::memcpy(&barrier, placeOfMbarrier(wave, address, lane), sizeof barrier);
    if (barrier.isUnset != 0)
        wave.raise(fault_kind::uninitialisedLds, lane,
                   phrase("uses an mbarrier that has not been initialised; a barrier must lie between its init and its "
                          "first use"));
    return barrier;
}

/// Returns the phase that it was in.
std::uint64_t updateMbarrier(Wave& wave, std::uint64_t address, unsigned lane, std::uint64_t arrivals,
                             std::int64_t bytes, std::uint64_t dropped) {
    Mbarrier barrier = readMbarrier(wave, address, lane);
    const std::uint64_t phase = barrier.phase;
    if (arrivals > barrier.pending)
        wave.raise(
            fault_kind::divergentBarrier, lane,
            phrase("more threads arrive at an mbarrier than the {} that it expects", std::uint64_t{barrier.expected}));
    barrier.expected -= dropped;
    barrier.pending -= arrivals;
    barrier.bytes += bytes;
    if (barrier.pending == 0 && barrier.bytes == 0)
        barrier = {phase ^ 1, barrier.expected, barrier.expected, 0, 0};
    std::memcpy(placeOfMbarrier(wave, address, lane), &barrier, sizeof barrier);
    ++wave.group().sync.arrivals;
    return phase;
}

void initialiseMbarrier(Wave& wave, const Step& step) {
    forEachLane(wave.active(), [&](unsigned lane) {
        const std::uint64_t count = operandOf(wave, step, 1, lane);
        const Mbarrier barrier{0, count, count, 0, 0};
        std::memcpy(placeOfMbarrier(wave, operandOf(wave, step, 0, lane), lane), &barrier, sizeof barrier);
    });
}

void arriveAtMbarrier(Wave& wave, const Step& step) {
    std::uint64_t announced = 0;
    forEachLane(wave.active(), [&](unsigned lane) {
        const std::uint64_t address = operandOf(wave, step, 0, lane);
        if (RaceDetector* races = wave.group().races; races != nullptr && std::exchange(announced, address) != address)
            races->release(wave, wave.active(), address);
        wave.write(step.result)[lane] =
            updateMbarrier(wave, address, lane, operandOf(wave, step, 1, lane),
                           static_cast<std::int32_t>(operandOf(wave, step, 2, lane)), operandOf(wave, step, 3, lane));
    });
}

void testPhase(Wave& wave, const Step& step) {
    std::uint64_t heard = 0;
    forEachLane(wave.active(), [&](unsigned lane) {
        const std::uint64_t address = operandOf(wave, step, 0, lane);
        const bool isOver = readMbarrier(wave, address, lane).phase != (operandOf(wave, step, 1, lane) & 1);
        wave.write(step.result)[lane] = isOver ? 1 : 0;
        if (!isOver)
            wave.yield();
        else if (RaceDetector* races = wave.group().races; races != nullptr && std::exchange(heard, address) != address)
            races->acquire(wave, address);
    });
}

GroupSync::ThreadCopies& copiesOf(const Wave& wave, unsigned lane) {
    std::vector<GroupSync::ThreadCopies>& all = wave.group().sync.copies;
    all.resize(volumeOf(wave.group().launch.block));
    return all[wave.firstThread() + lane];
}

void startCopy(Wave& wave, const Step& step) {
    const auto bytes = static_cast<std::uint32_t>(std::min<std::uint64_t>(step.operation->immediate, 16));
    requireAlignment(wave, wave.read(step.operands[0]), Space::Flat, bytes);
    requireAlignment(wave, wave.read(step.operands[1]), Space::Flat, bytes);
    Access destinations(wave, Space::Flat, Direction::Write, bytes);
    forEachLane(wave.active(), [&](unsigned lane) {
        GroupSync::ThreadCopies& own = copiesOf(wave, lane);
        const std::uint64_t address = operandOf(wave, step, 0, lane);
        const std::uint64_t source = operandOf(wave, step, 1, lane);
        const std::uint64_t wanted = std::min<std::uint64_t>(operandOf(wave, step, 2, lane), bytes);
        GroupSync::PendingCopy copy{.address = address,
                                    .destination = destinations.resolve(address, lane),
                                    .bytes = bytes,
                                    .batch = own.committed};
        if (wanted > 0)
            std::memcpy(copy.data.data(), Access(wave, Space::Flat, Direction::Read, wanted).resolve(source, lane),
                        wanted);
        own.pending.push_back(copy);
        if (RaceDetector* races = wave.group().races) {
            races->noteAccess(wave, step, LaneMask{1} << lane, source, wanted, false);
            races->noteAccess(wave, step, LaneMask{1} << lane, address, bytes, true);
            races->beginCopy(wave, address, bytes, 0);
        }
    });
}

void commitCopies(Wave& wave, const Step& /*step*/) {
    forEachLane(wave.active(), [&](unsigned lane) { ++copiesOf(wave, lane).committed; });
}

void awaitCopies(Wave& wave, const Step& step) {
    const std::uint64_t spared = step.operation->immediate;
    forEachLane(wave.active(), [&](unsigned lane) {
        GroupSync::ThreadCopies& own = copiesOf(wave, lane);
        auto copy = own.pending.begin();
        for (; copy != own.pending.end() && (spared == allCopies || copy->batch + spared < own.committed); ++copy) {
            copy->land();
            if (RaceDetector* races = wave.group().races)
                races->endCopy(wave, step, lane, copy->address, copy->bytes);
        }
        own.pending.erase(own.pending.begin(), copy);
    });
}

std::uint64_t placeAtRank(const Wave& wave, unsigned lane, std::uint64_t address, std::uint64_t rank) {
    const Cluster* cluster = wave.group().cluster;
    if (cluster == nullptr && rank != 0)
        wave.raise(fault_kind::outOfBounds, lane, phrase("refers to block {} of a cluster whose size is {}", rank, 1));
    return cluster == nullptr ? address : cluster->mapToRank(wave, lane, address, rank);
}

void completeCopy(Wave& wave, unsigned lane, std::uint64_t address, std::uint64_t bytes, std::uint64_t barrier) {
    if (barrier == 0)
        return;
    if (RaceDetector* races = wave.group().races) {
        races->beginCopy(wave, address, bytes, barrier);
        races->release(wave, LaneMask{1} << lane, barrier);
    }
    updateMbarrier(wave, barrier, lane, 0, -static_cast<std::int64_t>(bytes), 0);
}

/// Calls `copy` with the address and the mbarrier as they are, or for each rank of a mask, as they are there.
template <typename Copy>
void forEachReceiver(const Wave& wave, unsigned lane, std::uint64_t address, std::uint64_t barrier, std::uint64_t ranks,
                     const Copy& copy) {
    if (ranks == 0)
        copy(address, barrier);
    forEachLane(ranks, [&](unsigned rank) {
        copy(placeAtRank(wave, lane, address, rank), placeAtRank(wave, lane, barrier, rank));
    });
}

void copyOneBulk(Wave& wave, const Step& step, unsigned lane, std::uint64_t address, std::uint64_t barrier) {
    const std::uint64_t source = operandOf(wave, step, 1, lane);
    const std::uint64_t bytes = operandOf(wave, step, 2, lane) & lowBits(32);
    if (bytes % 16 != 0)
        wave.raise(fault_kind::misalignedAccess, lane,
                   phrase("a bulk copy has {} bytes, which is not a multiple of 16", bytes));
    const char* from = Access(wave, Space::Flat, Direction::Read, bytes).resolve(source, lane);
    std::memmove(Access(wave, Space::Flat, Direction::Write, bytes).resolve(address, lane), from, bytes);
    if (RaceDetector* races = wave.group().races) {
        races->noteAccess(wave, step, LaneMask{1} << lane, source, bytes, false);
        races->noteAccess(wave, step, LaneMask{1} << lane, address, bytes, true);
    }
    completeCopy(wave, lane, address, bytes, barrier);
}

void copyInBulk(Wave& wave, const Step& step) {
    constexpr std::uint64_t alignment = 16;
    requireAlignment(wave, wave.read(step.operands[0]), Space::Flat, alignment);
    requireAlignment(wave, wave.read(step.operands[1]), Space::Flat, alignment);
    forEachLane(wave.active(), [&](unsigned lane) {
        forEachReceiver(wave, lane, operandOf(wave, step, 0, lane), operandOf(wave, step, 3, lane),
                        operandOf(wave, step, 2, lane) >> 32, [&](std::uint64_t address, std::uint64_t barrier) {
                            copyOneBulk(wave, step, lane, address, barrier);
                        });
    });
}

void copyTensor(Wave& wave, const Step& step) {
    constexpr std::uint64_t alignment = 128;
    constexpr std::size_t firstCoordinate = 4;
    requireAlignment(wave, wave.read(step.operands[0]), Space::Flat, alignment);
    forEachLane(wave.active(), [&](unsigned lane) {
        std::vector<std::int32_t> corner;
        for (std::size_t i = firstCoordinate; i < step.operation->operands.size(); ++i)
            corner.push_back(static_cast<std::int32_t>(operandOf(wave, step, i, lane)));
        forEachReceiver(wave, lane, operandOf(wave, step, 0, lane), operandOf(wave, step, 2, lane),
                        operandOf(wave, step, 3, lane), [&](std::uint64_t address, std::uint64_t barrier) {
                            const std::uint64_t bytes = copyTensorBox(wave, step, lane, operandOf(wave, step, 1, lane),
                                                                      corner, address, step.operation->immediate != 0);
                            completeCopy(wave, lane, address, bytes, barrier);
                        });
    });
}

void giveClusterExtent(Wave& wave, const Step& step) {
    const Cluster* cluster = wave.group().cluster;
    broadcast(wave, step, cluster == nullptr ? 1 : cluster->extent().at(step.operation->immediate % 3));
}

void mapToRank(Wave& wave, const Step& step) {
    forEachLane(wave.active(), [&](unsigned lane) {
        wave.write(step.result)[lane] =
            placeAtRank(wave, lane, operandOf(wave, step, 0, lane), operandOf(wave, step, 1, lane));
    });
}

void giveRankOfAddress(Wave& wave, const Step& step) {
    const Cluster* cluster = wave.group().cluster;
    forEachLane(wave.active(), [&](unsigned lane) {
        wave.write(step.result)[lane] = cluster == nullptr ? 0 : cluster->rankOf(wave, operandOf(wave, step, 0, lane));
    });
}

void arriveAtCluster(Wave& wave, const Step& /*step*/) {
    if (wave.group().cluster != nullptr)
        forEachLane(wave.active(),
                    [&](unsigned lane) { ++wave.group().sync.clusterArrivals[wave.firstThread() + lane]; });
}

void testCluster(Wave& wave, const Step& step) {
    const GroupState& group = wave.group();
    const bool isOver =
        group.cluster == nullptr ||
        group.cluster->haveAllArrived(group.sync.clusterArrivals[wave.firstThread() + firstLane(wave.active())]);
    broadcast(wave, step, isOver ? 1 : 0);
    if (!isOver)
        wave.yield();
}

} // namespace

Handler syncHandler(const Operation& operation) {
    static constexpr std::array handlers{
        arriveAtNamed, testNamed,         castVote,        countVotes,  initialiseMbarrier, arriveAtMbarrier,
        testPhase,     startCopy,         commitCopies,    awaitCopies, copyInBulk,         giveClusterExtent,
        mapToRank,     giveRankOfAddress, arriveAtCluster, testCluster, copyTensor};
    return operation.code == Opcode::Synchronise ? handlers.at(operation.detail) : nullptr;
}

} // namespace heddle::executor

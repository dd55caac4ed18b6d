#include "engine/run/model/sharing.h"

#include "engine/run/model/line_table.h"

#include <cmath>

namespace heddle::model {
namespace {

using Box = std::array<double, 3>;

/// The bytes of one buffer that a box of workgroups uses. It grows along each axis by what a neighbour adds.
struct Growth {
    double ofOne = 0;
    Box added{1, 1, 1};

    double of(const Box& box) const {
        double bytes = ofOne;
        for (std::size_t axis = 0; axis < box.size(); ++axis)
            bytes *= 1 + ((box.at(axis) - 1) * added.at(axis));
        return bytes;
    }
};

/// How one workgroup uses one buffer.
struct Use {
    double wordBytes = 0; ///< These have the turns that were skipped.
    double fetchedBytes = 0;
    double writtenBytes = 0;
    double writtenSectorBytes = 0;
    bool isRead = false;
    /// The lines between which its requests to random places fall, and what those fetch.
    std::uint64_t firstRandomLine = UINT64_MAX;
    std::uint64_t lastRandomLine = 0;
    double randomBytes = 0;
};

class GroupFootprint {
public:
    GroupFootprint(const GroupTrace& trace, unsigned fetchBytes) {
        // The waves take turns, since which of them is first at a line decides what it weighs.
        for (std::size_t at = 0, left = 1; left > 0; ++at) {
            left = 0;
            for (const std::vector<TraceEvent>& events : trace.waves) {
                left += at < events.size() ? 1 : 0;
                if (at < events.size() && events[at].kind == TraceEvent::Kind::Request)
                    add(trace, trace.requests[events[at].index], events[at].weight, fetchBytes);
            }
        }
    }

    std::map<std::uint64_t, Use> uses;

    /// By region, the share of its pieces of that size which `other` does not use.
    std::map<std::uint64_t, double> newAgainst(const GroupFootprint& other, unsigned pieceBytes) const {
        std::map<std::uint64_t, std::pair<double, double>> counts;
        m_words.forEach([&](std::uint64_t line, std::uint32_t words) {
            const std::uint32_t pieces = pieceBytes == bankBytes ? words : piecesOf(words, pieceBytes);
            const std::uint32_t others = other.m_words.at(line);
            auto& [fresh, all] = counts[TracedLine{line}.region()];
            fresh += bytesOf(pieces & ~(pieceBytes == bankBytes ? others : piecesOf(others, pieceBytes)));
            all += bytesOf(pieces);
        });
        std::map<std::uint64_t, double> shares;
        for (const auto& [region, count] : counts)
            shares[region] = count.first / count.second;
        return shares;
    }

private:
    void add(const GroupTrace& trace, const TracedRequest& request, double weight, unsigned fetchBytes) {
        if (request.kind >= StepKind::ScratchLoad)
            return;
        for (const TracedLine& line : trace.linesOf(request)) {
            std::uint32_t& seen = m_words[line.line];
            if ((line.words & ~seen) == 0 && request.kind == StepKind::Load)
                continue;
            Use& use = uses[line.region()];
            use.wordBytes += weight * bytesOf(line.words & ~seen);
            use.fetchedBytes += weight * bytesOf(piecesOf(line.words, fetchBytes) & ~piecesOf(seen, fetchBytes));
            if (request.kind == StepKind::Store) {
                use.writtenBytes += weight * bytesOf(line.words & ~seen);
                use.writtenSectorBytes +=
                    weight * bytesOf(piecesOf(line.words, sectorBytes) & ~piecesOf(seen, sectorBytes));
            }
            // Turns that were skipped may reach further, unless the places are random.
            if (request.isIrregular || weight == 1) {
                use.firstRandomLine = std::min(use.firstRandomLine, line.line);
                use.lastRandomLine = std::max(use.lastRandomLine, line.line);
                use.randomBytes += weight * bytesOf(piecesOf(line.words, fetchBytes) & ~piecesOf(seen, fetchBytes));
            }
            use.isRead = use.isRead || request.kind != StepKind::Store;
            seen |= line.words;
        }
    }

    LineTable<std::uint32_t> m_words;
};

struct BufferGrowth {
    Growth words;
    Growth fetched;
    double size = 0;

    /// Several workgroups may share one fetch, and only the words then show the growth.
    double uncapped(const Box& box) const { return std::max(words.of(box), fetched.of(box)); }

    double of(const Box& box) const { return std::min(uncapped(box), size); }
};

/// The first `count` workgroups of a grid.
Box firstOf(const Box& grid, double count) {
    Box box{};
    for (std::size_t axis = 0; axis < box.size(); ++axis) {
        box.at(axis) = std::clamp(count, 1.0, grid.at(axis));
        count /= grid.at(axis);
    }
    return box;
}

/// One of `count` equal caches, which takes every `count`th workgroup.
class SharedCache {
public:
    SharedCache(std::map<std::uint64_t, BufferGrowth> buffers, const Box& grid, double groupsAtOnce, double capacity,
                double count, double scratchBytes)
        : m_buffers(std::move(buffers)), m_grid(grid), m_capacity(capacity),
          m_count(std::min(count, grid[0] * grid[1] * grid[2])), m_scratch(scratchBytes * groupsAtOnce / m_count) {
        double stride = m_count;
        for (std::size_t axis = 0; axis < m_grid.size(); ++axis) {
            const double taken = std::min(stride, m_grid.at(axis));
            m_grid.at(axis) /= taken;
            stride /= taken;
            for (auto& [region, buffer] : m_buffers)
                for (Growth* growth : {&buffer.words, &buffer.fetched})
                    growth->added.at(axis) = std::min(1.0, taken * growth->added.at(axis));
        }
        m_window = firstOf(m_grid, groupsAtOnce / m_count);
        // Caches that are several are emptied between launches, since they do not see each other's writes.
        m_keptBetweenLaunches = m_count > 1 ? 0 : keptShare(bytesOf(m_grid), capacity);
        m_keptAlong = {1, keptShare(bytesOf({m_grid[0], m_window[1], 1}), capacity),
                       keptShare(bytesOf({m_grid[0], m_grid[1], m_window[2]}), capacity)};
        for (const auto& [region, buffer] : m_buffers)
            m_revisited += buffer.uncapped(m_grid) > 2 * buffer.size ? buffer.size : 0;
    }

    /// What all these caches fetch of one buffer.
    double traffic(std::uint64_t region) const {
        BufferGrowth buffer = m_buffers.at(region);
        for (std::size_t axis = 0; axis < m_grid.size(); ++axis)
            for (Growth* growth : {&buffer.words, &buffer.fetched})
                growth->added.at(axis) += (1 - growth->added.at(axis)) * (1 - m_keptAlong.at(axis)) / m_window.at(axis);
        const double once = m_buffers.at(region).of(m_grid);
        const double apart = m_buffers.at(region).uncapped(m_grid);
        // What exceeds the buffer's size are visits to the same places, in no order that neighbours show.
        const double revisits =
            (apart - once) * (1 - std::min(1.0, m_capacity / std::max(m_revisited + m_scratch, 1.0)));
        return m_count * (1 - m_keptBetweenLaunches) * ((once * buffer.uncapped(m_grid) / apart) + revisits);
    }

    double ownShare(std::uint64_t region) const {
        const BufferGrowth& buffer = m_buffers.at(region);
        return std::min(1.0, buffer.of(m_window) / (buffer.fetched.ofOne * m_window[0] * m_window[1] * m_window[2]));
    }

    /// For each byte that is new to one unit, when so many units are at work.
    double crowding(std::uint64_t region, double units) const { return units / m_count * ownShare(region); }

    double bytesOfRounds(double rounds) const {
        return bytesOf(firstOf(m_grid, rounds * m_window[0] * m_window[1] * m_window[2]));
    }

    double scratchMisses() const { return 1 - std::min(1.0, m_capacity / std::max(m_scratch, 1.0)); }

private:
    double bytesOf(const Box& box) const {
        double sum = m_scratch;
        for (const auto& [region, buffer] : m_buffers)
            sum += buffer.of(box);
        return sum;
    }

    std::map<std::uint64_t, BufferGrowth> m_buffers;
    Box m_grid;
    double m_capacity;
    double m_count;
    double m_scratch;
    Box m_window{};
    Box m_keptAlong{};
    double m_keptBetweenLaunches = 0;
    double m_revisited = 0;
};

void addGrowthByNeighbours(std::map<std::uint64_t, BufferGrowth>& buffers, const GroupFootprint& centre,
                           const GridSample& sample, unsigned fetchBytes) {
    for (std::size_t axis = 0; axis < sample.neighbours.size(); ++axis) {
        if (sample.neighbours.at(axis) == nullptr)
            continue;
        const GroupFootprint neighbour(*sample.neighbours.at(axis), fetchBytes);
        for (const auto& [member, pieceBytes] :
             {std::pair(&BufferGrowth::words, bankBytes), {&BufferGrowth::fetched, fetchBytes}})
            for (const auto& [region, share] : neighbour.newAgainst(centre, pieceBytes))
                if (buffers.contains(region))
                    (buffers[region].*member).added.at(axis) = share;
    }
}

/// Where distant workgroups reach at random into the same part of a buffer, the rest of it counts for nothing.
void narrowToUsedParts(std::map<std::uint64_t, BufferGrowth>& buffers, const GroupFootprint& centre,
                       const GroupFootprint& distant) {
    for (const auto& [region, use] : centre.uses) {
        const auto other = distant.uses.find(region);
        if (other == distant.uses.end() || use.randomBytes < 0.99 * use.fetchedBytes)
            continue;
        const auto [first, laterFirst] = std::minmax(use.firstRandomLine, other->second.firstRandomLine);
        const auto [earlierLast, last] = std::minmax(use.lastRandomLine, other->second.lastRandomLine);
        if (earlierLast > laterFirst && 2 * (earlierLast - laterFirst) > last - first)
            buffers[region].size = std::min(buffers[region].size, static_cast<double>(last - first + 1) * lineBytes);
    }
}

/// Where a grid of one axis stands for tiles of two, neighbours share a buffer that distant workgroups do not.
void addDistantGrowth(std::map<std::uint64_t, BufferGrowth>& buffers, const GroupFootprint& centre,
                      const GroupFootprint& distant, const Box& grid, unsigned fetchBytes) {
    for (const auto& [region, share] : distant.newAgainst(centre, fetchBytes)) {
        const auto buffer = buffers.find(region);
        if (buffer == buffers.end() || share < 0.5 || buffer->second.uncapped(grid) > 2 * buffer->second.fetched.ofOne)
            continue;
        Growth& growth = buffer->second.fetched;
        growth.added[0] = std::min(1.0, buffer->second.size / (growth.ofOne * grid[0]));
    }
}

} // namespace

double keptShare(double bytes, double capacity) {
    // Lines are spread over sets by a hash, so some sets fill before others.
    constexpr double spread = 0.18;
    return capacity <= 0 ? 0 : std::clamp((1 + spread - (bytes / capacity)) / (2 * spread), 0.0, 1.0);
}

Sharing findSharing(const GridSample& sample, const std::vector<executor::Region>& regions, const Performance& gpu,
                    double groupsAtOnce, double scratchBytes) {
    const auto fetchBytes = static_cast<unsigned>(gpu.dramFetchBytes);
    const GroupFootprint centre(*sample.centre, fetchBytes);
    const Box grid{static_cast<double>(sample.busy[0]), static_cast<double>(sample.busy[1]),
                   static_cast<double>(sample.busy[2])};
    const double groups = grid[0] * grid[1] * grid[2];
    const double weight = sample.isEven ? 1 : sample.meanWork / std::max(sample.centre->work, 1.0);
    std::map<std::uint64_t, BufferGrowth> buffers;
    for (const auto& [region, use] : centre.uses) {
        const double size = region < regions.size()
                                ? std::ceil(static_cast<double>(regions[region].size + 1) / fetchBytes) * fetchBytes
                                : fetchBytes;
        buffers[region] = {{std::min(weight * use.wordBytes, size)}, {std::min(weight * use.fetchedBytes, size)}, size};
    }
    addGrowthByNeighbours(buffers, centre, sample, fetchBytes);
    Sharing sharing;
    for (const auto& [region, buffer] : buffers)
        sharing.buffers[region].commonShare = 1 - buffer.fetched.added.at(grid[0] > 1 ? 0 : 1);
    if (sample.spread.front() != sample.centre) {
        const GroupFootprint distant(*sample.spread.front(), fetchBytes);
        narrowToUsedParts(buffers, centre, distant);
        addDistantGrowth(buffers, centre, distant, grid, fetchBytes);
    }

    const double units = std::min<double>(gpu.units, sample.busyGroups);
    const std::array caches{SharedCache(buffers, grid, groupsAtOnce, gpu.l2Bytes, gpu.l2Count, scratchBytes),
                            gpu.lastLevelBytes > 0
                                ? SharedCache(buffers, grid, groupsAtOnce, gpu.lastLevelBytes, 1, scratchBytes)
                                : SharedCache(buffers, grid, groupsAtOnce, gpu.l2Bytes, gpu.l2Count, scratchBytes)};
    sharing.scratch.misses = {caches[0].scratchMisses(), caches[1].scratchMisses()};
    sharing.bytesOfRound = {caches[0].bytesOfRounds(1), caches[1].bytesOfRounds(1)};
    sharing.bytesOfFewRounds = {caches[0].bytesOfRounds(3), caches[1].bytesOfRounds(3)};
    const std::map<std::uint64_t, double> ofNext =
        GroupFootprint(*sample.ofOneUnit.at(sample.ofOneUnit.size() > 1 ? 1 : 0), fetchBytes)
            .newAgainst(centre, lineBytes);
    for (const auto& [region, buffer] : buffers) {
        BufferFate& fate = sharing.buffers[region];
        for (std::size_t level = 0; level < caches.size(); ++level) {
            fate.misses.at(level) = std::min(level == 0 ? 1.0 : fate.misses[0],
                                             caches.at(level).traffic(region) / (buffer.fetched.ofOne * groups));
            fate.crowding.at(level) = caches.at(level).crowding(region, units);
        }
        fate.ownShare = caches[0].ownShare(region);
        const Use& use = centre.uses.at(region);
        const Box window = firstOf(grid, groupsAtOnce);
        fate.isWrittenInPart = !use.isRead && use.writtenBytes < 0.9 * use.writtenSectorBytes &&
                               buffer.words.of(window) < 0.9 * buffer.of(window);
        fate.isCommon = sample.ofOneUnit.size() > 1 && sample.isEven
                            ? ofNext.contains(region) && ofNext.at(region) < 0.5
                            : buffer.of(grid) < 2 * buffer.fetched.ofOne;
        fate.isOutOfStep =
            groups > 2 * groupsAtOnce && buffer.fetched.ofOne > gpu.l1Bytes && buffer.of(grid) > 2 * gpu.l1Bytes;
        fate.linesAtOnce = std::ceil(buffer.of(window) / lineBytes);
    }
    return sharing;
}

} // namespace heddle::model

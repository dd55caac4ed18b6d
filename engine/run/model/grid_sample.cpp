#include "engine/run/model/grid_sample.h"

#include <cmath>
#include <numbers>

namespace heddle::model {
namespace {

constexpr std::uint64_t effortOfSample = 1'200'000;
/// Workgroups whose work differs by no more than this factor do about as much.
constexpr double evenFactor = 1.3;

class GridSampler {
public:
    GridSampler(Tracer& tracer, const Extent& grid) : m_tracer(tracer), m_grid(grid), m_sample{.busy = grid} {}

    GridSample run(std::uint32_t units, std::uint64_t wanted) {
        findBusyCorner();
        m_inner = m_sample.busy;
        const Extent centre = chooseCentre();
        m_sample.centre = &traceAt(centre);
        for (std::size_t axis = 0; axis < centre.size(); ++axis) {
            Extent next = centre;
            if (++next.at(axis) < m_sample.busy.at(axis) && !m_sample.centre->isCut && !m_tracer.isIdle(indexOf(next)))
                m_sample.neighbours.at(axis) = &traceAt(next);
        }
        const double edges = weightOfEdges(centre);
        takeSpread(6, effortOfSample / 2);
        if (!m_sample.isEven)
            takeSpread(m_places.size(), 2 * effortOfSample);
        if (m_sample.isEven)
            followOneUnit(centre, units, wanted);
        else
            mixSpread();
        m_sample.meanWork *= edges;
        findHeavyEnds();
        return std::move(m_sample);
    }

private:
    std::uint64_t indexOf(const Extent& place) const {
        return place[0] + (m_grid[0] * (place[1] + (std::uint64_t{m_grid[1]} * place[2])));
    }

    const GroupTrace& traceAt(const Extent& place) {
        const auto [trace, isNew] = m_sample.traces.try_emplace(indexOf(place));
        if (isNew)
            trace->second = m_tracer.trace(trace->first);
        return trace->second;
    }

    /// Whether there is room for one more that costs as much as those so far.
    bool canAfford(std::uint64_t effort) const {
        return m_tracer.effort() + (m_tracer.effort() / m_sample.traces.size()) <= effort;
    }

    bool isIdleAcross(std::size_t axis, std::uint32_t at) {
        return std::ranges::all_of(std::array{0.0, 0.5, 1.0}, [&](double share) {
            Extent place{};
            for (std::size_t other = 0; other < place.size(); ++other)
                place.at(other) =
                    other == axis ? at : static_cast<std::uint32_t>(share * (m_sample.busy.at(other) - 1));
            return m_tracer.isIdle(indexOf(place));
        });
    }

    /// Any beginning of this sequence is spread evenly. The steps are powers of the root of x^4 = x + 1.
    Extent spreadPlace(std::uint64_t number) const {
        constexpr std::array steps{0.8191725134, 0.6710436067, 0.5497004779};
        Extent place{};
        for (std::size_t axis = 0; axis < place.size(); ++axis) {
            const double step = m_sample.busy[1] * m_sample.busy[2] == 1 ? std::numbers::phi - 1 : steps.at(axis);
            place.at(axis) = static_cast<std::uint32_t>(std::fmod(0.5 + (step * static_cast<double>(number)), 1.0) *
                                                        m_sample.busy.at(axis));
        }
        return place;
    }

    void findBusyCorner() {
        constexpr std::uint64_t mostPlaces = 192;
        for (std::size_t axis = 0; axis < m_grid.size(); ++axis) {
            std::uint32_t& end = m_sample.busy.at(axis);
            if (end == 1 || !isIdleAcross(axis, end - 1) || isIdleAcross(axis, 0))
                continue;
            for (std::uint32_t busy = 1; busy < end;) {
                const std::uint32_t middle = busy + ((end - busy) / 2);
                isIdleAcross(axis, middle) ? end = middle : busy = middle + 1;
            }
        }
        const std::uint64_t inside = volumeOf(m_sample.busy);
        const std::uint64_t count = std::min(inside, mostPlaces);
        std::uint64_t idle = 0;
        for (std::uint64_t i = 0; i < count; ++i) {
            constexpr std::uint64_t enoughToTrust = 12;
            constexpr std::uint64_t coprime = 197;
            const Extent place = inside <= mostPlaces
                                     ? coordinatesOf(((i * coprime) + (inside / 2)) % inside, m_sample.busy)
                                     : spreadPlace(i);
            if ((i < enoughToTrust || idle > 0) && m_tracer.isIdle(indexOf(place)))
                ++idle;
            else
                m_places.push_back(place);
        }
        // A kernel may well do nothing with memory.
        if (m_places.empty()) {
            m_places.push_back({});
            idle = 0;
        }
        m_sample.busyGroups =
            static_cast<double>(inside) * static_cast<double>(count - idle) / static_cast<double>(count);
        m_sample.idleGroups = static_cast<double>(volumeOf(m_grid)) - m_sample.busyGroups;
    }

    /// Where several workgroups share a line, the first of them has a round number.
    Extent chooseCentre() {
        Extent centre = m_places.front();
        for (std::uint32_t& each : centre)
            each -= each % std::clamp(std::bit_floor(each), 1U, 32U);
        for (std::size_t axis = 0; axis < centre.size(); ++axis)
            centre.at(axis) = centre.at(axis) + 1 < m_sample.busy.at(axis) ? centre.at(axis) : 0;
        return m_tracer.isIdle(indexOf(centre)) ? m_places.front() : centre;
    }

    /// The last workgroups along a short axis may have only a part of a tile. They are weighed by themselves, since a
    /// small sample would have too many of them or none.
    double weightOfEdges(const Extent& centre) {
        constexpr std::uint32_t longestShortAxis = 40;
        double weight = 1;
        for (std::size_t axis = 0; axis < centre.size(); ++axis) {
            const std::uint32_t count = m_sample.busy.at(axis);
            Extent last = centre;
            last.at(axis) = count - 1;
            if (count == 1 || count > longestShortAxis || last == centre || m_sample.centre->isCut)
                continue;
            if (const double share = traceAt(last).work / std::max(m_sample.centre->work, 1.0); share < 0.97) {
                weight *= (count - 1 + share) / count;
                --m_inner.at(axis);
            }
        }
        for (Extent& place : m_places)
            for (std::size_t axis = 0; axis < place.size(); ++axis)
                place.at(axis) %= m_inner.at(axis);
        return weight;
    }

    void takeSpread(std::size_t count, std::uint64_t effort) {
        std::vector<const GroupTrace*>& spread = m_sample.spread = {};
        for (std::size_t i = 1; i <= std::min(count, m_places.size()); ++i) {
            const Extent& place = m_places[i % m_places.size()];
            if (!m_sample.traces.contains(indexOf(place)) && !canAfford(i == 1 ? 2 * effortOfSample : effort))
                break;
            spread.push_back(&traceAt(place));
        }
        if (spread.empty())
            spread.push_back(m_sample.centre);
        double sum = 0;
        double most = m_sample.centre->work;
        double least = most;
        for (const GroupTrace* trace : spread) {
            sum += trace->work;
            most = std::max(most, trace->work);
            least = std::min(least, trace->work);
        }
        m_sample.meanWork = sum / static_cast<double>(spread.size());
        m_sample.isEven = most <= evenFactor * least;
    }

    /// A GPU deals workgroups out to its units in turn.
    void followOneUnit(const Extent& centre, std::uint32_t units, std::uint64_t wanted) {
        const Extent& busy = m_inner;
        const std::uint64_t first = centre[0] + (busy[0] * (centre[1] + (std::uint64_t{busy[1]} * centre[2])));
        m_sample.ofOneUnit = {m_sample.centre};
        for (std::uint64_t turn = 1; turn < 4 * wanted && m_sample.ofOneUnit.size() < wanted &&
                                     canAfford(turn == 1 ? 2 * effortOfSample : effortOfSample);
             ++turn)
            if (const Extent place = coordinatesOf((first + (turn * units)) % volumeOf(busy), busy);
                m_sample.idleGroups == 0 || !m_tracer.isIdle(indexOf(place)))
                m_sample.ofOneUnit.push_back(&traceAt(place));
    }

    /// The longest comes first, since the launch cannot end before it does.
    void mixSpread() {
        m_sample.ofOneUnit = m_sample.spread;
        std::iter_swap(m_sample.ofOneUnit.begin(), std::ranges::max_element(m_sample.ofOneUnit, {}, &GroupTrace::work));
    }

    /// Kernels often leave a job of its own, such as a remainder or a final sum, to one of these two.
    void findHeavyEnds() {
        const double usual = (*std::ranges::max_element(m_sample.ofOneUnit, {}, &GroupTrace::work))->work;
        const Extent& busy = m_sample.busy;
        const std::array ends{Extent{}, Extent{busy[0] - 1, busy[1] - 1, busy[2] - 1}};
        for (std::size_t i = 0; i < ends.size() && canAfford(2 * effortOfSample); ++i)
            if (const GroupTrace& trace = traceAt(ends.at(i)); trace.work > evenFactor * usual)
                m_sample.heavyEnds.at(i) = &trace;
    }

    Tracer& m_tracer;
    Extent m_grid;
    GridSample m_sample;
    Extent m_inner{};             ///< The busy corner, less the edges that are weighed by themselves.
    std::vector<Extent> m_places; ///< Of busy workgroups.
};

} // namespace

GridSample sampleGrid(Tracer& tracer, const Extent& grid, std::uint32_t units, std::uint64_t wanted) {
    return GridSampler(tracer, grid).run(units, wanted);
}

} // namespace heddle::model

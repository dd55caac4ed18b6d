#include "engine/studies/order/orders.h"

#include "engine/base/error.h"
#include "engine/base/parallel.h"
#include "engine/base/sorting.h"

#include <chrono>
#include <map>
#include <mutex>
#include <queue>

namespace heddle::order {
namespace {

constexpr std::size_t gapsKept = 10;

std::vector<Activity> activitiesOf(const EventLog& log) {
    std::vector<Activity> activities(log.names.size());
    for (const Event& event : log.events) {
        Activity& activity = activities[event.name];
        activity = {event.name, activity.count + 1, saturatedSum(activity.total, event.duration()),
                    std::max(activity.longest, event.duration()),
                    activity.count == 0 || event.duration() > activity.longest
                        ? static_cast<EventId>(&event - log.events.data())
                        : activity.longestEvent};
    }
    std::erase_if(activities, [](const Activity& each) { return each.count == 0; });
    stableSort(activities, std::greater(), &Activity::total);
    return activities;
}

/// Counts pairs of events by their names, without listing the pairs.
class PairCounter {
public:
    /// `rows` has for each name its row of the matrix, or none.
    PairCounter(const std::vector<std::uint32_t>& rows, std::size_t size)
        : cells(size * size), m_rows(rows), m_running(size), m_seen(size) {}

    void add(std::span<const Event> events, const IntervalOrder& order) {
        std::priority_queue<std::pair<std::uint32_t, std::uint32_t>,
                            std::vector<std::pair<std::uint32_t, std::uint32_t>>, std::greater<>>
            ending;
        std::vector<std::uint32_t> running;
        std::vector<std::uint32_t> seen;
        for (std::uint32_t i = 0; i <= events.size(); ++i) {
            for (; !ending.empty() && ending.top().first <= i; ending.pop())
                if (--m_running[ending.top().second] == 0)
                    std::erase(running, ending.top().second);
            const std::uint32_t row = i < events.size() ? m_rows[events[i].name] : none;
            if (row == none)
                continue;
            for (const std::uint32_t other : running)
                cell(row, other).concurrent += m_running[other];
            if (m_running[row]++ == 0)
                running.push_back(row);
            if (m_seen[row]++ == 0)
                seen.push_back(row);
            ending.emplace(order.firstSuccessor(i), row);
        }
        for (const std::uint32_t row : seen) {
            const std::uint64_t count = std::exchange(m_seen[row], 0);
            cell(row, row).joint += count * (count - 1) / 2;
            for (const std::uint32_t other : seen)
                cell(row, other).joint += count * m_seen[other];
        }
    }

    std::vector<Concurrency> cells;

private:
    Concurrency& cell(std::uint32_t a, std::uint32_t b) {
        return cells[(std::min(a, b) * m_seen.size()) + std::max(a, b)];
    }

    const std::vector<std::uint32_t>& m_rows;
    std::vector<std::uint64_t> m_running;
    std::vector<std::uint64_t> m_seen;
};

StreamFacts factsOf(DeclaredOrder declared, std::vector<IdleGap> gaps) {
    StreamFacts facts{std::move(declared), std::vector<IdleGap>(std::min(gaps.size(), gapsKept))};
    std::ranges::partial_sort_copy(gaps, facts.gaps, [](const IdleGap& a, const IdleGap& b) {
        return std::pair(-a.length, a.after) < std::pair(-b.length, b.after);
    });
    for (const IdleGap& gap : gaps)
        facts.idle += gap.length;
    return facts;
}

void explainTime(const EventLog& log, Orders& orders) {
    orders.breakdowns = breakDown(log, orders.kinds);
    orders.groups = groupByOrigin(log);
    orders.collectives = matchCollectives(log, orders.kinds);
    if (!orders.collectives.ranks.empty())
        orders.pathThroughRanks = Replay(log, orders.collectives).criticalPath();
}

std::vector<Variant> variantsOf(const std::vector<OrderFigures>& figures) {
    std::unordered_map<std::uint64_t, std::size_t> places;
    std::vector<Variant> variants;
    for (std::uint32_t trace = 0; trace < figures.size(); ++trace) {
        const std::size_t place = places.try_emplace(figures[trace].variant, variants.size()).first->second;
        variants.resize(places.size());
        variants[place].push_back(trace);
    }
    stableSort(variants, std::greater(), &Variant::size);
    return variants;
}

} // namespace

Nanoseconds Orders::idle() const {
    Nanoseconds sum = 0;
    for (std::size_t trace = 0; trace < figures.size(); ++trace)
        sum = saturatedSum(sum, idleOf(trace));
    return sum;
}

double Orders::averageWidth() const {
    double sum = 0;
    for (const OrderFigures& each : figures)
        sum += each.width;
    return figures.empty() ? 0 : sum / static_cast<double>(figures.size());
}

std::size_t Orders::totalOrders() const {
    return std::ranges::count(figures, 1U, &OrderFigures::width);
}

std::size_t Orders::tracesWithCycles() const {
    return std::ranges::count_if(streams, [](const auto& each) { return each && !each->declared.cycle.empty(); });
}

double Orders::eventTime() const {
    double sum = 0;
    for (const Activity& each : activities)
        sum += static_cast<double>(each.total);
    return sum;
}

std::size_t Orders::longestTrace() const {
    return std::ranges::max_element(log.traces, {}, [](const Trace& each) { return each.end - each.begin; }) -
           log.traces.begin();
}

std::size_t Orders::traceNamed(std::string_view id) const {
    const std::size_t found =
        id.empty() ? longestTrace() : std::ranges::find(log.traces, id, &Trace::id) - log.traces.begin();
    if (found == log.traces.size())
        fail("{} has no trace '{}'; the first is '{}'", log.name, id, log.traces.front().id);
    return found;
}

Orders derive(EventLog log, const std::stop_token& stop, std::vector<OrderFigures> figures) {
    const auto start = std::chrono::steady_clock::now();
    const std::size_t count = log.traces.size();
    const bool known = !figures.empty();
    figures.resize(count);
    Orders orders{.figures = std::move(figures), .activities = activitiesOf(log), .kinds = kindsOfNames(log)};
    orders.streams.resize(count);
    std::vector<Activity> paired = orders.activities;
    stableSort(paired, std::greater(), &Activity::count);
    paired.resize(std::min(paired.size(), mostActivitiesPaired));
    std::vector<std::uint32_t> rows(log.names.size(), none);
    for (std::uint32_t row = 0; row < paired.size(); ++row)
        rows[paired[row].name] = row;
    orders.concurrency.resize(paired.size() * paired.size());
    std::future<void> explaining;
    if (!log.streams.empty())
        explaining = std::async(std::launch::async, [&] { explainTime(log, orders); });
    DeviceTime devices = log.streams.empty() ? DeviceTime() : deviceTimeOf(log);
    std::mutex mutex;
    const std::size_t shares = std::min(count, 4 * coreCount());
    forEachIndex(shares, coreCount(), [&](std::size_t share) {
        PairCounter counter(rows, paired.size());
        for (std::size_t i = count * share / shares; i < count * (share + 1) / shares; ++i) {
            throwIfStopped(stop);
            const Trace& trace = log.traces[i];
            const IntervalOrder order(log.eventsOf(trace));
            if (!known)
                orders.figures[i] = order.figures();
            counter.add(log.eventsOf(trace), order);
            if (std::optional<DeclaredOrder> declared = declaredOrderOf(log, trace))
                orders.streams[i] =
                    std::make_shared<const StreamFacts>(factsOf(std::move(*declared), std::move(devices.gaps[i])));
        }
        const std::scoped_lock lock(mutex);
        for (std::size_t i = 0; i < counter.cells.size(); ++i) {
            Concurrency& cell = orders.concurrency[i];
            cell = {paired[i / paired.size()].name, paired[i % paired.size()].name,
                    cell.concurrent + counter.cells[i].concurrent, cell.joint + counter.cells[i].joint};
        }
    });
    std::erase_if(orders.concurrency, [](const Concurrency& each) { return each.concurrent == 0; });
    stableSort(orders.concurrency, std::greater(), &Concurrency::concurrent);
    orders.busy = devices.busy;
    for (std::size_t i = 0; i < count && log.streams.empty(); ++i)
        orders.busy = saturatedSum(orders.busy, orders.figures[i].busy);
    orders.variants = variantsOf(orders.figures);
    if (explaining.valid())
        explaining.get();
    orders.log = std::move(log);
    orders.microseconds =
        std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start).count();
    return orders;
}

} // namespace heddle::order

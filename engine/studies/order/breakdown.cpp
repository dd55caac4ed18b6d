#include "engine/studies/order/breakdown.h"

#include "engine/base/strings.h"

#include <set>

namespace heddle::order {
namespace {

/// A breakdown with only its name and start for each step of a device, in order.
std::vector<Breakdown> stepsOfDevice(const EventLog& log, const std::vector<EventId>& events,
                                     const std::vector<Nanoseconds>& issued) {
    const Event& first = log.events[events.front()];
    const std::string device(log.deviceOf(first));
    const bool isSplit = events.size() > log.traces[first.trace].end - log.traces[first.trace].begin;
    const std::vector<HostSpan> spans = annotationsNamed(log, stepPrefix, log.rankOf(first));
    std::vector<Breakdown> steps;
    std::set<std::size_t> seen;
    for (const EventId id : events) {
        const Event& event = log.events[id];
        const std::size_t step = isSplit ? event.trace : spanAround(spans, issued[id]);
        // What is launched between two steps stays with the earlier.
        if ((!isSplit && step == spans.size() && !steps.empty()) || !seen.insert(step).second)
            continue;
        const std::string_view trace = log.traces[event.trace].id;
        std::string name(trace.substr(trace.starts_with(device + ", ") ? device.size() + 2 : 0));
        if (!isSplit)
            name = step < spans.size() ? log.names[spans[step].name] : "before the steps";
        steps.push_back({device, std::move(name), event.start});
    }
    return steps;
}

/// Goes through a device's time once, and shares it out among its steps.
class StepSweep {
public:
    explicit StepSweep(std::vector<Breakdown>& steps) : m_steps(steps), m_now(steps.front().start) {
        m_runsUntil.fill(m_now);
    }

    void add(const Event& event, Work kind) {
        advanceTo(event.start);
        Nanoseconds& until = m_runsUntil.at(static_cast<std::size_t>(kind));
        until = std::max(until, event.end);
    }

    void finish() { advanceTo(std::ranges::max(m_runsUntil)); }

private:
    void advanceTo(Nanoseconds time) {
        for (; m_step + 1 < m_steps.size() && m_steps[m_step + 1].start <= time; ++m_step)
            countUpTo(m_steps[m_step + 1].start);
        countUpTo(time);
    }

    void countUpTo(Nanoseconds time) {
        Breakdown& step = m_steps[m_step];
        Nanoseconds covered = m_now;
        for (std::size_t kind = 0; kind < m_runsUntil.size(); ++kind) {
            const Nanoseconds until = std::clamp(m_runsUntil.at(kind), m_now, time);
            step.running.at(kind) += until - m_now;
            step.exposed.at(kind) += std::max(until, covered) - covered;
            covered = std::max(until, covered);
        }
        step.idle += time - covered;
        m_now = time;
    }

    std::vector<Breakdown>& m_steps;
    std::size_t m_step = 0;
    Nanoseconds m_now;
    std::array<Nanoseconds, 3> m_runsUntil{};
};

} // namespace

Work kindOfName(const std::string& name) {
    const std::string lower = toLower(name);
    for (const char* start : {"memcpy", "[cuda memcpy", "memory_copy", "copyhost", "copydevice", "__amd_rocclr_copy"})
        if (lower.starts_with(start))
            return Work::Copy;
    // The last is vLLM's and SGLang's own all-reduce.
    for (const char* mark : {"nccl", "rccl", "nvshmem", "cross_device_reduce"})
        if (contains(lower, mark))
            return Work::Communication;
    return Work::Compute;
}

std::vector<Work> kindsOfNames(const EventLog& log) {
    std::vector<Work> kinds(log.names.size());
    std::vector<bool> isKnown(log.names.size());
    for (const Event& event : log.events) {
        if (!isKnown[event.name])
            kinds[event.name] = kindOfName(log.names[event.name]);
        isKnown[event.name] = true;
    }
    return kinds;
}

void Breakdown::add(const Breakdown& part) {
    for (std::size_t kind = 0; kind < exposed.size(); ++kind) {
        exposed.at(kind) = saturatedSum(exposed.at(kind), part.exposed.at(kind));
        running.at(kind) = saturatedSum(running.at(kind), part.running.at(kind));
    }
    idle = saturatedSum(idle, part.idle);
}

Breakdowns breakDown(const EventLog& log, const std::vector<Work>& kinds) {
    const std::vector<Nanoseconds> issued = issueTimes(log);
    Breakdowns found;
    for (const std::vector<EventId>& events : eventsByDevice(log)) {
        std::vector<Breakdown> steps = stepsOfDevice(log, events, issued);
        StepSweep sweep(steps);
        for (const EventId id : events)
            sweep.add(log.events[id], kinds[log.events[id].name]);
        sweep.finish();
        Breakdown device{steps.front().device, {}, steps.front().start};
        for (const Breakdown& step : steps)
            device.add(step);
        found.whole.add(device);
        found.parts.push_back(std::move(device));
        if (steps.size() > 1)
            std::ranges::move(steps, std::back_inserter(found.parts));
    }
    return found;
}

} // namespace heddle::order

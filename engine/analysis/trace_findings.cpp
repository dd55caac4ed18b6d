#include "engine/analysis/findings.h"
#include "engine/base/quantities.h"
#include "engine/base/strings.h"
#include "engine/compile/names/traced_names.h"
#include "engine/studies/order/order_sentences.h"

namespace heddle::analysis {
namespace {

using namespace order;

/// A kernel this short spends most of its time starting and ending.
constexpr double shortestWork = 5000;

bool isCopyOrFill(const std::string& name) {
    return kindOfName(name) == Work::Copy || toLower(name).starts_with("memset");
}

bool crossesTheBus(const std::string& name) {
    const std::string lower = toLower(name.substr(0, 60));
    return isCopyOrFill(name) && std::ranges::any_of(std::array{"htod", "dtoh", "h2d", "d2h", "host"},
                                                     [&](const char* mark) { return contains(lower, mark); });
}

void judge(Operation& operation, const std::vector<Operation>& timed, const std::vector<KernelName>& names) {
    operation.reason = phrase("a trace does not show what limits a kernel; add a timed run of this kernel");
    if (const auto found = findTracedKernel(names, operation.name)) {
        operation.bound = timed[*found].bound;
        operation.reason = phrase("in its run on {}, {}", timed[*found].device, timed[*found].reason);
    } else if (operation.samples.mean() < shortestWork) {
        operation.bound = Bound::Latency;
        operation.reason = phrase("it takes under 5 µs, most of which is the overhead of any launch");
    } else if (isCopyOrFill(operation.name)) {
        operation.bound = Bound::Memory;
        operation.reason = phrase("it is a copy or a fill");
    }
}

struct Waste {
    Timing gaps;
    double total = 0;
    double longest = 0;
    std::string trace; ///< That has the longest.
    IdleGap longestGap;

    void add(const IdleGap& gap, const std::string& id) {
        const auto length = static_cast<double>(gap.length);
        gaps.samplesNs.push_back(length);
        total += length;
        if (length > longest)
            std::tie(longest, trace, longestGap) = std::tie(length, id, gap);
    }
};

void addIdleTime(Analysis& analysis, std::size_t source, const Orders& orders, double span, const std::string& device) {
    std::array<Waste, 5> byCause;
    Waste all;
    const DeviceTime time = deviceTimeOf(orders.log);
    for (const Trace& trace : orders.log.traces) {
        for (const IdleGap& gap : time.gaps[&trace - orders.log.traces.data()]) {
            // No queue takes this long to start a kernel.
            constexpr Nanoseconds longestTurnaround = 50000;
            const bool unexplained = gap.cause == IdleGap::Cause::Queue && gap.length > longestTurnaround;
            byCause.at(static_cast<std::size_t>(unexplained ? IdleGap::Cause::Unknown : gap.cause)).add(gap, trace.id);
            all.add(gap, trace.id);
        }
    }
    if (all.total > 0)
        analysis.operations.push_back({.name = "(idle)",
                                       .evidence = {source, EvidenceKind::Gaps, all.trace},
                                       .device = device,
                                       .samples = all.gaps,
                                       .share = all.total / span,
                                       .bound = Bound::Latency,
                                       .reason = phrase("nothing runs on any stream"),
                                       .isBottleneck = all.total / span >= leastShare});
    const auto advise = [&](IdleGap::Cause cause, const Message& title, const Message& why, const Message& action,
                            Effort effort) {
        const Waste& waste = byCause.at(static_cast<std::size_t>(cause));
        if (waste.total / span < leastShare)
            return;
        const HostWork work = hostWorkIn(orders.log, waste.longestGap);
        const Message call =
            work.name != none || work.frame != none
                ? phrase("In the longest gap, the device waits for {}. ", causeText(orders.log, waste.longestGap, work))
                : "";
        analysis.recommendations.push_back(
            {Category::Performance,
             title,
             phrase("The device is idle for {} {}. Gaps: {}, the longest {}. {}{}", formatTime(waste.total), why,
                    waste.gaps.samplesNs.size(), formatTime(waste.longest), call, action),
             {source, EvidenceKind::Gaps, waste.trace},
             effort,
             waste.total / span,
             waste.total,
             {},
             false,
             phrase("This is an upper bound: the time saved if all the measured gaps disappeared.")});
    };
    advise(IdleGap::Cause::Launch, phrase("Keep the host ahead of the device"),
           phrase("until the host launches the next event"),
           phrase("Look at what the host does in the longest gap. Remove synchronisation, and replay sequences of "
                  "small launches as a graph."),
           Effort::Medium);
    advise(
        IdleGap::Cause::HostCall, phrase("Take the blocking call out of the step"),
        phrase("while the host is in one long call"),
        phrase(
            "Copy from pinned memory and asynchronously, keep small values on the device, and allocate ahead of time."),
        Effort::Medium);
    advise(IdleGap::Cause::Queue, phrase("Launch fewer, larger kernels"),
           phrase("between events that were launched in time"),
           phrase("Fuse neighbouring kernels, or put independent work on another stream."), Effort::High);
    advise(IdleGap::Cause::EventWait, phrase("Make streams wait for each other less often"),
           phrase("while one stream waits for another"), phrase("Keep dependent work on one stream."), Effort::Medium);
    advise(IdleGap::Cause::Unknown, phrase("Find what the device waits for"),
           phrase("for reasons that the file does not give"),
           phrase("Record the host's calls and the waits between streams too, and look for other processes or ranks "
                  "that hold up the device."),
           Effort::High);
}

/// Only the time in which nothing else ran could be hidden.
void addTransfers(Analysis& analysis, std::size_t source, const Orders& orders, double span) {
    const EventLog& log = orders.log;
    std::vector<bool> crosses(log.names.size());
    for (std::size_t name = 0; name < crosses.size(); ++name)
        crosses[name] = crossesTheBus(log.names[name]);
    auto alone = static_cast<double>(orders.busy);
    for (const std::vector<EventId>& events : eventsByDevice(log)) {
        Nanoseconds reached = -furthestTime;
        for (const EventId id : events) {
            if (const Event& event = log.events[id]; !crosses[event.name]) {
                alone -= static_cast<double>(std::max(event.end, reached) - std::max(event.start, reached));
                reached = std::max(reached, event.end);
            }
        }
    }
    if (const auto largest =
            std::ranges::find_if(orders.activities, [&](const Activity& each) { return crosses[each.name]; });
        alone / span >= leastShare)
        analysis.recommendations.push_back(
            {Category::Hardware,
             phrase("Overlap copies with kernels"),
             phrase("For {} the device only copies from or to the host. Copy from pinned memory on a stream of "
                    "its own, or keep the data on the device.",
                    formatTime(alone)),
             {source, EvidenceKind::Events, log.names[largest->name]},
             Effort::Medium,
             alone / span,
             alone,
             {},
             false,
             phrase("This is an upper bound: the time saved if all these copies overlapped with kernels.")});
}

void addCommunication(Analysis& analysis, std::size_t source, const Orders& orders, double span) {
    const auto exposed = static_cast<double>(orders.breakdowns.whole.exposedOf(Work::Communication));
    if (exposed / span < leastShare)
        return;
    const auto largest = std::ranges::find(orders.activities, Work::Communication,
                                           [&](const Activity& each) { return orders.kinds[each.name]; });
    const Message straggler = stragglerSentence(orders);
    analysis.recommendations.push_back(
        {Category::Performance,
         phrase("Hide communication behind compute, or shrink it"),
         phrase("For {} the device only communicates, and does not compute. Start the collectives earlier, send fewer "
                "values or a narrower type, or give each rank more work in each step.",
                formatTime(exposed)) +
             ' ' +
             (straggler.empty() ? phrase("Some of this time may be spent waiting for a slower rank. To find out, open "
                                         "the folder with the traces of all ranks.")
                                : straggler),
         {source, EvidenceKind::Events, orders.log.names[largest->name]},
         Effort::Medium,
         exposed / span,
         exposed,
         {},
         false,
         phrase("This is an upper bound: the time saved if all exposed communication overlapped with compute.")});
}

} // namespace

Message addTrace(Analysis& analysis, std::size_t source, const Orders& orders) {
    const EventLog& log = orders.log;
    const auto busy = static_cast<double>(orders.busy);
    const double span = busy + static_cast<double>(orders.idle());
    const bool ofGpu = log.isOfGpu();
    const std::string device = ofGpu ? std::string(FixedPhrase("the trace's GPU").text()) : "";
    std::vector<Operation> timed;
    std::vector<KernelName> names;
    for (const Operation& each : analysis.operations) {
        if (each.evidence.kind == EvidenceKind::Timing && std::ranges::count(timed, each.name, &Operation::name) == 0) {
            timed.push_back(each);
            names.push_back({each.name, each.name, each.name});
        }
    }
    std::vector<Timing> samples(log.names.size());
    for (const Event& event : log.events)
        samples[event.name].samplesNs.push_back(static_cast<double>(event.duration()));
    // Events that overlap share the busy time in proportion, so that with the idle time all adds up to the whole.
    const double scale = busy > 0 ? busy / orders.eventTime() / span : 0;
    for (const Activity& each : orders.activities) {
        const double share = static_cast<double>(each.total) * scale;
        Operation& operation = analysis.operations.emplace_back(
            Operation{.name = log.names[each.name],
                      .evidence = {source, EvidenceKind::Events, log.names[each.name]},
                      .device = device,
                      .samples = std::move(samples[each.name]),
                      .share = span > 0 ? std::optional(share) : std::nullopt,
                      .isBottleneck = each.total > 0 && (share >= leastShare || &each == orders.activities.data())});
        operation.isCommunication = ofGpu && orders.kinds[each.name] == Work::Communication;
        if (operation.isCommunication)
            operation.reason =
                phrase("it is communication, which is limited by the interconnect and by the other ranks");
        else if (ofGpu)
            judge(operation, timed, names);
    }
    if (ofGpu && span > 0) {
        addIdleTime(analysis, source, orders, span, device);
        addTransfers(analysis, source, orders, span);
        addCommunication(analysis, source, orders, span);
    }
    return phrase("Events: {}. Traces: {}. Busy for {} of {}.{}{}", log.events.size(), log.traces.size(),
                  formatTime(busy), formatTime(span), log.warnings.empty() ? "" : " ", join(log.warnings, " "));
}

} // namespace heddle::analysis

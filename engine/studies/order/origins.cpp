#include "engine/studies/order/origins.h"

#include "engine/base/sorting.h"
#include "engine/base/strings.h"

#include <map>

namespace heddle::order {
namespace {

using enum Frame::Kind;

/// A file whose frames nest deeper than this is walked only so far, which keeps the cost for each event bounded.
constexpr int deepestFrame = 512;

bool isUsersCode(std::string_view name) {
    return !name.starts_with('<') && !name.starts_with("torch/") && !contains(name, "/torch/") &&
           !name.starts_with("triton/") && !contains(name, "/triton/") && !contains(name, "contextlib.py");
}

void addScopes(const EventLog& log, std::uint32_t innermost, Origin& origin) {
    std::uint32_t anyPython = none;
    int depth = 0;
    for (std::uint32_t at = innermost; at != none && depth++ < deepestFrame; at = log.frames[at].parent) {
        const Frame& frame = log.frames[at];
        if (frame.kind == Annotation || frame.kind == Module)
            origin.scopes.push_back(at);
        if (frame.kind != Python || origin.python != none)
            continue;
        if (isUsersCode(log.names[frame.name]))
            origin.python = at;
        else if (anyPython == none && !log.names[frame.name].starts_with('<'))
            anyPython = at;
    }
    origin.python = origin.python == none ? anyPython : origin.python;
    std::ranges::reverse(origin.scopes);
}

/// Without the name of the library that PyTorch chose for it.
std::string neutralName(std::string name) {
    for (const std::string_view library : {"cudnn_", "miopen_", "native_", "flash_", "efficient_"})
        if (const std::size_t at = name.find(library); at != std::string::npos && name.starts_with("aten::"))
            name.erase(at, library.size());
    return name;
}

/// Adds events up under a key, and counts each frame as one call.
class Tally {
public:
    explicit Tally(const EventLog& log) : m_log(log) {}

    void add(std::string_view name, std::string_view shapes, std::uint32_t call, EventId id, bool isBackward) {
        const auto [place, isNew] = m_places.try_emplace({name, shapes}, m_groups.size());
        if (isNew)
            m_groups.push_back({.name = std::string(name), .shapes = std::string(shapes), .longestEvent = id});
        Group& group = m_groups[place->second];
        const Nanoseconds time = m_log.events[id].duration();
        ++group.events;
        group.total = saturatedSum(group.total, time);
        group.backward = saturatedSum(group.backward, isBackward ? time : 0);
        group.longestEvent = time > m_log.events[group.longestEvent].duration() ? id : group.longestEvent;
        if (const std::pair each(place->second, call); m_calls.empty() || m_calls.back() != each)
            m_calls.push_back(each);
    }

    std::vector<Group> finish() {
        std::ranges::sort(m_calls);
        for (std::size_t i = 0; i < m_calls.size(); ++i)
            m_groups[m_calls[i].first].calls += i == 0 || m_calls[i] != m_calls[i - 1] ? 1 : 0;
        stableSort(m_groups, std::greater(), &Group::total);
        return std::move(m_groups);
    }

private:
    const EventLog& m_log;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> m_places;
    std::vector<Group> m_groups;
    std::vector<std::pair<std::size_t, std::uint32_t>> m_calls;
};

class Grouper {
public:
    explicit Grouper(const EventLog& log) : m_log(log), m_tallies(Groups().size(), Tally(log)) {}

    Groups run() {
        const bool hasOperators = std::ranges::count(m_log.frames, Operator, &Frame::kind) > 0;
        for (EventId id = 0; id < m_log.events.size(); ++id) {
            const Origin origin = originOf(m_log, m_log.events[id]);
            if (hasOperators)
                addToOperators(id, origin);
            addToModules(id, origin);
            if (origin.python != none)
                tallyOf(Grouping::Python).add(nameOfFrame(origin.python), {}, origin.python, id, origin.isBackward);
        }
        Groups groups;
        std::ranges::transform(m_tallies, groups.begin(), &Tally::finish);
        return groups;
    }

private:
    Tally& tallyOf(Grouping grouping) { return m_tallies[static_cast<std::size_t>(grouping)]; }

    const std::string& nameOfFrame(std::uint32_t frame) const { return m_log.names[m_log.frames[frame].name]; }

    void addToOperators(EventId id, const Origin& origin) {
        if (origin.innerOperator == none) {
            const std::uint32_t launch = m_log.events[id].launch;
            const std::string_view name =
                launch == none ? std::string_view("(no recorded launch)") : m_log.names[m_log.launches[launch].name];
            for (const Grouping grouping : {Grouping::Operator, Grouping::Shapes})
                tallyOf(grouping).add(name, {}, launch == none ? id : launch, id, false);
            tallyOf(Grouping::OuterOperator).add("(no operator)", {}, launch == none ? id : launch, id, false);
            return;
        }
        const std::uint32_t inner = origin.innerOperator;
        const std::uint32_t shapes = m_log.frames[inner].shapes;
        tallyOf(Grouping::Operator).add(nameOfFrame(inner), {}, inner, id, origin.isBackward);
        tallyOf(Grouping::Shapes)
            .add(nameOfFrame(inner), shapes == none ? std::string_view() : m_log.names[shapes], inner, id,
                 origin.isBackward);
        const auto [neutral, isNew] = m_neutralNames.try_emplace(m_log.frames[origin.outerOperator].name);
        if (isNew)
            neutral->second = neutralName(nameOfFrame(origin.outerOperator));
        tallyOf(Grouping::OuterOperator).add(neutral->second, {}, origin.outerOperator, id, origin.isBackward);
    }

    void addToModules(EventId id, const Origin& origin) {
        std::vector<std::string_view> counted;
        for (const std::uint32_t scope : origin.scopes) {
            const std::string_view kind = classOf(nameOfFrame(scope));
            if (m_log.frames[scope].kind == Module && std::ranges::count(counted, kind) == 0)
                tallyOf(Grouping::Module).add(counted.emplace_back(kind), {}, scope, id, origin.isBackward);
        }
    }

    const EventLog& m_log;
    std::vector<Tally> m_tallies;
    std::map<std::uint32_t, std::string> m_neutralNames;
};

} // namespace

Origin originWithin(const EventLog& log, std::uint32_t frame) {
    Origin origin;
    std::uint32_t forward = none;
    bool isInModule = false;
    int depth = 0;
    for (std::uint32_t at = frame; at != none && depth++ < deepestFrame; at = log.frames[at].parent) {
        const Frame& each = log.frames[at];
        const std::string& name = log.names[each.name];
        isInModule = isInModule || each.kind == Module;
        if (each.kind != Operator)
            continue;
        // These two only wrap a launch for the operator around them.
        if (origin.innerOperator == none && name != "record_param_comms" && name != "execute")
            origin.innerOperator = origin.outerOperator = at;
        if (name.starts_with("aten::") && origin.innerOperator != none && !isInModule)
            origin.outerOperator = at;
        origin.isBackward = origin.isBackward || each.forward != none || name.starts_with("autograd::engine");
        // A module that is computed again in the backward pass is its own scope.
        forward = forward == none && !isInModule ? each.forward : forward;
    }
    addScopes(log, forward == none ? frame : forward, origin);
    return origin;
}

Origin originOf(const EventLog& log, const Event& event) {
    return originWithin(log, event.launch == none ? none : log.launches[event.launch].frame);
}

std::string_view classOf(std::string_view name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    return last != std::string_view::npos && last > 0 && last + 1 < name.size() && contains("_#", name.substr(last, 1))
               ? name.substr(0, last)
               : name;
}

std::uint32_t frameCovering(const EventLog& log, std::uint32_t thread, Nanoseconds start, Nanoseconds end) {
    // Whatever covers half of it holds its middle, and so is around the last frame that starts before that.
    const auto after = std::ranges::upper_bound(log.frames, std::pair(thread, start + ((end - start) / 2)), {},
                                                [](const Frame& each) { return std::pair(each.thread, each.start); });
    if (after == log.frames.begin() || std::prev(after)->thread != thread)
        return none;
    auto at = static_cast<std::uint32_t>(after - log.frames.begin() - 1);
    while (at != none && std::min(log.frames[at].end, end) - std::max(log.frames[at].start, start) < (end - start) / 2)
        at = log.frames[at].parent;
    return at;
}

Message placeText(const EventLog& log, std::uint32_t frame) {
    if (frame == none)
        return {};
    const Origin origin = originWithin(log, frame);
    const std::uint32_t own = origin.innerOperator == none ? frame : origin.innerOperator;
    const std::string name = log.names[log.frames[own].name].substr(0, 200);
    return origin.python == none || origin.python == own
               ? Message(name)
               : phrase("{}, in {}", name, log.names[log.frames[origin.python].name].substr(0, 200));
}

Groups groupByOrigin(const EventLog& log) {
    return log.frames.empty() ? Groups() : Grouper(log).run();
}

} // namespace heddle::order

#include "engine/run/executor/happens_before.h"

#include <algorithm>

namespace heddle::executor {

namespace {

std::uint64_t keyOf(std::uint32_t group, std::uint16_t wave) {
    return (std::uint64_t{group} << 16) | wave;
}

} // namespace

HappensBefore::Knowledge HappensBefore::add(Knowledge earlier, const Moment& moment) {
    m_nodes.push_back({moment, {earlier, nothing}, m_now});
    return static_cast<Knowledge>(m_nodes.size() - 1);
}

HappensBefore::Knowledge HappensBefore::join(Knowledge first, Knowledge second) {
    const auto [older, newer] = std::minmax(first, second);
    if (older == nothing || older == newer || std::ranges::count(m_nodes[newer].parts, older) > 0)
        return newer;
    m_nodes.push_back({{}, {older, newer}, m_now});
    return static_cast<Knowledge>(m_nodes.size() - 1);
}

void HappensBefore::step(Walk& walk) const {
    const Node& node = m_nodes[walk.pending.top()];
    walk.pending.pop();
    for (const Knowledge part : node.parts)
        if (part != nothing && walk.seen.insert(part).second)
            walk.pending.push(part);
    const std::uint64_t key = keyOf(node.moment.group, node.moment.wave);
    LaneMask news = node.moment.lanes;
    for (auto [later, end] = walk.moments.equal_range(key); later != end; ++later)
        news &= later->second.time >= node.moment.time ? ~later->second.lanes : ~LaneMask{0};
    if (news != 0)
        walk.moments.emplace(key, node.moment);
}

LaneMask HappensBefore::unknownLanes(Knowledge knowledge, const Moment& access) {
    if (m_nodes[knowledge].made <= access.time)
        return access.lanes;
    constexpr std::size_t mostWalks = 16;
    if (m_walks.size() > mostWalks && !m_walks.contains(knowledge))
        m_walks.clear();
    const auto [entry, isNew] = m_walks.try_emplace(knowledge);
    Walk& walk = entry->second;
    if (isNew)
        walk.pending.push(knowledge);
    for (LaneMask unknown = access.lanes;; step(walk)) {
        for (const std::uint16_t wave : {allWaves, access.wave})
            for (auto [known, end] = walk.moments.equal_range(keyOf(access.group, wave)); known != end; ++known)
                unknown &= known->second.time > access.time ? ~known->second.lanes : ~LaneMask{0};
        if (unknown == 0 || walk.pending.empty() || m_nodes[walk.pending.top()].made <= access.time)
            return unknown;
    }
}

} // namespace heddle::executor

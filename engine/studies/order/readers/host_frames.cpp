#include "engine/studies/order/readers/host_frames.h"

namespace heddle::order {
namespace {

/// Shapes are JSON as the file has it, which may be indented.
std::string onOneLine(std::string_view shapes) {
    std::string line;
    for (const char character : shapes) {
        if (character > ' ')
            line += character;
        if (character == ',')
            line += ' ';
    }
    return line;
}

} // namespace

void HostFrames::add(const FrameFacts& facts, Nanoseconds start, Nanoseconds end, std::uint32_t thread) {
    if (end < start || m_frames.size() + 1 >= none)
        return;
    Gathered& added =
        m_frames.emplace_back(Gathered{{.start = start,
                                        .end = end,
                                        .name = m_texts.numberOf(facts.name),
                                        .thread = thread,
                                        .shapes = facts.shapes.empty() ? none : m_texts.numberOf(facts.shapes),
                                        .kind = facts.kind},
                                       facts.sequence,
                                       facts.isBackward});
    if (facts.collective) {
        added.collective = static_cast<std::uint32_t>(m_collectives.size());
        m_collectives.push_back(*facts.collective);
    }
}

void HostFrames::nest() {
    // Of frames with equal times, the file has the outer one first.
    for (std::uint32_t i = 0; i < m_frames.size(); ++i)
        m_frames[i].frame.parent = i;
    std::ranges::sort(m_frames, [](const Gathered& first, const Gathered& second) {
        const Frame& a = first.frame;
        const Frame& b = second.frame;
        return std::tie(a.thread, a.start, b.end, a.kind, a.parent) <
               std::tie(b.thread, b.start, a.end, b.kind, b.parent);
    });
    for (std::uint32_t i = 0; i < m_frames.size(); ++i) {
        Frame& frame = m_frames[i].frame;
        frame.parent = i > 0 && m_frames[i - 1].frame.thread == frame.thread ? i - 1 : none;
        while (frame.parent != none && m_frames[frame.parent].frame.end < frame.end)
            frame.parent = m_frames[frame.parent].frame.parent;
    }
}

/// Operators that need no gradient repeat the number of the next that does, so the last one with a number counts.
void HostFrames::tieBackward(const std::vector<std::uint32_t>& processes) {
    std::map<std::pair<std::uint32_t, std::int64_t>, std::vector<std::uint32_t>> forwards;
    for (std::uint32_t i = 0; i < m_frames.size(); ++i)
        if (m_frames[i].sequence >= 0 && !m_frames[i].isBackward)
            forwards[{processes[m_frames[i].frame.thread], m_frames[i].sequence}].push_back(i);
    for (Gathered& each : m_frames) {
        const auto found =
            each.isBackward ? forwards.find({processes[each.frame.thread], each.sequence}) : forwards.end();
        if (found == forwards.end())
            continue;
        // Each thread counts by itself, so a number may come again.
        const auto startOf = [&](std::uint32_t frame) { return m_frames[frame].frame.start; };
        constexpr std::size_t mostAlike = 256;
        for (const std::uint32_t forward : std::span(found->second).last(std::min(found->second.size(), mostAlike)))
            if (startOf(forward) < each.frame.start &&
                (each.frame.forward == none || startOf(forward) > startOf(each.frame.forward)))
                each.frame.forward = forward;
    }
}

std::uint32_t HostFrames::frameAround(const HostSpan& call) const {
    const auto after =
        std::ranges::upper_bound(m_frames, std::pair(call.thread, call.start), {},
                                 [](const Gathered& each) { return std::pair(each.frame.thread, each.frame.start); });
    if (after == m_frames.begin() || std::prev(after)->frame.thread != call.thread)
        return none;
    // The clocks of a runtime and a framework differ by a little, so a call need only have its middle in a frame.
    auto at = static_cast<std::uint32_t>(after - m_frames.begin() - 1);
    while (at != none && m_frames[at].frame.end < call.start + ((call.end - call.start + 1) / 2))
        at = m_frames[at].frame.parent;
    return at;
}

std::vector<bool> HostFrames::wantedFor(const EventLog& log) const {
    constexpr Nanoseconds longFrame = 200000;
    std::vector<bool> wanted(m_frames.size());
    const auto want = [&](std::uint32_t frame) {
        for (; frame != none && !wanted[frame]; frame = m_frames[frame].frame.parent)
            wanted[frame] = true;
    };
    for (const HostSpan& launch : log.launches)
        want(launch.frame);
    for (std::uint32_t i = 0; i < m_frames.size(); ++i)
        if (wanted[i])
            want(m_frames[i].frame.forward);
    for (std::uint32_t i = 0; i < m_frames.size(); ++i)
        if (m_frames[i].frame.end - m_frames[i].frame.start >= longFrame)
            want(i);
    return wanted;
}

std::map<std::uint32_t, CollectiveFacts> HostFrames::finish(EventLog& log, Names& names,
                                                            const std::vector<std::uint32_t>& processes) {
    nest();
    tieBackward(processes);
    for (HostSpan& launch : log.launches)
        launch.frame = frameAround(launch);
    const std::vector<bool> wanted = wantedFor(log);
    std::vector<std::uint32_t> places(m_frames.size(), none);
    for (std::uint32_t i = 0, count = 0; i < m_frames.size(); ++i)
        places[i] = wanted[i] ? count++ : none;
    const auto placeOf = [&](std::uint32_t frame) { return frame == none ? none : places[frame]; };
    const std::vector<std::string> texts = m_texts.all();
    std::vector<std::uint32_t> numbers(texts.size(), none);
    const auto numberOf = [&](std::uint32_t text) {
        if (text != none && numbers[text] == none)
            numbers[text] = names.numberOf(texts[text]);
        return text == none ? none : numbers[text];
    };
    const auto numberOfShapes = [&](std::uint32_t text) {
        if (text != none && numbers[text] == none)
            numbers[text] = names.numberOf(onOneLine(texts[text]));
        return numberOf(text);
    };
    for (std::uint32_t i = 0; i < m_frames.size(); ++i) {
        Gathered& each = m_frames[i];
        if (each.collective == none && each.frame.parent != none)
            each.collective = m_frames[each.frame.parent].collective;
        if (const Frame& frame = each.frame; wanted[i])
            log.frames.push_back({frame.start, frame.end, numberOf(frame.name), frame.thread, placeOf(frame.parent),
                                  numberOfShapes(frame.shapes), placeOf(frame.forward), frame.kind});
    }
    std::map<std::uint32_t, CollectiveFacts> collectives;
    for (std::uint32_t i = 0; i < log.launches.size(); ++i) {
        const std::uint32_t frame = std::exchange(log.launches[i].frame, placeOf(log.launches[i].frame));
        if (frame != none && m_frames[frame].collective != none)
            collectives[i] = m_collectives[m_frames[frame].collective];
    }
    return collectives;
}

} // namespace heddle::order

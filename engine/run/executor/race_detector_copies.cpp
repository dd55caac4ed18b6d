// What the search makes of asynchronous copies, matrix accesses, and barriers of only some waves.

#include "engine/run/executor/race_detector.h"

namespace heddle::executor {

void RaceDetector::noteAccess(const Wave& wave, const Step& step, LaneMask lanes, std::uint64_t address,
                              std::uint64_t bytes, bool writes) {
    if (bytes == 0)
        return;
    beginInstruction(wave, *step.operation);
    m_use.moment.lanes = lanes;
    const Touch touch = touchOf(Space::Flat, address, bytes, writes);
    if (touch.shadow == nullptr)
        return;
    if (!writes) {
        read(touch);
        return;
    }
    const unsigned cellBytes = touch.shadow->fit(touch.region, touch.offset, touch.bytes);
    for (std::uint64_t at = 0; at < bytes; at += cellBytes)
        writeCell(touch, cellOf(touch, touch.offset + at), true);
}

void RaceDetector::beginCopy(const Wave& wave, std::uint64_t address, std::uint64_t bytes, std::uint64_t mbarrier) {
    for (std::uint64_t at = 0; at < bytes; at += bankBytes)
        m_copiedWords[(address + at) / bankBytes] = wave.line();
    if (mbarrier != 0)
        m_bulkCopies.emplace(mbarrier, std::pair(address, bytes));
}

/// The write counts from here, so other threads need a barrier behind the wait.
void RaceDetector::endCopy(const Wave& wave, const Step& step, unsigned lane, std::uint64_t address,
                           std::uint64_t bytes) {
    for (std::uint64_t at = 0; at < bytes; at += bankBytes)
        m_copiedWords.erase((address + at) / bankBytes);
    noteAccess(wave, step, LaneMask{1} << lane, address, bytes, true);
}

void RaceDetector::release(const Wave& wave, LaneMask lanes, std::uint64_t barrier) {
    m_ordering.release(wave.index(), lanes, Scope::Workgroup);
    m_ordering.announce(wave.index(), barrier, true);
}

void RaceDetector::acquire(const Wave& wave, std::uint64_t barrier) {
    m_ordering.listen(wave.index(), barrier);
    m_ordering.acquire(wave.index());
    const auto [first, last] = m_bulkCopies.equal_range(barrier);
    for (auto copy = first; copy != last; ++copy)
        for (std::uint64_t at = 0; at < copy->second.second; at += bankBytes)
            m_copiedWords.erase((copy->second.first + at) / bankBytes);
    m_bulkCopies.erase(first, last);
}

void RaceDetector::checkAwaited(const Touch& touch) {
    for (std::uint64_t word = touch.address / bankBytes; word * bankBytes < touch.address + touch.bytes; ++word) {
        const auto copy = m_copiedWords.find(word);
        if (copy == m_copiedWords.end())
            continue;
        if (Fault fault = faultAt(fault_kind::unawaitedCopy, m_use, copy->second); m_search.findings.wants(fault)) {
            fault.message =
                phrase("reads {}, and nothing has waited for the asynchronous copy that writes it on line {}",
                       positionOf(touch), copy->second);
            m_search.findings.add(fault);
        }
        return;
    }
}

} // namespace heddle::executor

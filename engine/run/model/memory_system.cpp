#include "engine/run/model/memory_system.h"

#include <cmath>

namespace heddle::model {
namespace {

/// How far a wave may run ahead of the requests that it has made, in cycles of their service.
constexpr double nearQueueCycles = 48;
constexpr double farQueueCycles = 600;
/// NVIDIA's L1 looks up so many lines in a cycle.
constexpr double linesOfCycle = 4;

/// The same for every use of a line, and spread evenly from 0 to 1.
double lotOf(std::uint64_t line) {
    return static_cast<double>(scramble(line + 1) >> 11) * 0x1p-53;
}

std::array<float, 3> packed(const Inflow& inflow) {
    return {static_cast<float>(inflow.l1Lines), static_cast<float>(inflow.bytes[0]),
            static_cast<float>(inflow.bytes[1])};
}

} // namespace

MemorySystem::MemorySystem(const UnitSetting& setting, const Sharing& sharing)
    : m_setting(setting), m_gpu(setting.gpu), m_sharing(sharing), m_isNvidia(setting.target.vendor == Vendor::Nvidia) {}

double MemorySystem::random() {
    return lotOf(++m_random << 32);
}

MemorySystem::Service MemorySystem::serve(const MachineStep& step, const TracedRequest* request, Client& client,
                                          double now, double weight) {
    if (step.kind == StepKind::Lds || step.kind == StepKind::Shuffle || (request != nullptr && request->isShared))
        return serveLds(step, request, now, weight);
    const Visit visit{step, client, request != nullptr && request->isIrregular, now, weight};
    if (step.kind == StepKind::Constant) {
        const double cycles = request == nullptr ? 0 : request->passes / m_gpu.constantsPerCycle;
        const double start = m_constants.take(now, cycles, weight);
        double done = start + cycles + m_gpu.constantCycles;
        if (request != nullptr && !m_isNvidia)
            for (const TracedLine& line : client.trace->linesOf(*request))
                done = std::max(done, visitLine(visit, line, start) - m_gpu.l1Cycles + m_gpu.constantCycles);
        return {start - nearQueueCycles, done};
    }
    if (request != nullptr)
        return serveLines(visit, *request, client.trace->linesOf(*request));
    if (step.kind < StepKind::ScratchLoad)
        return {now, now};
    // A spill has whole rows, beyond those of the variables.
    constexpr std::uint64_t firstSpillLine = 1 << 19;
    const std::uint32_t linesOfRow = m_setting.waveSize * bankBytes / lineBytes;
    const std::uint32_t count = std::clamp(step.bytes / bankBytes, 1U, 4U) * linesOfRow;
    std::array<TracedLine, 8> lines{};
    for (std::uint32_t i = 0; i < count; ++i)
        lines.at(i) = {firstSpillLine + (std::uint64_t{step.place % 65536 / bankBytes} * linesOfRow) + i, ~0U};
    const auto passes = static_cast<std::uint16_t>(count);
    return serveLines(visit, {.passes = passes, .lookups = passes, .lineCount = count}, std::span(lines).first(count));
}

MemorySystem::Service MemorySystem::serveLds(const MachineStep& step, const TracedRequest* request, double now,
                                             double weight) {
    if (request == nullptr && step.kind != StepKind::Shuffle)
        return {now, now};
    double passes = request != nullptr ? request->passes : m_setting.waveSize / 32.0;
    double latency = m_gpu.ldsCycles;
    if (request != nullptr && request->turns > 0) {
        passes = std::max(2.0, m_isNvidia && step.isReduced ? passes / request->turns : passes);
        if (step.isRetried) {
            passes = request->turns * (2 + passes);
            latency *= 2.0 * request->turns;
        }
    }
    const double cycles = passes / m_gpu.ldsPassesPerCycle;
    // On NVIDIA, LDS is a part of the L1 cache.
    const double start = (m_isNvidia ? m_l1 : m_lds).take(now, cycles, weight);
    m_ldsCyclesInL1 += m_isNvidia ? cycles * weight : 0;
    return {start - nearQueueCycles, start + cycles + latency};
}

double MemorySystem::readMatrixOperands(const MachineStep& step, double now, double weight) {
    const double cycles = static_cast<double>(step.bytes) * m_setting.waveSize / lineBytes / m_gpu.ldsPassesPerCycle;
    m_ldsCyclesInL1 += cycles * weight;
    return m_l1.take(now, cycles, weight);
}

double MemorySystem::l1CyclesOf(const MachineStep& step, const TracedRequest& request) const {
    const double bytes = static_cast<double>(std::max<unsigned>(step.bytes, bankBytes)) * m_setting.waveSize;
    // Lanes that share a wide element get it together.
    if (m_isNvidia)
        return std::max({static_cast<double>(request.passes), request.lineCount / linesOfCycle,
                         bytes / (2 * m_gpu.l1BytesPerCycle)});
    // A pair of RDNA's compute units has two caches, each of which takes all lanes of a line at once.
    if (m_setting.target.hasWorkgroupProcessors)
        return std::max(request.lineCount / 2.0, bytes / m_gpu.l1BytesPerCycle);
    // CDNA takes 16 lanes in a cycle where each four lie together, and otherwise 4.
    return std::max({static_cast<double>(request.lookups), request.hasLooseQuad ? m_setting.waveSize / 4.0 : 0,
                     bytes / m_gpu.l1BytesPerCycle});
}

MemorySystem::Service MemorySystem::serveLines(const Visit& visit, const TracedRequest& request,
                                               std::span<const TracedLine> lines) {
    const double cycles = l1CyclesOf(visit.step, request);
    const double start = m_l1.take(visit.now, cycles, visit.weight);
    Service service{start - nearQueueCycles, start + cycles + m_gpu.l1Cycles};
    m_queueing = -1;
    for (const TracedLine& line : lines)
        service.done = std::max(service.done, visitLine(visit, line, start));
    if (visit.step.kind == StepKind::Atomic && !lines.empty()) {
        double turns = request.turns;
        if (m_isNvidia && visit.step.isReduced && lines.size() == 1)
            turns = 1;
        // Lines are dealt to the slices of L2 by a hash, so the busiest slice has more than its share.
        const double side = std::max(1.0, 0.6 * fateOf(lines.front()).linesAtOnce);
        const double nanoseconds =
            std::max(m_gpu.atomicNs, (visit.step.isOnFloats ? m_gpu.serialFloatAtomicNs : m_gpu.serialAtomicNs) / side);
        const double taken = m_gpu.cyclesOf(turns * nanoseconds) / m_setting.share;
        service.done = std::max(service.done, m_atomics.take(start, taken, visit.weight) + taken + m_gpu.l2Cycles);
    }
    if (service.done > start + cycles + m_gpu.l1Cycles || visit.step.kind != StepKind::Load)
        service.accepted = std::max(service.accepted, drainedAt() - farQueueCycles);
    return service;
}

const BufferFate& MemorySystem::fateOf(const TracedLine& line) const {
    // The centre of the sample may not have used every buffer.
    static const BufferFate seldomUsed{.linesAtOnce = 1024};
    if (line.region() == scratchRegion)
        return m_sharing.scratch;
    const auto found = m_sharing.buffers.find(line.region());
    return found == m_sharing.buffers.end() ? seldomUsed : found->second;
}

double MemorySystem::capacityOf(std::size_t level) const {
    return level > 0 && m_gpu.lastLevelBytes > 0 ? m_gpu.lastLevelBytes : m_gpu.l2Bytes;
}

/// Workgroups in step fetch a line again once for all of them. Long ones have drifted apart by the time that they
/// return to it, and find only the share of their common data that the cache has room for.
double MemorySystem::missesOnReturn(const BufferFate& fate, std::size_t level) const {
    return std::max(fate.ownShare, fate.isOutOfStep ? 1 - (capacityOf(level) / m_sharing.bytesOfRound.at(level)) : 0);
}

/// Forgets what has left L1, and tells which shared levels it has left.
MemorySystem::Line& MemorySystem::recall(const Visit& visit, std::uint64_t key, const BufferFate& fate,
                                         std::array<bool, 2>& hasLeft) {
    Line& line = m_lines[key];
    const std::array<float, 3> inflow = packed(m_inflow);
    const std::array<float, 3> skipped = packed(visit.client.skipped);
    const double waves = static_cast<double>(m_setting.wavesOfGroup) * m_setting.residentGroups;
    // However often the same lines pass, they push out no more than their own size.
    const std::array most{HUGE_VAL, m_sharing.bytesOfFewRounds[0], m_sharing.bytesOfFewRounds[1]};
    const auto keeps = [&](std::size_t level, double capacity) {
        const double since = inflow.at(level) - line.inflow.at(level) +
                             (waves * std::max(skipped.at(level) - line.skipped.at(level), 0.0F));
        return lotOf(key) < keptShare(std::min(since, most.at(level)), capacity);
    };
    if (!keeps(0, m_setting.l1Bytes / lineBytes))
        line.inL1 = 0;
    if (&fate != &m_sharing.scratch)
        hasLeft = {!keeps(1, capacityOf(0)), !keeps(2, capacityOf(1))};
    line.inflow = inflow;
    line.skipped = skipped;
    return line;
}

double MemorySystem::visitLine(const Visit& visit, const TracedLine& traced, double now) {
    const BufferFate& fate = fateOf(traced);
    const bool isScratch = traced.region() == scratchRegion;
    const bool writes = visit.writes();
    const std::uint64_t alias = fate.isCommon ? 0 : visit.client.alias;
    const std::uint64_t ownPart = (fate.isOutOfStep ? visit.client.group : alias) << 52;
    const std::uint64_t key = traced.line ^ (isScratch ? visit.client.place << 20 : ownPart);
    std::array<bool, 2> hasLeft{};
    Line& line = recall(visit, key, fate, hasLeft);
    const std::uint32_t wanted =
        piecesOf(traced.words, writes ? sectorBytes : static_cast<unsigned>(m_gpu.l1FetchBytes));
    const std::uint32_t missing = writes || visit.step.bypassesL1 ? wanted : wanted & ~line.inL1;
    if (missing == 0)
        return line.readyAt;
    Inflow added;
    if ((!writes || isScratch) && !visit.step.bypassesL1) {
        added.l1Lines = line.inL1 == 0 ? 1 : 0;
        line.inL1 |= wanted;
    }
    const double start = goToL2(visit, fate, missing, now);
    const double done = lookInL2(visit, {traced, fate, key, hasLeft, missing}, line, added, start);
    m_inflow.add(added, 1);
    visit.client.own.add(added, 1);
    if (writes && visit.step.kind != StepKind::Atomic)
        return start + m_gpu.l2Cycles;
    line.readyAt = static_cast<float>(std::max<double>(line.readyAt, done));
    return line.readyAt;
}

/// Returns when L2 starts on those words.
double MemorySystem::goToL2(const Visit& visit, const BufferFate& fate, std::uint32_t words, double now) {
    const bool writes = visit.writes();
    const double bytes = std::max(bytesOf(words), m_gpu.l2LeastBytes);
    if (!writes && visit.step.kind != StepKind::Constant)
        m_l1.take(now, bytesOf(words) / m_gpu.l1FetchBytes * m_gpu.l1FillCycles, visit.weight);
    if (visit.step.kind == StepKind::Atomic)
        return now;
    const double readBytes = bytes * (1 - fate.commonShare + (fate.commonShare / m_gpu.l2CommonGain));
    const double nanoseconds = writes ? bytes / m_gpu.l2WriteRate : readBytes / m_gpu.l2ReadRate;
    const double cycles = std::max(bytes / m_gpu.linkBytesPerCycle, m_gpu.cyclesOf(nanoseconds) / m_setting.share);
    return (writes ? m_l2Writes : m_l2Reads).take(now, cycles, visit.weight);
}

/// What is new to this unit may have been fetched for another. What has left a cache since must come again.
double MemorySystem::lookInL2(const Visit& visit, const Miss& miss, Line& line, Inflow& added, double now) {
    const BufferFate& fate = miss.fate;
    const bool isScratch = miss.traced.region() == scratchRegion;
    const bool returns = (line.fetched & miss.words) != 0 && !isScratch;
    if (miss.hasLeft[0] || isScratch)
        line.fetched = line.dirty = 0;
    const std::uint32_t fresh = piecesOf(miss.words, static_cast<unsigned>(m_gpu.dramFetchBytes)) & ~line.fetched;
    const std::uint32_t soiled = visit.writes() ? miss.words & ~line.dirty : 0;
    const double onHit = now + m_gpu.l2Cycles;
    if (fresh == 0 && soiled == 0)
        return onHit;
    line.fetched |= fresh;
    line.dirty |= soiled;
    const double lot = lotOf((miss.key / 4) ^ (isScratch ? m_random : 0));
    std::array<bool, 2> misses{};
    for (std::size_t level = 0; level < misses.size(); ++level) {
        misses.at(level) = returns && fresh != 0 ? miss.hasLeft.at(level) && lot < missesOnReturn(fate, level)
                                                 : lot < fate.misses.at(level);
        added.bytes.at(level) = bytesOf(fresh) * fate.crowding.at(level);
    }
    return misses[0] ? std::max(onHit, goBeyondL2(visit, misses, bytesBeyondL2(visit, miss, fresh, soiled), now))
                     : onHit;
}

/// What is read and what is written back. Words that are written only in part must first be read.
double MemorySystem::bytesBeyondL2(const Visit& visit, const Miss& miss, std::uint32_t fresh,
                                   std::uint32_t soiled) const {
    const bool isScratch = miss.traced.region() == scratchRegion;
    const double least = visit.isIrregular || (isScratch && miss.traced.words != ~0U) ? m_gpu.dramScatterBytes : 0;
    const auto costOf = [&](std::uint32_t words) { return words == 0 ? 0 : std::max(bytesOf(words), least); };
    if (visit.writes() && (miss.fate.isWrittenInPart || (isScratch && miss.traced.words != miss.words)))
        return 2 * costOf(soiled);
    return costOf(soiled) + (visit.writes() && visit.step.kind != StepKind::Atomic ? 0 : costOf(fresh));
}

double MemorySystem::goBeyondL2(const Visit& visit, const std::array<bool, 2>& misses, double bytes, double now) {
    constexpr double memoryCycles = 2000;
    const auto cyclesAt = [&](double rate) { return m_gpu.cyclesOf(bytes / rate) / m_setting.share; };
    if (m_gpu.lastLevelBytes > 0)
        now = m_lastLevel.take(now, cyclesAt(m_gpu.lastLevelRate), visit.weight);
    if (!misses[1])
        return now + m_gpu.lastLevelCycles;
    const double cycles = cyclesAt(m_gpu.dramRate);
    const double start = m_dram.take(now, cycles, visit.weight);
    m_dramLoad =
        (m_dramLoad * std::exp((std::exchange(m_dramLoadAt, start) - start) / memoryCycles)) + (cycles / memoryCycles);
    // The requests of all other units come between this one's, at random.
    if (m_queueing < 0)
        m_queueing = -std::log(1 - random()) * m_gpu.dramQueueCycles * std::pow(std::min(m_dramLoad, 1.0), 2);
    return start + m_gpu.dramCycles + m_queueing;
}

double MemorySystem::drainedAt() const {
    return std::max({m_l2Reads.freeAt, m_l2Writes.freeAt, m_lastLevel.freeAt, m_dram.freeAt, m_atomics.freeAt});
}

void MemorySystem::addBusy(std::array<double, resourceCount>& busy) const {
    const bool isLdsChiefly = 2 * m_ldsCyclesInL1 > m_l1.busy;
    for (const auto& [resource, cycles] :
         {std::pair(Limiter::Lds, isLdsChiefly ? m_l1.busy : m_lds.busy + m_ldsCyclesInL1),
          {Limiter::L1, isLdsChiefly ? m_l1.busy - m_ldsCyclesInL1 : m_l1.busy},
          {Limiter::Scalar, m_constants.busy},
          {Limiter::L2, std::max(m_l2Reads.busy, m_l2Writes.busy)},
          {Limiter::LastLevel, m_lastLevel.busy},
          {Limiter::Dram, m_dram.busy},
          {Limiter::Atomics, m_atomics.busy}})
        busy.at(static_cast<std::size_t>(resource)) = std::max(busy.at(static_cast<std::size_t>(resource)), cycles);
}

} // namespace heddle::model

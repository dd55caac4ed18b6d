#include "engine/program/runtime/repeats.h"

#include "engine/program/runtime/runtime.h"

namespace heddle::device {
namespace {

constexpr std::size_t mostRecords = 16;
constexpr std::uint64_t mostKeptBytes = std::uint64_t{1} << 30;
/// A digest of this many bytes takes about a fifth of the time of one step of a wave.
constexpr std::uint64_t bytesWorthAStep = 32;
/// Starting a launch costs as much as this many steps.
constexpr std::uint64_t stepsWorthALaunch = 2000;

std::uint64_t keptBytes = 0;

std::shared_ptr<const std::string> keepContents(const Allocation& allocation) {
    if (keptBytes + allocation.bytes > mostKeptBytes)
        return nullptr;
    keptBytes += allocation.bytes;
    return {new std::string(allocation.data, allocation.bytes), [](const std::string* contents) {
                keptBytes -= contents->size();
                delete contents;
            }};
}

} // namespace

/// What a launch only writes may also be as it left it, since the same writes then change nothing.
bool RepeatedLaunches::applies(const Record& record, bool needsContents) {
    return std::ranges::all_of(record.uses, [&](const Use& use) {
        Allocation* allocation = runtime().memory().find(use.address);
        if (allocation == nullptr || allocation->isFreed || allocation->serial != use.serial)
            return false;
        const std::size_t now = allocation->digest ? *allocation->digest : allocation->currentDigest();
        return now == use.after ? now == use.before || !use.reads
                                : now == use.before && (use.contents || !needsContents);
    });
}

std::optional<RepeatedLaunches::Effect> RepeatedLaunches::replay(const std::string& key,
                                                                 const std::vector<Allocation*>& reachable) {
    const Memory& memory = runtime().memory();
    std::set<Allocation*> candidates(reachable.begin(), reachable.end());
    for (const Address address : m_touchedLast)
        candidates.insert(memory.find(address));
    std::erase_if(candidates, [](const Allocation* each) { return each == nullptr || each->isFreed; });
    std::uint64_t undigested = 0;
    for (const Allocation* allocation : candidates)
        undigested += !allocation->digest || allocation->isHostVisible ? allocation->bytes : 0;
    m_before.clear();
    if (undigested > (m_lastSteps ? (*m_lastSteps + stepsWorthALaunch) * bytesWorthAStep : mostKeptBytes))
        return std::nullopt;
    for (Allocation* allocation : candidates)
        m_before[allocation->address] = allocation->currentDigest();
    const auto wasDigested = [&](const Use& use) { return m_before.contains(use.address); };
    m_keepsContents = false;
    for (const Record& record : m_records) {
        if (record.key != key || !std::ranges::all_of(record.uses, wasDigested) || !applies(record, false))
            continue;
        // The program restores the input between launches, so this time the output is worth keeping.
        m_keepsContents = true;
        if (!applies(record, true))
            continue;
        for (const Use& use : record.uses) {
            if (Allocation& allocation = *memory.find(use.address); allocation.digest != use.after) {
                use.contents->copy(allocation.data, allocation.bytes);
                allocation.noteChange();
                allocation.digest = use.after;
            }
        }
        return record.effect;
    }
    return std::nullopt;
}

void RepeatedLaunches::finish(const std::string& key, const std::vector<Allocation*>& touched, Effect effect) {
    m_lastSteps = effect.steps;
    m_touchedLast.clear();
    for (const Allocation* allocation : touched)
        m_touchedLast.insert(allocation->address);
    if (!std::ranges::all_of(m_touchedLast, [&](Address address) { return m_before.contains(address); }))
        return;
    Record& record = m_records.emplace_front(Record{key, {}, std::move(effect)});
    for (Allocation* allocation : touched) {
        const std::size_t before = m_before[allocation->address];
        const std::size_t after = allocation->wasWritten ? allocation->currentDigest() : before;
        record.uses.push_back({allocation->address, allocation->serial, allocation->wasRead, before, after,
                               m_keepsContents && after != before ? keepContents(*allocation) : nullptr});
    }
    m_records.resize(std::min(m_records.size(), mostRecords));
}

} // namespace heddle::device

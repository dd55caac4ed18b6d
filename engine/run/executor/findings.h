#pragma once

#include "engine/run/job/chain.h"

#include <set>

namespace heddle::executor {

/// Faults that a run carries on past: for each kind and pair of lines, that of the lowest workgroup.
class Findings {
public:
    /// Whether add() would keep it, which spares wording the message.
    bool wants(const Fault& fault) const {
        const auto kept = m_faults.find(keyOf(fault));
        return kept == m_faults.end() || rankOf(fault) < rankOf(kept->second);
    }

    void add(const Fault& fault) {
        if (wants(fault))
            m_faults[keyOf(fault)] = fault;
    }

    void addNote(Message note) { m_notes.insert(std::move(note)); }

    void merge(const Findings& other) {
        for (const auto& [key, fault] : other.m_faults)
            add(fault);
        m_notes.insert(other.m_notes.begin(), other.m_notes.end());
    }

    void appendTo(ChainOutcome& outcome) const {
        for (const auto& [key, fault] : m_faults)
            outcome.faults.push_back(fault);
        outcome.notes.insert(outcome.notes.end(), m_notes.begin(), m_notes.end());
    }

private:
    using Key = std::tuple<std::uint32_t, std::string, std::uint32_t>;

    static Key keyOf(const Fault& fault) { return {fault.line, fault.kind, fault.otherLine}; }

    static Extent rankOf(const Fault& fault) { return {fault.block[2], fault.block[1], fault.block[0]}; }

    std::map<Key, Fault> m_faults;
    std::set<Message> m_notes;
};

} // namespace heddle::executor

#pragma once

#include "engine/run/executor/findings.h"
#include "engine/run/executor/wave.h"

namespace heddle::executor {

/// Checks that the lanes which call a `_sync` function in one wave are those that its mask names.
///
/// On NVIDIA the named lanes may come from different branches, and those that have returned need not come. The
/// executor runs one branch after another, so lanes that are not there *owe* a call until the branches join again.
class LaneMeetings {
public:
    /// Calls `synchronise` with the lanes of each meeting that is now complete.
    void meet(const Wave& wave, const Step& step, Findings& findings, const std::function<void(LaneMask)>& synchronise);

    /// For an operation that no lane may reach while another of its branch waits for it.
    void checkDebts(const Wave& wave, Findings& findings);

    bool hasDebts() const { return !m_debts.empty(); }

    void clear() { m_debts.clear(); }

private:
    struct Debt {
        LaneMask mask = 0;
        LaneMask arrived = 0;
        LaneMask owing = 0;
        Fault fault; ///< If it is never paid.
    };

    bool pay(const Wave& wave, LaneMask mask, LaneMask callers, Findings& findings);

    std::vector<Debt> m_debts;
};

} // namespace heddle::executor

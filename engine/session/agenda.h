#pragma once

#include <bitset>
#include <cstdint>
#include <optional>

namespace heddle {

/// What is out of date for one open source, and what may be worked on next. It does no work itself.
///
/// A step is *wanted* once something that it rests on has changed, and *under way* from next() until finish(). If it is
/// wanted again meanwhile, next() gives it again, and the caller abandons the older work.
class Agenda {
public:
    enum class Step : std::uint8_t { Report, Module, Baseline, Comparison, Guess, Glance, Search, Run };

    /// Counts the user's edits. A result that was made at another revision is out of date.
    std::uint64_t revision() const { return m_revision; }

    /// Notes an edit, and the first step that it outdates.
    void noteEdit(Step outdated);

    void want(Step step) { m_wanted.set(bitOf(step)); }

    /// While the user types, the report is wanted but not started.
    void setTyping(bool isTyping) { m_isTyping = isTyping; }

    /// Starts a wanted step that need not wait, if there is one.
    std::optional<Step> next();

    /// For work that the caller starts by itself.
    void start(Step step) { m_underWay.set(bitOf(step)); }

    /// With `hasChanged`, the steps that use its result are then wanted.
    void finish(Step step, bool hasChanged = false);
    void cancel(Step step);

    bool isUnderWay(Step step) const { return m_underWay.test(bitOf(step)); }

    bool isDue(Step step) const { return m_wanted.test(bitOf(step)) || isUnderWay(step); }

    /// Whether any step up to the comparison is due.
    bool isCompiling() const;

private:
    static std::size_t bitOf(Step step) { return static_cast<std::size_t>(step); }

    bool mustWait(Step step) const;

    std::bitset<8> m_wanted;
    std::bitset<8> m_underWay;
    std::uint64_t m_revision = 0;
    bool m_isTyping = false;
    bool m_hasCompared = false;
};

} // namespace heddle

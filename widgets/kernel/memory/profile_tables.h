#pragma once

#include "engine/launch/profile_views.h"
#include "widgets/common/table.h"

#include <QCoreApplication>

namespace heddle::widgets {

struct ComparedProfiles {
    const MemoryProfile* before; ///< The baseline's. It may be null.
    const MemoryProfile& after;
    const Target* target;
    bool allowsBetter;
};

/// Fills tables from memory profiles.
class ProfileTables {
    Q_DECLARE_TR_FUNCTIONS(ProfileTables)

public:
    static void showTotals(Table& table, const ComparedProfiles& profiles);
    static void showAccesses(Table& table, const std::vector<AccessGroup>& groups);
    /// Returns each row's line.
    static std::vector<std::uint32_t> showLines(Table& table, const MemoryProfile& profile);
    static void showArrays(Table& table, const ComparedProfiles& profiles);
    static void showCounters(Table& table, const std::vector<CounterReading>& readings);

    /// A line's totals in words, for the editor's gutter.
    static QString describe(const MemoryTotals& totals);
    /// What is wrong with a line's accesses in a few words, or nothing.
    static QString describeWaste(const MemoryTotals& totals);
    /// How far the access's figures can be trusted.
    static QString reliabilityOf(const AccessProfile& access);

private:
    static Cell costOf(const AccessCounts& counts, bool estimated);
    static Cell wasteOf(const AccessCounts& counts);
    static Cell lanesOf(const AccessCounts& counts);
    static Cell evidenceOf(const AccessProfile& access);
    static QString spaceName(MemorySpace space);
    static QString kindName(AccessKind kind);
    static std::vector<Column> costColumns();
};

} // namespace heddle::widgets

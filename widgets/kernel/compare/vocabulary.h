#pragma once

#include "engine/kernel/version/verdict.h"
#include "widgets/common/table.h"

#include <QCoreApplication>

namespace heddle::widgets {

/// The words that the window uses for the engine's terms.
class Vocabulary {
    Q_DECLARE_TR_FUNCTIONS(Vocabulary)

public:
    static Cell metric(Metric which);
    /// Such as `0+?`, for LDS to which a launch adds an unknown amount.
    static QString figure(const std::optional<Entry>& entry, Metric which);
    /// A name from a newer Loom is shown as it is.
    static Cell waitReason(const std::string& reason);
    static Cell counter(const std::string& counter, const std::string& isaCounter);
    static Cell status(ChangeStatus status);
    /// Without `allowsBetter`, which is for a version that may be wrong, a gain has no word and no colour.
    static Cell trend(Trend trend, bool allowsBetter);
    static std::pair<Icon, Tone> markOf(Correctness correctness);
    static QString resource(Resource resource);
};

} // namespace heddle::widgets

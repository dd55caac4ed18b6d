#pragma once

#include <QCoreApplication>

namespace heddle::widgets {

class CounterWords {
    Q_DECLARE_TR_FUNCTIONS(CounterWords)

public:
    /// What one of a plan's counters counts. Empty for a name that is not known.
    static QString meaningOf(std::string_view counter);
};

} // namespace heddle::widgets

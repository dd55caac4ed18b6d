#pragma once

#include "engine/studies/order/orders.h"

namespace heddle::order {

struct OrderComparison {
    struct Figure {
        std::string_view key;
        std::optional<std::int64_t> before;
        std::optional<std::int64_t> after;
    };

    struct Change {
        std::string name;
        std::string_view
            status; ///< `added`, `removed`, `same`; or `slower` or `faster`, by 3% of its total time or more.
        std::optional<Activity> before;
        std::optional<Activity> after;

        Nanoseconds delta() const { return after.value_or(Activity()).total - before.value_or(Activity()).total; }
    };

    std::shared_ptr<const Orders> before;
    std::shared_ptr<const Orders> after;
    std::vector<Figure> figures;
    std::vector<Change> changes; ///< The largest change in total time first.
    /// The same by the operator that the model called, which kernels of different vendors share. Each `count` is of
    /// calls. Empty unless both files record operators.
    std::vector<Change> operatorChanges;
    /// How many times as many steps or cases the second recording holds. Each status allows for it.
    double lengthRatio = 1;
};

OrderComparison compareOrders(std::shared_ptr<const Orders> before, std::shared_ptr<const Orders> after);

} // namespace heddle::order

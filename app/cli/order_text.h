#pragma once

#include "app/cli/arguments.h"
#include "engine/studies/order/order_comparison.h"

namespace heddle::commands {

/// With the details of the trace `id`, or else of the one with the most events, and up to `rows` in each table.
std::string ordersText(const order::Orders& orders, const OrderArguments& arguments);
std::string orderComparisonText(const order::OrderComparison& comparison);

} // namespace heddle::commands

#pragma once

#include "engine/base/json.h"
#include "engine/studies/order/order_comparison.h"

namespace heddle::order {

constexpr std::string_view ordersKind = "heddle.partial_orders";
constexpr std::string_view orderComparisonKind = "heddle.order_comparison";

/// With every event, so that it opens again whole.
Json toJson(const Orders& orders);
Json toJson(const OrderComparison& comparison);

Orders readOrders(const JsonCursor& root);
OrderComparison readOrderComparison(const JsonCursor& root);

} // namespace heddle::order

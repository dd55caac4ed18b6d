#pragma once

#include "engine/base/fields.h"
#include "engine/studies/order/order_comparison.h"

namespace heddle::order {

/// Events are saved as columns. Reading derives all the rest from them again.
void listFields(Fields& fields, Orders& orders);
void listFields(Fields& fields, OrderComparison& comparison);

} // namespace heddle::order

#pragma once

#include "engine/launch/bundled_kernels.h"
#include "engine/studies/order/orders.h"

namespace heddle::order {

/// One thread derives a whole trace, so a longer one is left to the CPU.
constexpr EventId longestTraceOnDevice = 65536;

BundledWork workOf(const EventLog& log);
std::vector<OrderFigures> figuresOf(const Buffer& output);

/// The figures of each trace come from the device. If they cannot, they come from the CPU, and the result says why.
Orders deriveOn(const KernelRunner& runner, EventLog log, const std::stop_token& stop = {});

} // namespace heddle::order

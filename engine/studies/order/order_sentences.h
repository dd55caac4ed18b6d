#pragma once

#include "engine/studies/order/orders.h"

// What both the command line and the window say of a trace.
namespace heddle::order {

/// Where the time of the devices went.
Message breakdownSentence(const Orders& orders);

/// Which rank held the others up. Empty unless devices share collectives.
Message stragglerSentence(const Orders& orders);

/// How long the recording and one of its traces would take.
Message whatIfSentence(const Orders& orders, const WhatIf& answer, std::size_t trace);

} // namespace heddle::order

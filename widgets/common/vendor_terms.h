#pragma once

#include <string_view>

namespace heddle::widgets {

/// From now on, text that is translated has the terms of this target's vendor, such as "warp" for NVIDIA. Only
/// Heddle's own wording changes, and never what fills its fields. An unknown target has AMD's terms.
void useTermsOf(std::string_view target);

} // namespace heddle::widgets

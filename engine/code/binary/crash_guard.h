#pragma once

#include <functional>

namespace heddle {

/// LLVM's readers trust their input in places. If `work` crashes in one, this throws an Error and the process goes on.
/// What the work had allocated is lost, and it must hold no lock.
void guardAgainstCrashes(const std::function<void()>& work);

} // namespace heddle

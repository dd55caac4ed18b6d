#pragma once

namespace heddle::device {

/// Has a crash of host code reported as a fault, with its line. A program's own handler of crashes is left in place.
void explainHostCrashes();

} // namespace heddle::device

#pragma once

#include "engine/run/job/job.h"

#include <unistd.h>

#include <cmath>

namespace heddle::gpu {

/// A call into a driver cannot be cancelled. While one of these lives, SIGALRM ends the process if the call never
/// returns. They do not nest.
class DriverDeadline {
public:
    /// Starting a machine's GPUs can take most of a minute.
    static unsigned seconds() { return static_cast<unsigned>(std::ceil(3 * silenceSeconds())); }

    static Message message() {
        return phrase("the GPU's driver did not answer for ") + std::to_string(seconds()) + " s";
    }

    DriverDeadline() { ::alarm(seconds()); }

    ~DriverDeadline() { ::alarm(0); }

    DriverDeadline(const DriverDeadline&) = delete;
    DriverDeadline& operator=(const DriverDeadline&) = delete;
};

} // namespace heddle::gpu

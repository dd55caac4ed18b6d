#pragma once

#include "engine/code/isa/control_flow.h"
#include "engine/code/isa/wait.h"

namespace heddle {

/// Explains where one processor's code waits for memory, and why. Each vendor implements it.
class WaitModel {
public:
    virtual ~WaitModel() = default;

    /// One entry for each wait of a function, in order. `source` is the text that the instructions' lines are in, and
    /// shows which waits the author wrote. It is empty for a binary.
    virtual std::vector<Wait> waitsOf(std::vector<Instruction>& code, const ControlFlow& flow,
                                      std::string_view source) const = 0;
};

} // namespace heddle

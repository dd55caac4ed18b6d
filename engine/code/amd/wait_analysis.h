#pragma once

#include "engine/code/isa/wait_model.h"
#include "engine/target/target.h"

namespace heddle {

/// One entry for each memory-wait instruction of a function, in order. docs/wait-reasons.md gives the rules.
std::vector<Wait> findWaits(const std::vector<Instruction>& code, const ControlFlow& flow, CounterScheme scheme);

class AmdWaitModel final : public WaitModel {
public:
    explicit AmdWaitModel(CounterScheme scheme) : m_scheme(scheme) {}

    /// A wait is the author's if its source line spells one, directly or through a macro of the same file.
    std::vector<Wait> waitsOf(std::vector<Instruction>& code, const ControlFlow& flow,
                              std::string_view source) const override;

private:
    CounterScheme m_scheme;
};

/// Whether two sorted lists of register units share one.
bool overlap(const std::vector<RegisterUnit>& first, const std::vector<RegisterUnit>& second);

} // namespace heddle

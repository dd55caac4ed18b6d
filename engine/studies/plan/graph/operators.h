#pragma once

#include <cstdint>
#include <string_view>

namespace heddle::plan {

/// What fusion and training need to know of an ONNX operator.
enum class OperatorClass : std::uint8_t {
    Other,
    MatMul,
    Convolution,
    Arithmetic,     ///< Elementwise, with broadcasting.
    Predicate,      ///< The same, and it gives booleans.
    Function,       ///< Elementwise, of one tensor.
    Activation,     ///< The same, and an epilogue can hold it.
    RareActivation, ///< The same, and none can.
    BatchNorm,
    LayerNorm,
    RmsNorm,
    Softmax,
};

OperatorClass classOf(std::string_view operation);
bool isElementwise(OperatorClass kind);

/// The pattern that this one operator already is, or nothing.
std::string_view patternOf(std::string_view operation, std::size_t inputCount);

/// What its backward operation reads, besides gradients.
enum class Kept : std::uint8_t { Nothing, Inputs, Output, Indices };

Kept keptBy(std::string_view operation);

} // namespace heddle::plan

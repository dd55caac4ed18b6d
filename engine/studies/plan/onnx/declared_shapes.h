#pragma once

#include "engine/studies/plan/onnx/inference.h"

namespace heddle::plan::onnx {

/// Turns the shapes that a model declares into sizes.
class DeclaredShapes {
public:
    explicit DeclaredShapes(const Body& graph);

    /// An extent with no name becomes a symbol of its own, such as `x.0`.
    Value ofInput(const Declaration& input) const;
    /// Fills in from value_info what `value` lacks, and says whether there was anything. The shapes that are declared
    /// for the graph's outputs are often stale, and are never used.
    bool complete(std::string_view name, Value& value) const;

private:
    Size named(std::string_view text) const;

    std::set<std::string, std::less<>> m_symbols;
    std::unordered_map<std::string_view, const Declaration*> m_values;
};

} // namespace heddle::plan::onnx

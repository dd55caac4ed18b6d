#pragma once

#include "engine/studies/plan/onnx/inference.h"

namespace heddle::plan::onnx {

/// The graph, a function at one of its calls, or the branch that an If takes.
struct Scope {
    const Scope* outer = nullptr;
    std::string prefix;
    int depth = 0;
    std::unordered_map<std::string_view, std::optional<TensorId>> tensors; ///< Nothing for an input that is left out.
    std::map<std::string_view, const Attribute*> attributes;

    std::optional<TensorId> find(std::string_view name) const {
        if (const auto found = tensors.find(name); found != tensors.end())
            return found->second;
        if (outer == nullptr && !name.empty())
            fail("it reads '{}', which no node, input or weight provides", name);
        return name.empty() ? std::nullopt : outer->find(name);
    }
};

/// The graph that is being imported, as far as a loop needs it.
class GraphBuilder {
public:
    virtual ~GraphBuilder() = default;

    virtual const Value& valueAt(TensorId id) const = 0;
    /// A tensor that no node writes yet.
    virtual TensorId addValue(std::string name, Value value, Role role) = 0;
    /// Adds the nodes of a body whose inputs `scope` has, and returns its outputs.
    virtual std::vector<TensorId> addBody(const Body& body, Scope& scope) = 0;
    virtual Graph& graph() = 0;
    /// Takes back all but so many tensors and nodes.
    virtual void truncate(std::size_t tensors, std::size_t nodes) = 0;
};

/// Adds a `Loop`, a `Scan` or a `SequenceMap`, and returns its outputs. If their sizes cannot be known, it adds
/// nothing, and returns nothing. `inputs` are the call's own, and then the tensors that its body takes from around it.
std::optional<std::vector<TensorId>> addLoop(GraphBuilder& builder, const Call& call, const Inference& node,
                                             const std::vector<std::optional<TensorId>>& inputs, const Scope& scope);

} // namespace heddle::plan::onnx

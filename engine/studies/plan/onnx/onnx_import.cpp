#include "engine/studies/plan/onnx/onnx_import.h"

#include "engine/base/strings.h"
#include "engine/studies/plan/onnx/declared_shapes.h"
#include "engine/studies/plan/onnx/loops.h"

#include <algorithm>
#include <deque>

namespace heddle::plan {
namespace {

using namespace onnx;

constexpr std::int64_t oldestOpset = 9;
constexpr std::int64_t newestOpset = 23;

std::string nameOfCall(const Call& call) {
    const auto output = std::ranges::find_if_not(call.outputs, &std::string_view::empty);
    return std::string(call.name.empty() && output != call.outputs.end() ? *output : call.name);
}

/// Its inputs, and the names that its subgraphs take from around them.
std::vector<std::string_view> namesReadBy(const Call& call) {
    std::vector<std::string_view> names = call.inputs;
    for (const Attribute& attribute : call.attributes) {
        if (!attribute.graph)
            continue;
        const Body& body = *attribute.graph;
        std::set<std::string_view> read;
        std::ranges::transform(body.outputs, std::inserter(read, read.end()), &Declaration::name);
        for (const Call& inner : body.calls)
            std::ranges::copy(namesReadBy(inner), std::inserter(read, read.end()));
        for (const Call& inner : body.calls)
            for (const std::string_view output : inner.outputs)
                read.erase(output);
        for (const Declaration& input : body.inputs)
            read.erase(input.name);
        for (const Constant& constant : body.constants)
            read.erase(constant.name);
        names.insert(names.end(), read.begin(), read.end());
    }
    return names;
}

std::vector<NodeId> orderOf(const Body& body) {
    std::unordered_map<std::string_view, NodeId> producers;
    for (NodeId id = 0; id < body.calls.size(); ++id)
        for (const std::string_view output : body.calls[id].outputs)
            if (!output.empty() && !producers.emplace(output, id).second)
                fail("node '{}' writes '{}', and so does node '{}'", nameOfCall(body.calls[id]), output,
                     nameOfCall(body.calls[producers[output]]));
    std::vector<std::vector<NodeId>> sources(body.calls.size());
    for (NodeId id = 0; id < body.calls.size(); ++id)
        for (const std::string_view input : namesReadBy(body.calls[id]))
            if (const auto producer = producers.find(input); producer != producers.end())
                sources[id].push_back(producer->second);
    return orderNodes(sources, [&](NodeId id) { return phrase("node '{}'", nameOfCall(body.calls[id])); });
}

/// The rule of an If whose inputs are its condition, the results of one branch, and those of the other.
void eitherBranch(Inference& node) {
    const std::size_t count = node.outputs.size();
    for (Value& output : node.outputs)
        output.type = Type::Unknown;
    for (std::size_t i = 0; i < count; ++i) {
        const Value& first = node.in(1 + i);
        const Value& second = node.in(1 + count + i);
        if (!first.shape || !second.shape || first.shape->size() != second.shape->size())
            continue;
        Shape shape(first.shape->size());
        std::ranges::transform(*first.shape, *second.shape, shape.begin(),
                               [](const Size& a, const Size& b) { return maxOf(a, b); });
        node.set(i, shape, first.type);
    }
}

class Importer : private GraphBuilder {
public:
    /// With `plansBothBranches`, an If whose condition is not known has room for either, and loops are planned. Else
    /// their results are unknown.
    Importer(const Model& model, bool plansBothBranches)
        : m_model(model), m_declared(model.graph), m_plansBothBranches(plansBothBranches) {
        for (const Body& function : model.functions)
            m_functions[{Call{.operation = function.name, .domain = function.domain}.fullOperation(),
                         function.overload}] = &function;
    }

    Graph run() {
        Scope scope;
        addConstants(m_model.graph, scope);
        for (const Declaration& input : m_model.graph.inputs)
            if (!scope.tensors.contains(input.name))
                scope.tensors[input.name] = withPlace(phrase("input '{}'", input.name), [&] {
                    return addTensor(std::string(input.name), m_declared.ofInput(input), Role::Input,
                                     phrase("the input '{}' has no shape, or no type of a fixed size", input.name));
                });
        addCalls(m_model.graph, scope);
        for (const Declaration& output : m_model.graph.outputs)
            if (const auto id =
                    withPlace(phrase("the graph's list of outputs"), [&] { return scope.find(output.name); }))
                markOutput(*id);
        if (m_model.opset < oldestOpset || m_model.opset > newestOpset)
            m_graph.notes.push_back(
                phrase("The model's opset is {}, but Heddle infers shapes by the rules of opsets {} to {}.",
                       m_model.opset, oldestOpset, newestOpset));
        if (!m_unknownOperators.empty())
            m_graph.notes.push_back(phrase("Heddle does not know these operators: {}.",
                                           join({m_unknownOperators.begin(), m_unknownOperators.end()}, ", ")));
        if (m_openBranches > 0)
            m_graph.notes.push_back(phrase("{} If nodes choose their branch at run time. The arena has room for both "
                                           "branches, so a smaller arena may be enough.",
                                           m_openBranches));
        m_graph.lifetimesWidened = m_openBranches > 0;
        if (m_completed > 0)
            m_graph.notes.push_back(phrase(
                "The shapes of {} tensors could not be inferred, and are as value_info declares them.", m_completed));
        return std::move(m_graph);
    }

private:
    const Value& valueAt(TensorId id) const override { return m_values[id]; }

    TensorId addValue(std::string name, Value value, Role role) override {
        const Message doubt = phrase("'{}' has no shape, or no type of a fixed size", name);
        return addTensor(std::move(name), std::move(value), role, doubt);
    }

    std::vector<TensorId> addBody(const Body& body, Scope& scope) override {
        addConstants(body, scope);
        addCalls(body, scope);
        std::vector<TensorId> outputs;
        for (const Declaration& output : body.outputs) {
            const std::optional<TensorId> id = scope.find(output.name);
            if (!id)
                fail("its body does not produce all the outputs that the node needs");
            outputs.push_back(*id);
        }
        return outputs;
    }

    Graph& graph() override { return m_graph; }

    void truncate(std::size_t tensors, std::size_t nodes) override {
        m_graph.tensors.resize(tensors);
        m_values.resize(tensors);
        m_producers.resize(tensors);
        m_graph.nodes.resize(nodes);
        std::erase_if(m_graph.constraints, [&](const Constraint& each) { return each.node >= nodes; });
    }

    TensorId addTensor(std::string name, Value value, Role role, const Message& doubt) {
        Tensor tensor{std::move(name), std::string(nameOf(value.type)), value.shape, Size::unknown(), role};
        if (const int bits = bitsOf(value.type); value.shape && bits > 0)
            tensor.bytes =
                bits % 8 == 0 ? productOf(*value.shape + Shape{bits / 8}) : ceilDiv(productOf(*value.shape), 8 / bits);
        if (value.shape &&
            std::ranges::any_of(*value.shape, [](const Size& each) { return each.constant().value_or(0) < 0; }))
            fail("'{}' has a negative size: {}", tensor.name, toString(*value.shape));
        if (!tensor.bytes.isKnown())
            tensor.doubt = doubt;
        m_graph.tensors.push_back(std::move(tensor));
        m_values.push_back(std::move(value));
        m_producers.emplace_back();
        return static_cast<TensorId>(m_values.size() - 1);
    }

    void addConstants(const Body& body, Scope& scope) {
        for (const Constant& constant : body.constants)
            scope.tensors[constant.name] = withPlace(phrase("weight '{}'", constant.name), [&] {
                if (constant.extents.size() > highestRank)
                    fail("it has more than the limit of {} axes", highestRank);
                return addTensor(scope.prefix + std::string(constant.name), valueOf(constant), Role::Weight,
                                 phrase("a weight has a type of no fixed size"));
            });
    }

    /// An output needs storage, even if it is only a shape.
    void markOutput(TensorId id) {
        m_graph.tensors[id].isOutput = true;
        if (const std::optional<NodeId> producer = m_producers[id];
            producer && m_graph.tensors[id].role == Role::ShapeValue) {
            m_graph.nodes[*producer].kind = NodeKind::Compute;
            for (const TensorId output : m_graph.nodes[*producer].outputs)
                m_graph.tensors[output].role = Role::Activation;
        }
    }

    void addCalls(const Body& body, Scope& scope) {
        if (scope.depth > deepestNesting)
            fail("functions and branches nest deeper than the limit of {}", deepestNesting);
        for (const NodeId index : orderOf(body)) {
            const Call& call = body.calls[index];
            try {
                addCall(call, scope);
            } catch (const Error& error) {
                fail("node '{}' ({}): {}", nameOfCall(call), call.operation, error.message());
            }
        }
    }

    void addCall(const Call& call, Scope& scope) {
        if (++m_calls > mostNodes)
            fail("the graph has more than the limit of {} nodes", mostNodes);
        Inference inference{m_model.opset, call.fullOperation(), scope.prefix + nameOfCall(call),
                            static_cast<NodeId>(m_graph.nodes.size())};
        Node node{inference.name, inference.operation};
        std::vector<std::optional<TensorId>> inputs;
        for (const std::string_view name : namesReadBy(call)) {
            const std::optional<TensorId> id = inputs.emplace_back(scope.find(name));
            inference.inputs.push_back(id ? &m_values[*id] : nullptr);
            if (id)
                node.inputs.push_back(*id);
        }
        for (const Attribute& attribute : call.attributes) {
            if (attribute.reference.empty())
                inference.attributes[attribute.name] = &attribute;
            else if (const auto given = scope.attributes.find(attribute.reference); given != scope.attributes.end())
                inference.attributes[attribute.name] = given->second;
        }
        if (std::ranges::all_of(call.outputs, &std::string_view::empty))
            fail("it has no output");
        if (const auto function = m_functions.find({node.operation, call.overload}); function != m_functions.end()) {
            const Body& body = *function->second;
            Scope inner{nullptr, node.name + '/', scope.depth + 1, {}, inference.attributes};
            for (std::size_t i = 0; i < body.inputs.size(); ++i)
                inner.tensors[body.inputs[i].name] = i < inputs.size() ? inputs[i] : std::nullopt;
            for (const Attribute& fallback : body.defaults)
                inner.attributes.emplace(fallback.name, &fallback);
            addInline(call, body, inner, scope);
        } else if (const Body* branch = branchTaken(inference)) {
            Scope inner{&scope, node.name + '/', scope.depth + 1, {}, scope.attributes};
            addInline(call, *branch, inner, scope);
        } else if (const auto results =
                       m_plansBothBranches ? addLoop(*this, call, inference, inputs, scope) : std::nullopt) {
            for (std::size_t i = 0; i < results->size(); ++i)
                scope.tensors[call.outputs[i]] = (*results)[i];
            scope.tensors.erase("");
        } else {
            if (node.operation == "If" && m_plansBothBranches)
                addBothBranches(call, node, inference, scope);
            addNode(call, std::move(node), inference, scope);
        }
    }

    static const Body* branchTaken(const Inference& node) {
        const Shape condition = node.operation == "If" ? node.in(0).elements.value_or(Shape()) : Shape();
        const Attribute* branch = condition.size() == 1 && condition[0].constant()
                                      ? node.attribute(condition[0] == 0 ? "else_branch" : "then_branch")
                                      : nullptr;
        return branch != nullptr ? branch->graph.get() : nullptr;
    }

    /// The branches are planned one after the other. The If then reads its condition and the results of both.
    void addBothBranches(const Call& call, Node& node, Inference& inference, const Scope& scope) {
        const std::size_t constraints = m_graph.constraints.size();
        node.inputs.resize(1);
        inference.inputs.resize(1);
        for (const char* key : {"then_branch", "else_branch"}) {
            const Attribute* branch = inference.attribute(key);
            if (branch == nullptr || !branch->graph || branch->graph->outputs.size() != call.outputs.size())
                fail("its {} is missing, or does not produce the node's outputs", key);
            Scope inner{&scope, fmt::format("{}/{}/", node.name, key), scope.depth + 1, {}, scope.attributes};
            addConstants(*branch->graph, inner);
            addCalls(*branch->graph, inner);
            for (const Declaration& output : branch->graph->outputs) {
                const std::optional<TensorId> id = inner.find(output.name);
                if (!id)
                    fail("its {} is missing, or does not produce the node's outputs", key);
                node.inputs.push_back(*id);
                inference.inputs.push_back(&m_values[*id]);
            }
        }
        // Sizes need only suit the branch that runs.
        m_graph.constraints.resize(constraints);
        inference.node = static_cast<NodeId>(m_graph.nodes.size());
        ++m_openBranches;
    }

    void addInline(const Call& call, const Body& body, Scope& inner, Scope& scope) {
        addConstants(body, inner);
        addCalls(body, inner);
        for (std::size_t i = 0; i < std::min(call.outputs.size(), body.outputs.size()); ++i)
            if (!call.outputs[i].empty())
                scope.tensors[call.outputs[i]] = inner.find(body.outputs[i].name);
    }

    /// Gives the reason for whatever stays unknown.
    Message infer(const Node& node, Inference& inference) {
        const Rule rule = node.operation == "If" && m_plansBothBranches ? eitherBranch : ruleFor(node.operation);
        if (rule == nullptr && inference.attribute("body") != nullptr)
            return phrase("the shapes of node '{}' ({}) change between iterations, or are known only at run time",
                          node.name, node.operation);
        if (rule == nullptr) {
            m_unknownOperators.insert(node.operation);
            return phrase("the operator {} of node '{}' is unknown", node.operation, node.name);
        }
        for (Value& output : inference.outputs)
            output.type = inference.has(0) ? inference.in(0).type : Type::Unknown;
        try {
            rule(inference);
        } catch (const Unknowable&) {
            inference.constraints.clear();
        }
        if (inference.has(0) && !inference.outputs.empty() &&
            isAmong(inference.operation, "Cast Expand Identity Reshape Unsqueeze"))
            inference.outputs[0].rangeEnd = inference.in(0).rangeEnd;
        std::ranges::move(inference.constraints, std::back_inserter(m_graph.constraints));
        for (const TensorId id : node.inputs)
            if (!m_graph.tensors[id].doubt.empty())
                return m_graph.tensors[id].doubt;
        const bool known = std::ranges::all_of(inference.outputs, [](const Value& each) {
            return each.shape && bitsOf(each.type) > 0 && std::ranges::all_of(*each.shape, &Size::isKnown);
        });
        return known ? phrase("the expression for a size is too complex for Heddle to follow")
                     : phrase("the result of node '{}' ({}) depends on values that are known only at run time",
                              node.name, node.operation);
    }

    NodeKind kindOf(const Node& node, const Inference& inference) const {
        const auto isOnHost = [&](TensorId id) {
            return m_graph.tensors[id].role == Role::Weight || m_graph.tensors[id].role == Role::ShapeValue;
        };
        const auto isFixed = [&](TensorId id) {
            return m_graph.tensors[id].role == Role::Weight && !m_graph.tensors[id].view;
        };
        const auto isSmall = [](const Value& each) {
            return each.shape && productOf(*each.shape).constant().value_or(INT64_MAX) <= std::int64_t{mostElements};
        };
        if (node.operation == "Shape" || node.operation == "Size") {
            const std::optional<Shape>& elements = inference.outputs[0].elements;
            return elements &&
                           std::ranges::all_of(*elements, [](const Size& each) { return each.constant().has_value(); })
                       ? NodeKind::Folded
                       : NodeKind::ShapeArithmetic;
        }
        // Quantised weights are meant to stay so.
        const bool folds = !node.operation.starts_with("Random") && node.operation != "DequantizeLinear" &&
                           ruleFor(node.operation) != nullptr;
        if (folds && std::ranges::all_of(node.inputs, isFixed))
            return NodeKind::Folded;
        if (folds && std::ranges::all_of(node.inputs, isOnHost) && std::ranges::all_of(inference.outputs, isSmall))
            return NodeKind::ShapeArithmetic;
        const bool isView = inference.outputs[0].viewOffset && inference.has(0) &&
                            m_graph.tensors[node.inputs[0]].role != Role::ShapeValue;
        return isView ? NodeKind::View : NodeKind::Compute;
    }

    void addNode(const Call& call, Node node, Inference& inference, Scope& scope) {
        inference.outputs.resize(call.outputs.size());
        const Message doubt = infer(node, inference);
        node.kind = kindOf(node, inference);
        constexpr std::array roles{Role::Activation, Role::Activation, Role::Weight, Role::ShapeValue};
        for (std::size_t i = 0; i < call.outputs.size(); ++i) {
            if (call.outputs[i].empty())
                continue;
            Value& value = inference.outputs[i];
            m_completed += scope.depth == 0 && m_declared.complete(call.outputs[i], value) ? 1 : 0;
            const std::optional<Size> offset = value.viewOffset;
            const TensorId id = addTensor(scope.prefix + std::string(call.outputs[i]), std::move(value),
                                          roles.at(static_cast<std::size_t>(node.kind)), doubt);
            // The mask of a Dropout, which keeps everything, is no storage of its own either.
            if (node.kind == NodeKind::View)
                makeView(id, node.inputs[0], offset.value_or(0));
            node.outputs.push_back(id);
            scope.tensors[call.outputs[i]] = id;
            m_producers[id] = m_graph.nodes.size();
        }
        m_graph.nodes.push_back(std::move(node));
    }

    void makeView(TensorId id, TensorId of, const Size& elements) {
        const Tensor& base = m_graph.tensors[of];
        const Size offset = floorDiv(elements * bitsOf(m_values[of].type), 8);
        m_graph.tensors[id].view = base.view ? View{base.view->root, base.view->offset + offset} : View{of, offset};
        m_graph.tensors[id].role = base.role == Role::Weight ? Role::Weight : Role::Activation;
    }

    const Model& m_model;
    DeclaredShapes m_declared;
    bool m_plansBothBranches;
    std::size_t m_openBranches = 0;
    std::map<std::pair<std::string, std::string_view>, const Body*> m_functions; ///< By name and overload.
    Graph m_graph;
    std::deque<Value> m_values; ///< By tensor. They must not move.
    std::vector<std::optional<NodeId>> m_producers;
    std::set<std::string> m_unknownOperators;
    std::size_t m_completed = 0;
    std::size_t m_calls = 0;
};

} // namespace

Graph importOnnx(std::string_view bytes) {
    const Model model = readModel(bytes);
    try {
        return Importer(model, true).run();
    } catch (const Error&) {
        // A branch that never runs with these shapes may not even be valid for them.
        return Importer(model, false).run();
    }
}

} // namespace heddle::plan

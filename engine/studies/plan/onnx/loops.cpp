// A loop whose turns all have the same shapes is planned as one turn, between a node that begins it and one that ends
// it. Its results and all that it reads live from the one to the other. Any other loop is unrolled, if its turns are
// known.

#include "engine/studies/plan/onnx/loops.h"

#include <algorithm>

namespace heddle::plan::onnx {
namespace {

constexpr std::int64_t mostUnrolledTurns = 256;

bool isSized(const Value& value) {
    return value.shape && std::ranges::all_of(*value.shape, &Size::isKnown);
}

bool isTrue(const Value& value) {
    return value.elements == Shape{1};
}

Value shapeAlone(const Value& value) {
    return {.type = value.type, .shape = value.shape, .items = value.items};
}

class LoopImporter {
public:
    LoopImporter(GraphBuilder& builder, const Call& call, const Inference& node, const Body& body,
                 const std::vector<std::optional<TensorId>>& inputs, const Scope& scope)
        : m_builder(builder), m_call(call), m_node(node), m_body(body), m_inputs(inputs), m_scope(scope) {}

    /// These throw Unknowable where they cannot go on.
    std::vector<TensorId> addOneTurnOfLoop() {
        const std::size_t carried = carriedOfLoop();
        std::vector<Value> arguments{{Type::Int64, Shape()}, {Type::Bool, Shape(), Shape{1}}};
        for (std::size_t i = 0; i < carried; ++i)
            arguments.push_back(shapeAlone(m_node.in(2 + i)));
        const std::vector<TensorId> given = addTurn(arguments, "");
        // With no condition among its inputs, a loop ignores the one that its body gives.
        const bool runsAll = m_node.has(0) && m_node.in(0).elements &&
                             (!m_node.has(1) || (isTrue(m_node.in(1)) && isTrue(valueAt(given[0]))));
        const Size turns = runsAll ? maxOf(m_node.scalar(0), 0) : m_node.dataDependent();
        std::vector<Value> results;
        for (std::size_t i = 1; i < given.size(); ++i)
            results.push_back(i <= carried ? unchanged(arguments[1 + i], given[i]) : stacked(given[i], turns, 0));
        return finish(results);
    }

    std::vector<TensorId> unrollLoop() {
        const std::size_t carried = carriedOfLoop();
        const std::int64_t turns = m_node.has(0) ? fixed(m_node.scalar(0)) : 0;
        if (turns < 1 || turns > mostUnrolledTurns || (m_node.has(1) && !isTrue(m_node.in(1))))
            throw Unknowable();
        std::vector<Value> arguments(2 + carried);
        for (std::size_t i = 0; i < carried; ++i)
            arguments[2 + i] = m_node.in(2 + i);
        std::vector<TensorId> first;
        std::vector<TensorId> last;
        for (std::int64_t turn = 0; turn < turns; ++turn) {
            arguments[0] = {Type::Int64, Shape(), Shape{turn}};
            arguments[1] = {Type::Bool, Shape(), Shape{1}};
            last = addTurn(arguments, fmt::format("{}/", turn));
            first = turn == 0 ? last : first;
            if (m_node.has(1) && !isTrue(valueAt(last[0])))
                throw Unknowable();
            for (std::size_t i = 0; i < carried; ++i)
                arguments[2 + i] = valueAt(last[1 + i]);
        }
        std::vector<Value> results;
        for (std::size_t i = 1; i < last.size(); ++i) {
            if (i > carried)
                unchanged(valueAt(first[i]), last[i]);
            results.push_back(i <= carried ? shapeAlone(valueAt(last[i])) : stacked(last[i], turns, 0));
        }
        return finish(results);
    }

    std::vector<TensorId> addScan() {
        const std::int64_t scanned = m_node.integer("num_scan_inputs", 0);
        const std::int64_t carried = std::ssize(m_call.inputs) - scanned;
        // Opset 8 has another form, with a batch.
        if (m_node.opset < 9 || scanned < 1 || carried < 0 || std::ssize(m_body.outputs) < carried)
            throw Unknowable();
        const Shape inputAxes = m_node.listOr("scan_input_axes", scanned, 0);
        const Shape outputAxes = m_node.listOr("scan_output_axes", m_body.outputs.size() - carried, 0);
        std::vector<Value> arguments;
        Size turns;
        for (std::int64_t i = 0; i < carried + scanned; ++i) {
            Value& argument = arguments.emplace_back(shapeAlone(m_node.in(i)));
            if (i < carried)
                continue;
            const Shape& whole = m_node.shape(i, 1);
            const std::size_t axis = axisOf(inputAxes[i - carried], whole.size());
            turns = whole[axis];
            argument.shape = part(whole, 0, axis) + part(whole, axis + 1);
        }
        const std::vector<TensorId> given = addTurn(arguments, "");
        std::vector<Value> results;
        results.reserve(given.size());
        for (std::int64_t i = 0; i < std::ssize(given); ++i)
            results.push_back(i < carried ? unchanged(arguments[i], given[i])
                                          : stacked(given[i], turns, outputAxes[i - carried]));
        return finish(results);
    }

    std::vector<TensorId> unrollSequenceMap() {
        const std::size_t turns = m_node.in(0).items.value_or(std::vector<Shape>()).size();
        if (turns == 0 || turns > mostUnrolledTurns)
            throw Unknowable();
        std::vector<Value> results(m_body.outputs.size(), {.shape = Shape{0}, .items = std::vector<Shape>()});
        for (std::size_t turn = 0; turn < turns; ++turn) {
            std::vector<Value> arguments;
            for (std::size_t i = 0; i < m_call.inputs.size(); ++i) {
                const Value& input = m_node.in(i);
                if (input.items && input.items->size() != turns)
                    throw Unknowable();
                arguments.push_back(input.items ? Value{input.type, (*input.items)[turn]} : input);
            }
            const std::vector<TensorId> given = addTurn(arguments, fmt::format("{}/", turn));
            for (std::size_t i = 0; i < given.size(); ++i)
                append(results[i], valueAt(given[i]));
        }
        return finish(results);
    }

private:
    const Value& valueAt(TensorId id) const { return m_builder.valueAt(id); }

    static void append(Value& sequence, const Value& item) {
        if (!item.shape || !sequence.shape || !sequence.items)
            throw Unknowable();
        sequence.type = item.type;
        sequence.shape = Shape{sequence.shape->front() + productOf(*item.shape)};
        sequence.items->push_back(*item.shape);
    }

    std::size_t carriedOfLoop() const {
        if (m_call.inputs.size() < 2 || m_body.outputs.size() + 1 < m_call.inputs.size())
            fail("its body does not produce all the outputs that the node needs");
        return m_call.inputs.size() - 2;
    }

    Value unchanged(const Value& before, TensorId after) const {
        if (!isSized(before) || before.shape != valueAt(after).shape || before.items != valueAt(after).items)
            throw Unknowable();
        return shapeAlone(before);
    }

    Value stacked(TensorId ofTurn, const Size& turns, const Size& axis) const {
        const Value& value = valueAt(ofTurn);
        if (!value.shape || !isSized(value))
            throw Unknowable();
        const std::size_t place = axisOf(axis, value.shape->size() + 1);
        return {value.type, part(*value.shape, 0, place) + Shape{turns} + part(*value.shape, place)};
    }

    /// A node that reads the loop's inputs and the last turn's outputs gives the body its arguments.
    std::vector<TensorId> addTurn(const std::vector<Value>& arguments, const std::string& turn) {
        if (arguments.size() != m_body.inputs.size())
            fail("its body takes {} inputs, and is given {}", m_body.inputs.size(), arguments.size());
        Scope inner{&m_scope, m_node.name + '/' + turn, m_scope.depth + 1, {}, m_scope.attributes};
        Node begin{inner.prefix + "begin", m_node.operation, inputsAnd(m_lastTurn)};
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            Value argument = arguments[i];
            argument.viewOffset.reset();
            begin.outputs.push_back(
                m_builder.addValue(inner.prefix + std::string(m_body.inputs[i].name), argument, Role::Activation));
            inner.tensors[m_body.inputs[i].name] = begin.outputs.back();
        }
        m_lastTurn = begin.outputs;
        m_firstNode = std::min(m_firstNode, m_builder.graph().nodes.size());
        m_builder.graph().nodes.push_back(std::move(begin));
        std::vector<TensorId> outputs = m_builder.addBody(m_body, inner);
        m_lastTurn.insert(m_lastTurn.end(), outputs.begin(), outputs.end());
        return outputs;
    }

    std::vector<TensorId> inputsAnd(std::vector<TensorId> others) const {
        for (const std::optional<TensorId>& input : m_inputs)
            if (input)
                others.push_back(*input);
        return others;
    }

    std::vector<TensorId> finish(const std::vector<Value>& results) {
        if (results.size() < m_call.outputs.size())
            fail("its body does not produce all the outputs that the node needs");
        std::vector<TensorId> outputs;
        outputs.reserve(m_call.outputs.size());
        for (std::size_t i = 0; i < m_call.outputs.size(); ++i)
            outputs.push_back(
                m_builder.addValue(m_scope.prefix + std::string(m_call.outputs[i]), results[i], Role::Activation));
        std::vector<Node>& nodes = m_builder.graph().nodes;
        nodes[m_firstNode].outputs.insert(nodes[m_firstNode].outputs.end(), outputs.begin(), outputs.end());
        nodes.push_back({m_node.name, m_node.operation, inputsAnd(m_lastTurn), outputs});
        return outputs;
    }

    GraphBuilder& m_builder;
    const Call& m_call;
    const Inference& m_node;
    const Body& m_body;
    const std::vector<std::optional<TensorId>>& m_inputs;
    const Scope& m_scope;
    std::vector<TensorId> m_lastTurn; ///< Its arguments and its outputs.
    std::size_t m_firstNode = SIZE_MAX;
};

} // namespace

std::optional<std::vector<TensorId>> addLoop(GraphBuilder& builder, const Call& call, const Inference& node,
                                             const std::vector<std::optional<TensorId>>& inputs, const Scope& scope) {
    using Way = std::vector<TensorId> (LoopImporter::*)();
    constexpr std::array<std::pair<std::string_view, Way>, 4> ways{{{"Loop", &LoopImporter::addOneTurnOfLoop},
                                                                    {"Loop", &LoopImporter::unrollLoop},
                                                                    {"Scan", &LoopImporter::addScan},
                                                                    {"SequenceMap", &LoopImporter::unrollSequenceMap}}};
    const Attribute* body = node.attribute("body");
    const std::size_t tensors = builder.graph().tensors.size();
    const std::size_t nodes = builder.graph().nodes.size();
    for (const auto& [operation, way] : ways) {
        if (operation != node.operation || body == nullptr || !body->graph)
            continue;
        try {
            return (LoopImporter(builder, call, node, *body->graph, inputs, scope).*way)();
        } catch (const Unknowable&) {
            builder.truncate(tensors, nodes);
        }
    }
    return std::nullopt;
}

} // namespace heddle::plan::onnx

#include "engine/studies/plan/graph/training.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/plan/graph/operators.h"

#include <algorithm>

namespace heddle::plan {
namespace {

bool isFloating(const Tensor& tensor) {
    return tensor.type.empty() || contains(tensor.type, "float");
}

class BackwardPass {
public:
    explicit BackwardPass(Graph& graph)
        : m_graph(graph), m_varies(graph.tensors.size()), m_gradients(graph.tensors.size()) {}

    void add() {
        markWhatVaries();
        const std::size_t forwardSteps = m_graph.steps.size();
        Step loss{"gradient of the loss"};
        for (TensorId id = 0; id < m_varies.size(); ++id) {
            if (const TensorId root = m_graph.rootOf(id);
                m_graph.tensors[id].isOutput && m_varies[root] && !m_gradients[root]) {
                loss.reads.push_back(root);
                accumulate(root, loss);
            }
        }
        if (loss.writes.empty())
            fail(
                "no floating-point output depends on a weight or a floating-point input, so there is nothing to train");
        m_graph.steps.push_back(std::move(loss));
        for (std::size_t step = forwardSteps; step-- > 0;)
            addBackwardOf(step);
    }

private:
    /// The running statistics of a batch normalisation are not trained.
    static std::size_t trainedInputs(const Node& node) {
        return std::min(node.inputs.size(),
                        classOf(node.operation) == OperatorClass::BatchNorm ? 3 : node.inputs.size());
    }

    void markWhatVaries() {
        const auto isTrained = [](const Tensor& each) {
            return each.role == Role::Weight && isFloating(each) && each.shape && productOf(*each.shape) != 1;
        };
        const bool hasWeights = std::ranges::any_of(m_graph.tensors, isTrained);
        for (const Node& node : m_graph.nodes) {
            bool varies = false;
            for (std::size_t i = 0; node.kind == NodeKind::Compute && i < trainedInputs(node); ++i) {
                const TensorId root = m_graph.rootOf(node.inputs[i]);
                const Tensor& input = m_graph.tensors[root];
                m_varies[root] = m_varies[root] || isTrained(input) ||
                                 (!hasWeights && input.role == Role::Input && isFloating(input));
                varies = varies || m_varies[root];
            }
            for (const TensorId id : node.outputs)
                m_varies[id] = m_varies[id] || (varies && isFloating(m_graph.tensors[id]));
        }
    }

    /// The first step that adds to a gradient writes it, and the later ones also read it.
    void accumulate(TensorId of, Step& step) {
        std::optional<TensorId>& gradient = m_gradients[of];
        if (gradient) {
            step.reads.push_back(*gradient);
        } else {
            Tensor tensor = m_graph.tensors[of];
            tensor.name += ".grad";
            tensor.isOutput = tensor.role == Role::Input;
            tensor.role = tensor.role == Role::Weight ? Role::WeightGradient : Role::Activation;
            gradient = m_graph.tensors.size();
            m_graph.tensors.push_back(std::move(tensor));
        }
        step.writes.push_back(*gradient);
    }

    std::vector<TensorId> keptFor(const Node& node) const {
        const Kept kept = keptBy(node.operation);
        std::vector<TensorId> tensors = kept == Kept::Output ? node.outputs : node.inputs;
        const auto varies = [&](TensorId id) { return m_varies[m_graph.rootOf(id)]; };
        // The gradient of one factor needs only the other, so a factor is kept only if another varies.
        const bool isProduct = node.operation == "Mul" || node.operation == "MatMul" ||
                               (node.operation == "Div" && !varies(node.inputs.back()));
        const bool onlyOneVaries = isProduct && std::ranges::count_if(node.inputs, varies) == 1;
        std::erase_if(tensors, [&](TensorId id) {
            return kept == Kept::Nothing || ((kept == Kept::Indices || onlyOneVaries) && varies(id));
        });
        for (TensorId& id : tensors)
            id = m_graph.rootOf(id);
        return tensors;
    }

    /// What a fused step never stored is computed again from what it read. Only attention repeats a matrix product for
    /// that: the others store theirs after all.
    void keep(TensorId id, Step& forward, std::set<TensorId>& kept) {
        if (!kept.insert(id).second || m_graph.tensors[id].role != Role::Virtual)
            return;
        const Node& producer = m_graph.nodes[*std::ranges::find_if(
            forward.nodes, [&](NodeId node) { return std::ranges::count(m_graph.nodes[node].outputs, id) > 0; })];
        if (const OperatorClass kind = classOf(producer.operation);
            forward.pattern != "attention" && (kind == OperatorClass::MatMul || kind == OperatorClass::Convolution)) {
            m_graph.tensors[id].role = Role::Activation;
            forward.writes.push_back(id);
        } else {
            for (const TensorId input : producer.inputs)
                keep(m_graph.rootOf(input), forward, kept);
        }
    }

    void addBackwardOf(std::size_t index) {
        Step& forward = m_graph.steps[index];
        Step backward{forward.name + ".grad", forward.pattern};
        for (const TensorId id : forward.writes)
            if (const std::optional<TensorId> gradient = m_gradients[id])
                backward.reads.push_back(*gradient);
        if (backward.reads.empty())
            return;
        std::set<TensorId> kept;
        if (forward.pattern == "attention")
            kept.insert(forward.writes.begin(), forward.writes.end());
        for (auto id = forward.nodes.rbegin(); id != forward.nodes.rend(); ++id) {
            const Node node = m_graph.nodes[*id];
            if (std::ranges::none_of(node.outputs, [&](TensorId output) { return m_varies[output]; }))
                continue;
            for (const TensorId tensor : keptFor(node))
                keep(tensor, forward, kept);
            backward.nodes.push_back(static_cast<NodeId>(m_graph.nodes.size()));
            m_graph.nodes.push_back(
                {.name = node.name + ".grad", .operation = node.operation + "Grad", .backwardOf = *id});
        }
        std::ranges::copy_if(kept, std::back_inserter(backward.reads), [&](TensorId id) {
            return m_graph.tensors[id].role != Role::Virtual && m_graph.tensors[id].role != Role::ShapeValue;
        });
        for (const TensorId id : forward.reads)
            if (m_varies[id])
                accumulate(id, backward);
        m_graph.steps.push_back(std::move(backward));
    }

    Graph& m_graph;
    std::vector<bool> m_varies; ///< With what is trained.
    std::vector<std::optional<TensorId>> m_gradients;
};

} // namespace

void addBackwardPass(Graph& graph) {
    if (graph.training)
        return;
    if (graph.origin != Origin::Onnx)
        fail("training needs an ONNX model, whose operators say what their backward pass reads");
    BackwardPass(graph).add();
    graph.training = true;
    graph.notes.emplace_back(phrase("The backward pass is modelled by Heddle, and does not include dropout masks."));
}

} // namespace heddle::plan

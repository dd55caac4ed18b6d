#pragma once

#include "engine/base/enum_names.h"
#include "engine/base/message.h"
#include "engine/studies/plan/graph/blocks.h"
#include "engine/studies/plan/graph/size.h"

namespace heddle::plan {

using TensorId = std::uint32_t;
using NodeId = std::uint32_t;

constexpr std::size_t mostNodes = 2000000;

enum class Origin : std::uint8_t { Onnx, Rlx, Chain, Oa, Table };

enum class Role : std::uint8_t {
    Input,          ///< In the arena throughout.
    Activation,     ///< In the arena from its first write to its last use.
    Weight,         ///< Or computed from weights alone. It lies outside the arena.
    WeightGradient, ///< It lies outside the arena.
    ShapeValue,     ///< A few numbers that follow from shapes, and stay on the host.
    Virtual,        ///< It never leaves its fused step, or nothing needs it.
};

struct View {
    TensorId root = 0;
    Size offset; ///< In bytes.
};

struct Tensor {
    std::string name;
    std::string type; ///< Such as `float32`. Empty if unknown.
    std::optional<Shape> shape;
    Size bytes = Size::unknown();
    Role role = Role::Activation;
    bool isOutput = false;
    std::optional<View> view;
    Message doubt;              ///< Why its bytes are unknown.
    std::optional<Block> given; ///< A row of a table.
};

enum class NodeKind : std::uint8_t { Compute, View, Folded, ShapeArithmetic, Dead };

/// An operation as the file has it, or the backward one of such an operation.
struct Node {
    std::string name;
    std::string operation;
    std::vector<TensorId> inputs;
    std::vector<TensorId> outputs;
    NodeKind kind = NodeKind::Compute;
    std::optional<NodeId> backwardOf;
};

/// What runs as one kernel.
struct Step {
    std::string name;
    std::string pattern; ///< The pattern that fused its nodes, or that its one node already matches.
    std::vector<NodeId> nodes;
    std::vector<TensorId> reads; ///< Never views.
    std::vector<TensorId> writes;
};

struct MissedFusion {
    std::string pattern;
    std::string reason;
    std::vector<NodeId> nodes; ///< The first is the one whose result goes through memory.
    Size traffic;              ///< The bytes that the fusion would not read or write.
    Message hint;
};

/// Two extents that a node needs to be equal, and that are so only for some values of the symbols.
struct Constraint {
    NodeId node = 0;
    Size a;
    Size b;
    bool orOne = false; ///< They broadcast.
};

enum class Optimiser : std::uint8_t { Sgd, Momentum, Adam };

/// `Mixed` is PyTorch's autocast: products run in bfloat16, and the weights and normalisations keep their type.
enum class Precision : std::uint8_t { AsGiven, Mixed, Bfloat16, Float16, Float8 };

/// How a model is run, beyond what its file says.
struct Variant {
    Optimiser optimiser = Optimiser::Sgd;
    Precision precision = Precision::AsGiven;
    bool isUnfused = false;
    bool recomputes = false; ///< The backward pass computes activations again, and keeps only a few.
    /// The keys and values of every attention are kept for later tokens, though the model has no inputs for them.
    bool keepsCache = false;

    bool operator==(const Variant&) const = default;
};

/// All that a plan needs but the values of its symbols.
struct Graph {
    std::string name;
    Origin origin = Origin::Onnx;
    std::vector<Tensor> tensors;
    std::vector<Node> nodes; ///< Each after those that it reads from.
    std::vector<Step> steps;
    std::vector<MissedFusion> missed;
    std::vector<Constraint> constraints;
    std::vector<std::string> symbols;
    Bindings defaults;
    std::uint64_t alignment = 64;
    std::optional<std::uint64_t> capacity;
    bool training = false;
    Variant variant;
    std::uint64_t recomputedSteps = 0;
    bool lifetimesWidened = false; ///< Gaps in lifetimes were ignored, so a smaller plan may exist.
    std::string dispatchDigest;    ///< Of a graph of dispatches.
    Messages notes;

    TensorId rootOf(TensorId id) const {
        const std::optional<View>& view = tensors[id].view;
        return view ? view->root : id;
    }

    /// Whether it is replayed, so that its outputs keep their place from one run to the next.
    bool isOfDispatches() const { return origin == Origin::Chain || origin == Origin::Oa; }
};

constexpr auto namesOf(Origin /*origin*/) {
    return std::to_array<std::string_view>({"onnx", "rlx_lir", "kernel_chain", "oa_execution_graph", "lifetime_table"});
}

constexpr auto namesOf(Optimiser /*optimiser*/) {
    return std::to_array<std::string_view>({"sgd", "momentum", "adam"});
}

constexpr auto namesOf(Precision /*precision*/) {
    return std::to_array<std::string_view>({"as_given", "mixed", "bfloat16", "float16", "float8"});
}

constexpr auto namesOf(Role /*role*/) {
    return std::to_array<std::string_view>(
        {"input", "activation", "weight", "weight_gradient", "shape_value", "virtual"});
}

constexpr auto namesOf(NodeKind /*kind*/) {
    return std::to_array<std::string_view>({"compute", "view", "folded", "shape_arithmetic", "dead"});
}

/// A step of those nodes, with the storage that they read and write.
Step stepOf(const Graph& graph, std::vector<NodeId> nodes, std::string pattern = {});

/// Such as `MatMul, Add, Gelu`.
std::string operationsOf(const Graph& graph, const std::vector<NodeId>& nodes);

/// Fills in `symbols` from the sizes.
void gatherSymbols(Graph& graph);

/// Makes outputs of the tensors with these names. Throws an Error for a name that none has.
void keepTensors(Graph& graph, const std::vector<std::string>& names);

/// Sets the roles of a graph of dispatches: what is read before it is written is an input, and what is not read after
/// its last write an output.
void deriveRoles(Graph& graph);

/// The nodes in an order in which each follows its `sources`, and otherwise as they are. A cycle is an Error, with the
/// nodes in it as `describe` gives them.
std::vector<NodeId> orderNodes(const std::vector<std::vector<NodeId>>& sources,
                               const std::function<Message(NodeId)>& describe);

} // namespace heddle::plan

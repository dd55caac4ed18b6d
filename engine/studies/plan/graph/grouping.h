#pragma once

#include "engine/base/message.h"
#include "engine/studies/plan/graph/graph.h"
#include "engine/studies/plan/graph/operators.h"

namespace heddle::plan {

/// The nodes of a graph as the fusion passes put them into groups. Views are looked through.
class Grouping {
public:
    struct Group {
        std::vector<NodeId> nodes; ///< In order. Empty once it is merged into another.
        std::string pattern;
        NodeId position = 0; ///< It runs where this node would.
    };

    /// Marks the nodes that no output needs as dead.
    explicit Grouping(Graph& graph);

    const Graph& graph() const { return m_graph; }

    const Node& node(NodeId id) const { return m_graph.nodes[id]; }

    const Tensor& tensor(TensorId id) const { return m_graph.tensors[id]; }

    OperatorClass classOf(NodeId id) const { return m_classes[id]; }

    /// The nodes that compute, in order.
    const std::vector<NodeId>& computing() const { return m_computing; }

    const std::vector<NodeId>& readersOf(TensorId id) const { return m_readers[m_graph.rootOf(id)]; }

    std::optional<NodeId> producerOf(TensorId id) const { return m_producers[m_graph.rootOf(id)]; }

    /// Whether it must be stored however it is read: it is an output, or a view has a part of it.
    bool isPinned(TensorId id) const { return m_pinned[m_graph.rootOf(id)]; }

    bool isFree(NodeId id) const { return !m_groupOf[id]; }

    TensorId resultOf(NodeId id) const { return node(id).outputs.front(); }

    /// The only node that needs the tensor, if there is one and it is in no group.
    std::optional<NodeId> soleFreeReader(TensorId id) const;
    /// The node that produces the tensor, if that node is in no group.
    std::optional<NodeId> freeProducer(TensorId id) const;
    bool isConstant(TensorId id) const;
    /// How many of its extents are not 1. Nothing if its shape is unknown.
    std::optional<std::size_t> realRank(TensorId id) const;
    bool haveSameShape(TensorId a, TensorId b) const;

    /// Null for a free node.
    Group* groupOf(NodeId id);
    /// Takes in the whole groups that the nodes are in. It runs where the last of them would.
    Group& join(const std::vector<NodeId>& nodes, std::string pattern);
    /// `transfers` is how many times `through` is read or written for want of the fusion.
    void miss(std::string pattern, std::string reason, std::vector<NodeId> nodes, TensorId through, int transfers,
              Message hint);

    /// Writes the steps into the graph.
    void finish();

private:
    void markDead();
    void makeSteps();

    Graph& m_graph;
    std::vector<OperatorClass> m_classes;
    std::vector<NodeId> m_computing;
    std::vector<std::vector<NodeId>> m_readers;
    std::vector<std::optional<NodeId>> m_producers;
    std::vector<bool> m_pinned;
    std::vector<std::optional<std::size_t>> m_groupOf;
    std::vector<Group> m_groups;
};

} // namespace heddle::plan

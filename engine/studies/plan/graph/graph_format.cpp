#include "engine/studies/plan/graph/graph_format.h"

namespace heddle::plan {
namespace {

/// Lists the parts of one graph. Reading checks that every index refers to something.
class GraphFields {
public:
    explicit GraphFields(const Fields& root)
        : m_tensors(root.isReading() ? root.source()["tensors"].itemCount() : 0),
          m_nodes(root.isReading() ? root.source()["nodes"].itemCount() : 0) {}

    /// Members that have their usual value are left out, since there may be a million tensors.
    void operator()(Fields& fields, Tensor& tensor) const {
        fields.add("name", tensor.name);
        fields.add("role", tensor.role);
        addSize(fields, "bytes", tensor.bytes);
        fields.addIfSet("type", tensor.type);
        if (fields.hasOptional("shape", tensor.shape.has_value()))
            fields.convert(
                "shape", [&] { return tensor.shape ? jsonArray(*tensor.shape, sizeJson) : Json(); },
                [&](const Json&) {
                    tensor.shape =
                        fields.source()["shape"].list([this](const JsonCursor& each) { return readSize(each); });
                });
        fields.addIfSet("output", tensor.isOutput);
        if (fields.hasOptional("view_of", tensor.view.has_value())) {
            View& view = tensor.view ? *tensor.view : tensor.view.emplace();
            addIndices(fields, "view_of", view.root, m_tensors);
            addSize(fields, "view_offset", view.offset);
        }
        fields.addIfSet("unknown_because", tensor.doubt);
        if (fields.hasOptional("first", tensor.given.has_value()))
            lifetimeFields(fields, tensor.given ? *tensor.given : tensor.given.emplace());
    }

    void operator()(Fields& fields, Node& node) const {
        fields.add("name", node.name);
        fields.add("operation", node.operation);
        fields.add("kind", node.kind);
        addIndices(fields, "inputs", node.inputs, m_tensors);
        addIndices(fields, "outputs", node.outputs, m_tensors);
        if (fields.hasOptional("backward_of", node.backwardOf.has_value()))
            addIndices(fields, "backward_of", node.backwardOf ? *node.backwardOf : node.backwardOf.emplace(), m_nodes);
    }

    void operator()(Fields& fields, Step& step) const {
        fields.add("name", step.name);
        fields.addOrNull("pattern", step.pattern);
        addIndices(fields, "nodes", step.nodes, m_nodes);
        addIndices(fields, "reads", step.reads, m_tensors);
        addIndices(fields, "writes", step.writes, m_tensors);
    }

    void operator()(Fields& fields, MissedFusion& miss) const {
        fields.add("pattern", miss.pattern);
        fields.add("reason", miss.reason);
        addIndices(fields, "nodes", miss.nodes, m_nodes);
        addSize(fields, "traffic", miss.traffic);
        fields.add("hint", miss.hint);
        if (fields.isReading() && miss.nodes.empty())
            fields.source()["nodes"].reject(phrase("is empty"));
    }

    void operator()(Fields& fields, Constraint& constraint) const {
        addIndices(fields, "node", constraint.node, m_nodes);
        addSize(fields, "a", constraint.a);
        addSize(fields, "b", constraint.b);
        fields.add("or_one", constraint.orOne);
    }

private:
    /// A number, an expression, or null if it is unknown.
    static Json sizeJson(const Size& size) {
        if (const auto value = size.constant())
            return *value;
        return size.isKnown() ? Json(size.text()) : Json();
    }

    Size readSize(const JsonCursor& json) const {
        if (!json.json().is_string())
            return json.hasValue() ? Size(json.integer()) : Size::unknown();
        const auto [known, added] = m_parsedSizes.try_emplace(json.text());
        if (added)
            known->second = parseSize(known->first);
        return known->second;
    }

    void addSize(Fields& fields, std::string_view key, Size& size) const {
        fields.convert(
            key, [&] { return sizeJson(size); }, [&](const Json&) { size = readSize(fields.source()[key]); });
    }

    template <typename Indices>
    static void addIndices(Fields& fields, std::string_view key, Indices& indices, std::size_t count) {
        fields.add(key, indices);
        if (fields.isReading() &&
            std::ranges::any_of(std::vector<std::uint32_t>{indices}, [&](std::uint32_t each) { return each >= count; }))
            fields.source()[key].reject(phrase("refers to something that the file does not define"));
    }

    static void lifetimeFields(Fields& fields, Block& block) {
        fields.add("first", block.first);
        fields.add("last", block.last);
        fields.add("alignment", block.alignment);
        fields.add("fixed_offset", block.fixedOffset);
        if (!fields.isReading())
            return;
        block.size = fields.source()["bytes"].count();
        if (block.last < block.first || fields.source()["alignment"].count32() == 0 || block.fixedOffset > mostBytes)
            fields.source().reject(phrase("has an invalid lifetime, alignment or offset"));
    }

    std::size_t m_tensors;
    std::size_t m_nodes;
    mutable std::unordered_map<std::string, Size> m_parsedSizes;
};

} // namespace

void listFields(Fields& fields, Variant& variant) {
    fields.add("optimiser", variant.optimiser);
    fields.add("precision", variant.precision);
    fields.add("unfused", variant.isUnfused);
    fields.add("recomputes", variant.recomputes);
    fields.add("keeps_cache", variant.keepsCache);
}

void listFields(Fields& fields, Graph& graph) {
    const GraphFields parts(fields);
    fields.add("name", graph.name);
    fields.add("origin", graph.origin);
    fields.add("training", graph.training);
    fields.addNew("variant", graph.variant);
    fields.addNew("recomputed_steps", graph.recomputedSteps);
    fields.add("defaults", graph.defaults);
    fields.add("alignment", graph.alignment);
    fields.add("capacity", graph.capacity);
    fields.add("lifetimes_widened", graph.lifetimesWidened);
    fields.addOrNull("dispatch_digest", graph.dispatchDigest);
    fields.add("notes", graph.notes);
    fields.add("tensors", graph.tensors, parts);
    fields.add("nodes", graph.nodes, parts);
    fields.add("steps", graph.steps, parts);
    fields.add("missed", graph.missed, parts);
    fields.add("constraints", graph.constraints, parts);
    if (!fields.isReading())
        return;
    const auto givesNothing = [&](const MissedFusion& miss) { return graph.nodes[miss.nodes.front()].outputs.empty(); };
    const auto isViewOfNothing = [](const Node& node) { return node.kind == NodeKind::View && node.outputs.empty(); };
    if (std::ranges::any_of(graph.missed, givesNothing) || std::ranges::any_of(graph.nodes, isViewOfNothing))
        fields.source()["nodes"].reject(phrase("has a view or a missed fusion with no output"));
    gatherSymbols(graph);
}

} // namespace heddle::plan

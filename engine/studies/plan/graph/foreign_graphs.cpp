#include "engine/studies/plan/graph/foreign_graphs.h"

#include "engine/base/digest.h"
#include "engine/base/strings.h"

#include <algorithm>

namespace heddle::plan {
namespace {

constexpr std::string_view oaSchema = "oa.execution_graph.v3";

/// Ids are numbers in the files that are known, and may as well be text.
std::string idOf(const JsonCursor& id) {
    return id.json().is_string() ? id.text() : std::to_string(id.count());
}

Size sizeOf(const JsonCursor& count) {
    if (count.count() > mostBytes)
        count.reject(phrase("overflows"));
    return static_cast<std::int64_t>(count.count());
}

class Ids {
public:
    void add(const JsonCursor& id) {
        if (!m_places.emplace(idOf(id), m_places.size()).second)
            id.reject(phrase("is given twice"));
    }

    std::uint32_t at(const JsonCursor& id) const {
        const auto found = m_places.find(idOf(id));
        if (found == m_places.end())
            id.reject(phrase("refers to something that the file does not define"));
        return found->second;
    }

private:
    std::map<std::string, std::uint32_t> m_places;
};

Step readDispatch(const JsonCursor& node, const Ids& resources, Graph& graph,
                  std::map<std::string, NodeId>& operations) {
    const std::string kernel = node["kernel"].optionalText().value_or("dispatch");
    Step step{fmt::format("{} {}", graph.steps.size(), kernel)};
    for (const JsonCursor& effect : node["effects"].items()) {
        const std::string access = toLower(effect["access"].text());
        if (access != "read" && access != "write" && access != "read_write")
            effect["access"].reject(phrase("is not read, write or read_write"));
        if (effect["resource"].hasValue() && access != "write")
            step.reads.push_back(resources.at(effect["resource"]));
        if (effect["resource"].hasValue() && access != "read")
            step.writes.push_back(resources.at(effect["resource"]));
    }
    for (const JsonCursor& id : node["semantic_operations"].json().is_array() ? node["semantic_operations"].items()
                                                                              : std::vector<JsonCursor>()) {
        const auto [place, added] = operations.emplace(idOf(id), graph.nodes.size());
        if (added)
            graph.nodes.push_back({"operation " + place->first, node["operation"].optionalText().value_or(kernel)});
        step.nodes.push_back(place->second);
    }
    return step;
}

Graph readOaGraph(const JsonCursor& root) {
    Graph graph{.origin = Origin::Oa, .alignment = 256};
    Ids resources;
    for (const JsonCursor& resource : root["resources"].items()) {
        resources.add(resource["id"]);
        graph.tensors.push_back({.name = "resource " + idOf(resource["id"]), .bytes = sizeOf(resource["bytes"])});
    }
    std::map<std::string, NodeId> operations;
    std::map<TensorId, std::size_t> byFirstUse;
    std::vector<std::string> content;
    for (const JsonCursor& node : root["nodes"].items()) {
        const Step& step = graph.steps.emplace_back(readDispatch(node, resources, graph, operations));
        content.push_back(node["kernel"].json().dump() + node["kernel_content_hash"].json().dump() +
                          node["groups"].json().dump());
        for (const auto* ids : {&step.reads, &step.writes})
            for (const TensorId id : *ids)
                content.back() += fmt::format(" {}{}", ids == &step.reads ? 'r' : 'w',
                                              byFirstUse.emplace(id, byFirstUse.size()).first->second);
    }
    graph.dispatchDigest = digestOf(content).substr(0, 16);
    deriveRoles(graph);
    graph.notes.emplace_back(
        phrase("The file's resources may already share storage, and the file does not say which of them are outputs. A "
               "resource that is read after its last write is taken to be temporary."));
    if (const JsonCursor stats = root["stats"]; stats["barriers"].hasValue() && stats["buffer_bytes"].hasValue())
        graph.notes.push_back(phrase("oa's own plan has {} barriers and {} bytes of buffers.",
                                     stats["barriers"].count(), stats["buffer_bytes"].count()));
    return graph;
}

/// serde writes a variant as its name, or as an object with that one key.
std::string variantOf(const JsonCursor& value) {
    return value.json().is_object() && !value.json().empty() ? value.json().begin().key() : value.text();
}

Size rlxExtentOf(const JsonCursor& extent) {
    constexpr std::array names{"batch", "sequence", "rows", "past_sequence"};
    if (!extent["Dynamic"].hasValue())
        return sizeOf(extent.json().is_object() ? extent["Static"] : extent);
    const std::uint64_t id = extent["Dynamic"].count();
    return Size::symbol(id < names.size() ? names.at(id) : fmt::format("dynamic_{}", id));
}

Tensor rlxTensorOf(const JsonCursor& node, const std::string& operation) {
    static const std::map<std::string, int> widths{{"f32", 4}, {"f16", 2}, {"bf16", 2}, {"f64", 8},
                                                   {"i8", 1},  {"i16", 2}, {"i32", 4},  {"i64", 8},
                                                   {"u8", 1},  {"u32", 4}, {"bool", 1}, {"c64", 8}};
    const JsonCursor ownName = node["name"].hasValue() ? node["name"] : node["op"][operation]["name"];
    const Shape shape = node["shape"]["dims"].list(rlxExtentOf);
    Tensor tensor{ownName.optionalText().value_or('%' + idOf(node["id"])), toLower(node["shape"]["dtype"].text()),
                  shape};
    if (const auto width = widths.find(tensor.type); width != widths.end())
        tensor.bytes = withPlace(phrase("node '{}'", tensor.name), [&] { return productOf(shape) * width->second; });
    else
        tensor.doubt = phrase("the type {} of node '{}' is unknown", tensor.type, tensor.name);
    if (operation == "Input" || operation == "Param" || operation == "Constant")
        tensor.role = operation == "Input" ? Role::Input : Role::Weight;
    return tensor;
}

/// Reshape, Cast to the same type, and Narrow on the first axis.
std::optional<View> rlxViewOf(const JsonCursor& operation, const Node& node, const Graph& graph) {
    const Tensor& base = graph.tensors[node.inputs.empty() ? node.outputs[0] : node.inputs[0]];
    const bool narrows = operation["Narrow"]["axis"].json() == 0 && base.shape && !base.shape->empty();
    if (node.inputs.empty() || !(narrows || node.operation == "Reshape" ||
                                 (node.operation == "Cast" && base.type == graph.tensors[node.outputs[0]].type)))
        return std::nullopt;
    View view = base.view.value_or(View{node.inputs[0], 0});
    if (narrows && base.shape)
        view.offset =
            view.offset + (sizeOf(operation["Narrow"]["start"]) * floorDiv(base.bytes, maxOf(base.shape->front(), 1)));
    return view;
}

Graph readRlxModule(const JsonCursor& root) {
    const JsonCursor inner = root["mir"]["inner"].hasValue() ? root["mir"]["inner"] : root["mir"];
    const std::vector<JsonCursor> nodes = inner["nodes"].items();
    Graph graph{.origin = Origin::Rlx, .alignment = root["buffers"]["alignment"].optionalCount().value_or(64)};
    Ids ids;
    for (const JsonCursor& node : nodes) {
        ids.add(node["id"]);
        graph.tensors.push_back(rlxTensorOf(node, variantOf(node["op"])));
    }
    std::vector<std::vector<NodeId>> sources;
    sources.reserve(nodes.size());
    for (const JsonCursor& node : nodes)
        sources.push_back(node["inputs"].list([&](const JsonCursor& id) { return ids.at(id); }));
    for (const NodeId id :
         orderNodes(sources, [&](NodeId each) { return phrase("node '{}'", graph.tensors[each].name); })) {
        Tensor& tensor = graph.tensors[id];
        if (tensor.role != Role::Activation)
            continue;
        Node& node = graph.nodes.emplace_back(Node{tensor.name, variantOf(nodes[id]["op"]), sources[id], {id}});
        tensor.view = rlxViewOf(nodes[id]["op"], node, graph);
        node.kind = tensor.view ? NodeKind::View : NodeKind::Compute;
        if (!tensor.view)
            graph.steps.push_back(stepOf(graph, {static_cast<NodeId>(graph.nodes.size() - 1)}));
    }
    for (const JsonCursor& output : inner["outputs"].items())
        graph.tensors[ids.at(output)].isOutput = true;
    graph.notes.emplace_back(phrase("rlx has fused this graph already, and does not record which fusions it missed."));
    if (const auto arena = root["buffers"]["arena_size"].optionalCount())
        graph.notes.push_back(phrase("rlx's own arena has {} bytes. That figure includes the weights, and counts sizes "
                                     "with unbound symbols as 0.",
                                     *arena));
    return graph;
}

} // namespace

std::optional<Graph> readForeignGraph(const JsonCursor& root) {
    if (const Json& schema = root["schema"].json();
        schema.is_string() && schema.get<std::string>().starts_with("oa.")) {
        if (schema != oaSchema)
            fail("its schema is {}; of oa's files Heddle reads only {}, which lists every access",
                 schema.dump().substr(0, 100), oaSchema);
        return readOaGraph(root);
    }
    return root["mir"].hasValue() ? std::optional(readRlxModule(root)) : std::nullopt;
}

} // namespace heddle::plan

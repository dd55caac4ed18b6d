#include "engine/studies/plan/graph/graph_json.h"

#include <unordered_map>

namespace heddle::plan {
namespace {

/// Members that have their usual value are left out, since there may be a million of these.
Json tensorJson(const Tensor& tensor) {
    Json json{{"name", tensor.name}, {"role", nameOf(tensor.role)}, {"bytes", toJson(tensor.bytes)}};
    if (!tensor.type.empty())
        json["type"] = tensor.type;
    if (tensor.shape)
        json["shape"] = jsonArray(*tensor.shape, [](const Size& each) { return toJson(each); });
    if (tensor.isOutput)
        json["output"] = true;
    if (tensor.view)
        json.update({{"view_of", tensor.view->root}, {"view_offset", toJson(tensor.view->offset)}});
    if (!tensor.doubt.empty())
        json["unknown_because"] = tensor.doubt;
    if (const auto& block = tensor.given)
        json.update({{"first", block->first},
                     {"last", block->last},
                     {"alignment", block->alignment},
                     {"fixed_offset", orNull(block->fixedOffset)}});
    return json;
}

Json nodeJson(const Node& node) {
    Json json{{"name", node.name},
              {"operation", node.operation},
              {"kind", nameOf(node.kind)},
              {"inputs", node.inputs},
              {"outputs", node.outputs}};
    if (node.backwardOf)
        json["backward_of"] = *node.backwardOf;
    return json;
}

std::int64_t readInteger(const JsonCursor& json) {
    constexpr auto most = static_cast<double>(mostBytes);
    if (!json.json().is_number_integer() || json.real() > most || json.real() < -most)
        json.reject("must be a whole number within 2^62");
    return json.json().get<std::int64_t>();
}

class Reader {
public:
    explicit Reader(const JsonCursor& root)
        : m_tensors(root["tensors"].json().size()), m_nodes(root["nodes"].json().size()) {}

    Size size(const JsonCursor& json) {
        if (!json.json().is_string())
            return json.hasValue() ? Size(readInteger(json)) : Size::unknown();
        const auto [known, added] = m_sizes.try_emplace(json.text());
        if (added)
            known->second = parseSize(known->first);
        return known->second;
    }

    Tensor tensor(const JsonCursor& json) {
        Tensor read{json["name"].text(),
                    json["type"].optionalText().value_or(""),
                    std::nullopt,
                    size(json["bytes"]),
                    json["role"].named(Role::Virtual),
                    json["output"].json() == true,
                    std::nullopt,
                    json["unknown_because"].optionalText().value_or("")};
        if (json["shape"].hasValue())
            read.shape = json["shape"].list([this](const JsonCursor& each) { return size(each); });
        if (json["view_of"].hasValue())
            read.view = {index(json["view_of"], m_tensors), size(json["view_offset"])};
        if (json["first"].hasValue()) {
            const Block block{json["bytes"].count(), readInteger(json["first"]), readInteger(json["last"]),
                              json["alignment"].count32(), json["fixed_offset"].optionalCount()};
            if (block.last < block.first || block.alignment == 0 || block.fixedOffset > mostBytes)
                json.reject("has no possible lifetime, alignment or offset");
            read.given = block;
        }
        return read;
    }

    Node node(const JsonCursor& json) const {
        return {json["name"].text(),
                json["operation"].text(),
                indices(json["inputs"], m_tensors),
                indices(json["outputs"], m_tensors),
                json["kind"].named(NodeKind::Dead),
                json["backward_of"].hasValue() ? std::optional(index(json["backward_of"], m_nodes)) : std::nullopt};
    }

    Step step(const JsonCursor& json) const {
        return {json["name"].text(), json["pattern"].optionalText().value_or(""), indices(json["nodes"], m_nodes),
                indices(json["reads"], m_tensors), indices(json["writes"], m_tensors)};
    }

    MissedFusion miss(const JsonCursor& json) {
        if (json["nodes"].items().empty())
            json["nodes"].reject("is empty");
        return {json["pattern"].text(), json["reason"].text(), indices(json["nodes"], m_nodes), size(json["traffic"]),
                json["hint"].text()};
    }

    Constraint constraint(const JsonCursor& json) {
        return {index(json["node"], m_nodes), size(json["a"]), size(json["b"]), json["or_one"].flag()};
    }

private:
    static std::uint32_t index(const JsonCursor& json, std::size_t count) {
        if (json.count32() >= count)
            json.reject("refers to nothing");
        return json.count32();
    }

    static std::vector<std::uint32_t> indices(const JsonCursor& json, std::size_t count) {
        return json.list([&](const JsonCursor& each) { return index(each, count); });
    }

    std::size_t m_tensors;
    std::size_t m_nodes;
    std::unordered_map<std::string, Size> m_sizes;
};

} // namespace

Json toJson(const Size& size) {
    if (const auto value = size.constant())
        return *value;
    return size.isKnown() ? Json(size.text()) : Json();
}

Json toJson(const Bindings& bindings) {
    Json json = Json::object();
    for (const auto& [name, value] : bindings)
        json[name] = value;
    return json;
}

Bindings readBindings(const JsonCursor& json) {
    Bindings bindings;
    for (const auto& item : json.requireObject().json().items())
        bindings[item.key()] = readInteger(json[item.key()]);
    return bindings;
}

Json toJson(const Graph& graph) {
    Json json{{"name", graph.name},
              {"origin", nameOf(graph.origin)},
              {"training", graph.training},
              {"defaults", toJson(graph.defaults)},
              {"alignment", graph.alignment},
              {"capacity", orNull(graph.capacity)},
              {"lifetimes_widened", graph.lifetimesWidened},
              {"dispatch_digest", orNull(graph.dispatchDigest)},
              {"notes", graph.notes}};
    // An ordered object copies its members when it grows, so the large ones are moved in last.
    for (const char* key : {"tensors", "nodes", "steps", "missed", "constraints"})
        json[key] = nullptr;
    json["tensors"] = jsonArray(graph.tensors, tensorJson);
    json["nodes"] = jsonArray(graph.nodes, nodeJson);
    json["steps"] = jsonArray(graph.steps, [](const Step& step) {
        return Json{{"name", step.name},
                    {"pattern", orNull(step.pattern)},
                    {"nodes", step.nodes},
                    {"reads", step.reads},
                    {"writes", step.writes}};
    });
    json["missed"] = jsonArray(graph.missed, [](const MissedFusion& miss) {
        return Json{{"pattern", miss.pattern},
                    {"reason", miss.reason},
                    {"nodes", miss.nodes},
                    {"traffic", toJson(miss.traffic)},
                    {"hint", miss.hint}};
    });
    json["constraints"] = jsonArray(graph.constraints, [](const Constraint& each) {
        return Json{{"node", each.node}, {"a", toJson(each.a)}, {"b", toJson(each.b)}, {"or_one", each.orOne}};
    });
    return json;
}

Graph readGraph(const JsonCursor& root) {
    Reader reader(root);
    Graph graph{.name = root["name"].text(),
                .origin = root["origin"].named(Origin::Table),
                .tensors = root["tensors"].list([&](const JsonCursor& each) { return reader.tensor(each); }),
                .nodes = root["nodes"].list([&](const JsonCursor& each) { return reader.node(each); }),
                .steps = root["steps"].list([&](const JsonCursor& each) { return reader.step(each); }),
                .missed = root["missed"].list([&](const JsonCursor& each) { return reader.miss(each); }),
                .constraints =
                    root["constraints"].list([&](const JsonCursor& each) { return reader.constraint(each); }),
                .defaults = readBindings(root["defaults"]),
                .alignment = root["alignment"].count(),
                .capacity = root["capacity"].optionalCount(),
                .training = root["training"].flag(),
                .lifetimesWidened = root["lifetimes_widened"].flag(),
                .dispatchDigest = root["dispatch_digest"].optionalText().value_or(""),
                .notes = root["notes"].texts()};
    const auto givesNothing = [&](const MissedFusion& miss) { return graph.nodes[miss.nodes.front()].outputs.empty(); };
    if (std::ranges::any_of(graph.missed, givesNothing) || std::ranges::any_of(graph.nodes, [](const Node& node) {
            return node.kind == NodeKind::View && node.outputs.empty();
        }))
        root["nodes"].reject("has a view or a missed fusion with no output");
    gatherSymbols(graph);
    return graph;
}

} // namespace heddle::plan

#include "engine/studies/plan/diagnostics.h"

#include "engine/base/digest.h"
#include "engine/base/error.h"
#include "engine/base/parallel.h"
#include "engine/base/strings.h"
#include "engine/studies/plan/hazards.h"

#include <algorithm>

namespace heddle::plan {
namespace {

/// What a counter needs.
enum class Source : std::uint8_t {
    Buffers,
    Steps,
    PlacedSteps,
    Arena,
    Groups,
    Links,
    Operators,
    Fusion,
    Dispatches,
    Replay
};

Message whyAbsent(const Plan& plan, Source source) {
    const Origin origin = plan.graph->origin;
    const auto unless = [](bool present, const Message& reason) { return present ? "" : reason; };
    if (origin == Origin::Table && source != Source::Buffers && source != Source::Arena)
        return phrase("a table of lifetimes has no operations to count");
    switch (source) {
    case Source::PlacedSteps:
    case Source::Arena: return unless(plan.arenaBytes.has_value(), phrase("a size is unknown"));
    case Source::Groups: return unless(origin != Origin::Rlx, phrase("rlx does not record what it fused"));
    case Source::Links:
        return unless(origin == Origin::Onnx || origin == Origin::Chain,
                      phrase("the file does not mark backward operations"));
    case Source::Operators:
        return unless(!plan.graph->isOfDispatches(), phrase("a graph of dispatches has no operators or tensors"));
    case Source::Fusion: return unless(origin == Origin::Onnx, phrase("only ONNX graphs are fused"));
    case Source::Dispatches:
        return unless(plan.graph->isOfDispatches(), phrase("this counter needs a graph of dispatches"));
    case Source::Replay: return unless(plan.replay.has_value(), phrase("the plan has not been run"));
    default: return "";
    }
}

/// Counts things, and describes them only if the list is wanted.
class Tally {
public:
    Tally(const Plan& source, std::vector<CountedItem>* list) : plan(source), graph(*source.graph), m_list(list) {}

    const Plan& plan;
    const Graph& graph;
    Counter counter{.value = 0};

    void add(const std::function<CountedItem()>& describe) {
        counter.value = counter.value.value_or(0) + 1;
        if (m_list != nullptr)
            m_list->push_back(describe());
    }

    void steps(const std::function<bool(const Step&)>& wanted) {
        for (std::size_t at = 0; at < graph.steps.size(); ++at)
            if (const Step& step = graph.steps[at]; wanted(step))
                add([&] { return CountedItem{fmt::format("{}: {}", step.name, operationsOf(graph, step.nodes)), at}; });
    }

    void nodes(const std::function<bool(const Node&)>& wanted) {
        for (const Node& node : graph.nodes)
            if (wanted(node))
                addNode(node);
    }

    void addNode(const Node& node, std::optional<std::size_t> step = {}) {
        add([&] {
            return CountedItem{fmt::format("{}: {}", node.name, node.operation), step,
                               node.outputs.empty() ? std::nullopt : std::optional(node.outputs[0])};
        });
    }

    void tensors(const std::function<bool(TensorId, const Tensor&)>& wanted) {
        for (TensorId id = 0; id < graph.tensors.size(); ++id)
            if (wanted(id, graph.tensors[id]))
                addTensor(id);
    }

    void addTensor(TensorId id) {
        const Tensor& tensor = graph.tensors[id];
        add([&] {
            return CountedItem{phrase("{}: {}, {} bytes", tensor.name, tensor.view ? "view" : nameOf(tensor.role),
                                      plan.textOf(tensor.bytes)),
                               {},
                               id};
        });
    }

    /// The buffers of the arena, and the weights that a step uses.
    std::vector<bool> stored() const {
        std::vector<bool> marks(graph.tensors.size());
        for (const PlannedBuffer& buffer : plan.buffers)
            marks[buffer.tensor] = true;
        for (const Step& step : graph.steps)
            for (const auto* ids : {&step.reads, &step.writes})
                for (const TensorId id : *ids)
                    marks[id] = true;
        return marks;
    }

    bool isAdmitted(TensorId id) const {
        const Tensor& tensor = graph.tensors[id];
        return tensor.bytes.isKnown() && tensor.shape;
    }

    bool isCaptured(const Node& node) const {
        const auto admitted = [this](TensorId id) { return isAdmitted(id); };
        return std::ranges::all_of(node.inputs, admitted) && std::ranges::all_of(node.outputs, admitted);
    }

private:
    std::vector<CountedItem>* m_list;
};

void barriers(Tally& tally) {
    for (const Barrier& each : barriersOf(tally.plan))
        tally.add([&] {
            const Graph& graph = tally.graph;
            return CountedItem{
                phrase("{} waits for {}: {} of {}{}", graph.steps[each.step].name, graph.steps[each.earlierStep].name,
                       nameOf(each.hazard), graph.tensors[each.buffer].name,
                       each.isFromAliasing()
                           ? phrase(", added by sharing bytes with ") + graph.tensors[each.earlierBuffer].name
                           : ""),
                each.step, each.buffer};
        });
}

void attachments(Tally& tally) {
    for (const Node& node : tally.graph.nodes)
        if (node.backwardOf)
            tally.addNode(tally.graph.nodes[*node.backwardOf]);
}

void fusedOperations(Tally& tally) {
    std::vector<bool> seen(tally.graph.nodes.size());
    for (std::size_t at = 0; at < tally.graph.steps.size(); ++at) {
        for (const NodeId id : tally.graph.steps[at].nodes) {
            if (tally.graph.steps[at].nodes.size() > 1 && !seen[id])
                tally.addNode(tally.graph.nodes[id], at);
            seen[id] = seen[id] || tally.graph.steps[at].nodes.size() > 1;
        }
    }
}

void widestStep(Tally& tally) {
    const std::vector<Step>& steps = tally.graph.steps;
    const auto widest = std::ranges::max_element(steps, {}, [](const Step& step) { return step.nodes.size(); });
    for (const NodeId id : widest == steps.end() ? std::vector<NodeId>() : widest->nodes)
        tally.addNode(tally.graph.nodes[id], widest - steps.begin());
}

void graphHash(Tally& tally) {
    std::map<TensorId, std::size_t> byFirstUse;
    std::string content = fmt::format("{} {}", tally.plan.alignment, tally.graph.training);
    tally.nodes([&](const Node& node) {
        content += '\n' + node.operation;
        for (const auto* ids : {&node.inputs, &node.outputs}) {
            for (const TensorId id : *ids) {
                const auto [number, isNew] = byFirstUse.emplace(id, byFirstUse.size());
                const Tensor& tensor = tally.graph.tensors[id];
                content += fmt::format(" {}{}", number->second, isNew ? tensor.type : "");
                for (std::size_t axis = 0; isNew && tensor.shape && axis < tensor.shape->size(); ++axis)
                    content += ',' + tally.plan.textOf((*tensor.shape)[axis]);
            }
        }
        return true;
    });
    tally.counter.digest = digestOf({content}).substr(0, 16);
}

void externalValues(Tally& tally) {
    std::vector<bool> internal(tally.graph.tensors.size());
    for (const Node& node : tally.graph.nodes)
        for (const TensorId id : node.outputs)
            internal[id] = tally.isCaptured(node);
    tally.tensors([&](TensorId id, const Tensor&) { return tally.isAdmitted(id) && !internal[id]; });
}

void virtualValues(Tally& tally) {
    for (const Step& step : tally.graph.steps)
        for (const NodeId node : step.nodes)
            for (const TensorId id : tally.graph.nodes[node].outputs)
                if (tally.graph.tensors[id].role == Role::Virtual)
                    tally.addTensor(id);
}

void applied(Tally& tally) {
    tally.steps([](const Step& step) { return step.nodes.size() > 1 && !step.pattern.empty(); });
}

void inherited(Tally& tally) {
    tally.steps([](const Step& step) { return step.nodes.size() == 1 && !step.pattern.empty(); });
}

void portable(Tally& tally) {
    tally.steps([](const Step& step) { return step.nodes.empty() || step.pattern.empty(); });
}

template <bool OnlyUnexpected> void refused(Tally& tally) {
    for (const MissedFusion& miss : tally.graph.missed)
        if (const Node& node = tally.graph.nodes[miss.nodes.front()];
            !OnlyUnexpected || miss.reason == "RejectedByVerifier")
            tally.add([&] {
                return CountedItem{
                    phrase("{}: {} refused, {}", node.name, miss.pattern, miss.reason), {}, node.outputs.at(0)};
            });
}

void recognised(Tally& tally) {
    applied(tally);
    inherited(tally);
    refused<false>(tally);
}

void readOnly(Tally& tally) {
    std::vector<bool> marks(tally.graph.tensors.size());
    for (const bool reading : {true, false})
        for (const Step& step : tally.graph.steps)
            for (const TensorId id : reading ? step.reads : step.writes)
                marks[id] = reading;
    tally.tensors([&](TensorId id, const Tensor&) { return marks[id]; });
}

void slots(Tally& tally) {
    std::vector<bool> own = tally.stored();
    for (const auto& group : aliasGroupsOf(tally.plan))
        for (const PlannedBuffer* member : std::span(group).subspan(1))
            own[member->tensor] = false;
    tally.tensors([&](TensorId id, const Tensor&) { return own[id]; });
}

void candidates(Tally& tally) {
    for (const PlannedBuffer* buffer : aliasCandidatesOf(tally.plan))
        tally.addTensor(buffer->tensor);
}

void groups(Tally& tally) {
    for (const auto& group : aliasGroupsOf(tally.plan))
        tally.add([&] {
            std::vector<std::string> names;
            std::ranges::transform(group, std::back_inserter(names),
                                   [&](const PlannedBuffer* each) { return tally.plan.tensorOf(*each).name; });
            return CountedItem{join(names, ", "), {}, group.front()->tensor};
        });
}

void materialised(Tally& tally) {
    if (tally.plan.replay && tally.plan.replay->savedBytes() > 0)
        candidates(tally);
}

template <ReplayEvent::Kind Kind> void events(Tally& tally) {
    for (const ReplayEvent& event : tally.plan.replay.value_or(ReplayRecord()).events)
        if (event.kind == Kind)
            tally.add([&] { return CountedItem{event.what}; });
}

void fallbacks(Tally& tally) {
    refused<false>(tally);
    if (const Message problem = tally.plan.replay ? tally.plan.replay->problem : ""; !problem.empty())
        tally.add([&] { return CountedItem{problem}; });
    else if (tally.graph.origin != Origin::Onnx && !tally.plan.replay)
        tally.counter = {.whyAbsent = phrase("nothing was fused, and the plan has not been run")};
}

struct Definition {
    std::string_view name;
    Source source;
    void (*count)(Tally&);
};

using enum Source;
using Event = ReplayEvent::Kind;

constexpr std::array<Definition, 43> definitions{{
    {"graph_id", Dispatches,
     [](Tally& t) {
         t.steps([](const Step&) { return true; });
         t.counter.digest = t.graph.dispatchDigest;
     }},
    {"device_capability_identity", Replay,
     [](Tally& t) {
         const ReplayRecord replay = t.plan.replay.value_or(ReplayRecord());
         t.add([&] { return CountedItem{replay.deviceIdentity}; });
         t.counter.digest = digestOf({replay.deviceIdentity}).substr(0, 16);
     }},
    {"node_count", Steps, [](Tally& t) { t.steps([](const Step&) { return true; }); }},
    {"barrier_count", PlacedSteps, barriers},
    {"semantic_operation_count", Groups, [](Tally& t) { t.nodes([](const Node&) { return true; }); }},
    {"semantic_autograd_attachment_count", Links, attachments},
    {"semantic_autograd_expanded_count", Links, attachments},
    {"semantic_backward_operation_count", Links,
     [](Tally& t) { t.nodes([](const Node& node) { return node.backwardOf.has_value(); }); }},
    {"schema_owned_node_count", Steps, [](Tally& t) { t.steps([](const Step& step) { return !step.nodes.empty(); }); }},
    {"compatibility_node_count", Steps, [](Tally& t) { t.steps([](const Step& step) { return step.nodes.empty(); }); }},
    {"semantic_fused_operation_count", Groups, fusedOperations},
    {"semantic_fused_node_count", Groups,
     [](Tally& t) { t.steps([](const Step& step) { return step.nodes.size() > 1; }); }},
    {"maximum_semantic_operations_per_node", Groups, widestStep},
    {"dnn_graph_hash", Operators, graphHash},
    {"dnn_value_count", Operators,
     [](Tally& t) { t.tensors([&](TensorId id, const Tensor&) { return t.isAdmitted(id); }); }},
    {"dnn_external_value_count", Operators, externalValues},
    {"dnn_virtual_value_count", Fusion, virtualValues},
    {"dnn_captured_operation_count", Operators,
     [](Tally& t) { t.nodes([&](const Node& node) { return t.isCaptured(node); }); }},
    {"dnn_partition_count", Fusion,
     [](Tally& t) {
         recognised(t);
         portable(t);
     }},
    {"dnn_recognized_partition_count", Fusion, recognised},
    {"dnn_portable_partition_count", Fusion, portable},
    {"dnn_applied_partition_count", Fusion, applied},
    {"dnn_inherited_partition_count", Fusion, inherited},
    {"dnn_fallback_partition_count", Fusion, refused<false>},
    {"dnn_unexpected_fallback_count", Fusion, refused<true>},
    {"input_binding_count", Steps, readOnly},
    {"captured_resource_count", Buffers,
     [](Tally& t) { t.tensors([stored = t.stored()](TensorId id, const Tensor&) { return stored[id]; }); }},
    {"physical_resource_count", Buffers, slots},
    {"stable_replay_input_count", Dispatches,
     [](Tally& t) { t.tensors([](TensorId, const Tensor& each) { return each.role == Role::Input; }); }},
    {"stable_transient_count", Dispatches, candidates},
    {"semantic_binding_count", Operators,
     [](Tally& t) {
         t.tensors([&, stored = t.stored()](TensorId id, const Tensor& each) {
             return each.role != Role::Virtual && stored[t.graph.rootOf(id)];
         });
     }},
    {"observed_output_count", Steps,
     [](Tally& t) { t.tensors([](TensorId, const Tensor& each) { return each.isOutput; }); }},
    {"alias_candidate_count", Buffers, candidates},
    {"planned_alias_group_count", Buffers, groups},
    {"potential_alias_savings", Arena,
     [](Tally& t) {
         candidates(t);
         t.counter.value = t.plan.reuseSavings;
     }},
    {"alias_materialized_count", Replay, materialised},
    {"materialized_alias_savings", Replay,
     [](Tally& t) {
         materialised(t);
         t.counter.value = t.plan.replay.value_or(ReplayRecord()).savedBytes();
     }},
    {"command_recording_count", Replay, events<Event::Recording>},
    {"command_cache_hit_count", Replay, events<Event::CacheHit>},
    {"submission_count", Replay, events<Event::Submission>},
    {"input_rebinding_count", Replay, events<Event::Rebinding>},
    {"input_upload_count", Replay, events<Event::Upload>},
    {"fallback_count", Steps, fallbacks},
}};

Counter count(const Plan& plan, const Definition& definition, std::vector<CountedItem>* list) {
    if (const Message reason = whyAbsent(plan, definition.source); !reason.empty())
        return {.name = definition.name, .whyAbsent = reason};
    Tally tally(plan, list);
    definition.count(tally);
    tally.counter.name = definition.name;
    if (!tally.counter.digest.empty())
        tally.counter.value.reset();
    return tally.counter;
}

} // namespace

Message Counter::text() const {
    if (value)
        return std::to_string(*value);
    return digest.empty() ? phrase("not available") : digest;
}

std::vector<Counter> countersOf(const Plan& plan) {
    std::vector<Counter> counters(std::size(definitions));
    forEachIndex(counters.size(), coreCount(),
                 [&](std::size_t i) { counters[i] = count(plan, definitions[i], nullptr); });
    return counters;
}

std::vector<CountedItem> listBehind(const Plan& plan, std::string_view counter) {
    const auto* const definition = std::ranges::find(definitions, counter, &Definition::name);
    if (definition == definitions.end())
        fail("there is no counter '{}'; --diagnostics lists them", counter);
    std::vector<CountedItem> list;
    count(plan, *definition, &list);
    return list;
}

} // namespace heddle::plan

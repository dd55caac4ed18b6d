#include "engine/studies/plan/plan.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/studies/plan/plan_checker.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace heddle::plan {
namespace {

constexpr std::uint64_t largestAlignment = std::uint64_t{1} << 32;
constexpr std::size_t mostDoubtsNoted = 5;

Message placeOf(const Graph& graph, TensorId id) {
    const std::string& name = graph.tensors[id].name;
    for (const Node& node : graph.nodes)
        if (!graph.isOfDispatches() && std::ranges::count(node.outputs, id) > 0)
            return phrase("node '{}' ({}), output '{}'", node.name, node.operation, name);
    return fmt::format("{} '{}'", graph.origin == Origin::Onnx ? nameOf(graph.tensors[id].role) : "buffer", name);
}

Bindings bindingsOf(const Graph& graph, const Bindings& given) {
    Bindings bindings = graph.defaults;
    for (const auto& [name, value] : given) {
        if (std::ranges::count(graph.symbols, name) == 0)
            fail("there is no symbol '{}'; {}", name,
                 graph.symbols.empty() ? phrase("every size is fixed")
                                       : phrase("the symbols are ") + join(graph.symbols, ", "));
        if (value < 0)
            fail("the symbol {} cannot be negative, and is given {}", name, value);
        bindings[name] = value;
    }
    return bindings;
}

Figure bytesOf(const Tensor& tensor, const Bindings& bindings) {
    for (std::size_t axis = 0; tensor.shape && axis < tensor.shape->size(); ++axis)
        if (const Size& extent = (*tensor.shape)[axis]; extent.evaluate(bindings).value_or(0) < 0)
            fail("its extent {} is negative: {}", extent.text(), extent.evaluate(bindings).value_or(0));
    const std::optional<std::int64_t> bytes = tensor.bytes.evaluate(bindings);
    if (bytes && *bytes < 0)
        fail("its size is negative: {} bytes", *bytes);
    return bytes ? Figure(*bytes) : std::nullopt;
}

std::vector<Figure> sizesOf(const Plan& plan) {
    const Graph& graph = *plan.graph;
    std::vector<Figure> sizes;
    std::uint64_t total = 0;
    try {
        for (const Tensor& tensor : graph.tensors) {
            const Figure bytes = tensor.role == Role::ShapeValue ? 0 : bytesOf(tensor, plan.bindings);
            total += bytes.value_or(0) + std::max(plan.alignment, tensor.given ? tensor.given->alignment : 0);
            if (total > mostBytes)
                fail("the sizes up to here overflow: they add up to more than 2^62 bytes");
            sizes.push_back(bytes);
        }
    } catch (const Error& error) {
        fail("{}: {}", placeOf(graph, static_cast<TensorId>(sizes.size())), error.message());
    }
    return sizes;
}

/// From the first use to the last, both included, so a step never writes over its own input.
std::vector<PlannedBuffer> lifetimesOf(const Graph& graph) {
    const std::int64_t end = std::max<std::int64_t>(std::ssize(graph.steps) - 1, 0);
    std::vector<PlannedBuffer> all(graph.tensors.size(), {.first = end + 1});
    for (std::int64_t at = 0; at < std::ssize(graph.steps); ++at) {
        for (const auto* ids : {&graph.steps[at].reads, &graph.steps[at].writes}) {
            for (const TensorId id : *ids) {
                all[id].first = std::min(all[id].first, at);
                all[id].last = at;
            }
        }
    }
    for (TensorId id = 0; id < all.size(); ++id)
        if (graph.tensors[id].isOutput)
            all[graph.rootOf(id)].last = end;
    std::vector<PlannedBuffer> stored;
    for (TensorId id = 0; id < all.size(); ++id) {
        const Tensor& tensor = graph.tensors[id];
        if (tensor.given)
            stored.push_back({id, tensor.given->first, tensor.given->last});
        else if (!tensor.view && (tensor.role == Role::Input || (tensor.isOutput && graph.isOfDispatches())))
            stored.push_back({id, 0, end});
        else if (!tensor.view && tensor.role == Role::Activation && all[id].first <= end)
            stored.push_back({id, all[id].first, all[id].last});
    }
    return stored;
}

void add(Figure& total, const Figure& part) {
    total = total && part ? Figure(*total + *part) : std::nullopt;
}

void addUpTensors(Plan& plan, const std::vector<Figure>& sizes) {
    const Graph& graph = *plan.graph;
    if (graph.origin != Origin::Onnx && graph.origin != Origin::Rlx)
        return;
    plan.viewSavings = plan.weightBytes = 0;
    plan.fusionSavings = graph.origin == Origin::Onnx ? Figure(0) : std::nullopt;
    plan.weightGradientBytes = graph.training ? Figure(0) : std::nullopt;
    std::vector<bool> used(sizes.size());
    std::vector<bool> computed(sizes.size());
    for (const Step& step : graph.steps) {
        for (const TensorId id : step.reads)
            used[id] = true;
        for (const NodeId node : step.nodes)
            for (const TensorId id : graph.nodes[node].outputs)
                computed[id] = true;
    }
    for (TensorId id = 0; id < sizes.size(); ++id) {
        const Tensor& tensor = graph.tensors[id];
        const Role role = graph.tensors[graph.rootOf(id)].role;
        if (tensor.view && tensor.role != Role::Virtual && (role == Role::Input || role == Role::Activation))
            add(plan.viewSavings, sizes[id]);
        else if (role == Role::Virtual && computed[id])
            add(plan.fusionSavings, sizes[id]);
        else if (role == Role::Weight && (used[id] || tensor.isOutput))
            add(plan.weightBytes, sizes[id]);
        else if (role == Role::WeightGradient)
            add(plan.weightGradientBytes, sizes[id]);
    }
}

void explainUnknowns(Plan& plan) {
    std::set<std::string> symbols;
    Messages doubts;
    for (const PlannedBuffer& buffer : plan.buffers) {
        const Tensor& tensor = plan.tensorOf(buffer);
        if (!buffer.size)
            tensor.bytes.addSymbolsTo(symbols);
        if (!tensor.bytes.isKnown() && doubts.size() < mostDoubtsNoted && std::ranges::count(doubts, tensor.doubt) == 0)
            doubts.push_back(tensor.doubt);
    }
    std::ranges::copy_if(symbols, std::back_inserter(plan.unboundSymbols),
                         [&](const std::string& name) { return !plan.bindings.contains(name); });
    if (!plan.unboundSymbols.empty())
        plan.notes.push_back(phrase("The size of the arena is unknown until these symbols are bound: {}.",
                                    join(plan.unboundSymbols, ", ")));
    for (const Message& doubt : doubts)
        plan.notes.push_back(
            phrase("Some tensor sizes are unknown, and so is the size of the arena, because {}.", doubt));
}

void checkConstraints(Plan& plan) {
    for (const Constraint& constraint : plan.graph->constraints) {
        const Figure a = plan.valueOf(constraint.a);
        const Figure b = plan.valueOf(constraint.b);
        if (!a || !b || a == b || (constraint.orOne && (a == 1U || b == 1U)))
            continue;
        const Node& node = plan.graph->nodes[constraint.node];
        plan.runs = false;
        plan.notes.push_back(
            phrase("The model cannot run at these sizes: node '{}' ({}) needs {} to match {}, and they are {} and {}.",
                   node.name, node.operation, constraint.a.text(), constraint.b.text(), *a, *b));
        return;
    }
}

} // namespace

Figure Plan::valueOf(const Size& size) const {
    try {
        const std::optional<std::int64_t> value = size.evaluate(bindings);
        return value && *value >= 0 ? Figure(*value) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string Plan::textOf(const Size& size) const {
    const Figure value = valueOf(size);
    return value ? std::to_string(*value) : size.text();
}

Blocks blocksOf(const Plan& plan) {
    Blocks blocks;
    for (const PlannedBuffer& buffer : plan.buffers) {
        Block block = plan.tensorOf(buffer).given.value_or(Block{0, buffer.first, buffer.last});
        block.size = buffer.size.value_or(0);
        block.alignment = std::lcm(block.alignment, plan.alignment);
        if (block.fixedOffset.value_or(0) % block.alignment != 0)
            fail("the offset of '{}' is not a multiple of the alignment {}", plan.tensorOf(buffer).name,
                 block.alignment);
        if (block.size > 0)
            blocks.push_back(block);
    }
    return blocks;
}

Plan measureGraph(std::shared_ptr<const Graph> graph, const PlanOptions& options) {
    Plan plan{.bindings = bindingsOf(*graph, options.bindings),
              .alignment = options.alignment.value_or(graph->alignment),
              .capacity = options.capacity ? options.capacity : graph->capacity,
              .memory = options.memory,
              .buffers = lifetimesOf(*graph),
              .unsharedBytes = 0};
    plan.graph = std::move(graph);
    if (!std::has_single_bit(plan.alignment) || plan.alignment > largestAlignment)
        fail("the alignment must be a power of two up to 2^32, and is {}", plan.alignment);
    const std::vector<Figure> sizes = sizesOf(plan);
    for (PlannedBuffer& buffer : plan.buffers)
        add(plan.unsharedBytes, buffer.size = sizes[buffer.tensor]);
    addUpTensors(plan, sizes);
    explainUnknowns(plan);
    checkConstraints(plan);
    const Blocks blocks = blocksOf(plan);
    plan.live = liveBytes(blocks);
    plan.peak = plan.live.empty() ? Level() : std::ranges::max(plan.live, {}, &Level::bytes);
    if (plan.unsharedBytes) {
        plan.lowerBound = plan.peak.bytes;
        plan.alignedLowerBound = alignedLowerBound(blocks);
    } else if (plan.capacity) {
        plan.fit = plan.peak.bytes > *plan.capacity ? Fit::DoesNotFit : Fit::Undecided;
    }
    return plan;
}

void finishPlan(Plan& plan, std::uint64_t arenaBytes) {
    plan.arenaBytes = arenaBytes;
    plan.reuseSavings = std::max(plan.unsharedBytes.value_or(0), arenaBytes) - arenaBytes;
    withPlace(phrase("the plan fails its check"), [&] { checkPlan(plan); });
}

Plan makePlan(std::shared_ptr<const Graph> graph, const PlanOptions& options) {
    Plan plan = measureGraph(std::move(graph), options);
    if (!plan.unsharedBytes)
        return plan;
    const Placement placement = placeBlocks(blocksOf(plan), plan.capacity, options.limits);
    auto offset = placement.offsets.begin();
    for (PlannedBuffer& buffer : plan.buffers)
        buffer.offset = buffer.size > 0U ? *offset++ : 0;
    const bool widened = plan.graph->lifetimesWidened;
    plan.largestFirstBytes = placement.largestFirstHeight;
    plan.provenSmallest = placement.provenLowest && !widened;
    plan.fit = placement.fit == Fit::DoesNotFit && widened ? Fit::Undecided : placement.fit;
    finishPlan(plan, placement.height);
    return plan;
}

} // namespace heddle::plan

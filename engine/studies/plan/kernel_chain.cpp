#include "engine/studies/plan/kernel_chain.h"

#include "engine/base/digest.h"
#include "engine/base/strings.h"
#include "engine/launch/chain_builder.h"

#include <algorithm>

namespace heddle::plan {
namespace {

constexpr std::uint64_t widestAccess = 16;

/// Turns the counts of an experiment's buffers into sizes.
class Counts {
public:
    Counts(const Experiment& experiment, const std::vector<std::string>& specs) : m_experiment(experiment) {
        std::vector<std::string> compiled = experiment.options.defines;
        std::ranges::transform(experiment.launches, std::back_inserter(compiled), &Launch::kernel);
        for (const std::string& text : compiled)
            m_fixedText += ' ' + text.substr(std::min(text.find("${"), text.size()));
        // What a size depends on in a way that cannot be followed, such as through a root, is no symbol.
        for (const std::string& spec : specs)
            if (!sizeOf(spec).isKnown())
                m_fixedText += ' ' + std::string(countIn(spec));
        m_sizes.clear();
    }

    Size sizeOf(std::string_view spec) {
        try {
            return read(countIn(spec));
        } catch (const Error&) {
            return Size::unknown();
        }
    }

private:
    static std::string_view countIn(std::string_view spec) {
        const std::size_t open = spec.find('[');
        return open == std::string_view::npos || trim(spec).starts_with('@')
                   ? ""
                   : spec.substr(open + 1, spec.find(']') - open - 1);
    }

    Size read(std::string_view text) {
        return parseSize(text, [this](const std::string& name) {
            const NamedText* parameter = findNamed(m_experiment.parameters, name);
            if (parameter == nullptr)
                fail("there is no parameter {}", name);
            if (!m_sizes.contains(name)) {
                const Size size = read(parameter->text);
                m_sizes[name] = size.constant() && !dependsOn(m_fixedText, name, m_experiment.parameters) &&
                                        parseNumber<std::int64_t>(trim(parameter->text))
                                    ? Size::symbol(name)
                                    : size;
            }
            return m_sizes[name];
        });
    }

    const Experiment& m_experiment;
    std::string m_fixedText;
    std::map<std::string, Size> m_sizes;
};

} // namespace

Graph graphOfChain(const Experiment& experiment, const KernelModule& module, const std::vector<std::string>& kept) {
    const ChainOutline outline = outlineChain(experiment, module);
    Graph graph{.name = module.sourceName, .origin = Origin::Chain, .alignment = 256};
    Counts counts(experiment, outline.bufferSpecs);
    for (std::size_t i = 0; i < outline.chain.buffers.size(); ++i) {
        const BufferRecipe& buffer = outline.chain.buffers[i];
        const Size symbolic = counts.sizeOf(outline.bufferSpecs[i]);
        const Size count = symbolic.isKnown() ? symbolic : static_cast<std::int64_t>(buffer.count);
        graph.tensors.push_back({buffer.name, std::string(heddle::nameOf(buffer.type)), Shape{count},
                                 count * static_cast<std::int64_t>(sizeOf(buffer.type)), Role::Activation,
                                 findNamed(experiment.expectations, buffer.name) != nullptr});
    }
    std::vector<std::string> content{module.sourceText, join(module.options.defines, "\n")};
    std::map<TensorId, std::size_t> byFirstUse;
    for (const JobLaunch& launch : outline.chain.launches) {
        Node node{fmt::format("{} {}", graph.nodes.size(), launch.name), launch.name};
        content.push_back(launch.symbol + heddle::toString(launch.grid) + heddle::toString(launch.block) +
                          launch.arguments);
        for (const PointerArgument& pointer : launch.pointers) {
            content.back() += fmt::format(" {}+{}", byFirstUse.emplace(pointer.buffer, byFirstUse.size()).first->second,
                                          pointer.byteOffset);
            // A write from the middle on leaves the start as it was.
            if (pointer.use.reads || (pointer.use.writes && pointer.byteOffset > 0))
                node.inputs.push_back(pointer.buffer);
            if (pointer.use.writes)
                node.outputs.push_back(pointer.buffer);
        }
        graph.steps.push_back({node.name, "", {static_cast<NodeId>(graph.nodes.size())}, node.inputs, node.outputs});
        graph.nodes.push_back(std::move(node));
    }
    graph.dispatchDigest = digestOf(content).substr(0, 16);
    keepTensors(graph, kept);
    deriveRoles(graph);
    gatherSymbols(graph);
    Evaluator evaluator(experiment.parameters);
    for (const std::string& symbol : graph.symbols)
        graph.defaults[symbol] = static_cast<std::int64_t>(evaluator.evaluate(symbol).number);
    return graph;
}

Experiment boundLike(Experiment experiment, const Bindings& bindings) {
    for (const auto& [name, value] : bindings)
        setNamed(experiment.parameters, {name, std::to_string(value)});
    return experiment;
}

Job replayJobOf(const Plan& plan, CompiledExperiment run, RunSettings settings, const std::stop_token& stop) {
    if (plan.alignment < widestAccess)
        fail("kernels may need their buffers aligned to {} bytes, but the plan aligns them to only {}", widestAccess,
             plan.alignment);
    run.experiment = boundLike(run.experiment, plan.bindings);
    run.experiment.expectations.clear();
    settings.timed = false;
    settings.profiledWorkgroups = 0;
    settings.returnedBytes = settings.excerptElements = 0;
    Job job = makeJob(run, std::nullopt, settings, stop);
    if (!std::ranges::equal(job.chain.buffers, plan.buffers, {}, &BufferRecipe::byteCount, &PlannedBuffer::size))
        fail("the buffers of the launches no longer match those of the plan");
    ArenaLayout& layout = job.arena.emplace(ArenaLayout{plan.arenaBytes.value_or(0)});
    for (const PlannedBuffer& buffer : plan.buffers) {
        const Tensor& tensor = plan.tensorOf(buffer);
        layout.places.push_back({buffer.offset.value_or(0), tensor.role == Role::Activation && !tensor.isOutput,
                                 tensor.role == Role::Input});
    }
    return job;
}

ReplayRecord replayOf(const RunResult& result) {
    if (!result.replay)
        fail("the chain of launches does not run to its end{}",
             result.faults.empty() ? ""
                                   : phrase(": {}: {}", result.faults.back().kernel, result.faults.back().message));
    return *result.replay;
}

} // namespace heddle::plan

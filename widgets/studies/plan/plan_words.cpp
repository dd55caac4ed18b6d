#include "widgets/studies/plan/plan_words.h"

#include "widgets/common/engine_text.h"

#include <QCoreApplication>

namespace heddle::widgets {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(PlanWords)
};

QString lookUp(std::string_view key, const std::map<std::string_view, QString>& texts) {
    const auto found = texts.find(key);
    return found == texts.end() ? toQt(key) : found->second;
}

/// In the order of plan::planFigures.
std::array<std::pair<QString, QString>, plan::planFigures.size()> figureTexts() {
    return {{{Words::tr("Arena"),
              Words::tr("One allocation for the inputs, outputs and all that lies between. It holds no weights.")},
             {Words::tr("Lower bound"), Words::tr("The most bytes that are live at one step.")},
             {Words::tr("Aligned lower bound"), Words::tr("The same, with the padding that alignment needs.")},
             {Words::tr("Placed largest first"), Words::tr("The arena that the usual greedy rule gives.")},
             {Words::tr("With nothing shared"), Words::tr("Every buffer in an allocation of its own.")},
             {Words::tr("Saved by sharing bytes"),
              Words::tr("What the plan saves by letting buffers that are never live together share bytes.")},
             {Words::tr("Saved by views"), Words::tr("Reshapes and slices that need no storage of their own.")},
             {Words::tr("Saved by fusion"), Words::tr("The tensors that never leave a fused step, added up.")},
             {Words::tr("Weights, apart"), Words::tr("Parameters and constants, which lie outside the arena.")},
             {Words::tr("Their gradients, apart"), Words::tr("These lie outside the arena too.")}}};
}

QString namesOf(const plan::Plan& plan, const std::vector<plan::TensorId>& ids) {
    constexpr std::size_t mostShown = 6;
    QStringList names;
    for (std::size_t i = 0; i < std::min(ids.size(), mostShown); ++i) {
        const plan::Tensor& tensor = plan.graph->tensors[ids[i]];
        names << QStringLiteral("%1 (%2)").arg(toQt(tensor.name), bytesText(plan.valueOf(tensor.bytes)));
    }
    return names.isEmpty() ? dash() : names.join(", ") + (ids.size() > mostShown ? ", …" : "");
}

} // namespace

QString patternText(std::string_view pattern) {
    return lookUp(pattern, {{"matmul_bias_act", Words::tr("Matmul with epilogue")},
                            {"conv_bias_act", Words::tr("Convolution with epilogue")},
                            {"residual_layer_norm", Words::tr("Residual and LayerNorm")},
                            {"residual_rms_norm", Words::tr("Residual and RMSNorm")},
                            {"layer_norm", Words::tr("LayerNorm")},
                            {"rms_norm", Words::tr("RMSNorm")},
                            {"swiglu", Words::tr("SwiGLU")},
                            {"shared_input_matmul", Words::tr("Matmuls of one input")},
                            {"attention", Words::tr("Attention")},
                            {"elementwise_region", Words::tr("Elementwise region")}});
}

QString reasonText(std::string_view reason) {
    return lookUp(reason, {{"MultiConsumer", Words::tr("Used more than once")},
                           {"BiasRankTooHigh", Words::tr("Adds more than a vector")},
                           {"UnsupportedEpilogueActivation", Words::tr("Activation has no epilogue")},
                           {"SwigluNotSharedInput", Words::tr("Different inputs")},
                           {"OperandNotAWeight", Words::tr("Operand is no weight")},
                           {"RegionTooLarge", Words::tr("Region too large")}});
}

QString figureLabel(std::string_view key) {
    const auto* const figure = std::ranges::find(plan::planFigures, key, &plan::PlanFigure::key);
    return figure == plan::planFigures.end() ? toQt(key) : figureTexts().at(figure - plan::planFigures.begin()).first;
}

QString describePlan(const plan::Plan& plan) {
    QStringList parts{toQt(plan.graph->name)};
    for (const auto& [name, value] : plan.bindings)
        parts << toQt(name) + u'=' + QString::number(value);
    if (plan.graph->training)
        parts << Words::tr("training");
    return (parts << bytesText(plan.arenaBytes)).join(", ");
}

QString describeStep(const plan::Plan& plan, std::size_t step) {
    const plan::Step& own = plan.graph->steps.at(step);
    return Words::tr("Step %1, %2: %3\nReads %4\nWrites %5")
        .arg(QString::number(step), toQt(own.name), toQt(operationsOf(*plan.graph, own.nodes)),
             namesOf(plan, own.reads), namesOf(plan, own.writes));
}

QString describeMiss(const plan::Plan& plan, const plan::MissedFusion& miss) {
    QStringList names;
    for (const plan::NodeId node : miss.nodes)
        names << toQt(plan.graph->nodes[node].name);
    return Words::tr("Not fused as %1, which costs %2 of traffic: %3.\n%4")
        .arg(patternText(miss.pattern), bytesText(plan.valueOf(miss.traffic)), names.join(", "), engineText(miss.hint));
}

std::pair<Tone, QString> verdictOf(const plan::PlanDisplay& shown) {
    const plan::Plan& plan = shown.plan;
    Tone tone = plan.notes.empty() ? Tone::Plain : Tone::Caution;
    QStringList sentences;
    if (const Message memory = memorySentence(plan, shown.total); !memory.empty())
        sentences << engineText(memory);
    if (plan.memory && shown.total && tone == Tone::Plain)
        tone = shown.total->sum() <= *plan.memory ? Tone::Better : Tone::Worse;
    if (plan.arenaBytes)
        sentences << (plan.provenSmallest
                          ? Words::tr("The arena takes %1, and no smaller one exists for this order of steps.")
                          : Words::tr("The arena takes %1."))
                         .arg(bytesText(plan.arenaBytes));
    if (plan.fit) {
        const bool allFits = plan.arenaBytes.value_or(0) + plan.weightBytes.value_or(0) <= plan.capacity;
        const std::array verdicts{allFits ? std::pair(Tone::Better, Words::tr("It fits in %1."))
                                          : std::pair(Tone::Caution, Words::tr("Only the arena fits in %1.")),
                                  std::pair(Tone::Worse, Words::tr("It does not fit in %1.")),
                                  std::pair(Tone::Caution, Words::tr("Whether it fits in %1 is undecided."))};
        const auto& [own, text] = verdicts.at(static_cast<std::size_t>(*plan.fit));
        tone = tone == Tone::Plain ? own : tone;
        sentences << text.arg(bytesText(plan.capacity));
        if (plan.weightBytes > 0U)
            sentences << Words::tr("The weights take another %1.").arg(bytesText(plan.weightBytes));
    }
    if (const auto& replay = plan.replay) {
        tone = replay->problem.empty() ? tone : Tone::Worse;
        sentences << (replay->problem.empty()
                          ? Words::tr("It ran from the arena on %1, with the outputs of the unshared run.")
                                .arg(engineText(FixedPhrase(replay->device)))
                          : engineText(replay->problem));
    }
    return {tone, (sentences + engineText(plan.notes) + engineText(plan.graph->notes)).join(u' ')};
}

std::vector<std::vector<Cell>> figureRows(const plan::PlanDisplay& shown) {
    std::vector<std::vector<Cell>> rows;
    if (shown.total && shown.plan.weightBytes) {
        rows.push_back({{.text = Words::tr("In all, at the peak"), .bold = true}, bytesCell(shown.total->sum())});
        for (const plan::MemoryPart& part : plan::memoryParts)
            if (const std::uint64_t bytes = (*shown.total).*part.member; bytes > 0)
                rows.push_back({{QStringLiteral("    ") + engineText(part.label)}, bytesCell(bytes)});
    }
    const auto texts = figureTexts();
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const auto member = plan::planFigures.at(i).member;
        if (shown.plan.*member || member == &plan::Plan::arenaBytes)
            rows.push_back({{.text = texts.at(i).first, .tooltip = texts.at(i).second, .bold = i == 0},
                            bytesCell(shown.plan.*member)});
        if (member == &plan::Plan::largestFirstBytes && shown.allocatorBytes)
            rows.push_back(
                {{Words::tr("With an ordinary allocator"), Tone::Plain,
                  Words::tr("A model of one that hands out the best fit of what was freed, and else asks for more.")},
                 bytesCell(shown.allocatorBytes)});
        if (member == &plan::Plan::reuseSavings && shown.plan.graph->origin == plan::Origin::Chain)
            rows.push_back({{Words::tr("Saved in a real run"), Tone::Plain,
                             Words::tr("What a real run from the arena saved. Only a chain of kernels can run.")},
                            bytesCell(shown.plan.replay ? Figure(shown.plan.replay->savedBytes()) : std::nullopt)});
    }
    rows.push_back({{Words::tr("Barriers from the data"), Tone::Plain,
                     Words::tr("Times that a step must wait for an earlier one's use of a buffer.")},
                    {figureText(shown.dataBarriers)}});
    rows.push_back({{Words::tr("Added by aliasing"), Tone::Plain,
                     Words::tr("Further ones, where a step writes over bytes that another buffer had.")},
                    {figureText(shown.aliasBarriers)}});
    return rows;
}

} // namespace heddle::widgets

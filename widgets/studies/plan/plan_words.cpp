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
    return {
        {{Words::tr("Arena"), Words::tr("The arena is one allocation that holds the inputs, the outputs and all "
                                        "intermediate tensors. It holds no weights.")},
         {Words::tr("Lower bound"),
          Words::tr("The most bytes that are in use at any one step. No arena can be smaller.")},
         {Words::tr("Aligned lower bound"), Words::tr("The lower bound, including the padding that alignment needs.")},
         {Words::tr("Placed largest first"),
          Words::tr("The size of the arena under the usual greedy rule, which places the largest buffer first.")},
         {Words::tr("With nothing shared"), Words::tr("The memory needed if every buffer has its own allocation.")},
         {Words::tr("Saved by sharing bytes"),
          Words::tr("What the plan saves by letting buffers that are never live together share bytes.")},
         {Words::tr("Saved by views"),
          Words::tr("The bytes saved because reshapes and slices need no storage of their own.")},
         {Words::tr("Saved by fusion"),
          Words::tr("The total size of the tensors that never leave a fused step, and so are never stored.")},
         {Words::tr("Weights, separate"), Words::tr("Parameters and constants, which lie outside the arena.")},
         {Words::tr("Gradients, separate"),
          Words::tr("The gradients of the weights, which also lie outside the arena.")}}};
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
                            {"shared_input_matmul", Words::tr("Matmuls sharing an input")},
                            {"attention", Words::tr("Attention")},
                            {"elementwise_region", Words::tr("Elementwise region")}});
}

QString reasonText(std::string_view reason) {
    return lookUp(reason, {{"MultiConsumer", Words::tr("Used more than once")},
                           {"BiasRankTooHigh", Words::tr("Bias is not a vector")},
                           {"UnsupportedEpilogueActivation", Words::tr("Activation cannot be fused")},
                           {"SwigluNotSharedInput", Words::tr("Different inputs")},
                           {"OperandNotAWeight", Words::tr("Operand is not a weight")},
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
    return Words::tr("These nodes were not fused as %1, which costs %2 of memory traffic: %3.\n%4")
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
                          ? Words::tr("The arena takes %1, which is the smallest possible for this order of steps.")
                          : Words::tr("The arena takes %1."))
                         .arg(bytesText(plan.arenaBytes));
    if (plan.fit) {
        const bool allFits = plan.arenaBytes.value_or(0) + plan.weightBytes.value_or(0) <= plan.capacity;
        const std::array verdicts{
            allFits ? std::pair(Tone::Better, Words::tr("The arena fits in %1."))
                    : std::pair(Tone::Caution, Words::tr("The arena fits in %1, but not together with the weights.")),
            std::pair(Tone::Worse, Words::tr("The arena does not fit in %1.")),
            std::pair(Tone::Caution, Words::tr("Heddle has not determined whether the arena can fit in %1."))};
        const auto& [own, text] = verdicts.at(static_cast<std::size_t>(*plan.fit));
        tone = tone == Tone::Plain ? own : tone;
        sentences << text.arg(bytesText(plan.capacity));
        if (plan.weightBytes > 0U)
            sentences << Words::tr("The weights take another %1.").arg(bytesText(plan.weightBytes));
    }
    if (const auto& replay = plan.replay) {
        tone = replay->problem.empty() ? tone : Tone::Worse;
        sentences << (replay->problem.empty() ? Words::tr("The chain ran on %1 with its buffers in the arena, and gave "
                                                          "the same outputs as with separate buffers.")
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
            rows.push_back({{Words::tr("With an ordinary allocator"), Tone::Plain,
                             Words::tr("The memory that a modelled allocator needs. It reuses the freed block that "
                                       "fits best, and asks for more memory if none fits.")},
                            bytesCell(shown.allocatorBytes)});
        if (member == &plan::Plan::reuseSavings && shown.plan.graph->origin == plan::Origin::Chain)
            rows.push_back({{Words::tr("Saved in a real run"), Tone::Plain,
                             Words::tr("The bytes saved when the kernels really ran with their buffers in the arena. "
                                       "Only a chain of kernels can be run.")},
                            bytesCell(shown.plan.replay ? Figure(shown.plan.replay->savedBytes()) : std::nullopt)});
    }
    rows.push_back({{Words::tr("Barriers from the data"), Tone::Plain,
                     Words::tr("How many times a step must wait for an earlier step to finish with a buffer.")},
                    {figureText(shown.dataBarriers)}});
    rows.push_back(
        {{Words::tr("Added by aliasing"), Tone::Plain,
          Words::tr("Extra barriers, needed where a step overwrites bytes that another buffer used before.")},
         {figureText(shown.aliasBarriers)}});
    return rows;
}

} // namespace heddle::widgets

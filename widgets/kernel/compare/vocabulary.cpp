#include "widgets/kernel/compare/vocabulary.h"

#include "engine/code/report/wait_words.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"

namespace heddle::widgets {
namespace {

Cell term(const QString& name, const QString& meaning) {
    return {name, Tone::Plain, meaning};
}

} // namespace

Cell Vocabulary::metric(Metric which) {
    switch (which) {
    case Metric::VectorRegisters:
        return term(
            tr("Vector registers"),
            tr("VGPRs for each thread. Using more costs nothing until it lowers the number of waves that fit."));
    case Metric::AccumulatorRegisters:
        return term(tr("Accumulator registers"),
                    tr("AGPRs for each thread. They share one register file with the vector registers."));
    case Metric::ScalarRegisters: return term(tr("Scalar registers"), tr("SGPRs for each wave."));
    case Metric::LocalBytes:
        return term(tr("LDS bytes"), tr("Static shared memory for each block. Dynamic LDS comes from the launch."));
    case Metric::PrivateBytes:
        return term(tr("Scratch bytes"),
                    tr("Memory for each thread's spills and indexed arrays. It is as slow as global memory."));
    case Metric::Spills:
        return term(tr("Spills"), tr("Scalar and vector registers whose values the compiler had to store elsewhere, "
                                     "because it ran out of registers."));
    case Metric::VectorSpills:
        return term(tr("   vector"), tr("Vector registers spilled, to scratch or to accumulator registers."));
    case Metric::ScalarSpills:
        return term(tr("   scalar"), tr("Scalar registers spilled, usually to lanes of a vector register."));
    case Metric::OccupancyPercent:
        return term(tr("Occupancy %"),
                    tr("The share of a SIMD's wave slots that this kernel can fill. It is modelled, not measured."));
    case Metric::WavesPerSimd:
        return term(tr("Waves per SIMD"), tr("How many waves can be resident at once to hide each other's waits."));
    case Metric::CodeBytes: return term(tr("Code bytes"), tr("The size of the kernel's instructions."));
    case Metric::BankModeledPackets:
        return term(tr("LDS instructions modelled"), tr("LDS instructions for which the compiler has a bank model."));
    case Metric::BankUnmodeledPackets:
        return term(
            tr("LDS instructions not modelled"),
            tr("LDS instructions for which the compiler has no bank model, so their bank conflicts are unknown."));
    case Metric::BankConflictedPackets:
        return term(tr("LDS instructions in conflict"),
                    tr("LDS instructions in which the compiler found bank conflicts."));
    case Metric::BankExtraRounds: break;
    }
    return term(tr("Extra LDS rounds"),
                tr("How many more rounds LDS needs to serve these instructions than it would with no bank conflicts."));
}

QString Vocabulary::figure(const std::optional<Entry>& entry, Metric which) {
    if (!entry)
        return dash();
    QString text = figureText(entry->launchedMetrics()[which]);
    if (!entry->lacksDynamicLds())
        return text;
    if (which == Metric::OccupancyPercent || which == Metric::WavesPerSimd)
        return u'≤' + text;
    return which == Metric::LocalBytes ? text + QStringLiteral("+?") : text;
}

Cell Vocabulary::waitReason(const std::string& reason) {
    const std::map<std::string_view, QString> meanings{
        {wait_reason::resultUsed, tr("An instruction needs a value that is still being loaded.")},
        {wait_reason::barrier, tr("Memory accesses must finish before the block's threads meet at a barrier.")},
        {wait_reason::registerReused, tr("A register is about to be written while a load into it is in flight.")},
        {wait_reason::memoryOrder, tr("A fence or a later memory access has to wait for an earlier access to finish.")},
        {wait_reason::programExit, tr("Accesses must finish before the kernel ends.")},
        {wait_reason::explicitPacket, tr("The source asks for this wait.")},
        {wait_reason::loopEntryPartial,
         tr("A loop needs a value that was loaded before the loop. Later loads stay in flight.")},
        {wait_reason::loopEntryFull, tr("A loop needs a value that was loaded before the loop. The wait lasts until "
                                        "every access in flight has finished.")},
        {wait_reason::loopCarriedPartial,
         tr("A loop needs a value from an earlier iteration. Later loads stay in flight.")},
        {wait_reason::loopCarriedFull, tr("A loop needs a value from an earlier iteration. The wait lasts until every "
                                          "access in flight has finished.")},
        {wait_reason::unknown,
         tr("The cause lies outside this function. An example is a wait at the start of a called function.")}};
    const auto found = meanings.find(reason);
    return term(engineText(reasonLabel(reason)),
                found == meanings.end() ? QString() : found->second + u'\n' + toQt(reason));
}

Cell Vocabulary::counter(const std::string& counter, const std::string& isaCounter) {
    const QString name = engineText(counterLabel(counter));
    return term(isaCounter.empty() ? name : tr("%1 (%2)").arg(name, toQt(isaCounter)), toQt(counter));
}

Cell Vocabulary::status(ChangeStatus status) {
    const QStringList words{tr("added"), tr("removed"), tr("changed"), tr("same")};
    return {words.at(static_cast<int>(status)), status == ChangeStatus::Same ? Tone::Muted : Tone::Accent};
}

Cell Vocabulary::trend(Trend trend, bool allowsBetter) {
    if (trend == Trend::Better && allowsBetter)
        return {.text = tr("better"), .ink = Tone::Better, .bold = true};
    if (trend == Trend::Worse)
        return {.text = tr("worse"), .ink = Tone::Worse, .bold = true};
    return {QString(), trend == Trend::Same || trend == Trend::Unknown ? Tone::Muted : Tone::Plain};
}

std::pair<Icon, Tone> Vocabulary::markOf(Correctness correctness) {
    switch (correctness) {
    case Correctness::Runs: return {Icon::Check, Tone::Muted};
    case Correctness::Agrees: return {Icon::Check, Tone::Better};
    case Correctness::Doubtful: return {Icon::Warning, Tone::Caution};
    case Correctness::Wrong: return {Icon::Cross, Tone::Worse};
    case Correctness::Unchecked: break;
    }
    return {Icon::Unknown, Tone::Muted};
}

QString Vocabulary::resource(Resource resource) {
    const QStringList names{tr("vector registers"), tr("scalar registers"), tr("LDS"), tr("the block size"),
                            tr("registers reserved by a waves-per-EU limit")};
    return names.at(static_cast<int>(resource));
}

} // namespace heddle::widgets

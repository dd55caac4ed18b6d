#include "widgets/kernel/memory/profile_tables.h"

#include "engine/launch/certainty.h"
#include "engine/run/profile/profile_changes.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"
#include "widgets/kernel/compare/vocabulary.h"

#include <QLocale>

namespace heddle::widgets {
namespace {

QString realText(const std::optional<double>& value, int digits) {
    return value ? QLocale().toString(*value, 'f', digits) : dash();
}

QString countText(std::uint64_t count, bool estimated) {
    return (estimated ? QStringLiteral("≈ ") : QString()) + figureText(count);
}

/// The change in a count of which less is better, and the word for it.
std::array<Cell, 2> changeCells(std::uint64_t before, std::uint64_t after, bool judged, bool allowsBetter) {
    Trend trend = after < before ? Trend::Better : Trend::Worse;
    if (before == after || !judged)
        trend = before == after ? Trend::Same : Trend::Changed;
    const Cell verdict = Vocabulary::trend(trend, allowsBetter);
    const QString exact = deltaText(deltaOf(before, after));
    const std::uint64_t amount = std::max(before, after) - std::min(before, after);
    return {Cell{QString(exact).replace(figureText(amount), briefText(amount)), verdict.ink, exact}, verdict};
}

Certainty certaintyIn(const MemoryProfile* profile, MemorySpace space, const Target* target) {
    return profile != nullptr ? certaintyOf(*profile, space, target) : Certainty::Exact;
}

bool restsOnGuess(const ComparedProfiles& profiles, MemorySpace space) {
    return std::max(certaintyIn(profiles.before, space, profiles.target),
                    certaintyIn(&profiles.after, space, profiles.target)) == Certainty::Guess;
}

} // namespace

QString ProfileTables::spaceName(MemorySpace space) {
    return QStringList{tr("LDS"), tr("global"), tr("constant"), tr("scratch")}.at(static_cast<int>(space));
}

QString ProfileTables::kindName(AccessKind kind) {
    return QStringList{tr("loads"), tr("stores"), tr("atomics")}.at(static_cast<int>(kind));
}

void ProfileTables::showTotals(Table& table, const ComparedProfiles& profiles) {
    const MemoryProfile* before = profiles.before;
    const MemoryProfile& after = profiles.after;
    const MemoryTotals now = after.totals();
    const MemoryTotals then = before != nullptr ? before->totals() : MemoryTotals();
    std::vector<std::vector<Cell>> rows;
    const auto addCount = [&](const QString& name, const QString& meaning, std::uint64_t earlier, std::uint64_t later,
                              std::optional<MemorySpace> space) {
        if (earlier == 0 && later == 0)
            return;
        const auto textIn = [&](const MemoryProfile* profile, std::uint64_t count) {
            const bool isRough =
                space && count > 0 && certaintyIn(profile, *space, profiles.target) != Certainty::Exact;
            return (isRough ? QStringLiteral("≈ ") : QString()) + briefText(count);
        };
        const Cell label{name, Tone::Plain, meaning};
        const bool isGuess = space && restsOnGuess(profiles, *space);
        const auto [change, verdict] = changeCells(earlier, later, space && !isGuess, profiles.allowsBetter);
        const Cell guess{tr("a guess"), Tone::Caution, tr("The bank model or the width of an access is not known.")};
        if (before != nullptr)
            rows.push_back({label,
                            {textIn(before, earlier), Tone::Plain, figureText(earlier)},
                            {.text = textIn(&after, later), .tooltip = figureText(later), .bold = earlier != later},
                            change,
                            isGuess ? guess : verdict});
        else
            rows.push_back({label, {textIn(&after, later), Tone::Plain, figureText(later)}, isGuess ? guess : Cell()});
    };
    const auto addRatio = [&](const QString& name, const QString& meaning, std::optional<double> earlier,
                              std::optional<double> later, int digits) {
        if (earlier.value_or(0) == 0 && later.value_or(0) == 0)
            return;
        std::vector<Cell>& row =
            rows.emplace_back(std::vector<Cell>{{name, Tone::Plain, meaning}, {realText(later, digits)}, {}, {}});
        if (before != nullptr)
            row.insert(row.begin() + 1, Cell{realText(earlier, digits)});
    };
    addCount(tr("LDS passes"),
             tr("How many passes LDS needs to serve the kernel's requests. A bank conflict makes a request take extra "
                "passes."),
             then.allShared().passes, now.allShared().passes, MemorySpace::Shared);
    addCount(tr("   from conflicts"),
             tr("Passes beyond those that the same requests would take with no bank conflict."),
             then.allShared().extraPasses(), now.allShared().extraPasses(), MemorySpace::Shared);
    addCount(tr("Global sectors"), tr("Blocks of 32 bytes that requests touch, whether or not a cache holds them."),
             then.allGlobal().sectors, now.allGlobal().sectors, MemorySpace::Global);
    addRatio(tr("   bytes used, %"), tr("The share of those sectors' bytes that some lane asked for."),
             sectorUsePercent(then.allGlobal()), sectorUsePercent(now.allGlobal()), 0);
    QStringList byType{tr("A fused multiply-add counts as two.")};
    for (const auto& [type, count] : after.operationsByType())
        byType << tr("%1: %2").arg(toQt(type), figureText(count));
    addCount(tr("Float operations"), byType.join(u'\n'), before != nullptr ? before->floatOperations() : 0,
             after.floatOperations(), std::nullopt);
    addRatio(tr("   for each byte"),
             tr("Arithmetic intensity: operations for each byte of the global sectors touched."),
             before != nullptr ? before->intensity() : std::nullopt, after.intensity(), 2);

    const Column origin{tr("Modelled")};
    if (before != nullptr)
        table.showRows({origin, {tr("Baseline"), true}, {tr("Current"), true}, {tr("Change"), true}, {}},
                       std::move(rows), {1, 2, 3});
    else
        table.showRows({origin, {tr("Current"), true}, {}}, std::move(rows), {2});
    table.fitHeight(6);
}

std::vector<Column> ProfileTables::costColumns() {
    return {{tr("Cost"), true,
             tr("The cost is counted in passes for LDS, in sectors for global memory, and in requests for other "
                "memory. ≈ marks an estimate.")},
            {tr("Waste"), false,
             tr("For LDS: the passes taken, as a multiple of the passes needed with no bank conflict. For global "
                "memory: the share of the fetched sectors' bytes that is used.")},
            {tr("Lanes"), true, tr("Active lanes in a request, on average.")}};
}

Cell ProfileTables::costOf(const AccessCounts& counts, bool estimated) {
    const std::uint64_t cost = counts.passes + counts.sectors;
    if (cost == 0)
        return {tr("%1 requests").arg(countText(counts.requests, estimated)), Tone::Plain,
                tr("Heddle does not model passes or sectors for these requests.")};
    return {countText(cost, estimated), Tone::Plain,
            tr("%1 requests, %2 LDS passes (ideal %3), %4 sectors")
                .arg(figureText(counts.requests), figureText(counts.passes), figureText(counts.idealPasses),
                     figureText(counts.sectors))};
}

Cell ProfileTables::wasteOf(const AccessCounts& counts) {
    QStringList parts;
    if (counts.extraPasses() > 0)
        parts << tr("%1× passes")
                     .arg(QLocale().toString(
                         static_cast<double>(counts.passes) / static_cast<double>(counts.idealPasses), 'g', 3));
    if (counts.extraSectors() > 0)
        parts << tr("%1% used").arg(realText(sectorUsePercent(counts), 0));
    if (parts.isEmpty())
        return {counts.passes + counts.sectors > 0 ? tr("none") : dash(), Tone::Muted};
    return {parts.join(QStringLiteral(", ")),
            2 * (counts.extraPasses() + counts.extraSectors()) >= counts.passes + counts.sectors ? Tone::Worse
                                                                                                 : Tone::Caution};
}

Cell ProfileTables::lanesOf(const AccessCounts& counts) {
    const std::optional<double> lanes = activeLanesPerRequest(counts);
    return {lanes ? QLocale().toString(*lanes, 'g', 3) : dash()};
}

QString ProfileTables::reliabilityOf(const AccessProfile& access) {
    const MemoryInstruction& instruction = access.instruction;
    QString text = QStringList{tr("This access was matched to an instruction in the machine code."),
                               tr("The width of this access comes from Heddle's model of nvcc and ptxas."),
                               tr("An estimate: %1.").arg(engineText(instruction.doubt))}
                       .at(static_cast<int>(instruction.basis));
    if (access.evidence)
        text += u' ' + QStringList{tr("The bank model is documented."), tr("The bank model is measured."),
                                   tr("The bank model is what a compiler assumes."), tr("The bank model is LLVM's."),
                                   tr("The bank model is a guess: nothing is published for this kind of access.")}
                           .at(static_cast<int>(*access.evidence));
    return text;
}

Cell ProfileTables::evidenceOf(const AccessProfile& access) {
    if (access.instruction.basis == Basis::Estimate)
        return {tr("estimate"), Tone::Caution, reliabilityOf(access)};
    if (!access.evidence)
        return {access.instruction.basis == Basis::Isa ? tr("exact") : tr("modelled"), Tone::Muted,
                reliabilityOf(access)};
    const QStringList words{tr("documented"), tr("measured"), tr("assumed"), tr("assumed"), tr("guessed")};
    return {words.at(static_cast<int>(*access.evidence)),
            *access.evidence == heddle::Provenance::Unknown ? Tone::Caution : Tone::Muted, reliabilityOf(access)};
}

void ProfileTables::showAccesses(Table& table, const std::vector<AccessGroup>& groups) {
    std::vector<std::vector<Cell>> rows;
    rows.reserve(groups.size());
    for (const auto& [access, instructions] : groups) {
        const MemoryInstruction& instruction = access.instruction;
        const QString mnemonic = instructions > 1 ? tr("%1× %2").arg(instructions).arg(toQt(instruction.mnemonic))
                                                  : toQt(instruction.mnemonic);
        rows.push_back({{lineText(instruction.line), Tone::Plain, toQt(instruction.header)},
                        {access.array.empty() ? spaceName(access.space) : toQt(access.array), Tone::Plain,
                         tr("%1 %2").arg(spaceName(access.space), kindName(instruction.kind))},
                        {mnemonic},
                        costOf(access.counts, instruction.basis == Basis::Estimate),
                        wasteOf(access.counts),
                        lanesOf(access.counts),
                        evidenceOf(access)});
    }
    std::vector<Column> columns = costColumns();
    columns.insert(columns.begin(), {{tr("Line"), true},
                                     {tr("Array")},
                                     {tr("Instruction"), false,
                                      tr("Instructions share a row if they come from the same source line, do the same "
                                         "thing and cost the same.")}});
    columns.push_back(
        {tr("Evidence"), false,
         tr("What the cost is based on. For LDS, this is the source of Heddle's model of the target's banks.")});
    table.showRows(std::move(columns), std::move(rows), {2});
}

std::vector<std::uint32_t> ProfileTables::showLines(Table& table, const MemoryProfile& profile) {
    std::map<std::uint32_t, MemoryTotals> sums = profile.byLine();
    std::map<std::uint32_t, QStringList> arithmetic;
    for (const ArithmeticCount& count : profile.arithmetic) {
        sums.try_emplace(count.line);
        arithmetic[count.line]
            << (count.matrix ? tr("%1 %2 matrix") : tr("%1 %2")).arg(figureText(count.operations), toQt(count.type));
    }
    std::vector<std::uint32_t> lines;
    std::vector<std::vector<Cell>> rows;
    for (const auto& [line, totals] : sums) {
        const AccessCounts all = totals.all();
        const auto count = [estimated = totals.estimated](std::uint64_t value) {
            return Cell{value == 0 ? QString() : countText(value, estimated)};
        };
        lines.push_back(line);
        rows.push_back({{lineText(line)},
                        count(all.passes),
                        count(all.sectors),
                        all.requests == 0 ? Cell() : wasteOf(all),
                        all.requests == 0 ? Cell() : lanesOf(all),
                        {arithmetic[line].join(QStringLiteral(", "))}});
    }
    const std::vector<Column> cost = costColumns();
    table.showRows(
        {{tr("Line"), true},
         {tr("LDS passes"), true},
         {tr("Sectors"), true},
         cost[1],
         cost[2],
         {tr("Operations"), false, tr("Arithmetic operations in the optimised IR, counted over all active lanes.")}},
        std::move(rows), {5});
    return lines;
}

void ProfileTables::showArrays(Table& table, const ComparedProfiles& profiles) {
    const MemoryProfile* before = profiles.before;
    const MemoryProfile& after = profiles.after;
    std::vector<std::vector<Cell>> rows;
    for (const ArrayChange& change : arrayChanges(before != nullptr ? *before : MemoryProfile(), after)) {
        const bool isJudged = !change.estimated && !restsOnGuess(profiles, change.space);
        const auto cost = [&](const std::optional<AccessCounts>& counts) {
            return counts ? costOf(*counts, change.estimated || !isJudged) : Cell{tr("none"), Tone::Muted};
        };
        std::vector<Cell>& row =
            rows.emplace_back(std::vector<Cell>{{change.array.empty() ? dash() : toQt(change.array)},
                                                {tr("%1 %2").arg(spaceName(change.space), kindName(change.kind))}});
        const Cell waste = change.after ? wasteOf(*change.after) : Cell();
        if (before != nullptr)
            row.insert(row.end(), {cost(change.before), cost(change.after),
                                   changeCells(change.costOf(change.before), change.costOf(change.after), isJudged,
                                               profiles.allowsBetter)[0],
                                   waste});
        else
            row.insert(row.end(), {cost(change.after), waste, lanesOf(change.after.value_or(AccessCounts()))});
    }
    std::vector<Column> columns = costColumns();
    if (before != nullptr)
        columns = {{tr("Baseline"), true, columns[0].tooltip},
                   {tr("Current"), true, columns[0].tooltip},
                   {tr("Change"), true},
                   columns[1]};
    columns.insert(columns.begin(), {{tr("Array")}, {tr("Accesses")}});
    table.showRows(std::move(columns), std::move(rows), {0});
}

void ProfileTables::showCounters(Table& table, const std::vector<CounterReading>& readings) {
    std::vector<std::vector<Cell>> rows;
    for (const CounterReading& reading : readings) {
        const QString measured =
            QLocale().toString(reading.measured, 'f', reading.measured == std::floor(reading.measured) ? 0 : 2);
        Cell difference;
        if (reading.modelled && static_cast<double>(*reading.modelled) == reading.measured)
            difference = {tr("equal"), Tone::Better};
        else if (reading.modelled)
            difference = {reading.measured == 0
                              ? tr("differs")
                              : QString::asprintf(
                                    "%+.1f%%", 100 * ((static_cast<double>(*reading.modelled) / reading.measured) - 1)),
                          Tone::Caution};
        const QString name = toQt(reading.name);
        rows.push_back(
            {{reading.meaning.empty() ? name : engineText(reading.meaning), Tone::Plain, name},
             {reading.modelled || reading.unit.empty() ? measured : tr("%1 %2").arg(measured, toQt(reading.unit)),
              Tone::Plain, tr("The mean of %1 dispatches").arg(reading.dispatches)},
             {reading.modelled ? countText(*reading.modelled, reading.estimated) : dash()},
             difference});
    }
    if (rows.empty())
        rows.push_back(
            {{tr("Open a counter CSV from rocprofv3 or Nsight Compute (File > Open)."), Tone::Muted}, {}, {}, {}});
    table.showRows({{tr("Counter")}, {tr("Measured"), true}, {tr("Modelled"), true}, {}}, std::move(rows), {0});
}

QString ProfileTables::describeWaste(const MemoryTotals& totals) {
    const AccessCounts shared = totals.allShared();
    const AccessCounts global = totals.allGlobal();
    if (totals.estimated || 2 * (shared.extraPasses() + global.extraSectors()) < shared.passes + global.sectors)
        return {};
    if (shared.extraPasses() > global.extraSectors())
        return tr("Bank conflict: %1× the passes")
            .arg(QLocale().toString(static_cast<double>(shared.passes) / static_cast<double>(shared.idealPasses), 'g',
                                    3));
    return tr("Uncoalesced: %1% of the bytes are used").arg(realText(sectorUsePercent(global), 0));
}

QString ProfileTables::describe(const MemoryTotals& totals) {
    QStringList lines;
    if (const AccessCounts shared = totals.allShared(); shared.passes > 0)
        lines << tr("%1 LDS passes; %2 with no conflict")
                     .arg(countText(shared.passes, totals.estimated), figureText(shared.idealPasses));
    if (const AccessCounts global = totals.allGlobal(); global.sectors > 0)
        lines << tr("%1 global sectors, %2% used")
                     .arg(countText(global.sectors, totals.estimated), realText(sectorUsePercent(global), 0));
    return lines.join(u'\n');
}

} // namespace heddle::widgets

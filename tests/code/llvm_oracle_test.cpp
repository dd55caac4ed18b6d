#include "engine/code/report/listing_builder.h"
#include "engine/compile/toolchain/support_files.h"
#include "tests/support/support.h"

#include <QRegularExpression>

namespace {

using namespace heddle;
using namespace heddle::test;

struct OracleRun {
    std::string remarks;
    std::string disassembly;
};

/// The compiler's own driver, as a user would call it: no precompiled header and no debug information.
OracleRun compilePlainly(const Path& source, const Target& target) {
    const TemporaryFolder folder;
    const Toolchain toolchain = chooseToolchain(target, "llvm");
    std::vector<std::string> command{toolchain.clang,
                                     "-x",
                                     "hip",
                                     "--offload-device-only",
                                     "--no-gpu-bundle-output",
                                     "-O3",
                                     "--rocm-path=/usr",
                                     "-nogpulib",
                                     target.isGeneric() ? "-mcode-object-version=6" : "-mcode-object-version=5",
                                     "-Rpass-analysis=kernel-resource-usage",
                                     "-fno-caret-diagnostics",
                                     fmt::format("--offload-arch={}", target.name),
                                     fmt::format("-D__AMDGCN_WAVEFRONT_SIZE={}", target.waveSize.value),
                                     "-include",
                                     supportFolder() / "heddle_compat.h",
                                     source,
                                     "-o",
                                     folder.path() / "out"};
    for (const std::string name :
         {"hip", "ocml", "ockl", "oclc_daz_opt_off", "oclc_unsafe_math_off", "oclc_finite_only_off",
          "oclc_correctly_rounded_sqrt_on",
          target.waveSize.value == 64 ? "oclc_wavefrontsize64_on" : "oclc_wavefrontsize64_off", "oclc_abi_version_500"})
        command.insert(command.end(),
                       {"-Xclang", "-mlink-builtin-bitcode", "-Xclang", toolchain.deviceLibraries / (name + ".bc")});
    command.insert(command.end(),
                   {"-Xclang", "-mlink-builtin-bitcode", "-Xclang", isaVersionLibrary(toolchain, target, {})});
    const std::string remarks = runProcess(command, Seconds(300)).errors;
    return {remarks, outputOf({llvmTool("llvm-objdump"), "-d", folder.path() / "out"})};
}

std::uint64_t remarked(const std::string& remarks, const std::string& symbol, const std::string& label) {
    const auto start = remarks.find("Function Name: " + symbol + ' ');
    const auto at = remarks.find("  " + label + ": ", start);
    return at == std::string::npos || at > remarks.find("Function Name: ", start + 1)
               ? 0
               : std::stoull(remarks.substr(at + label.size() + 4, 12));
}

struct Disassembled {
    std::vector<std::string> instructions;
    std::uint64_t bytes = 0;
};

/// Up to the last instruction that is not padding.
Disassembled disassembled(const std::string& text, const std::string& symbol) {
    const auto start = text.find('\n', text.find('<' + symbol + ">:")) + 1;
    std::vector<std::string_view> lines =
        splitLines(std::string_view(text).substr(start, text.find("\n\n", start) - start));
    while (contains(lines.back(), "s_nop 0") || contains(lines.back(), "s_code_end") || contains(lines.back(), "..."))
        lines.pop_back();
    Disassembled result;
    for (const std::string_view line : lines) {
        result.instructions.emplace_back(trim(line.substr(0, line.find("//"))));
        const std::string_view encoding = line.substr(line.rfind(": ") + 2);
        result.bytes += 4 * split(trim(encoding.substr(0, encoding.find('<'))), ' ').size();
    }
    return result;
}

/// LLVM gives the occupancy of the best block size. On gfx908, the largest block does not fill the 40 places for waves.
Entry withSmallBlocksOnGfx908(Entry entry, const Target& target) {
    if (target.name != "gfx908" || !entry.residency)
        return entry;
    Figure& waves = entry.metrics[Metric::WavesPerSimd];
    for (OccupancyInputs inputs = entry.residency->inputs; inputs.blockSize >= 64; inputs.blockSize -= 64)
        waves = std::max<Figure>(waves, computeOccupancy(target, inputs).wavesPerSimd);
    return entry;
}

void compareWithRemarks(const Entry& entry, const std::string& remarks) {
    for (const auto& [metric, label] :
         {std::pair(Metric::ScalarRegisters, "TotalSGPRs"), std::pair(Metric::VectorRegisters, "VGPRs"),
          std::pair(Metric::AccumulatorRegisters, "AGPRs"), std::pair(Metric::PrivateBytes, "ScratchSize [bytes/lane]"),
          std::pair(Metric::ScalarSpills, "SGPRs Spill"), std::pair(Metric::VectorSpills, "VGPRs Spill"),
          std::pair(Metric::LocalBytes, "LDS Size [bytes/block]"),
          std::pair(Metric::WavesPerSimd, "Occupancy [waves/SIMD]")})
        QVERIFY2(
            entry.metrics[metric] == remarked(remarks, entry.name.symbol, label),
            fmt::format("{} of {}: {} against\n{}", label, entry.name.name, entry.metrics[metric].value_or(0), remarks)
                .c_str());
}

void compareWithDisassembly(const Entry& entry, const Disassembled& oracle) {
    static const QRegularExpression memoryWait("^s_wait(cnt |cnt_(vs|vm|lgkm|exp)cnt |_[a-z_]*cnt |_idle)");
    const Listing& listing = *entry.listing;
    QCOMPARE(entry.metrics[Metric::CodeBytes], oracle.bytes);
    QCOMPARE(listing.instructions.size(), oracle.instructions.size());
    std::vector<InstructionIndex> waits;
    for (InstructionIndex i = 0; i < oracle.instructions.size(); ++i) {
        const std::string& text = oracle.instructions[i];
        // Branches have labels here, and addresses move with the debug sections.
        if (!contains(text, "branch") && !text.starts_with("s_add"))
            QCOMPARE(listing.instructions[i].text, text);
        if (memoryWait.match(QString::fromStdString(text)).hasMatch())
            waits.push_back(i);
    }
    std::vector<InstructionIndex> listed;
    std::uint64_t drains = 0;
    for (const Wait& wait : listing.waits) {
        listed.push_back(wait.instruction);
        drains += wait.drains.size();
        QVERIFY(wait.line != 0);
        for (const CounterDrain& drain : wait.drains)
            QVERIFY2(drain.neededBy && drain.reason != wait_reason::unknown,
                     fmt::format("{} at {}", entry.name.name, wait.instruction).c_str());
    }
    QCOMPARE(listed, waits);
    for (const WaitReason& row : summariseWaits(listing))
        drains -= row.counts[WaitCount::Actions].value_or(0);
    QCOMPARE(drains, 0);
}

class LlvmOracleTest : public QObject {
    Q_OBJECT

private slots:

    void everyExampleMatchesLlvmsOwnTools_data() { addTargetRows(); }

    void everyExampleMatchesLlvmsOwnTools() {
        const Target& target = requireTarget(fetchTarget());
        std::vector<Path> sources{dataPath("kernels/resources.hip")};
        for (const auto& file : std::filesystem::directory_iterator(examplePath("")))
            if (file.path().extension() == ".hip")
                sources.push_back(file.path());
        QVERIFY(sources.size() > 7);
        // A plain compile takes seconds. Each target gets the first file, and of the others every third.
        std::sort(sources.begin() + 1, sources.end());
        const auto turn = static_cast<std::size_t>(&target - allTargets().data());
        for (const Path& source : sources) {
            if (const auto place = static_cast<std::size_t>(&source - sources.data());
                place > 0 && (place + turn) % 3 != 0)
                continue;
            const OracleRun oracle = compilePlainly(source, target);
            CompileRequest request = requestForFile(source, {.target = std::string(target.name)});
            request.settings.toolchain = "llvm";
            const CompileReport report = compileReport(request);
            QVERIFY(!report.entries.empty());
            for (const Entry& entry : report.entries) {
                compareWithRemarks(withSmallBlocksOnGfx908(entry, target), oracle.remarks);
                compareWithDisassembly(entry, disassembled(oracle.disassembly, entry.name.symbol));
            }
        }
    }

    void theSpillExampleSpillsUntilItHasLaunchBounds_data() { addTargetRows(); }

    void theSpillExampleSpillsUntilItHasLaunchBounds() {
        CompileRequest request = requestForFile(examplePath("spill.hip"), {.target = fetchTarget()});
        QVERIFY(compileReport(request).entries.at(0).metrics[Metric::VectorSpills] > 0U);
        request.source.text.insert(request.source.text.find("filter_bank("), "__launch_bounds__(256) ");
        QCOMPARE(compileReport(request).entries.at(0).metrics[Metric::PrivateBytes], 0);
    }
};

HEDDLE_SUITE(LlvmOracleTest);

} // namespace

#include "llvm_oracle_test.moc"

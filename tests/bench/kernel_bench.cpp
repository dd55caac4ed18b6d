#include "engine/base/child_process.h"
#include "engine/base/json.h"
#include "engine/base/parallel.h"
#include "engine/base/strings.h"
#include "engine/code/binary/binary_file.h"
#include "tests/bench/measuring.h"
#include "tests/support/synthetic_code.h"

#include <algorithm>
#include <iostream>

namespace heddle::bench {
namespace {

void benchCompile(const Path& folder) {
    constexpr int rounds = 9;
    const std::string text = readFile(inTree("resources/examples/transpose.hip"));
    const Path source = folder / "transpose.hip";
    // gfx90a is the newest target that the distribution's hipcc knows.
    const std::vector<std::string> report{besideThis("heddle"), "report", source, "--target", "gfx90a", "--json"};
    writeFileAtomically(source, text);
    const double cold = timed(report).seconds;
    std::vector<double> plain;
    std::vector<double> own;
    std::vector<double> theirs;
    for (int round = 0; round < rounds; ++round) {
        std::string changed = text;
        changed.insert(changed.rfind("tile[tx]"), fmt::format("{}.5f + ", round));
        writeFileAtomically(source, changed);
        own.push_back(timed(report).seconds);
        plain.push_back(
            timed({besideThis("heddle"), "report", source, "--target", "gfx90a", "--json", "--no-expansions"}).seconds);
        theirs.push_back(
            timed({peer("hipcc"), "--genco", "-O3", "--offload-arch=gfx90a", source, "-o", folder / "out.co"}).seconds);
    }
    std::cout << fmt::format("A changed small kernel to a finished report, in a new process (median of {})\n", rounds);
    printRatio("warm header cache", median(own), "hipcc --genco -O3", median(theirs), 6);
    printRatio("without expansions", median(plain), "hipcc --genco -O3", median(theirs), 0);
    printRatio("empty cache, once", cold, "hipcc --genco -O3", median(theirs), 0);
}

/// The source is built with eight values of each of the macros PAD and UNROLL.
void benchSweep(const Path& folder, std::string_view what, const std::string& text, const std::string& launch) {
    constexpr std::size_t side = 8;
    const Path source = folder / "swept.hip";
    const Path experiment = folder / "swept.toml";
    writeFileAtomically(source, text);
    writeFileAtomically(experiment,
                        "source = 'swept.hip'\n[compile]\ndefines = ['PAD=${PAD}', 'UNROLL=${UNROLL}']\n[tune.values]\n"
                        "PAD = [0, 1, 2, 3, 4, 5, 6, 7]\nUNROLL = [1, 2, 3, 4, 5, 6, 7, 8]\n[[launch]]\ngrid = 1\n" +
                            launch);
    const std::vector<std::string> sweep{besideThis("heddle"), "tune",   experiment, "--compile-only",
                                         "--target",           "gfx90a", "--json"};
    std::filesystem::remove_all(folder / "cache");
    const double cold = timed(sweep).seconds;
    const Timed warm = timed(sweep);
    if (const Json result = parseJson(warm.output); std::ranges::count_if(result["candidates"], [](const Json& each) {
                                                        return each["digest"].is_string();
                                                    }) != side * side)
        fail("not all candidates of the sweep compiled");
    const auto start = std::chrono::steady_clock::now();
    forEachIndex(side * side, coreCount(), [&](std::size_t i) {
        timed({peer("hipcc"), "--genco", "-O3", "--offload-arch=gfx90a", fmt::format("-DPAD={}", i / side),
               fmt::format("-DUNROLL={}", (i % side) + 1), source, "-o", folder / fmt::format("swept-{}.co", i)});
    });
    const double theirs = Seconds(std::chrono::steady_clock::now() - start).count();
    printRatio(what, warm.seconds, "64 of hipcc", theirs, 8);
    printRatio("with an empty cache", cold, "64 of hipcc", theirs, 0);
}

void benchSweeps(const Path& folder) {
    std::cout << "A sweep of 64 candidates to their reports, on all cores on both sides\n";
    std::string transpose = readFile(inTree("resources/examples/transpose.hip"));
    transpose.insert(transpose.rfind("TILE];") + 4, " + PAD")
        .insert(transpose.rfind("    for"), "#pragma unroll UNROLL\n");
    benchSweep(folder, "the transpose", transpose, "kernel = 'transpose'\nblock = [32, 8]");
    std::string gemm = readFile(inTree("resources/examples/gemm.hip"));
    gemm.erase(gemm.rfind("template"));
    benchSweep(folder, "the GEMM", gemm, "kernel = 'gemm<64>'\nblock = [16, 16]");
}

void benchBinaries(const Path& folder) {
    const std::string heddle = besideThis("heddle");
    const std::string objdump = Path(HEDDLE_LLVM_ROOT) / "bin/llvm-objdump";
    const std::string library = "/usr/lib/x86_64-linux-gnu/librocrand.so.1";
    const BinaryFile file(library, readFile(library));
    std::vector<std::string> disassemble{objdump, "-d"};
    for (const std::string& object : file.codeObjects(file.chooseTarget("gfx90a")))
        writeFileAtomically(disassemble.emplace_back(folder / fmt::format("{}.co", disassemble.size())), object);
    const std::vector<double> full =
        mediansOf({disassemble,
                   {heddle, "report", library, "-t", "gfx90a", "--waits", "--isa", "--registers"},
                   {heddle, "report", library, "-t", "gfx90a", "--json"}});
    std::cout << "The full report of librocrand's code for gfx90a (median of 5)\n";
    printCost("as tables, with all ISA", full[1], "llvm-objdump -d", full[0], 2);
    printCost("as JSON", full[2], "llvm-objdump -d", full[0], 2);

    constexpr unsigned kernelCount = 5000;
    std::vector<test::AssembledKernel> kernels;
    kernels.reserve(kernelCount);
    for (unsigned i = 0; i < kernelCount; ++i)
        kernels.push_back(
            {fmt::format("_ZN4blas6detail11gemm_kernelIfLi{}ELi128ELb1EEEvPKT_S4_PS2_iii", i), test::busyCode(400, i)});
    const std::string many = folder / "many.co";
    test::assembleCodeObject(many, kernels);
    const std::vector<double> listed = mediansOf({{heddle, "report", many},
                                                  {heddle, "report", many, "--json"},
                                                  {heddle, "report", many, "-k", kernels.back().symbol}});
    std::cout << fmt::format(
        "A library of {} kernels of 400 instructions\n  listed in {:.3f} s, as JSON {:.3f} s, one analysed {:.3f} s; "
        "llvm-objdump -d {:.3f} s   target 2 s: {}\n",
        kernelCount, listed[0], listed[1], listed[2], timed({objdump, "-d", many}).seconds,
        std::ranges::max(listed) <= 2 ? "met" : "MISSED");

    std::vector<std::vector<std::string>> reports;
    for (const std::size_t length : {25000U, 200000U}) {
        reports.push_back({heddle, "report", folder / fmt::format("{}.co", length), "--json"});
        test::assembleCodeObject(reports.back()[2], {{"long", test::busyCode(length, 1)}});
    }
    const std::vector<double> lengths = mediansOf(reports);
    std::cout << "One kernel, 8 times as long; linear cost would be 8 times\n";
    printCost("200,000 instructions", lengths[1], "25,000", lengths[0], 10);
}

} // namespace

void benchKernels(const Path& folder) {
    benchCompile(folder);
    benchSweeps(folder);
    benchBinaries(folder);
}

} // namespace heddle::bench

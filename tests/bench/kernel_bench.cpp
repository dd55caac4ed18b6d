#include "engine/base/child_process.h"
#include "engine/base/json.h"
#include "engine/base/parallel.h"
#include "engine/base/strings.h"
#include "engine/code/binary/binary_file.h"
#include "tests/bench/measuring.h"
#include "tests/support/synthetic_code.h"

#include <algorithm>
#include <cmath>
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
    printRatio("warm header cache", median(own), "hipcc --genco -O3", median(theirs), 5);
    printRatio("without expansions", median(plain), "hipcc --genco -O3", median(theirs), 5);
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
    printRatio(what, warm.seconds, "64 of hipcc", theirs, 5);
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

Timed runGemm(std::vector<std::string> flags) {
    flags.insert(flags.begin(), {besideThis("heddle"), "run", inTree("tests/bench/gemm.hip"), "--grid", "16,16",
                                 "--block", "16,16", "--arg", "f32[65536]:random", "--arg", "f32[65536]:random",
                                 "--arg", "f32[65536]:zero", "--arg", "256", "--json"});
    return timed(flags);
}

/// The two take turns, so that a busy moment on the machine falls on both.
void benchProfile(std::string_view what, const std::function<Timed(std::vector<std::string>)>& run) {
    constexpr int rounds = 9;
    constexpr double mostCost = 3;
    std::array<std::vector<double>, 2> kernel;
    std::array<std::vector<double>, 2> whole;
    for (int round = 0; round < 2 * rounds; ++round) {
        const auto side = static_cast<std::size_t>(round % 2);
        const Timed result =
            run(side == 0 ? std::vector<std::string>{"--no-profile"} : std::vector<std::string>{"--sample", "all"});
        kernel.at(side).push_back(parseJson(result.output)["launches"][0]["executor_cpu_seconds"]);
        whole.at(side).push_back(result.seconds);
    }
    for (const auto& [part, times] : {std::pair("kernel alone", kernel), std::pair("heddle run", whole)})
        printCost(fmt::format("{}, {}", what, part), median(times[1]), "with no profile", median(times[0]), mostCost);
}

void benchExecutor() {
    constexpr int rounds = 7;
    std::vector<double> kernel;
    std::vector<double> whole;
    double sum = 0;
    for (int round = 0; round < rounds; ++round) {
        const Timed run = runGemm({"--no-profile"});
        const Json result = parseJson(run.output);
        kernel.push_back(result["launches"][0]["executor_cpu_seconds"]);
        whole.push_back(run.seconds);
        sum = result["buffers"][2]["sum"];
    }
    const auto openCl = [&](std::vector<std::string> command, int times) {
        command.insert(command.end(), {besideThis("opencl-gemm"), inTree("tests/bench/gemm.cl"), "256"});
        std::vector<double> samples;
        for (int time = 0; time < times; ++time) {
            const std::string output = timed(command).output;
            samples.push_back(std::stod(output));
            if (std::abs((std::stod(output.substr(output.find(' '))) / sum) - 1) > 1e-6)
                fail("the peer's result differs from Heddle's: {} against {}", output, sum);
        }
        return median(samples);
    };
    std::cout << fmt::format("A tiled 256 x 256 GEMM, with equal results (median of {}; Oclgrind 3)\n", rounds);
    const double oclgrind = openCl({peer("oclgrind")}, 3);
    printRatio("executor, kernel alone", median(kernel), "Oclgrind, kernel", oclgrind, 50);
    printRatio("heddle run, with compile", median(whole), "Oclgrind, kernel", oclgrind, 0);
    printRatio("executor, kernel alone", median(kernel), "PoCL native, kernel",
               openCl({peer("env"), "OCL_ICD_VENDORS=pocl.icd"}, rounds), 0);
}

/// The commands take turns. Gives the median of each.
std::vector<double> medians(const std::vector<std::vector<std::string>>& commands) {
    constexpr int rounds = 5;
    std::vector<std::vector<double>> samples(commands.size());
    for (int round = 0; round < rounds; ++round)
        for (std::size_t i = 0; i < commands.size(); ++i)
            samples[i].push_back(timed(commands[i]).seconds);
    std::vector<double> result;
    std::ranges::transform(samples, std::back_inserter(result), median);
    return result;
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
        medians({disassemble,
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
    const std::vector<double> listed = medians({{heddle, "report", many},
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
    const std::vector<double> lengths = medians(reports);
    std::cout << "One kernel, 8 times as long; linear cost would be 8 times\n";
    printCost("200,000 instructions", lengths[1], "25,000", lengths[0], 10);
}

} // namespace

void benchKernels(const Path& folder) {
    benchCompile(folder);
    benchSweeps(folder);
    benchBinaries(folder);
    benchExecutor();
    std::cout << "The memory profile of every workgroup, with the search for races (median of 9)\n";
    benchProfile("GEMM", runGemm);
    benchProfile("transpose", [](std::vector<std::string> flags) {
        flags.insert(flags.begin(), {besideThis("heddle"), "run", inTree("resources/examples/transpose.toml"), "--set",
                                     "N=2048", "--json"});
        return timed(flags);
    });
}

} // namespace heddle::bench

#include "engine/io/strings.h"
#include "tests/bench/measuring.h"

#include <fstream>
#include <iostream>

namespace heddle::bench {
namespace {

void benchAgainstPython(const Path& folder) {
    std::cout << "An uncompressed trace of 25 MB to its result, in a new process (median of 9)\n";
    for (const Path& packed : sharedFiles("traces", "a100_six_streams.json.gz")) {
        const Path file = folder / "trace.json";
        writeFileAtomically(file, timed({peer("gzip"), "-dc", packed}).output);
        const std::string load = "import json, sys, time; t = time.perf_counter(); j = json.load(open(sys.argv[1])); "
                                 "print(time.perf_counter() - t)";
        std::vector<double> own;
        std::vector<double> theirs;
        for (int round = 0; round < 9; ++round) {
            own.push_back(timed({besideThis("heddle"), "order", file, "--json"}).seconds);
            theirs.push_back(parseNumber<double>(trim(timed({peer("python3"), "-c", load, file}).output)).value_or(0));
        }
        printRatio("heddle order --json", median(own), "json.load alone", median(theirs), 4);
    }
}

void benchLargeTrace(const Path& folder) {
    const Path file = folder / "large.json";
    std::ofstream out(file);
    out << "{\"traceEvents\": [";
    std::uint64_t count = 0;
    for (; out.tellp() < 1000000000; ++count)
        out << fmt::format(
            R"({{"ph": "X", "cat": "cuda_runtime", "name": "cudaLaunchKernel", "pid": 9, "tid": 9, "ts": {0}, "dur": 3, "args": {{"correlation": {1}}}}},
{{"ph": "X", "cat": "kernel", "name": "kernel_{2}", "pid": 0, "tid": {3}, "ts": {0}.5, "dur": 25, "args": {{"device": 0, "stream": {3}, "correlation": {1}, "grid": [64, 1, 1], "block": [256, 1, 1]}}}},
)",
            1700000000000000 + (10 * count), count, count % 97, count % 4);
    out << "{}]}";
    out.close();
    const Timed result = timed({peer("time"), "-f", "%M", "-o", folder / "peak", besideThis("heddle"), "order", file});
    const double share = parseNumber<double>(trim(readFile(folder / "peak"))).value_or(0) * 1024 / 1e9;
    std::cout << fmt::format("A trace of 1 GB that is all kernels and their launches\n  {} kernels in {:.1f} s, with "
                             "memory of {:.2f} times its size   target 1: {}\n",
                             count, result.seconds, share, share < 1 ? "met" : "MISSED");
    std::filesystem::remove(file);
}

} // namespace

void benchOrders(const Path& folder) {
    benchAgainstPython(folder);
    benchLargeTrace(folder);
}

} // namespace heddle::bench

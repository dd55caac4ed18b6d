#include "engine/base/strings.h"
#include "tests/bench/generated.h"
#include "tests/bench/measuring.h"

#include <iostream>

namespace heddle::bench {
namespace {

/// The ranks are copies of one trace.
void benchRanks(const Path& folder, const std::string& trace, double one) {
    create_directory(folder / "ranks");
    const std::size_t place = trace.find("\"rank\": ");
    for (char rank = '0'; rank < '8'; ++rank) {
        std::string copy = trace;
        if (place != std::string::npos)
            copy[place + 8] = rank;
        writeFileAtomically(folder / "ranks" / fmt::format("{}.json", rank), copy);
    }
    std::vector<double> times(5);
    for (double& time : times)
        time = timed({besideThis("heddle"), "order", folder / "ranks", "--json"}).seconds;
    std::cout << fmt::format("  eight ranks take {:.1f} times as long as one   target 10: {}\n", median(times) / one,
                             median(times) <= 10 * one ? "met" : "MISSED");
    remove_all(folder / "ranks");
}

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
        benchRanks(folder, readFile(file), median(own));
    }
}

void benchLargeTrace(const Path& folder) {
    const Path file = folder / "large.json";
    const std::uint64_t count = writeTrace(file, 1000000000);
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

// Measures Heddle beside its peers in one run, and prints the ratios. docs/performance.md gives the method.

#include "tests/bench/measuring.h"

#include <iostream>

namespace {

void benchWindow(const heddle::Path& /*folder*/) {
    std::cout << heddle::bench::timed({heddle::bench::besideThis("heddle-window-bench")}).output;
}

} // namespace

int main(int argc, char** argv) try {
    using namespace heddle;
    const TemporaryFolder folder;
    ::setenv("HEDDLE_CACHE_DIR", (folder.path() / "cache").c_str(), 1);
    const std::string_view wanted = argc > 1 ? argv[1] : "";
    bool known = false;
    for (const auto& [name, part] :
         {std::pair("kernels", &bench::benchKernels), std::pair("executor", &bench::benchExecutor),
          std::pair("predictions", &bench::benchPredictions), std::pair("plans", &bench::benchPlans),
          std::pair("orders", &bench::benchOrders), std::pair("matrices", &bench::benchMatrices),
          std::pair("window", &benchWindow), std::pair("device", &bench::benchDevice)}) {
        if (wanted == name || (wanted.empty() && part != &bench::benchDevice)) {
            part(folder.path());
            known = true;
        }
    }
    if (!known)
        fail("there is no part '{}'; see ./dev help", wanted);
    return 0;
} catch (const std::exception& error) {

    std::cerr << error.what() << '\n';
    return 2;
}

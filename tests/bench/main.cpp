// Measures Heddle beside its peers in one run, and prints the ratios. docs/performance.md gives the method.

#include "tests/bench/measuring.h"

#include <iostream>

int main(int argc, char** argv) try {
    using namespace heddle;
    const TemporaryFolder folder;
    ::setenv("HEDDLE_CACHE_DIR", (folder.path() / "cache").c_str(), 1);
    const std::string_view wanted = argc > 1 ? argv[1] : "";
    bool known = false;
    for (const auto& [name, part] : {std::pair("kernels", &bench::benchKernels), std::pair("plans", &bench::benchPlans),
                                     std::pair("orders", &bench::benchOrders)}) {
        if (wanted.empty() || wanted == name) {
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

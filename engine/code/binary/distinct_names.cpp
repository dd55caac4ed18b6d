#include "engine/code/binary/distinct_names.h"

#include "engine/code/binary/crash_guard.h"

#include <fmt/format.h>

#include <map>

namespace heddle {

std::vector<KernelName> distinctNamesOf(const std::vector<std::string>& symbols) {
    std::vector<KernelName> names;
    guardAgainstCrashes([&] { names = nameKernels(symbols); });
    std::map<std::string, int> uses;
    for (KernelName& name : names) {
        if (const int number = ++uses[name.function]; number > 1) {
            name.function += fmt::format(" #{}", number);
            name.name = name.function;
            name.symbol += fmt::format("#{}", number);
        }
    }
    return names;
}

} // namespace heddle

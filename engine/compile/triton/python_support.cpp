#include "engine/compile/triton/python_support.h"

#include "engine/base/child_process.h"
#include "engine/base/strings.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/toolchain/support_files.h"

namespace heddle {

Path pythonFolder() {
    return folderOf(embeddedPython());
}

Message adviceOnMissingTriton(const Message& what) {
    return phrase("{}. Compiling a Triton kernel needs a Python with Triton: put it first on the PATH, or name it with "
                  "--python or in the settings. A folder of Triton's cache opens with no Python",
                  what);
}

Path findPython(const std::string& chosen) {
    const std::string named = chosen.empty() ? environmentValue("HEDDLE_PYTHON") : chosen;
    for (const std::string& name : named.empty() ? std::vector<std::string>{"python3", "python"} : std::vector{named})
        if (const std::optional<Path> found = contains(name, "/") ? std::filesystem::absolute(name) : findOnPath(name);
            found && isExecutable(*found))
            return *found;
    throw Error(adviceOnMissingTriton(named.empty() ? phrase("There is no Python on the PATH")
                                                    : phrase("{}: no such program", named)));
}

Json pythonSetupFor(const Product& product) {
    const Target& target = requireTarget(product.target);
    const bool isNvidia = target.vendor == Vendor::Nvidia;
    const Path cache = cacheFolder() / "triton";
    trimFolder(cache, 1024 * MiB, 2000);
    return {
        {"cache", cache},
        {"if_missing", adviceOnMissingTriton(phrase("This Python has no Triton")).text()},
        {"gpu",
         {{"name", fmt::format("{} {} (Heddle's stand-in)", isNvidia ? "NVIDIA" : "AMD", product.title)},
          {"target", target.name},
          {"major", target.isaVersion / (isNvidia ? 100 : 1000)},
          {"minor", target.isaVersion / (isNvidia ? 10 : 100) % 10},
          {"wave_size", target.waveSize.value},
          {"compute_units", product.computeUnits / (target.hasWorkgroupProcessors ? 2 : 1)},
          {"threads_per_unit",
           isNvidia ? target.maxWavesPerSimd.value * target.simdsPerComputeUnit.value * target.waveSize.value : 2048},
          {"shared_per_block", target.ldsPerWorkgroup.value},
          {"shared_per_unit", target.ldsPerComputeUnit.value},
          {"memory_bytes", std::uint64_t{product.memoryGib} << 30},
          {"cache_bytes", std::uint64_t{product.cacheKib} << 10},
          {"kilohertz", product.megahertz * 1000},
          {"memory_kilohertz", std::uint64_t{product.gigabytesPerSecond} * 4'000'000 / product.memoryBusBits},
          {"memory_bus_bits", product.memoryBusBits}}}};
}

} // namespace heddle

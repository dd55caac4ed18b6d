#include "engine/launch/device_code.h"

#include "engine/base/sha256.h"
#include "engine/base/strings.h"
#include "engine/code/nvidia/ptx_reader.h"
#include "engine/compile/back_end.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/toolchain/support_files.h"

#include <algorithm>
#include <regex>

namespace heddle {
namespace {

/// Line directives and comments are a third of PTX, and only the report needs them.
std::string withoutLines(std::string_view ptx) {
    std::string kept;
    for (const std::string_view line : splitLines(ptx))
        if (const std::string_view statement = trim(line);
            !statement.starts_with(".loc\t") && !statement.starts_with("//") && !statement.starts_with(".file"))
            kept.append(statement) += '\n';
    return kept;
}

} // namespace

std::string symbolInPtx(const std::string& symbol, const std::vector<std::string>& candidates) {
    if (std::ranges::count(candidates, symbol) > 0)
        return symbol;
    const auto plain = [](const std::string& name) {
        static const std::regex vector(R"(HIP_vector_type<([a-z ]+), (\d)u>)");
        static const std::regex unsignedPart("unsigned ");
        static const std::regex spaces(" ");
        return std::regex_replace(std::regex_replace(std::regex_replace(name, vector, "$1$2"), unsignedPart, "u"),
                                  spaces, "");
    };
    for (const auto spell : {demangled, shortName}) {
        const auto same = [&](const std::string& candidate) { return plain(spell(candidate)) == plain(spell(symbol)); };
        if (std::ranges::count_if(candidates, same) == 1)
            return *std::ranges::find_if(candidates, same);
    }
    fail("the code for NVIDIA has no kernel {}", demangled(symbol));
}

void addDeviceCode(Chain& chain, const Compiled& compiled, const std::stop_token& stop) {
    chain.code = {loadableCode(compiled, stop), withoutLines(compiled.ptx)};
    chain.origin.compiler = compiled.toolchain.digest;
    chain.origin.compilerName = compiled.toolchain.version;
    chain.origin.codeDigest = sha256(chain.code.binary);
    if (!compiled.ptx.empty())
        for (const JobLaunch& launch : chain.launches)
            chain.code.symbols[launch.symbol] = symbolInPtx(launch.symbol, kernelSymbolsOfPtx(compiled.ptx));
}

DeviceCode probeCode(const KernelModule& module, const std::stop_token& stop) {
    const Path path = supportFolder() / "device_probes.hip";
    const CompileRequest request{{path, readFile(path)}, {.target = std::string(module.target->name)}, module.settings};
    const std::string both =
        remembered({"probes", chooseToolchain(*module.target, module.settings.toolchain, stop).digest,
                    module.settings.toolchain, request.options.target, request.source.text},
                   [&] {
                       const Compiled compiled = compile(request, Artifact::CodeObject, stop);
                       return withoutLines(compiled.ptx) + '\0' + loadableCode(compiled, stop);
                   });
    const std::size_t divide = both.find('\0');
    return {both.substr(divide + 1), both.substr(0, divide)};
}

} // namespace heddle

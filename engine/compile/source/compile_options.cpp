#include "engine/compile/source/compile_options.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/target/product.h"

#include <algorithm>

namespace heddle {

void CompileOptions::instantiate(const std::string& kernel) {
    // A label with parts left out can only name an instance that is there already.
    if (contains(kernel, "…"))
        return;
    if (trim(kernel).ends_with('>') && std::ranges::count(instantiations, kernel) == 0)
        instantiations.push_back(kernel);
}

void CompileOptions::setTarget(std::string_view text) {
    const std::string wanted = toLower(trim(text));
    if (const Product* product = findProduct(wanted)) {
        features = target == product->target ? features : "";
        target = product->target;
        gpu = product->name;
        return;
    }
    const std::size_t suffix = std::min(
        wanted.starts_with("sm_") ? wanted.find_first_not_of("0123456789", 3) : wanted.find(':'), wanted.size());
    const Target& chosen = requireTarget(wanted.substr(0, suffix));
    gpu = target == chosen.name ? gpu : "";
    target = chosen.name;
    features = wanted.substr(suffix);
}

std::string_view macroNameOf(std::string_view define) {
    return define.substr(0, define.find_first_of("=("));
}

bool isMacroDefinition(std::string_view define) {
    return isIdentifier(macroNameOf(define)) && define.find_first_of("\r\n") == std::string_view::npos;
}

void setMacro(std::vector<std::string>& defines, const std::string& define) {
    std::erase_if(defines, [&](const std::string& earlier) { return macroNameOf(earlier) == macroNameOf(define); });
    defines.push_back(define);
}

std::string SourceFile::headerText(const Path& header) const {
    for (const auto& [edited, bytes] : editedHeaders)
        if (edited.lexically_normal() == header.lexically_normal())
            return bytes;
    return readFile(header);
}

std::vector<Path> SourceFile::foldersFor(const Path& folder) const {
    if (!snapshot)
        return {folder};
    std::error_code ignored;
    const Path within = std::filesystem::weakly_canonical(folder, ignored).lexically_relative(snapshot->root);
    if (within.empty() || *within.begin() == "..")
        return {folder};
    // An include that starts with `../` needs the folder to exist.
    const Path copied = (snapshot->copy / within).lexically_normal();
    std::filesystem::create_directories(copied, ignored);
    return {copied, folder};
}

void validate(const CompileOptions& options) {
    const Target& target = requireTarget(options.target);
    if (options.optimisation.size() > 1 || !contains("0123sz", options.optimisation))
        fail("unknown optimisation level '{}'; use 0, 1, 2, 3, s or z", options.optimisation);
    if (options.waveSize && !target.supportsWaveSize(*options.waveSize))
        fail("{} has no waves of {} lanes", target.name, *options.waveSize);
    if (options.processorMode == ProcessorMode::WorkgroupProcessor && !target.hasWorkgroupProcessors)
        fail("{} has no workgroup processors; WGP mode needs an RDNA target", target.name);
    if (!options.gpu.empty() && requireProduct(options.gpu).target != target.name)
        fail("the GPU {} has the target {}, not {}", options.gpu, requireProduct(options.gpu).target, target.name);
    const bool isNvidia = target.vendor == Vendor::Nvidia;
    if (isNvidia && !options.features.empty() && (options.features != "a" || target.isaVersion < 900) &&
        (options.features != "f" || target.isaVersion < 1000))
        fail("there is no target {}{}; the suffix a exists from sm_90 on, and the suffix f from sm_100 on", target.name,
             options.features);
    for (const std::string_view feature : split(options.features, ':'))
        if (!isNvidia && !feature.empty() &&
            (!isAmong(feature, "sramecc+ sramecc- xnack+ xnack-") || !target.name.starts_with("gfx9")))
            fail("{} has no feature '{}'; the gfx9 targets have sramecc and xnack, each with + or -", target.name,
                 feature);
    for (const std::string& define : options.defines)
        if (!isMacroDefinition(define))
            fail("'{}' is not a macro definition; write NAME or NAME=VALUE", define);
    for (const std::string& kernel : options.instantiations)
        if (!contains(kernel, "<") || kernel.find_first_of("\r\n;#\"\\") != std::string::npos)
            fail("'{}' is not the name of a template kernel, such as gemm<64>", kernel);
}

} // namespace heddle

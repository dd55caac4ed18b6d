#include "engine/lower/module/kernel_module.h"

#include "engine/base/mapped.h"

namespace heddle {
namespace {

std::vector<KernelName> namesOf(const std::vector<KernelSignature>& kernels) {
    return mapped<KernelName>(kernels, &KernelSignature::name);
}

} // namespace

KernelModule moduleWithNoKernels(const CompileRequest& request, const Compiled& compiled) {
    const Target& target = requireTarget(request.options.target);
    KernelModule module{.sourceName = request.source.name(),
                        .sourceText = request.source.text,
                        .target = &target,
                        .waveSize = compiled.options.waveSize.value_or(target.waveSize.value),
                        .options = compiled.options,
                        .settings = request.settings,
                        .compiler = compiled.toolchain.digest,
                        .compilerName = compiled.toolchain.version,
                        .refusedKernels = compiled.refusedKernels,
                        .triton = compiled.triton};
    for (const auto& [header, digest] : compiled.userHeaders)
        module.userHeaders.insert(header.lexically_normal());
    return module;
}

const KernelSignature& KernelModule::kernel(std::string_view name) const {
    if (const auto refused = std::ranges::find(refusedKernels, name, &RefusedKernel::name);
        refused != refusedKernels.end())
        fail("the kernel {} cannot run: {}", name, refused->reason);
    return kernels[withPlace(sourceName, [&] { return heddle::findKernel(namesOf(kernels), name); })];
}

const KernelSignature* KernelModule::findKernel(std::string_view name) const {
    const std::vector<std::size_t> matches = matchKernels(namesOf(kernels), name);
    return matches.size() == 1 ? &kernels[matches.front()] : nullptr;
}

const KernelSignature* KernelModule::counterpartOf(const KernelName& name) const {
    const KernelSignature* same = findKernel(name.symbol);
    return same != nullptr ? same : findKernel(name.name);
}

} // namespace heddle

#include "engine/code/triton_entry.h"

namespace heddle {

void addTritonMetadata(Entry& entry, const TritonKernel& kernel, const Target* target, bool namesFolder) {
    entry.triton = std::make_shared<const TritonOrigin>(
        TritonOrigin{namesFolder ? kernel.folder.native() : "", kernel.warps, kernel.stages, kernel.ttgir});
    // A launch passes it as dynamic, but the kernel always has this much.
    const auto shared = static_cast<std::uint32_t>(entry.metrics[Metric::LocalBytes].value_or(0) + kernel.sharedBytes);
    entry.metrics[Metric::LocalBytes] = shared;
    // A Triton kernel has no arrays of its own, so Triton itself counts the words of its stack as spills.
    if (const Figure stack = entry.metrics[Metric::PrivateBytes]; kernel.isForNvidia() && stack)
        entry.metrics[Metric::Spills] = entry.metrics[Metric::VectorSpills] = *stack / 4;
    if (!entry.residency || target == nullptr)
        return;
    Residency& residency = *entry.residency;
    residency.basis = BlockSizeBasis::RequiredByKernel;
    residency.inputs.blockSize = residency.maxBlockSize = kernel.warps * kernel.waveSize;
    residency.inputs.blockSizeKnown = true;
    residency.inputs.ldsBytes = shared;
    residency.usesDynamicLds = false;
    residency.dynamicLdsBytes = 0;
    updateOccupancy(entry, *target);
}

} // namespace heddle

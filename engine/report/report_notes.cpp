#include "engine/report/report_notes.h"

namespace heddle {

std::vector<std::string> assumptionsOf(const Residency& residency) {
    std::vector<std::string> notes;
    const std::uint32_t threads = residency.inputs.blockSize;
    if (residency.basis == BlockSizeBasis::LargestAllowed)
        notes.push_back(fmt::format("Assumed {} threads a block, the most that the kernel allows.", threads));
    if (residency.usesDynamicLds && !residency.dynamicLdsBytes)
        notes.emplace_back("Assumed no dynamic LDS; the kernel uses some, and only a launch says how much.");
    if (residency.occupancy.wavesPerSimd == 0)
        notes.emplace_back("The launch would fail: not even one block fits.");
    if (threads > residency.maxBlockSize)
        notes.push_back(fmt::format("The launch would fail: it has {} threads a block, and the kernel allows {}.",
                                    threads, residency.maxBlockSize));
    return notes;
}

std::vector<std::string> notesOf(const CompileReport& report) {
    std::vector<std::string> notes;
    if (report.loom && !report.loom->failure.empty())
        notes.push_back(
            fmt::format("The compilation failed with {}, so a 0 in this report proves nothing.", report.loom->failure));
    if (const Target* target = findTarget(report.identity.target);
        target != nullptr && target->vendor == Vendor::Nvidia && !report.entries.empty())
        notes.emplace_back(
            report.listings.empty()
                ? "No CUDA toolkit was found (set CUDA_PATH), so these figures are unknown. Runs and memory profiles "
                  "on the CPU executor need none."
                : "The figures are of ptxas's machine code, and the listing is the PTX that it was given.");
    if (!report.loom && report.entries.empty())
        notes.emplace_back(
            "The source defines no kernel. A template kernel appears once it is launched, or instantiated by name.");
    for (const Entry& entry : report.entries)
        if (entry.dynamicStack)
            notes.push_back(
                fmt::format("{} has a dynamic stack, so its scratch size is a lower bound.", entry.name.name));
    return notes;
}

} // namespace heddle

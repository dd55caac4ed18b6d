#include "engine/code/report_notes.h"

#include "engine/base/strings.h"
#include "engine/code/amd/amd_decoder.h"
#include "engine/code/report/binary_code.h"
#include "engine/compile/nvcc.h"

#include <algorithm>

namespace heddle {
namespace {

Messages notesOfBinary(const CompileReport& report, const BinaryOrigin& binary, NoteScope scope) {
    const bool whole = scope == NoteScope::WholeReport || !binary.code;
    Messages notes;
    const std::string& target = report.identity.target;
    if (whole && binary.targets.size() > 1)
        notes.push_back(phrase("This is the binary's code for {}. The binary has code for {}.", binary.target,
                               join(binary.targets, ", ")));
    if (report.entries.empty())
        notes.emplace_back(
            phrase("The binary has no kernel for this target, or none of the kernels that you asked for."));
    if (findTarget(target) == nullptr)
        notes.push_back(phrase(
            "{} is not in Heddle's table of targets, so the occupancy is unknown{}.", target,
            target.starts_with("sm_") || counterSchemeOf(target) ? "" : phrase(", and so are the wait reasons")));
    if (whole && std::ranges::any_of(report.entries, [](const Entry& each) {
            return each.residency && !each.residency->dynamicLdsBytes;
        }))
        notes.emplace_back(phrase("A binary does not record the LDS that a launch adds. Until that is given, it is "
                                  "unknown, and the occupancy is an upper bound."));
    const auto analysed =
        std::ranges::count_if(report.entries, [](const Entry& each) { return each.listing != nullptr; });
    if (whole && analysed < std::ssize(report.entries) &&
        (binary.code ? binary.code->canBeListed() : AmdDecoder::knows(target)))
        notes.push_back(phrase("The machine code and waits of {} of the binary's {} kernels have been analysed.",
                               analysed, report.entries.size()));
    return notes;
}

Messages notesOfNvidia(const CompileReport& report) {
    if (!report.binary && !report.entries.front().residency)
        return {phrase("No CUDA toolkit was found (set CUDA_PATH), so these figures are unknown. Runs and memory "
                       "profiles on the CPU executor work without a toolkit.")};
    Messages notes;
    if (report.source && !report.source->name.ends_with(".ptx") && !isNvcc(report.identity.compilerName) &&
        !report.entries.front().triton)
        notes.push_back(phrase("This is clang's code. The code from nvcc would differ somewhat."));
    if (report.binary && report.binary->code ? !report.binary->code->canBeListed() : !report.waitReasons)
        notes.push_back(phrase("Machine code, waits and live registers need NVIDIA's nvdisasm on PATH. It is part of "
                               "the full CUDA toolkit, and conda-forge has it as cuda-nvdisasm."));
    return notes;
}

} // namespace

Messages assumptionsOf(const Residency& residency) {
    Messages notes;
    const std::uint32_t threads = residency.inputs.blockSize;
    if (residency.basis == BlockSizeBasis::LargestAllowed)
        notes.push_back(phrase("Assumed {} threads a block, the most that the kernel allows.", threads));
    if (residency.lacksDynamicLds())
        notes.emplace_back(phrase("Assumed no dynamic LDS. The kernel uses some, but only a launch gives the size, so "
                                  "this occupancy is an upper bound."));
    if (residency.occupancy.wavesPerSimd == 0)
        notes.emplace_back(phrase("The launch would fail: not even one block fits."));
    if (threads > residency.maxBlockSize)
        notes.push_back(phrase("The launch would fail: it has {} threads a block, and the kernel allows {}.", threads,
                               residency.maxBlockSize));
    return notes;
}

Messages notesOf(const CompileReport& report, NoteScope scope) {
    Messages notes = report.binary ? notesOfBinary(report, *report.binary, scope) : Messages();
    if (report.loom && !report.loom->failure.empty())
        notes.push_back(
            phrase("The compilation failed with {}, so a 0 in this report proves nothing.", report.loom->failure));
    if (report.identity.target.starts_with("sm_") && !report.entries.empty())
        std::ranges::move(notesOfNvidia(report), std::back_inserter(notes));
    if (report.source && report.source->text.empty() && !report.entries.empty() && report.entries.front().triton)
        notes.push_back(phrase("{} is not on this machine or has changed, so lines are shown by their numbers alone.",
                               report.source->name));
    for (const RefusedKernel& kernel : report.refusedKernels)
        notes.push_back(phrase("The kernel {} is left out: {}.", kernel.name, kernel.reason));
    if (report.source && report.entries.empty())
        notes.emplace_back(phrase(
            "The source defines no kernel. A template kernel appears once it is launched, or instantiated by name."));
    if (const auto first = std::ranges::find(report.entries, true, &Entry::dynamicStack);
        first != report.entries.end()) {
        const auto others = std::ranges::count(report.entries, true, &Entry::dynamicStack) - 1;
        notes.push_back(phrase("{} has a dynamic stack, so its scratch size is a lower bound.{}", first->name.name,
                               others == 0 ? "" : phrase(" The same holds for {} more.", others)));
    }
    return notes;
}

} // namespace heddle

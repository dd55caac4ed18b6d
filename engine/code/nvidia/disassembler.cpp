#include "engine/code/nvidia/disassembler.h"

#include "engine/base/child_process.h"
#include "engine/code/nvidia/scoreboard_waits.h"
#include "engine/code/report/listing_builder.h"
#include "engine/compile/toolchain/cache_folder.h"

#include <future>

namespace heddle {

std::map<std::string, SassFunction> disassemble(const Path& nvdisasm, std::string_view cubin,
                                                const std::stop_token& stop, LiveRegisters live) {
    const TemporaryFolder scratch = scratchFolder();
    const Path file = scratch.path() / "kernels.cubin";
    writeFileAtomically(file, cubin, Durability::Disposable);
    const auto print = [&](const char* first, const char* second) {
        ProcessResult result = runProcess({nvdisasm, "-c", first, second, file}, Seconds(300), stop);
        if (!result.succeeded())
            fail("{} {}: {}", "nvdisasm", result.describeEnding(), trim(result.errors).substr(0, 300));
        return std::move(result.output);
    };
    if (live == LiveRegisters::Skipped)
        return readSass(print("-hex", "-gi"), {});
    // nvdisasm gives lines or live registers, but not both at once.
    std::future<std::string> lifeRanges = std::async(std::launch::async, print, "-lrm", "count");
    const std::string encodings = print("-hex", "-gi");
    std::string ranges;
    try {
        ranges = lifeRanges.get();
    } catch (const Error&) {
        // An nvdisasm that is older than the cubin lists its code, but not its live registers, which stay unknown.
        return readSass(encodings, {});
    }
    return readSass(encodings, ranges);
}

Listing listingOfSass(const SassFunction& function) {
    const ControlFlow flow(function.code);
    Listing listing = listingOf(function.code, flow, function.live);
    listing.waits = findScoreboardWaits(function, flow);
    return listing;
}

} // namespace heddle

#include "engine/run/runner/outcomes.h"

#include "engine/base/add_if_new.h"
#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/parallel.h"
#include "engine/base/sha256.h"
#include "engine/base/strings.h"
#include "engine/run/runner/sampled_checks.h"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace heddle {
namespace {

BufferResult summarise(FinalBuffer final) {
    const Buffer& buffer = final.contents;
    BufferResult result{.name = buffer.name,
                        .type = buffer.type,
                        .count = buffer.count(),
                        .sha256 = sha256(buffer.bytes),
                        .written = final.written,
                        .isVariable = final.isVariable};
    const auto addUp = [&](const auto& elementAt) {
        Number sum = 0;
        std::uint64_t nanCount = 0;
        for (std::uint64_t i = 0; i < result.count; ++i) {
            const auto value = elementAt(i);
            sum += value;
            nanCount += std::isnan(value) ? 1 : 0;
        }
        result.sum = sum;
        result.nanCount = nanCount;
    };
    // Floats are most of what is summed, and a loop of their own is several times as fast.
    if (buffer.type == ElementType::F32)
        addUp([floats = reinterpret_cast<const float*>(buffer.bytes.data())](std::uint64_t i) { return floats[i]; });
    else
        addUp([&](std::uint64_t i) { return buffer.at(i); });
    result.contents = std::make_shared<const Buffer>(std::move(final.contents));
    return result;
}

/// Programs often fill their inputs with one value, which hides an edit that reads the wrong element.
void noteUniformInputs(RunResult& result, const Chain& chain) {
    constexpr std::uint64_t fewestElements = 64;
    std::vector<std::string> names;
    for (const JobLaunch& launch : chain.launches) {
        for (const PointerArgument& pointer : launch.pointers) {
            const BufferResult* buffer =
                pointer.use.reads ? result.findBuffer(chain.buffers.at(pointer.buffer).name) : nullptr;
            if (buffer == nullptr || buffer->written || !buffer->contents || buffer->count < fewestElements)
                continue;
            const std::string_view bytes = buffer->contents->bytes;
            if (bytes.starts_with(bytes.substr(sizeOf(buffer->type))))
                addIfNew(names, buffer->name);
        }
    }
    if (!names.empty())
        result.origin.notes.push_back(phrase(
            "Caution: all elements of {} are equal, so the outputs would also agree if the kernel read the wrong ones.",
            join(names, ", ")));
}

void keepCheck(RunResult& result, std::vector<BufferCheck>& checks, const BufferResult& buffer,
               const std::optional<BufferCheck>& check) {
    if (check)
        checks.push_back(*check);
    else
        result.origin.notes.push_back(
            phrase("{} could not be checked, because only a sample of the workgroups ran.", buffer.name));
}

} // namespace

RunResult resultOf(const Chain& chain, ChainOutcome outcome) {
    RunResult result{.origin = chain.origin,
                     .faults = std::move(outcome.faults),
                     .completed = outcome.completed,
                     .printed = std::move(outcome.printed)};
    std::ranges::move(outcome.notes, std::back_inserter(result.origin.notes));
    result.buffers.resize(outcome.buffers.size());
    forEachIndex(outcome.buffers.size(), coreCount(),
                 [&](std::size_t i) { result.buffers[i] = summarise(std::move(outcome.buffers[i])); });
    for (const BufferResult& added : result.buffers)
        if (added.written && added.nanCount > 0)
            result.origin.notes.push_back(
                phrase("{} holds {} NaN. One possible cause is reading LDS or scratch that was never written.",
                       added.name, added.nanCount));
    for (std::size_t i = 0; i < outcome.launches.size(); ++i) {
        const JobLaunch& launch = chain.launches.at(i);
        result.launches.push_back({launch.name,
                                   launch.grid,
                                   launch.block,
                                   launch.dynamicSharedBytes,
                                   outcome.launches[i].cpuSeconds,
                                   std::nullopt,
                                   std::move(outcome.launches[i].memory),
                                   {},
                                   outcome.launches[i].searchedWorkgroups,
                                   launch.sourceFile,
                                   outcome.launches[i].sampledWorkgroups,
                                   std::nullopt,
                                   outcome.launches[i].nativeWorkgroups});
    }
    return result;
}

void checkExpectations(RunResult& result, const Job& job) {
    if (!result.completed)
        return;
    for (const BufferRecipe& reference : job.expectations) {
        const BufferResult& buffer = result.buffer(reference.name);
        const Buffer expected = makeBuffer(reference);
        const std::optional<BufferCheck> check = result.ranSample()
                                                     ? checkSample({result, job.chain, buffer}, expected, job.tolerance)
                                                     : checkBuffer(*buffer.contents, expected, job.tolerance);
        if (check && !check->problem.empty())
            fail("{} cannot be checked: {}", check->name, check->problem);
        keepCheck(result, result.expectations, buffer, check);
    }
}

void compareBuffers(RunResult& result, const RunResult& other, const Job& job) {
    if (!result.completed || !other.completed || !job.against)
        return;
    std::set<std::string> paired;
    std::vector<std::string> unmatched;
    bool anyOutputCompared = false;
    for (const BufferResult& buffer : result.buffers) {
        const auto pair = job.pairs.find(buffer.name);
        const BufferResult* reference = pair != job.pairs.end() ? other.findBuffer(pair->second) : nullptr;
        if (buffer.isVariable)
            reference = other.findBuffer(buffer.name);
        if (reference != nullptr) {
            const bool isPartial = (result.ranSample() || other.ranSample()) && (buffer.written || reference->written);
            keepCheck(result, result.againstChecks, buffer,
                      isPartial
                          ? checkSamples({result, job.chain, buffer}, {other, *job.against, *reference}, job.tolerance)
                          : checkBuffer(*buffer.contents, *reference->contents, job.tolerance));
            paired.insert(reference->name);
            anyOutputCompared = anyOutputCompared || buffer.written || reference->written;
        } else if (buffer.written) {
            unmatched.push_back(buffer.name);
        }
    }
    for (const BufferResult& buffer : other.buffers)
        if (buffer.written && !paired.contains(buffer.name))
            unmatched.push_back(buffer.name);
    // A buffer of only one version is its scratch space, so long as there is some output to compare.
    for (const std::string& name : unmatched) {
        if (anyOutputCompared)
            result.origin.notes.push_back(phrase("{} was not compared: only one version writes such a buffer.", name));
        else
            result.againstChecks.push_back({.name = name, .problem = phrase("only one version writes such a buffer")});
    }
    if (anyOutputCompared && std::ranges::all_of(result.againstChecks, &BufferCheck::agrees))
        noteUniformInputs(result, job.chain);
    if (!anyOutputCompared && unmatched.empty())
        result.origin.notes.emplace_back(
            phrase("Neither version wrote to any buffer, so their agreement shows nothing."));
}

void checkHostMemory(const Job& job) {
    std::uint64_t bytes = 0;
    for (const BufferRecipe& buffer : job.chain.buffers)
        bytes += buffer.byteCount() * (job.arena ? 3 : 1);
    // With two versions, and on their way back, the buffers exist up to four times.
    const auto limit =
        static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE)) / 5;
    if (bytes > limit)
        fail("the buffers take {} MiB; the limit is {} MiB, a fifth of the memory of the machine that runs them",
             bytes / MiB, limit / MiB);
}

} // namespace heddle

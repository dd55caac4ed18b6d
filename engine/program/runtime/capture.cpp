#include "engine/program/runtime/capture.h"

#include "engine/program/runtime/runtime.h"
#include "engine/run/data/npy.h"

#include <unistd.h>

#include <cstring>

namespace heddle::device {
namespace {

/// An experiment lists each of them, and its own size is limited.
constexpr std::size_t mostPointers = 50'000;
constexpr std::size_t mostBuffers = 900;

std::uint64_t capturedBytes = 0;

class CaptureWriter {
public:
    CaptureWriter(const ReadyLaunch& launch, std::string arguments, const entry::Launch& record)
        : m_launch(launch), m_capture{record, fmt::format("{}-{}", ::getpid(), record.kernel), std::move(arguments)} {
        m_capture.script = launch.script;
        if (const program::KernelOutline& kernel = launch.loaded->reply.kernel; kernel.hasScratch)
            m_capture.arguments.resize(kernel.parameters.back().offset);
    }

    void write() {
        if (volumeOf(m_launch.cluster) > 1)
            fail("an experiment cannot set the size of a cluster");
        m_capture.pointers = takePointers(m_capture.arguments);
        for (const auto& [symbol, name] : m_launch.kernel->module->outline.value_or(program::CodeReply()).variableNames)
            if (const auto found = m_launch.kernel->module->variables.find(symbol);
                found != m_launch.kernel->module->variables.end() && found->second->bytes > 0)
                add(*found->second, name, true);
        std::vector<std::string> contents;
        std::uint64_t bytes = 0;
        // Reading one buffer may add others.
        while (contents.size() < m_sources.size()) {
            const Allocation& source = *m_sources[contents.size()];
            const std::span<char> data = runtime().memory().open(pointerTo(source.address), source.bytes).bytes;
            const bool isZero = std::ranges::all_of(data, [](char each) { return each == 0; });
            bytes += isZero ? 0 : source.bytes;
            if (capturedBytes + bytes > runtime().settings().captureBytes || source.bytes > maxBufferBytes)
                fail("its data would take the captures past {} MiB; raise --capture-limit, or choose a --kernel",
                     runtime().settings().captureBytes / MiB);
            std::string& saved = contents.emplace_back(data.data(), isZero ? 0 : data.size());
            // Two neighbouring numbers may look like a pointer.
            std::vector<program::CapturedPointer> pointers;
            if (!source.type || (!isFloating(*source.type) && sizeOf(*source.type) == sizeof(Address)))
                pointers = takePointers(saved);
            m_capture.buffers[contents.size() - 1].pointers = std::move(pointers);
        }
        capturedBytes += bytes;
        save(contents);
    }

private:
    std::uint32_t add(Allocation& source, const std::string& name, bool isVariable) {
        if (m_sources.size() >= mostBuffers)
            fail("the launch uses more than {} allocations", mostBuffers);
        ElementType type = source.type.value_or(ElementType::U8);
        type = source.bytes % sizeOf(type) != 0 ? ElementType::U8 : type;
        m_sources.push_back(&source);
        m_capture.buffers.push_back({name, isVariable, type, source.bytes / sizeOf(type)});
        return static_cast<std::uint32_t>(m_sources.size() - 1);
    }

    /// Lists the pointers, and leaves zeros in their places.
    std::vector<program::CapturedPointer> takePointers(std::string& bytes) {
        std::vector<program::CapturedPointer> pointers;
        forEachPointer(runtime().memory(), bytes, [&](std::size_t at, Address address, Allocation& target) {
            if (++m_pointerCount > mostPointers)
                fail("its data holds more than {} pointers", mostPointers);
            if (!m_numbers.contains(&target))
                m_numbers[&target] = add(target, target.name, false);
            pointers.push_back({at, m_numbers[&target], runtime().memory().onDevice(address) - target.address});
            std::memset(&bytes[at], 0, sizeof address);
        });
        return pointers;
    }

    void save(std::vector<std::string>& contents) {
        const Path folder = Path(runtime().settings().captureFolder) / m_capture.folder;
        std::filesystem::create_directories(folder);
        for (std::size_t i = 0; i < contents.size(); ++i) {
            program::CapturedBuffer& buffer = m_capture.buffers[i];
            buffer.file = contents[i].empty() ? "" : fmt::format("{}.npy", i);
            if (!buffer.file.empty())
                writeFileAtomically(folder / buffer.file, toNpy({buffer.name, buffer.type, std::move(contents[i])}),
                                    Durability::Disposable);
        }
        runtime().journal().write(std::move(m_capture));
    }

    const ReadyLaunch& m_launch;
    entry::Capture m_capture;
    std::vector<Allocation*> m_sources;
    std::map<Allocation*, std::uint32_t> m_numbers;
    std::size_t m_pointerCount = 0;
};

} // namespace

void capture(const ReadyLaunch& launch, const std::string& arguments, const entry::Launch& record) {
    try {
        CaptureWriter(launch, arguments, record).write();
    } catch (const std::runtime_error& error) {
        runtime().journal().note(phrase("{} was not captured: {}.", launch.job.name, messageOf(error)));
    }
}

} // namespace heddle::device

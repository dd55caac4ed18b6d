#pragma once

#include "engine/program/runtime/launch_times.h"
#include "engine/program/runtime/repeats.h"
#include "engine/run/executor/steps.h"

namespace heddle::device {

/// A kernel's program for one size of cluster.
struct LoadedKernel {
    explicit LoadedKernel(program::CodeReply given) : reply(std::move(given)), prepared(reply.program) {}

    program::CodeReply reply;
    executor::PreparedProgram prepared;
    std::vector<std::string> ownVariables; ///< The contents of those that the module's other kernels do not have.

    std::uint64_t staticSharedBytes() const { return prepared.find(reply.kernel.symbol)->function->staticSharedBytes; }
};

/// What a script is told of a launch.
struct LaunchReport {
    std::vector<Fault> faults;
    bool wasStopped = false; ///< By the last of those.
    std::optional<double> predictedNanoseconds;
};

struct Kernel {
    Module* module = nullptr;
    std::string symbol;
    std::map<Extent, std::unique_ptr<LoadedKernel>> loaded;
    std::optional<int> allowedDynamicShared;
    std::optional<std::uint32_t> number; ///< In the journal.
    std::uint64_t launches = 0;
    double searchEffort = 0;
    RepeatedLaunches repeats;
    LaunchTimes times;
    LaunchReport lastLaunch;

    LoadedKernel& load(const Extent& cluster = {1, 1, 1});

    /// Of whichever size of cluster is loaded already.
    LoadedKernel& loadAny() { return loaded.empty() ? load() : *loaded.begin()->second; }

    /// With no machine code, its registers are 0.
    OccupancyInputs occupancyInputs();
};

/// The code of one image, or of several that are linked, with its variables on the device.
struct Module {
    std::vector<std::string> images;
    std::optional<program::CodeReply> outline;
    std::map<std::string, Kernel> kernels;
    std::map<std::string, Allocation*> variables;
    std::optional<std::map<std::string, OccupancyInputs>> resources;
    std::uint64_t spills = 0; ///< Of a Triton kernel. It is known with the resources.
    void* onGpu = nullptr;

    /// Runs `heddle device-code`, and throws its error.
    program::CodeReply ask(program::CodeRequest request) const;
    /// Loads it, if that has not been done.
    void instantiate();
};

/// What the compiler's start-up code registers for one source file.
struct Image {
    std::string_view bytes;
    bool needsLinking = false;
    Module* module = nullptr;
    std::size_t place = 0;        ///< Among the module's images.
    std::function<void()> onLoad; ///< Sets up its managed variables.
};

/// The modules of a process, and the addresses in host code that stand for their kernels and variables.
class CodeTable {
public:
    Image& addImage(const void* start, bool needsLinking);

    void addSymbol(const void* onHost, Image& image, const char* symbol) { m_symbols[onHost] = {&image, symbol}; }

    void addKernel(const void* onHost, Image& image, const char* symbol);

    Module& load(Image& image);
    Module& load(const void* start);
    void unload(Module* module);
    Module& require(Module* module);

    Kernel& kernelAt(const void* function);
    Allocation& variableAt(const void* onHost);
    Allocation& variableOf(Image& image, const std::string& symbol);

    /// Empty if there is none.
    std::string productOfFirstImage();

    std::size_t registeredKernels() const { return m_kernelSymbols.size(); }

private:
    std::deque<Image> m_images;
    std::deque<Module> m_modules;
    std::set<const Module*> m_unloaded;
    std::map<const void*, std::pair<Image*, std::string>> m_symbols;
    std::map<const void*, Kernel*> m_kernels; ///< By their own addresses, and by those in host code.
    std::set<std::string> m_kernelSymbols;
};

} // namespace heddle::device

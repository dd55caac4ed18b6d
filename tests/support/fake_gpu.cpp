// Stands in for both the HIP runtime and the CUDA driver. It has 256 MiB, runs the kernels of
// tests/data/kernels/fake_gpu.hip by their names, and keeps a clock that each launch moves on by a set time with up to
// 1% of noise. FAKE_GPU_LOG names a file for the launches; the other FAKE_GPU_ variables make it misbehave.

#include "engine/run/gpu/driver.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iostream>
#include <random>

std::array<void*, 3> hipLaunchOptions();

namespace {

using namespace heddle::gpu;

constexpr std::size_t memoryBytes = std::size_t{256} << 20;
constexpr Status invalidValue = 1;

using Graph = std::vector<std::function<void()>>;

struct State {
    std::deque<std::vector<char>> allocations;
    std::deque<std::string> functions;
    std::deque<double> events;
    std::deque<Graph> graphs;
    std::size_t used = 0;
    double nanoseconds = 0;
    bool capturing = false;
    Status stream = 0;
    std::mt19937 random{1};
};

State& state() {
    static State only;
    return only;
}

void spend(double nanoseconds) {
    state().nanoseconds += nanoseconds * std::uniform_real_distribution(0.99, 1.01)(state().random);
}

void runKernel(bool hip, const std::string& name, std::size_t threads, const float* in, float* out) {
    if (const char* log = std::getenv("FAKE_GPU_LOG");
        log != nullptr && name != "heddle_copy" && !name.starts_with("heddle_arithmetic"))
        std::ofstream(log, std::ios::app) << name << '\n';
    if (name.starts_with("heddle_")) {
        spend(32.0 * static_cast<double>(threads) / 1000);
        return;
    }
    spend(name == "twice_slowly" ? 200000 : 100000);
    if (name == "faults" && hip) {
        std::cerr << std::string(2 << 20, '.') << '\n';
        std::cerr << "Memory access fault by GPU node-1 on address 0x4000000000. Reason: Page not present.\n";
        std::abort();
    }
    if (name == "faults" || name == "hangs")
        state().stream = name == "hangs" ? status::notReady : status::illegalAddress;
    else if (name != "writes_nothing")
        for (std::size_t i = 0; i < threads; ++i)
            out[i] = in[i] + (name == "accumulates" ? out[i] : in[i]);
}

template <typename Value> Status give(Value* place, std::type_identity_t<Value> value) {
    *place = value;
    return 0;
}

template <bool Hip> struct Fake {
    static Status init(unsigned /*flags*/) {
        if (std::getenv("FAKE_GPU_STUCK") != nullptr)
            ::pause();
        return std::getenv("FAKE_GPU_CRASHES") != nullptr ? std::signal(SIGSEGV, SIG_DFL), std::raise(SIGSEGV) : 0;
    }

    static Status driverVersion(int* version) { return give(version, Hip ? 60443482 : 12040); }

    static Status deviceCount(int* count) { return give(count, 1); }

    static Status getDevice(int* device, int index) { return give(device, index); }

    static Status deviceName(char* name, int size, int /*device*/) {
        std::strncpy(name, "Fake GPU", static_cast<std::size_t>(size));
        return 0;
    }

    static Status deviceAttribute(int* value, int which, int /*device*/) {
        const std::map<int, int> values{{Hip ? 63 : 16, 20}, {Hip ? 19 : 38, 1 << 20}, {75, 8}, {76, 6}};
        return values.contains(which) ? give(value, values.at(which)) : invalidValue;
    }

    static Status totalMemory(std::size_t* total, int /*device*/) { return give(total, memoryBytes); }

    static Status memoryInfo(std::size_t* free, std::size_t* total) {
        return give(free, memoryBytes - state().used) + give(total, memoryBytes);
    }

    static Status allocate(DeviceAddress* address, std::size_t bytes) {
        if (bytes > memoryBytes - state().used)
            return status::outOfMemory;
        state().used += bytes;
        return give(address, std::bit_cast<DeviceAddress>(state().allocations.emplace_back(bytes, 'x').data()));
    }

    static Status upload(DeviceAddress to, const void* from, std::size_t bytes) {
        std::memcpy(std::bit_cast<void*>(to), from, bytes);
        return 0;
    }

    static Status download(void* to, DeviceAddress from, std::size_t bytes) {
        std::memcpy(to, std::bit_cast<void*>(from), bytes);
        return 0;
    }

    static Status copy(DeviceAddress /*to*/, DeviceAddress /*from*/, std::size_t bytes, Handle /*stream*/) {
        spend(4.0 * static_cast<double>(bytes) / 1000);
        return 0;
    }

    /// It must be an ELF file that is linked.
    static Status loadModule(Handle* module, const void* image) {
        const std::string_view start(static_cast<const char*>(image), 17);
        return start.starts_with("\177ELF") && start.back() != 1 ? give(module, &state()) : invalidValue;
    }

    static Status getFunction(Handle* function, Handle /*module*/, const char* name) {
        return give(function, &state().functions.emplace_back(name));
    }

    static Status getVariable(DeviceAddress* /*address*/, std::size_t* /*size*/, Handle /*module*/,
                              const char* /*name*/) {
        return invalidValue;
    }

    static Status launch(Handle function, unsigned blocks, unsigned /*y*/, unsigned /*z*/, unsigned threads,
                         unsigned /*y*/, unsigned /*z*/, unsigned /*shared*/, Handle /*stream*/, void** /*list*/,
                         void** options) {
        const std::array<void*, 3> marks = hipLaunchOptions();
        std::array<float*, 2> pointers{};
        if (options[0] != marks[0] || options[2] != marks[1] || options[4] != (Hip ? marks[2] : nullptr) ||
            *static_cast<std::size_t*>(options[3]) != sizeof pointers)
            return invalidValue;
        std::memcpy(static_cast<void*>(pointers.data()), options[1], sizeof pointers);
        const auto work = [=] {
            if (*static_cast<std::string*>(function) == "twice_best_at_128")
                spend(1000 * std::abs(threads - 128.0));
            runKernel(Hip, *static_cast<std::string*>(function), std::size_t{blocks} * threads, pointers[0],
                      pointers[1]);
        };
        if (state().capturing && std::getenv("FAKE_GPU_EMPTY_GRAPHS") == nullptr)
            state().graphs.back().emplace_back(work);
        else
            work();
        return 0;
    }

    static Status createStream(Handle* stream, unsigned /*flags*/) { return give(stream, &state()); }

    static Status queryStream(Handle /*stream*/) { return state().stream; }

    static Status synchronise() { return state().stream; }

    static Status beginCapture(Handle /*stream*/, int /*mode*/) {
        state().graphs.emplace_back();
        state().capturing = std::getenv("FAKE_GPU_NO_GRAPHS") == nullptr;
        return state().capturing ? 0 : invalidValue;
    }

    static Status endCapture(Handle /*stream*/, Handle* graph) {
        return give(&state().capturing, false) + give(graph, &state().graphs.back());
    }

    static Status graphNodes(Handle graph, Handle* /*nodes*/, std::size_t* count) {
        return give(count, static_cast<Graph*>(graph)->size());
    }

    static Status instantiateGraph(Handle* executable, Handle graph, unsigned long long /*flags*/) {
        return give(executable, graph);
    }

    static Status launchGraph(Handle graph, Handle /*stream*/) {
        for (const auto& node : *static_cast<Graph*>(graph))
            node();
        return 0;
    }

    static Status createEvent(Handle* event, unsigned /*flags*/) { return give(event, &state().events.emplace_back()); }

    static Status recordEvent(Handle event, Handle /*stream*/) {
        return give(static_cast<double*>(event), state().nanoseconds);
    }

    static Status elapsedTime(float* milliseconds, Handle start, Handle end) {
        return give(milliseconds,
                    static_cast<float>((*static_cast<double*>(end) - *static_cast<double*>(start)) / 1e6));
    }
};

} // namespace

// NOLINTBEGIN(bugprone-macro-parentheses, misc-use-*, readability-identifier-naming): these declare the library's
// exports.
extern "C" {
// The loader asks the first function of each pair which code the second name stands for.
#define EXPORT_AS(function, symbol, parameters)                                                                        \
    [[gnu::used]] static auto resolve_##symbol() -> Status(*) parameters {                                             \
        return function;                                                                                               \
    }                                                                                                                  \
    Status symbol parameters __attribute__((ifunc("resolve_" #symbol)));
#define EXPORT(name, hip, cuda, parameters)                                                                            \
    EXPORT_AS(Fake<true>::name, hip, parameters) EXPORT_AS(Fake<false>::name, cuda, parameters)
HEDDLE_DRIVER_FUNCTIONS(EXPORT)

Status hipSetDevice(int device) {
    return device;
}

const char* hipGetErrorString(Status /*status*/) {
    return "a fake error";
}

Status hipGetDeviceProperties(char* properties, int /*device*/) {
    std::string_view("gfx942:sramecc+:xnack-").copy(properties + 396, 64);
    return 0;
}

Status cuDevicePrimaryCtxRetain(Handle* context, int /*device*/) {
    return give(context, &state());
}

Status cuCtxSetCurrent(Handle context) {
    return context == nullptr ? invalidValue : 0;
}

Status cuGetErrorString(Status /*status*/, const char** text) {
    return give(text, "a fake error");
}
}
// NOLINTEND(bugprone-macro-parentheses, misc-use-*, readability-identifier-naming)

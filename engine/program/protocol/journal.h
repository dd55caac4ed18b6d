#pragma once

// `heddle exec` gives a program a folder through an environment variable. The runtime reads its settings from there,
// and appends each entry of its journal as it happens, so that a crash loses nothing.

#include "engine/program/protocol/code_service.h"
#include "engine/run/job/job.h"

#include <variant>

namespace heddle::program {

constexpr const char* folderVariable = "HEDDLE_EXEC_FOLDER";
constexpr const char* settingsFile = "settings";
constexpr const char* journalFile = "journal";

/// What the stand-in's clock counts for a copy, a fill, or a launch that has no prediction.
constexpr double fixedNanoseconds = 10'000;
constexpr std::uint64_t mostActivities = 20'000;
constexpr std::uint64_t defaultCaptureBytes = std::uint64_t{512} << 20;

struct StopRule {
    std::uint64_t launches = 0;       ///< After this many in all.
    std::vector<std::string> kernels; ///< Once each of these has been launched.
    bool whenAllAreSeen = false;

    template <typename Archive> void serialize(Archive& archive) { archive(launches, kernels, whenAllAreSeen); }
};

struct RuntimeSettings {
    DeviceKind device = DeviceKind::Cpu;
    std::uint32_t deviceIndex = 0;
    std::string product; ///< Empty for the one that the program was built for.
    bool isChecked = true;
    std::string captureFolder;                        ///< Empty for no captures.
    std::vector<std::string> capturedKernels;         ///< Empty for all.
    std::uint64_t chosenLaunch = 1;                   ///< Of each kernel, the one that is captured.
    std::uint64_t captureBytes = defaultCaptureBytes; ///< For all captures together.
    StopRule stop;
    std::string calibration;   ///< As CompileOptions has it.
    bool onlyPredicts = false; ///< No launch is computed.

    template <typename Archive> void serialize(Archive& archive) {
        archive(device, deviceIndex, product, isChecked, captureFolder, capturedKernels, chosenLaunch, captureBytes,
                stop, calibration, onlyPredicts);
    }
};

/// The calls that led to a place in host code, the innermost first: each as a file, and an address in that.
using HostStack = std::vector<std::pair<std::string, std::uint64_t>>;

/// A pointer within an argument, a buffer or a variable.
struct CapturedPointer {
    std::uint64_t at = 0;
    std::uint32_t buffer = 0;
    std::uint64_t byteOffset = 0;

    template <typename Archive> void serialize(Archive& archive) { archive(at, buffer, byteOffset); }
};

struct CapturedBuffer {
    std::string name;
    bool isVariable = false;
    ElementType type = ElementType::U8;
    std::uint64_t count = 0;
    std::string file; ///< Within the capture's folder. Empty if it holds only zeros.
    std::vector<CapturedPointer> pointers;

    template <typename Archive> void serialize(Archive& archive) {
        archive(name, isVariable, type, count, file, pointers);
    }
};

namespace entry {

struct Device {
    std::string target;
    std::string title;
    std::string product;

    template <typename Archive> void serialize(Archive& archive) { archive(target, title, product); }
};

/// It comes ahead of a kernel's first launch. Later entries of the process name it by its number.
struct Kernel {
    std::uint32_t number = 0;
    KernelOutline outline;

    template <typename Archive> void serialize(Archive& archive) { archive(number, outline); }
};

struct Launch {
    std::uint32_t kernel = 0;
    Extent grid{};
    Extent block{};
    std::uint32_t dynamicSharedBytes = 0;
    bool wasRepeat = false; ///< It was not computed again.
    bool wasSearched = false;
    std::uint64_t steps = 0;
    double gpuNanoseconds = 0;
    std::string profile;             ///< As JSON. Empty if it has none.
    double predictedNanoseconds = 0; ///< 0 if unknown.
    std::string prediction;          ///< As JSON. Empty if it took that of a like launch.

    template <typename Archive> void serialize(Archive& archive) {
        archive(kernel, grid, block, dynamicSharedBytes, wasRepeat, wasSearched, steps, gpuNanoseconds, profile,
                predictedNanoseconds, prediction);
    }
};

struct Progress {
    std::uint32_t kernel = 0;
    double share = 0;

    template <typename Archive> void serialize(Archive& archive) { archive(kernel, share); }
};

/// Work on a stream. Later ones of the process name it by its place among these.
struct Activity {
    std::string name;
    std::uint32_t stream = 0;
    double start = 0;
    double end = 0;
    std::vector<std::uint64_t> awaited; ///< Of other streams.

    template <typename Archive> void serialize(Archive& archive) { archive(name, stream, start, end, awaited); }
};

struct Finding {
    Fault fault;
    HostStack stack; ///< Of the call that made it, or that launched its kernel.
    HostStack allocation;
    HostStack release;

    template <typename Archive> void serialize(Archive& archive) { archive(fault, stack, allocation, release); }
};

struct Note {
    Message text;
    HostStack stack;

    template <typename Archive> void serialize(Archive& archive) { archive(text, stack); }
};

/// Device memory and arguments as they were before a launch.
struct Capture {
    Launch launch;
    std::string folder;
    std::string arguments;
    std::vector<CapturedPointer> pointers; ///< Among the arguments.
    std::vector<CapturedBuffer> buffers;
    std::string script; ///< For a Triton kernel, how its script compiled and launched it, as JSON.

    template <typename Archive> void serialize(Archive& archive) {
        archive(launch, folder, arguments, pointers, buffers, script);
    }
};

struct Stop {
    template <typename Archive> void serialize(Archive& /*archive*/) {}
};

} // namespace entry

/// In the file, each follows its length as 8 bytes.
struct JournalEntry {
    using Content = std::variant<entry::Stop, entry::Device, entry::Kernel, entry::Launch, entry::Progress,
                                 entry::Activity, entry::Finding, entry::Note, entry::Capture>;

    std::int32_t process = 0;
    std::int32_t parent = 0;
    Content content;

    template <typename Archive> void serialize(Archive& archive) { archive(process, parent, content); }
};

} // namespace heddle::program

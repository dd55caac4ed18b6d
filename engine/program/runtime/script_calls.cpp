// The one call through which Heddle's Triton driver, in resources/python, uses the stand-in device. A request and its
// reply are JSON.

#include "engine/base/json.h"
#include "engine/base/strings.h"
#include "engine/program/runtime/launches.h"
#include "engine/program/runtime/runtime.h"

#include <cstring>

namespace heddle::device {
namespace {

/// A script's tensors are memory of the host. Each is an allocation of the device for as long as one launch takes.
class LentTensors {
public:
    LentTensors() = default;
    LentTensors(const LentTensors&) = delete;
    LentTensors& operator=(const LentTensors&) = delete;

    ~LentTensors() {
        // What looked like an address may have been the stale contents of an output, which the kernel has replaced.
        for (const auto& [place, onHost, onDevice] : m_translated)
            if (std::memcmp(place, &onDevice, sizeof onDevice) == 0)
                std::memcpy(place, &onHost, sizeof onHost);
        for (Allocation* allocation : m_allocations)
            m_memory.free(*allocation);
    }

    void lend(Address start, std::uint64_t bytes) {
        Allocation& allocation = m_memory.adopt(static_cast<char*>(pointerTo(start)), bytes);
        allocation.name = "tensor";
        allocation.allocatedAt.clear();
        m_allocations.push_back(&allocation);
    }

    /// A tensor may hold the addresses of others, which a kernel knows by other numbers.
    void translatePointersIn(Address start, std::uint64_t bytes) {
        char* table = static_cast<char*>(pointerTo(start));
        forEachPointer(m_memory, {table, bytes}, [&](std::size_t at, Address address, Allocation&) {
            const Address onDevice = m_memory.onDevice(address);
            std::memcpy(table + at, &onDevice, sizeof onDevice);
            m_translated.emplace_back(table + at, address, onDevice);
        });
    }

private:
    Memory& m_memory = runtime().memory();
    std::vector<Allocation*> m_allocations;
    std::vector<std::tuple<char*, Address, Address>> m_translated;
};

template <typename Count> std::vector<Count> countsOf(const JsonCursor& list) {
    return list.list([](const JsonCursor& each) { return static_cast<Count>(each.count()); });
}

std::string tensorMapOf(const JsonCursor& description) {
    constexpr std::size_t bytesOfMap = 128;
    const auto extent = countsOf<unsigned long>(description["extent"]);
    const auto strides = countsOf<unsigned long>(description["strides"]);
    const auto box = countsOf<unsigned>(description["box"]);
    const std::vector<unsigned> steps(extent.size(), 1);
    require(box.size() == extent.size() && strides.size() + 1 == extent.size());
    std::string map(bytesOfMap, '\0');
    encodeTensorMap(map.data(), {static_cast<int>(description["type"].count32()), static_cast<unsigned>(extent.size()),
                                 pointerTo(description["address"].count()), extent.data(), strides.data(), box.data(),
                                 steps.data(), static_cast<int>(description["swizzle"].count32()),
                                 static_cast<int>(description["fills_with_nan"].flag())});
    return map;
}

/// Each is a list of bytes, or describes a tensor map.
std::vector<std::string> argumentsOfScript(const JsonCursor& given, const program::KernelOutline& kernel) {
    std::vector<std::string> arguments = given.list([](const JsonCursor& each) {
        if (each.json().is_object())
            return tensorMapOf(each);
        const std::vector<char> bytes = countsOf<char>(each);
        return std::string(bytes.begin(), bytes.end());
    });
    if (!std::ranges::equal(arguments, kernel.parameters, {}, &std::string::size, &program::ParameterOutline::bytes))
        fail("this Triton passes the arguments of {} in a way that Heddle does not know", kernel.name);
    return arguments;
}

Json loadForScript(const JsonCursor& request) {
    const std::string image = std::string(program::tritonImageMark) + request["image"].json().dump();
    Module& module = runtime().code().load(image.c_str());
    Kernel& kernel = module.kernels.begin()->second;
    kernel.allowedDynamicShared = properties().sharedOnRequest;
    const OccupancyInputs inputs = kernel.occupancyInputs();
    return {{"kernel", addressOf(&kernel)}, {"registers", inputs.vectorRegisters}, {"spills", module.spills}};
}

Json timeAsJson(std::optional<double> nanoseconds) {
    return nanoseconds ? Json(*nanoseconds) : Json();
}

Json launchForScript(const JsonCursor& request) {
    Kernel& kernel = runtime().code().kernelAt(pointerTo(request["kernel"].count()));
    LentTensors tensors;
    for (const JsonCursor& storage : request["storages"].items())
        tensors.lend(storage.item(0).count(), storage.item(1).count());
    for (const JsonCursor& table : request["tables"].items())
        tensors.translatePointersIn(table.item(0).count(), table.item(1).count());
    const auto grid = countsOf<unsigned>(request["grid"]);
    const unsigned cluster = request["cluster"].count32();
    std::vector<std::string> arguments =
        argumentsOfScript(request["arguments"], kernel.load({cluster, 1, 1}).reply.kernel);
    std::vector<void*> places;
    places.reserve(arguments.size() + 1); // A launch takes no null pointer for its list, even if that is empty.
    for (std::string& argument : arguments)
        places.push_back(argument.data());
    const Launch launch{.kernel = &kernel,
                        .grid = {grid.at(0), grid.at(1), grid.at(2)},
                        .block = {request["threads"].count32()},
                        .shared = request["shared"].count(),
                        .arguments = places.data(),
                        .isCooperative = request["cooperative"].flag(),
                        .cluster = {cluster}};
    ReadyLaunch ready = prepareLaunch(launch);
    const std::string purpose = request["purpose"].text();
    if (purpose == "autotune")
        return {{"nanoseconds", timeAsJson(predictAlone(ready))}};
    ready.isOnlyTimed = purpose == "benchmark";
    ready.script = request["capture"].hasValue() ? request["capture"].json().dump() : "";
    kernel.lastLaunch = {};
    Streams& streams = runtime().streams();
    streams.submit(streams.streamAt(nullptr), {launch, ready.job.name, [&] { return carryOut(ready); }});
    std::fflush(stdout);
    const auto describe = [](const Fault& fault) {
        return fmt::format("{}:{}: {}: {}: {}", fault.file, fault.line, fault.kernel, fault.kind, fault.message.text());
    };
    return {{"nanoseconds", timeAsJson(kernel.lastLaunch.predictedNanoseconds)},
            {"faults", jsonArray(kernel.lastLaunch.faults, describe)},
            {"stopped", kernel.lastLaunch.wasStopped}};
}

Message noteOfScript(const JsonCursor& request) {
    const std::string topic = request["topic"].text();
    const std::string_view gpu = runtime().product().title;
    if (topic == "autotuned")
        return phrase("triton.autotune used times that are predicted for {}, and for {} chose {}.", gpu,
                      request["kernel"].text(), request["choice"].text());
    if (topic == "not tuned")
        return phrase("No time could be predicted for {}, so triton.autotune took the first configuration that fits.",
                      request["kernel"].text());
    return phrase("do_bench and torch.cuda.Event give times that are predicted for {}, and are not measured. They "
                  "count only Triton kernels, and are NaN where none was launched or predicted.",
                  gpu);
}

Json replyToScript(const JsonCursor& request) {
    if (runtime().gpu() != nullptr)
        fail("a Python script runs only on the CPU executor; capture its kernels, and run those with --device");
    const std::string call = request["call"].text();
    if (call == "load")
        return loadForScript(request);
    if (call == "launch")
        return launchForScript(request);
    if (call == "note")
        runtime().journal().note(noteOfScript(request));
    runtime().product(); // The journal learns of the device.
    return Json::object();
}

} // namespace
} // namespace heddle::device

/// The reply lasts until the next call, so the caller lets only one thread in at a time.
extern "C" [[gnu::visibility("default")]] const char* heddleScriptCall(const char* request) {
    using namespace heddle;
    static auto* const reply = new std::string;
    device::runtime().carryOutCall("Triton", device::Api::Cuda, [&] {
        Json answer;
        try {
            answer = device::replyToScript(JsonCursor(parseJson(request)));
        } catch (const device::Refusal& refusal) {
            answer["error"] =
                refusal.cause.empty() ? device::errorText(device::Api::Cuda, refusal.status) : refusal.cause.text();
        } catch (const std::exception& error) {
            answer["error"] = error.what();
            device::runtime().journal().report(
                {.kind = std::string(fault_kind::unsupported), .message = messageOf(error), .located = false});
        }
        // A fault fails one test of a suite, and not all that follow it.
        device::runtime().fail(device::Success);
        *reply = dumpJson(answer);
    });
    return reply->c_str();
}

#include "engine/program/runtime/runtime.h"

#include "engine/base/strings.h"
#include "engine/program/runtime/host_crashes.h"
#include "engine/run/gpu/device.h"

namespace heddle::device {
namespace {

/// A refusal that a fault has explained already.
struct ReportedRefusal : Refusal {
    explicit ReportedRefusal(Status code) : Refusal(code, {}) {}
};

thread_local Status lastErrorOfThread = Success;

bool worksAfterFailure(std::string_view call) {
    return std::ranges::any_of(
        std::array{"GetDevice", "DeviceGet", "SetDevice", "Version", "DeviceReset", "Register", "Configuration"},
        [&](const char* part) { return contains(call, part); });
}

[[gnu::destructor]] void endOfProgram() {
    runtime().end();
}

} // namespace

Runtime& runtime() {
    static auto* const instance = new Runtime;
    return *instance;
}

Status Runtime::outcomeOf(const std::function<void()>& work) {
    try {
        if (m_lastingError != Success && !worksAfterFailure(m_callName))
            return m_lastingError;
        if (m_gpu)
            m_gpu->makeCurrent();
        work();
        return Success;
    } catch (const ReportedRefusal& refusal) {
        return refusal.status;
    } catch (const Refusal& refusal) {
        m_journal.note(phrase("{} returned {}{}.", m_callName, errorName(m_api, refusal.status),
                              refusal.cause.empty() ? "" : ": " + refusal.cause),
                       callersNow());
        return refusal.status;
    } catch (const std::bad_alloc&) {
        return OutOfMemory;
    } catch (const std::exception& error) {
        m_journal.report({.kind = std::string(fault_kind::unsupported),
                          .message = phrase("{}: {}", m_callName, messageOf(error)),
                          .located = false});
        return NotSupported;
    }
}

Status Runtime::carryOutCall(const char* name, Api api, const std::function<void()>& work) {
    const std::scoped_lock lock(m_mutex);
    const std::string_view spelt = name;
    const std::string_view outerName = std::exchange(m_callName, spelt.substr(0, spelt.find("_v")));
    const Api outerApi = std::exchange(m_api, api == Api::Library ? m_api : api);
    const Status status = outcomeOf(work);
    m_callName = outerName;
    m_api = api == Api::Library ? outerApi : api;
    if (status != Success && (api == Api::Cuda || api == Api::Hip))
        lastErrorOfThread = status;
    return status;
}

void Runtime::end() {
    // This is no call of the program's, since a GPU's driver has shut down by now.
    const std::scoped_lock lock(m_mutex);
    reportLeaks();
}

Memory& Runtime::memory() {
    if (!m_memory) {
        m_memory = std::make_unique<Memory>(m_journal, gpu());
        explainHostCrashes();
    }
    return *m_memory;
}

gpu::Device* Runtime::gpu() {
    constexpr double longestLaunchSeconds = 600;
    if (!m_gpu && settings().device != DeviceKind::Cpu)
        m_gpu = std::make_shared<gpu::Device>(settings().device, settings().deviceIndex, longestLaunchSeconds);
    return m_gpu.get();
}

const Product& Runtime::product() {
    if (m_product != nullptr)
        return *m_product;
    const Target* ofGpu = gpu() != nullptr ? findTarget(gpu()->info().architecture) : nullptr;
    std::string name = ofGpu != nullptr ? std::string(productOf(*ofGpu, "").name) : settings().product;
    if (name.empty())
        name = m_code.productOfFirstImage();
    m_product = name.empty()
                    ? &productOf(requireTarget(m_api == Api::Hip ? defaultTargetName : defaultNvidiaTargetName), "")
                    : &requireProduct(name);
    m_journal.write(entry::Device{std::string(m_product->target),
                                  gpu() != nullptr ? gpu()->info().name : std::string(m_product->title),
                                  std::string(m_product->name)});
    return *m_product;
}

void Runtime::refuseWithFault(std::string_view kind, const Message& what, const Allocation* allocation) {
    m_journal.report({.kind = std::string(kind), .message = phrase("{} {}", m_callName, what), .located = false},
                     allocation != nullptr ? allocation->allocatedAt : Callers(),
                     allocation != nullptr ? allocation->freedAt : Callers());
    throw ReportedRefusal(kind == fault_kind::unsupported ? NotSupported : InvalidValue);
}

void Runtime::reportLeaks() {
    std::map<Callers, std::pair<std::uint64_t, std::uint64_t>> leaks;
    for (const Allocation* each :
         m_memory&& m_lastingError == Success ? m_memory->live() : std::vector<Allocation*>()) {
        if (each->kind <= Allocation::Kind::Pinned) {
            ++leaks[each->allocatedAt].first;
            leaks[each->allocatedAt].second += each->bytes;
        }
    }
    for (const auto& [place, leak] : leaks)
        m_journal.note(leak.first == 1
                           ? phrase("A leak: {} bytes were allocated and never freed.", leak.second)
                           : phrase("A leak: {} bytes in {} allocations were never freed.", leak.second, leak.first),
                       place);
}

Status call(const char* name, Api api, void (*work)(void*), void* context) {
    return runtime().carryOutCall(name, api, [&] { work(context); });
}

void refuse(Status status) {
    throw Refusal(status, {});
}

void lack(const char* part) {
    runtime().refuseWithFault(fault_kind::unsupported,
                              part == nullptr ? phrase("is not in Heddle's stand-in runtime")
                                              : phrase("with {} is not in Heddle's stand-in runtime", part),
                              nullptr);
}

Status lastError(bool clears) {
    return clears ? std::exchange(lastErrorOfThread, Success) : lastErrorOfThread;
}

namespace {

Properties fixedProperties() {
    static std::string name;
    static std::string architecture;
    const Product& product = runtime().product();
    const Target& target = runtime().target();
    const GpuInfo* real = runtime().gpu() != nullptr ? &runtime().gpu()->info() : nullptr;
    const bool isNvidia = target.vendor == Vendor::Nvidia;
    const auto number = [](std::uint64_t value) { return static_cast<int>(value); };
    const std::uint32_t threads =
        target.maxWavesPerSimd.value * target.simdsPerComputeUnit.value * target.waveSize.value;
    constexpr int sharedWithoutAsking = 48 * 1024;
    name = real != nullptr ? real->name
                           : fmt::format("{} {} (Heddle's stand-in)", isNvidia ? "NVIDIA" : "AMD", product.title);
    architecture = target.name;
    return {.name = name.c_str(),
            .architecture = architecture.c_str(),
            .memory = real != nullptr ? real->memoryBytes : std::uint64_t{product.memoryGib} << 30,
            .major = number(target.isaVersion / (isNvidia ? 100 : 1000)),
            .minor = number(target.isaVersion / (isNvidia ? 10 : 100) % 10),
            .lanes = number(target.waveSize.value),
            .computeUnits = number(real != nullptr ? real->multiprocessors
                                                   : product.computeUnits / (target.hasWorkgroupProcessors ? 2 : 1)),
            .threadsPerUnit = number(isNvidia ? threads : 2048),
            .blocksPerUnit = number(target.barriersPerComputeUnit.value),
            .registersPerUnit = 65536,
            .sharedPerUnit = number(target.ldsPerComputeUnit.value),
            .sharedPerBlock = isNvidia ? sharedWithoutAsking : number(target.ldsPerWorkgroup.value),
            .sharedOnRequest = number(target.ldsPerWorkgroup.value),
            .sharedReserved = number(target.ldsReservedPerWorkgroup.value),
            .deepestBlock = isNvidia ? 64 : number(maxThreadsPerBlock),
            .cacheBytes = number(real != nullptr ? real->cacheBytes : std::uint64_t{product.cacheKib} << 10),
            .kilohertz = number(std::uint64_t{product.megahertz} * 1000),
            .memoryKilohertz = number(std::uint64_t{product.gigabytesPerSecond} * 4'000'000 / product.memoryBusBits),
            .memoryBusBits = number(product.memoryBusBits),
            .hasTextures = target.lds == LdsDesign::Cdna3 || target.lds == LdsDesign::Cdna4 ? 0 : 1,
            .hasClusters = isNvidia && target.isaVersion >= 900 ? 1 : 0};
}

} // namespace

const Properties& properties() {
    static Properties all = fixedProperties();
    all.freeMemory = all.memory - runtime().memory().usedBytes();
    return all;
}

void reset() {
    runtime().memory().releaseAll();
}

Size& cudaVersion() {
    static Size version = 0;
    return version;
}

Size& setting(const void* owner, int which, Size initial) {
    static std::map<std::pair<const void*, int>, Size> values;
    return values.try_emplace({owner, which}, initial).first->second;
}

} // namespace heddle::device

extern "C" int heddleLacks(const char* name) {
    using namespace heddle::device;
    return call(name, std::string_view(name).starts_with("hip") ? Api::Hip : Api::Cuda, [] { lack(); });
}

#include "engine/program/runtime/code.h"

#include "engine/base/child_process.h"
#include "engine/base/strings.h"
#include "engine/program/protocol/encoding.h"
#include "engine/program/runtime/runtime.h"
#include "engine/run/executor/hot_kernels.h"
#include "engine/run/gpu/device.h"

#include <dlfcn.h>

#include <cstring>

namespace heddle::device {
namespace {

using Request = program::CodeRequest;

/// Regions for the variables that one kernel's program has beyond the module's, such as those of its checking build.
constexpr std::uint64_t spareVariables = 512;

Path ownLibrary() {
    Dl_info information{};
    ::dladdr(reinterpret_cast<void*>(&heddleLacks), &information);
    return std::filesystem::canonical(information.dli_fname);
}

Path heddleProgram() {
    const Path folder = ownLibrary().parent_path();
    return isExecutable(folder / "heddle") ? folder / "heddle" : folder / HEDDLE_BIN_FROM_RUNTIME / "heddle";
}

template <typename Value> Value valueAt(const char* bytes) {
    Value value;
    std::memcpy(static_cast<void*>(&value), bytes, sizeof value);
    return value;
}

/// An image comes with no length, so that is read from its header.
std::string_view imageAt(const void* start) {
    constexpr std::uint32_t fatBinary = 0xBA55ED50;
    constexpr std::array wrappers{0x466243B1U, 0x48495046U};
    require(start != nullptr);
    const char* bytes = static_cast<const char*>(start);
    if (std::ranges::count(wrappers, valueAt<std::uint32_t>(bytes)) > 0)
        return imageAt(valueAt<const void*>(bytes + 8));
    if (valueAt<std::uint32_t>(bytes) == fatBinary)
        return {bytes, valueAt<std::uint16_t>(bytes + 6) + valueAt<std::uint64_t>(bytes + 8)};
    if (std::strncmp(bytes, program::ImageHeader::ownMark.data(), program::ImageHeader::ownMark.size()) == 0)
        return {bytes, sizeof(program::ImageHeader) + valueAt<program::ImageHeader>(bytes).bytes};
    return bytes;
}

bool isOwn(std::string_view image) {
    return image.size() >= sizeof(program::ImageHeader) &&
           valueAt<program::ImageHeader>(std::to_address(image.begin())).mark == program::ImageHeader::ownMark;
}

template <typename Map> auto* findInImage(Map& map, const std::string& symbol, const Image& image) {
    auto found = map.find(program::symbolInImage(symbol, image.place));
    found = found == map.end() ? map.find(symbol) : found;
    return found == map.end() ? nullptr : &found->second;
}

} // namespace

program::CodeReply Module::ask(Request request) const {
    static std::once_flag once;
    std::call_once(once, [] { executor::findNativeLibraryBeside(ownLibrary()); });
    request.images = images;
    request.firstVariable = outline ? outline->program.firstVariable : runtime().memory().nextRegion();
    const ProcessResult result =
        runProcess({heddleProgram(), program::codeServiceCommand}, Seconds(3600), {}, program::encoded(request));
    if (!result.succeeded())
        fail("{} {}: {}", "heddle", result.describeEnding(), trim(result.errors).substr(0, 300));
    auto reply = program::decoded<program::CodeReply>(result.output);
    if (!reply.error.empty())
        throw Error(reply.error);
    for (const Message& note : reply.notes)
        runtime().journal().note(note);
    return reply;
}

void Module::instantiate() {
    if (outline)
        return;
    outline = ask({});
    Memory& memory = runtime().memory();
    const executor::Program& program = outline->program;
    memory.reserveRegions(program.globals.size() + spareVariables);
    gpu::Device* gpu = runtime().gpu();
    if (gpu != nullptr)
        onGpu = gpu->load({.binary = ask({Request::Kind::Binary}).binary}, outline->target);
    for (std::size_t i = 0; i < program.globals.size(); ++i) {
        const executor::Variable& variable = program.globals[i];
        const std::optional<Address> address =
            gpu != nullptr ? gpu->findVariable(onGpu, variable.symbol, variable.size)
                           : executor::regionStart(executor::Space::Global, program.firstVariable + i);
        if (address)
            variables[variable.symbol] = &memory.addVariable(variable, *address);
    }
    for (const std::string& symbol : outline->kernels)
        kernels[symbol] = {this, symbol};
}

LoadedKernel& Kernel::load(const Extent& cluster) {
    if (const auto found = loaded.find(cluster); found != loaded.end())
        return *found->second;
    auto kernel = std::make_unique<LoadedKernel>(
        module->ask({.kind = Request::Kind::Kernel,
                     .symbol = symbol,
                     .cluster = cluster,
                     .isChecked = runtime().settings().isChecked && runtime().gpu() == nullptr,
                     .isCaptured = !runtime().settings().captureFolder.empty()}));
    const std::size_t ofModule = module->outline ? module->outline->program.globals.size() : 0;
    const std::span own = std::span(kernel->reply.program.globals).subspan(ofModule);
    if (own.size() > spareVariables)
        fail("{} has more than {} constants of its own", kernel->reply.kernel.name, spareVariables);
    for (const executor::Variable& variable : own)
        kernel->ownVariables.emplace_back(variable.initialBytes).resize(variable.size);
    return *(loaded[cluster] = std::move(kernel));
}

OccupancyInputs Kernel::occupancyInputs() {
    auto& resources = module->resources;
    if (!resources) {
        const program::CodeReply reply = module->ask({Request::Kind::Resources});
        resources.emplace(reply.resources);
        module->spills = reply.spills;
    }
    const auto found = resources->find(symbol);
    return found != resources->end()
               ? found->second
               : OccupancyInputs{.waveSize = loadAny().reply.program.waveSize,
                                 .ldsBytes = static_cast<std::uint32_t>(loadAny().staticSharedBytes())};
}

Image& CodeTable::addImage(const void* start, bool needsLinking) {
    const std::string_view bytes = imageAt(start);
    return m_images.emplace_back(Image{
        bytes, needsLinking ||
                   (isOwn(bytes) && valueAt<program::ImageHeader>(std::to_address(bytes.begin())).needsLinking != 0)});
}

void CodeTable::addKernel(const void* onHost, Image& image, const char* symbol) {
    addSymbol(onHost, image, symbol);
    m_kernelSymbols.insert(symbol);
}

Module& CodeTable::load(Image& image) {
    if (image.module == nullptr) {
        // nvcc marks all that it links. Of Heddle's own, one that needs another may need any.
        const auto linksWithOwn = [](const Image& each) { return each.needsLinking && isOwn(each.bytes); };
        const bool linksOwn = isOwn(image.bytes) && std::ranges::any_of(m_images, linksWithOwn);
        Module& module = m_modules.emplace_back();
        for (Image& each : m_images) {
            const bool belongs = isOwn(each.bytes) ? linksOwn : each.needsLinking && image.needsLinking && !linksOwn;
            if (each.module == nullptr && (&each == &image || belongs)) {
                each.module = &module;
                each.place = module.images.size();
                module.images.emplace_back(each.bytes);
            }
        }
    }
    image.module->instantiate();
    for (Image& each : m_images)
        if (const auto onLoad = each.module == image.module ? std::exchange(each.onLoad, nullptr) : nullptr)
            onLoad();
    return *image.module;
}

Module& CodeTable::load(const void* start) {
    Module& module = m_modules.emplace_back(Module{{std::string(imageAt(start))}});
    const std::string_view bytes = module.images.front();
    if (!isOwn(bytes) && !bytes.starts_with(program::tritonImageMark) && !bytes.starts_with("\x50\xED") &&
        !bytes.starts_with("\x7F"
                           "ELF") &&
        !bytes.starts_with("__CLANG") && !contains(bytes, ".target"))
        refuse(InvalidImage);
    module.instantiate();
    for (auto& [symbol, kernel] : module.kernels)
        m_kernels[&kernel] = &kernel;
    return module;
}

Module& CodeTable::require(Module* module) {
    device::require(!m_unloaded.contains(module) &&
                        std::ranges::any_of(m_modules, [&](const Module& each) { return &each == module; }),
                    InvalidHandle);
    return *module;
}

void CodeTable::unload(Module* module) {
    m_unloaded.insert(&require(module));
    std::erase_if(m_kernels, [&](const auto& each) { return each.second->module == module; });
}

Kernel& CodeTable::kernelAt(const void* function) {
    if (const auto known = m_kernels.find(function); known != m_kernels.end())
        return *known->second;
    const auto registered = m_symbols.find(function);
    device::require(registered != m_symbols.end(), InvalidFunction);
    const auto& [image, symbol] = registered->second;
    Kernel* kernel = findInImage(load(*image).kernels, symbol, *image);
    if (kernel == nullptr)
        load(*image).ask({.kind = Request::Kind::Kernel, .symbol = symbol}); // Its error says why there is none.
    device::require(kernel != nullptr, InvalidFunction);
    return *(m_kernels[function] = m_kernels[kernel] = kernel);
}

Allocation& CodeTable::variableOf(Image& image, const std::string& symbol) {
    Allocation* const* variable = findInImage(load(image).variables, symbol, image);
    device::require(variable != nullptr, InvalidSymbol);
    return **variable;
}

Allocation& CodeTable::variableAt(const void* onHost) {
    const auto registered = m_symbols.find(onHost);
    if (Allocation* managed = runtime().memory().find(addressOf(onHost));
        registered == m_symbols.end() && managed != nullptr && managed->isHostVisible)
        return *managed;
    device::require(registered != m_symbols.end(), InvalidSymbol);
    return variableOf(*registered->second.first, registered->second.second);
}

std::string CodeTable::productOfFirstImage() {
    return m_images.empty() ? "" : Module{{std::string(m_images.front().bytes)}}.ask({Request::Kind::Target}).product;
}

Module* loadModule(const void* image) {
    return &runtime().code().load(image);
}

Module* loadModuleFile(const char* path) {
    require(path != nullptr && pathExists(path), FileNotFound);
    const std::string bytes = readFile(path) + std::string(sizeof(program::ImageHeader), '\0');
    require(imageAt(bytes.data()).size() < bytes.size(), InvalidImage);
    return loadModule(bytes.data());
}

void unloadModule(Module* module) {
    runtime().code().unload(module);
}

Kernel* kernelOf(Module* module, const char* symbol) {
    auto& kernels = runtime().code().require(module).kernels;
    require(symbol != nullptr && kernels.contains(symbol), NotFound);
    return &kernels.at(symbol);
}

Kernel* kernelOf(const void* function) {
    return &runtime().code().kernelAt(function);
}

Block variableOf(Module* module, const char* symbol) {
    const auto& variables = runtime().code().require(module).variables;
    require(symbol != nullptr && variables.contains(symbol), NotFound);
    return blockOf(pointerTo(variables.at(symbol)->address));
}

Block variableOf(const void* symbol) {
    return blockOf(pointerTo(runtime().code().variableAt(symbol).address));
}

} // namespace heddle::device

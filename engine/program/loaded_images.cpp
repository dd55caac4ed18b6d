#include "engine/program/loaded_images.h"

#include "engine/base/json.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/code/binary/fat_binary.h"
#include "engine/compile/source/dialect.h"
#include "engine/compile/toolchain/bundle.h"
#include "engine/compile/triton/triton_cache.h"
#include "engine/lower/amd/amd_lowering.h"
#include "engine/lower/amd/linked_bitcode.h"
#include "engine/lower/compile_module.h"
#include "engine/lower/nvidia/linked_ptx.h"
#include "engine/lower/nvidia/ptx_lowering.h"
#include "engine/lower/nvidia/ptx_source.h"
#include "engine/lower/nvptx_module.h"
#include "engine/program/protocol/encoding.h"
#include "engine/program/written_parameters.h"

namespace heddle::program {
namespace {

LoadedImages loadOwn(const std::vector<std::string>& images, const std::string& symbol) {
    const auto parts = mapped<OwnImage>(images, [](std::string_view each) {
        return decoded<OwnImage>(each.substr(std::min(each.size(), sizeof(ImageHeader))));
    });
    const OwnImage* home = &parts.front();
    Compiled compiled{.toolchain = {.version = "clang"}};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].version != HEDDLE_VERSION)
            fail("the program was built by Heddle {}, and this is {}; build it again", parts[i].version,
                 HEDDLE_VERSION);
        if (i > 0 && !parts[i].ptx.empty())
            fail("{}: with no CUDA toolkit, code that needs PTX cannot be linked with other files",
                 parts[i].record.source);
        for (const std::string& header : parts[i].userHeaders)
            compiled.userHeaders[header];
        compiled.refusedKernels.insert(compiled.refusedKernels.end(), parts[i].refusedKernels.begin(),
                                       parts[i].refusedKernels.end());
    }
    for (std::size_t i = parts.size() > 1 && !symbol.empty() ? parts.size() : 0; i-- > 0;)
        if (symbol.ends_with(symbolInImage("", i)) || definesKernel(parts[i].bitcode, symbol))
            home = &parts[i];
    const auto linked = [&](std::string OwnImage::* member) {
        return parts.size() == 1 ? parts.front().*member
                                 : linkBitcode(mapped<std::string>(parts, member), symbolInImage);
    };
    compiled.options = home->record.options;
    if (compiled.options.optimisation.empty())
        compiled.options.optimisation = defaultOptimisation;
    compiled.bytes = linked(&OwnImage::bitcode);
    compiled.ptx = home->ptx;
    const CompileRequest request{{home->record.source}, compiled.options};
    if (!compiled.ptx.empty())
        return {describeNvptxModule(request, compiled), home->record, compiled.ptx};
    LoadedImages loaded{describeAmdModule(request, compiled, linked(&OwnImage::plainBitcode)), home->record};
    loaded.bitcode = loaded.module.target->vendor == Vendor::Amd ? compiled.bytes : "";
    return loaded;
}

std::string ptxOfImage(const std::string& image) {
    if (image.starts_with("\x7F"
                          "ELF") ||
        image.starts_with("__CLANG"))
        fail("the module is machine code, which the executor cannot run; build it with heddle cc");
    if (!image.starts_with(fatBinaryMark))
        return image;
    std::string ptx;
    for (const FatBinaryEntry& entry : readFatBinaries(image))
        if (!entry.isCubin && (ptx.empty() || entry.target <= defaultNvidiaTargetName))
            ptx = entry.expand();
    if (ptx.empty())
        fail("the module is machine code, which the executor cannot run; build it with heddle cc");
    return ptx.substr(0, ptx.find('\0'));
}

BuildRecord takeRecord(ptx::Module& code) {
    const auto variable = std::ranges::find_if(
        code.variables, [](const ptx::Variable& each) { return each.name.starts_with(recordPrefix); });
    if (variable != code.variables.end()) {
        std::string bytes(variable->bytes(), '\0');
        for (std::size_t i = 0; i < std::min(bytes.size(), variable->initialiser.size()); ++i)
            bytes[i] = static_cast<char>(variable->initialiser[i].value);
        code.variables.erase(variable);
        return decoded<BuildRecord>(bytes);
    }
    BuildRecord record{code.locations.size() > 1 ? code.locations[1].back().file : ""};
    record.options.setTarget(findTarget(code.target.substr(0, code.target.find_first_of("af"))) != nullptr
                                 ? code.target
                                 : defaultNvidiaTargetName);
    return record;
}

/// In relocatable code, nvcc starts what is static with `__nv_static_`, a length, and that many characters of the
/// file's own.
std::string withoutFilePrefix(const std::string& symbol) {
    constexpr std::string_view prefix = "__nv_static_";
    const auto digitsEnd = symbol.find('_', prefix.size());
    const auto length = symbol.starts_with(prefix)
                            ? parseNumber<std::size_t>(symbol.substr(prefix.size(), digitsEnd - prefix.size()))
                            : std::nullopt;
    return length && digitsEnd + *length + 2 < symbol.size() ? symbol.substr(digitsEnd + *length + 2) : symbol;
}

void addKernelsOfPtx(KernelModule& module, const ptx::Module& code, const std::string& wanted, const Path& source) {
    std::vector<std::string> symbols;
    for (const ptx::Function& function : code.functions) {
        if (!function.isKernel)
            continue;
        KernelSignature& kernel = module.kernels.emplace_back(signatureOfPtx(function));
        symbols.push_back(withoutFilePrefix(function.name));
        kernel.name.symbol = function.name;
        const auto first =
            std::ranges::find_if(function.body, [](const ptx::Statement& each) { return each.location != 0; });
        if (function.name != wanted)
            continue;
        const ptx::SourcePlace place =
            first == function.body.end() ? ptx::SourcePlace() : code.locations[first->location].back();
        kernel.line = place.line;
        kernel.sourceFile = Path(place.file).lexically_normal() == source ? "" : Path(place.file).lexically_normal();
        addWrittenParameters(kernel, symbols.back(), place.file);
    }
    const std::vector<KernelName> names = nameKernels(symbols);
    for (std::size_t i = 0; i < names.size(); ++i)
        module.kernels[i].name = {module.kernels[i].name.symbol, names[i].function, names[i].name};
}

LoadedImages loadPtx(const std::vector<std::string>& images, const std::string& symbol) {
    LoadedImages loaded;
    std::vector<ptx::Module> parts;
    bool isHomeKnown = false;
    for (const std::string& image : images) {
        loaded.ptx = ptxOfImage(image);
        ptx::Module& part =
            parts.emplace_back(withPlace(phrase("the program's PTX"), [&] { return ptx::parse(loaded.ptx); }));
        const bool isHome = part.findFunction(symbol) != nullptr;
        if (BuildRecord record = takeRecord(part); parts.size() == 1 || (isHome && !isHomeKnown))
            loaded.record = std::move(record);
        isHomeKnown = isHomeKnown || isHome;
    }
    loaded.ptx = images.size() == 1 ? loaded.ptx : "";
    ptx::Module code = ptx::link(std::move(parts));
    const Target& target = requireTarget(loaded.record.options.target);
    KernelModule& module = loaded.module = {.sourceName = Path(loaded.record.source).filename(),
                                            .target = &target,
                                            .waveSize = target.waveSize.value,
                                            .options = loaded.record.options};
    // Many places share a few files, and telling whose a file is asks the file system.
    std::set<std::string_view> files;
    for (const std::vector<ptx::SourcePlace>& places : code.locations)
        for (const ptx::SourcePlace& place : places)
            files.insert(place.file);
    for (const std::string_view file : files)
        if (file != loaded.record.source && !isSystemSource(file))
            module.userHeaders.insert(Path(file).lexically_normal());
    addKernelsOfPtx(module, code, symbol, loaded.record.source);
    for (const ptx::Variable& variable : code.variables)
        if (const std::string plain = withoutFilePrefix(variable.name);
            variable.space != ptx::StateSpace::Shared && !contains(plain, "$") && !plain.starts_with("__") &&
            !plain.starts_with("_ZT") && !plain.starts_with("_ZZ") && !contains(plain, "_INTERNAL_"))
            module.variables.push_back({variable.name, variable.bytes(), {.name = demangled(plain)}});
    PtxLowering::attach(module, loaded.ptx, std::move(code), {});
    return loaded;
}

LoadedImages loadTriton(std::string_view image) {
    const std::vector<std::string> paths = JsonCursor(parseJson(image.substr(tritonImageMark.size()))).texts();
    TritonKernel kernel = readTritonKernel(paths.at(0));
    std::tie(kernel.ptxas, kernel.nvdisasm) = std::tie(paths.at(1), paths.at(2));
    CompileRequest request{{.path = kernel.source, .triton = std::make_shared<const TritonKernel>(kernel)}};
    request.options.setTarget(kernel.target);
    const Compiled compiled = compile(request, Artifact::CodeObject);
    return {
        .module = describeModule(request, compiled), .record = {kernel.source, request.options}, .ofTriton = compiled};
}

} // namespace

LoadedImages loadImages(const std::vector<std::string>& images, const std::string& symbol) {
    if (images.at(0).starts_with(tritonImageMark))
        return loadTriton(images.front());
    return images.at(0).starts_with(std::string_view(ImageHeader::ownMark.data(), ImageHeader::ownMark.size()))
               ? loadOwn(images, symbol)
               : loadPtx(images, symbol);
}

} // namespace heddle::program

#include "engine/code/amd/code_object.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/compile/take_expected.h"

#include <llvm/BinaryFormat/MsgPackDocument.h>
#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/Object/Decompressor.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Support/AMDHSAKernelDescriptor.h>

#include <map>
#include <set>

namespace heddle {
namespace {

using ElfObject = llvm::object::ELF64LEObjectFile;

/// LLVM takes as much memory as a compressed section says that it needs.
void checkExpansions(const ElfObject& object) {
    constexpr std::uint64_t largestExpansion = 1000;
    for (const llvm::object::SectionRef& section : object.sections()) {
        if (!section.isCompressed())
            continue;
        const llvm::StringRef stored = valueOrFail(section.getContents());
        if (valueOrFail(llvm::object::Decompressor::create("", stored, true, true)).getDecompressedSize() /
                largestExpansion >
            stored.size())
            fail("the code object is damaged: a section expands to more than {} times its size", largestExpansion);
    }
}

class MetadataMap {
public:
    explicit MetadataMap(llvm::msgpack::DocNode& node) : m_map(node.getMap(true)) {}

    static std::optional<std::uint32_t> numberIn(const llvm::msgpack::DocNode& node) {
        if (node.isEmpty())
            return std::nullopt;
        switch (node.getKind()) {
        case llvm::msgpack::Type::UInt: return static_cast<std::uint32_t>(node.getUInt());
        case llvm::msgpack::Type::Int: return static_cast<std::uint32_t>(node.getInt());
        case llvm::msgpack::Type::Boolean: return node.getBool() ? 1 : 0;
        default: return std::nullopt;
        }
    }

    std::optional<std::uint32_t> optionalNumber(const char* key) { return numberIn(m_map[key]); }

    bool flag(const char* key) { return optionalNumber(key).value_or(0) != 0; }

    std::uint32_t number(const char* key) {
        const auto value = optionalNumber(key);
        if (!value)
            fail("the code object's metadata lacks {}", key);
        return *value;
    }

    std::string text(const char* key) {
        return !m_map[key].isEmpty() && m_map[key].isString() ? m_map[key].getString().str() : "";
    }

    llvm::msgpack::ArrayDocNode& array(const char* key) { return m_map[key].getArray(true); }

private:
    llvm::msgpack::MapDocNode& m_map;
};

/// Where vector and accumulator registers are `separateFiles`, the metadata has the larger count, and else their sum.
KernelMetadata readKernel(MetadataMap map, bool separateFiles) {
    const std::string descriptor = map.text(".symbol");
    KernelMetadata kernel{.symbol = descriptor.ends_with(".kd") ? descriptor.substr(0, descriptor.size() - 3)
                                                                : map.text(".name"),
                          .scalarRegisters = map.number(".sgpr_count"),
                          .accumulatorRegisters = map.optionalNumber(".agpr_count"),
                          .totalVectorRegisters = map.number(".vgpr_count"),
                          .ldsBytes = map.number(".group_segment_fixed_size"),
                          .scratchBytes = map.number(".private_segment_fixed_size"),
                          .scalarSpills = map.optionalNumber(".sgpr_spill_count"),
                          .vectorSpills = map.optionalNumber(".vgpr_spill_count"),
                          .waveSize = map.number(".wavefront_size"),
                          .maxBlockSize = map.number(".max_flat_workgroup_size"),

                          .dynamicStack = map.flag(".uses_dynamic_stack")};
    if ((kernel.waveSize != 32 && kernel.waveSize != 64) || kernel.maxBlockSize == 0)
        fail("the code object is damaged: a kernel has waves of {} lanes and blocks of {} threads", kernel.waveSize,
             kernel.maxBlockSize);
    const std::uint32_t accumulators = std::min(kernel.totalVectorRegisters, kernel.accumulatorRegisters.value_or(0));
    if (!separateFiles || accumulators == 0)
        kernel.vectorRegisters = kernel.totalVectorRegisters - accumulators;
    else if (kernel.totalVectorRegisters > accumulators)
        kernel.vectorRegisters = kernel.totalVectorRegisters;
    for (const auto& extent : map.array(".reqd_workgroup_size"))
        kernel.requiredBlockSize = kernel.requiredBlockSize.value_or(1) * MetadataMap::numberIn(extent).value_or(1);
    for (auto& argument : map.array(".args"))
        kernel.dynamicLds = kernel.dynamicLds || MetadataMap(argument).text(".value_kind") == "hidden_dynamic_lds_size";
    return kernel;
}

/// A linked object has a note for each of its inputs, or for each partition of a link-time optimisation.
std::vector<KernelMetadata> readMetadata(const ElfObject& object) {
    const auto& elf = object.getELFFile();
    std::vector<llvm::StringRef> blobs;
    for (const auto& section : valueOrFail(elf.sections())) {
        if (section.sh_type != llvm::ELF::SHT_NOTE)
            continue;
        llvm::Error error = llvm::Error::success();
        for (const auto& note : elf.notes(section, error))
            if (note.getName() == "AMDGPU" && note.getType() == llvm::ELF::NT_AMDGPU_METADATA)
                blobs.push_back(note.getDescAsStringRef(section.sh_addralign));
        if (error)
            fail("the code object's notes are damaged: {}", llvm::toString(std::move(error)));
    }
    const bool separateFiles =
        (object.getPlatformFlags() & llvm::ELF::EF_AMDGPU_MACH) == llvm::ELF::EF_AMDGPU_MACH_AMDGCN_GFX908;
    std::vector<KernelMetadata> kernels;
    std::set<std::string> seen;
    for (const llvm::StringRef blob : blobs.empty() ? std::vector<llvm::StringRef>(1) : blobs) {
        llvm::msgpack::Document document;
        if (blob.empty() || !document.readFromBlob(blob, false))
            fail("the code object has no readable kernel metadata; it is damaged, or older than version 3");
        // A template that several inputs instantiate is in each of their notes, and the linker keeps the first.
        for (auto& node : MetadataMap(document.getRoot()).array("amdhsa.kernels"))
            if (KernelMetadata kernel = readKernel(MetadataMap(node), separateFiles); seen.insert(kernel.symbol).second)
                kernels.push_back(std::move(kernel));
    }
    return kernels;
}

std::string_view bytesOf(const ElfObject& object, const llvm::object::ELFSymbolRef& symbol) {
    const auto section = valueOrFail(symbol.getSection());
    if (section == object.section_end())
        return {};
    const std::string_view bytes =
        valueOrFail(section->getContents())
            .substr(valueOrFail(symbol.getAddress()) - section->getAddress(), symbol.getSize());
    if (bytes.size() != symbol.getSize())
        fail("the code object is damaged: a symbol lies outside its section");
    return bytes;
}

std::vector<std::string> compilersOf(const ElfObject& object) {
    std::vector<std::string> names;
    for (const llvm::object::SectionRef section : object.sections())
        if (valueOrFail(section.getName()) == ".comment")
            for (const std::string_view name : split(valueOrFail(section.getContents()).substr(0, 4096), '\0'))
                if (!name.empty() && !name.starts_with("Linker:"))
                    names.emplace_back(name);
    return names;
}

/// An assembler may leave a function's size at 0. It then runs up to the next one.
void addFunctions(const ElfObject& object, const std::vector<llvm::object::ELFSymbolRef>& symbols,
                  std::vector<FunctionCode>& functions) {
    std::set<std::uint64_t> starts;
    for (const llvm::object::ELFSymbolRef symbol : symbols)
        if (symbol.getELFType() == llvm::ELF::STT_FUNC)
            starts.insert(valueOrFail(symbol.getAddress()));
    for (const llvm::object::ELFSymbolRef symbol : symbols) {
        if (symbol.getELFType() != llvm::ELF::STT_FUNC || valueOrFail(symbol.getSection()) == object.section_end())
            continue;
        const auto section = valueOrFail(symbol.getSection());
        const std::uint64_t address = valueOrFail(symbol.getAddress());
        std::string_view bytes = bytesOf(object, symbol);
        if (const auto next = starts.upper_bound(address); bytes.empty())
            bytes = valueOrFail(section->getContents())
                        .substr(address - section->getAddress(),
                                next == starts.end() ? llvm::StringRef::npos : *next - address);
        functions.push_back(
            {valueOrFail(symbol.getName()).str(), address, bytes,
             object.isRelocatableObject() ? section->getIndex() : llvm::object::SectionedAddress::UndefSection});
    }
    std::ranges::sort(functions, {}, [](const FunctionCode& each) { return std::pair(each.section, each.address); });
}

} // namespace

struct CodeObject::Contents {
    ElfObject object;
    std::vector<KernelMetadata> kernels;
    std::vector<FunctionCode> functions;
    std::vector<std::string> symbols;
    std::vector<std::string> compilers;
    std::unique_ptr<llvm::DWARFContext> debugInfo;
};

CodeObject::CodeObject(std::string_view bytes)
    : m_contents(new Contents{.object = valueOrFail(ElfObject::create(llvm::MemoryBufferRef(bytes, "code object")))}) {
    const ElfObject& object = m_contents->object;
    std::map<std::string, llvm::object::ELFSymbolRef> byName;
    // LLVM's iterators would run on without end through a table that is too short for its first, empty entry.
    for (const auto& section : valueOrFail(object.getELFFile().sections()))
        if ((section.sh_type == llvm::ELF::SHT_SYMTAB || section.sh_type == llvm::ELF::SHT_DYNSYM) &&
            valueOrFail(object.getELFFile().symbols(&section)).empty())
            fail("the code object is damaged: it has an empty table of symbols");
    // A stripped file still has the symbols that the loader needs.
    std::vector<llvm::object::ELFSymbolRef> symbols(object.symbols().begin(), object.symbols().end());
    if (symbols.empty())
        symbols.assign(object.getDynamicSymbolIterators().begin(), object.getDynamicSymbolIterators().end());
    for (const llvm::object::ELFSymbolRef symbol : symbols)
        byName.emplace(m_contents->symbols.emplace_back(valueOrFail(symbol.getName())), symbol);
    addFunctions(object, symbols, m_contents->functions);
    constexpr std::size_t mostAliases = 16;
    std::size_t codeBytes = 0;
    for (const FunctionCode& function : m_contents->functions)
        codeBytes += function.bytes.size();
    if (codeBytes > mostAliases * bytes.size())
        fail("the code object is damaged: its functions overlap");
    m_contents->compilers = compilersOf(object);

    m_contents->kernels = readMetadata(object);
    for (KernelMetadata& kernel : m_contents->kernels) {
        // Beside accumulators, the metadata rounds the vector registers up to 4, or hides them.
        if (const auto exact = byName.find(kernel.symbol + ".num_vgpr");
            exact != byName.end() && kernel.accumulatorRegisters > 0U)
            kernel.vectorRegisters = static_cast<std::uint32_t>(valueOrFail(exact->second.getValue()));
        llvm::amdhsa::kernel_descriptor_t descriptor{};
        const auto symbol = byName.find(kernel.symbol + ".kd");
        const std::string_view stored = symbol == byName.end() ? "" : bytesOf(object, symbol->second);
        if (stored.size() != sizeof descriptor)
            fail("the code object has no descriptor for the kernel {}", kernel.symbol);
        stored.copy(reinterpret_cast<char*>(&descriptor), sizeof descriptor);
        kernel.workgroupProcessorMode =
            (descriptor.compute_pgm_rsrc1 & llvm::amdhsa::COMPUTE_PGM_RSRC1_GFX10_PLUS_WGP_MODE) != 0;
        kernel.registerGranules =
            (descriptor.compute_pgm_rsrc1 & llvm::amdhsa::COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT) + 1;
    }
    checkExpansions(object);
    const auto ignore = [](llvm::Error error) { llvm::consumeError(std::move(error)); };
    m_contents->debugInfo = llvm::DWARFContext::create(object, llvm::DWARFContext::ProcessDebugRelocations::Process,
                                                       nullptr, "", ignore, ignore);
}

CodeObject::~CodeObject() = default;

const std::vector<KernelMetadata>& CodeObject::kernels() const {
    return m_contents->kernels;
}

const std::vector<FunctionCode>& CodeObject::functions() const {
    return m_contents->functions;
}

const std::vector<std::string>& CodeObject::symbols() const {
    return m_contents->symbols;
}

const std::vector<std::string>& CodeObject::compilers() const {
    return m_contents->compilers;
}

std::string CodeObject::sourceFileOf(const FunctionCode& function) const {
    const llvm::DILineInfoSpecifier wanted(llvm::DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath,
                                           llvm::DINameKind::None);
    // The first instructions may have no line.
    constexpr std::uint64_t searchedBytes = 1024;
    for (std::uint64_t offset = 0; offset < std::min<std::uint64_t>(function.bytes.size(), searchedBytes);
         offset += 4) {
        const llvm::DIInliningInfo frames =
            m_contents->debugInfo->getInliningInfoForAddress({function.address + offset, function.section}, wanted);
        if (frames.getNumberOfFrames() == 0)
            continue;
        if (const llvm::DILineInfo& outermost = frames.getFrame(frames.getNumberOfFrames() - 1); outermost.Line != 0)
            return outermost.FileName;
    }
    return {};
}

std::uint32_t CodeObject::sourceLine(const FunctionCode& function, std::uint64_t offset,
                                     std::string_view sourceName) const {
    const llvm::DILineInfoSpecifier wanted(llvm::DILineInfoSpecifier::FileLineInfoKind::BaseNameOnly,
                                           llvm::DINameKind::None);
    const llvm::DIInliningInfo frames =
        m_contents->debugInfo->getInliningInfoForAddress({function.address + offset, function.section}, wanted);
    for (std::uint32_t i = 0; i < frames.getNumberOfFrames(); ++i)
        if (const llvm::DILineInfo& frame = frames.getFrame(i); frame.FileName == sourceName && frame.Line != 0)
            return frame.Line;
    return 0;
}

} // namespace heddle

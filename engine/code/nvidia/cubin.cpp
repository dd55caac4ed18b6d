#include "engine/code/nvidia/cubin.h"

#include "engine/base/error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/ELF.h>
#include <llvm/Support/Endian.h>

namespace heddle {
namespace {

template <typename Value> Value intact(llvm::Expected<Value> expected) {
    if (!expected)
        fail("the cubin is damaged: {}", llvm::toString(expected.takeError()));
    return std::move(*expected);
}

using llvm::support::endian::read32le;

/// Each attribute is a byte of format, a byte of kind and 16 bits, which in one format count the bytes that follow.
template <typename Visit> void forEachAttribute(llvm::ArrayRef<std::uint8_t> bytes, const Visit& visit) {
    constexpr std::uint8_t sizedFormat = 4;
    while (bytes.size() >= 4) {
        const std::size_t size = bytes[0] == sizedFormat ? llvm::support::endian::read16le(&bytes[2]) : 0;
        if (size + 4 > bytes.size())
            fail("the cubin is damaged: {}", phrase("an attribute runs past the end of its section"));
        visit(bytes[1], bytes.slice(4, size));
        bytes = bytes.drop_front(size + 4);
    }
}

void readBlockSizes(llvm::ArrayRef<std::uint8_t> bytes, CubinKernel& kernel) {
    constexpr std::uint8_t mostThreads = 0x05;
    constexpr std::uint8_t requiredThreads = 0x10;
    forEachAttribute(bytes, [&](std::uint8_t kind, llvm::ArrayRef<std::uint8_t> value) {
        if (value.size() == 12 && (kind == mostThreads || kind == requiredThreads))
            (kind == mostThreads ? kernel.maxBlockSize : kernel.requiredBlockSize) =
                read32le(value.data()) * read32le(&value[4]) * read32le(&value[8]);
    });
}

/// The file's own attributes each start with the number of a function's symbol.
void readResources(const llvm::object::ELF64LEFile& elf, llvm::ArrayRef<std::uint8_t> attributes,
                   std::map<std::string, CubinKernel>& kernels) {
    constexpr std::uint8_t stackSize = 0x12;
    constexpr std::uint8_t registerCount = 0x2F;
    constexpr std::uint8_t entryMark = 0x10;
    std::vector<CubinKernel*> bySymbol;
    for (const auto& section : intact(elf.sections())) {
        if (section.sh_type != llvm::ELF::SHT_SYMTAB || !bySymbol.empty())
            continue;
        const llvm::StringRef names = intact(elf.getStringTableForSymtab(section));
        for (const auto& symbol : intact(elf.symbols(&section))) {
            const auto found = symbol.getType() == llvm::ELF::STT_FUNC
                                   ? kernels.find(intact(symbol.getName(names)).str())
                                   : kernels.end();
            if (bySymbol.emplace_back(found == kernels.end() ? nullptr : &found->second) != nullptr)
                found->second.isKernel = (symbol.st_other & entryMark) != 0;
        }
    }
    forEachAttribute(attributes, [&](std::uint8_t kind, llvm::ArrayRef<std::uint8_t> value) {
        if (value.size() != 8 || (kind != stackSize && kind != registerCount) ||
            read32le(value.data()) >= bySymbol.size())
            return;
        if (CubinKernel* kernel = bySymbol[read32le(value.data())])
            (kind == stackSize ? kernel->stackBytes : kernel->registers) = read32le(&value[4]);
    });
}

} // namespace

std::map<std::string, CubinKernel> readCubin(std::string_view cubin) {
    const auto elf = intact(llvm::object::ELF64LEFile::create(cubin));
    std::map<std::string, CubinKernel> kernels;
    llvm::ArrayRef<std::uint8_t> attributes;
    for (const auto& section : intact(elf.sections())) {
        llvm::StringRef name = intact(elf.getSectionName(section));
        if (name == ".nv.info")
            attributes = intact(elf.getSectionContents(section));
        else if (name.consume_front(".text."))
            kernels[name.str()].code = llvm::toStringRef(intact(elf.getSectionContents(section)));
        else if (name.consume_front(".nv.info."))
            readBlockSizes(intact(elf.getSectionContents(section)), kernels[name.str()]);
        else if (name.consume_front(".nv.shared."))
            kernels[name.str()].sharedBytes = section.sh_size;
    }
    std::erase_if(kernels, [](const auto& each) { return each.second.code.empty(); });
    for (auto& [symbol, kernel] : kernels)
        kernel.symbol = symbol;
    readResources(elf, attributes, kernels);
    return kernels;
}

std::string targetOfCubin(std::string_view cubin) {
    constexpr std::uint8_t firstWithMovedField = 8;
    const auto elf = intact(llvm::object::ELF64LEFile::create(cubin));
    const std::uint32_t flags = elf.getHeader().e_flags;
    return fmt::format("sm_{}",
                       (elf.getHeader().e_ident[llvm::ELF::EI_ABIVERSION] >= firstWithMovedField ? flags >> 8 : flags) &
                           0xFF);
}

std::string compilerOfCubin(std::string_view cubin) {
    const auto banner = cubin.find("Cuda compilation tools, release ");
    const auto version = banner == std::string_view::npos ? banner : cubin.find(", V", banner);
    if (version == std::string_view::npos)
        return {};
    const std::string_view digits = cubin.substr(version + 3, 20);
    return fmt::format("ptxas {}", digits.substr(0, digits.find_first_not_of("0123456789.")));
}

} // namespace heddle

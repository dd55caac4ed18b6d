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

/// Each attribute is a byte of format, a byte of kind and 16 bits, which in one format count the bytes that follow.
void readAttributes(llvm::ArrayRef<std::uint8_t> bytes, CubinKernel& kernel) {
    constexpr std::uint8_t sizedFormat = 4;
    constexpr std::uint8_t mostThreads = 0x05;
    constexpr std::uint8_t requiredThreads = 0x10;
    using llvm::support::endian::read32le;
    while (bytes.size() >= 4) {
        const std::size_t size = bytes[0] == sizedFormat ? llvm::support::endian::read16le(&bytes[2]) : 0;
        if (size + 4 > bytes.size())
            return;
        if (size == 12 && (bytes[1] == mostThreads || bytes[1] == requiredThreads))
            (bytes[1] == mostThreads ? kernel.maxBlockSize : kernel.requiredBlockSize) =
                read32le(&bytes[4]) * read32le(&bytes[8]) * read32le(&bytes[12]);
        bytes = bytes.drop_front(size + 4);
    }
}

} // namespace

std::map<std::string, CubinKernel> readCubin(std::string_view cubin) {
    const auto elf = intact(llvm::object::ELF64LEFile::create(cubin));
    std::map<std::string, CubinKernel> kernels;
    for (const auto& section : intact(elf.sections())) {
        llvm::StringRef name = intact(elf.getSectionName(section));
        const bool isCode = name.consume_front(".text.");
        if (!isCode && !name.consume_front(".nv.info."))
            continue;
        CubinKernel& kernel = kernels[name.str()];
        kernel.symbol = name.str();
        const llvm::ArrayRef<std::uint8_t> bytes = intact(elf.getSectionContents(section));
        if (isCode)
            kernel.code = llvm::toStringRef(bytes);
        else
            readAttributes(bytes, kernel);
    }
    return kernels;
}

} // namespace heddle

#include "engine/compile/linking.h"

#include "engine/compile/take_expected.h"

#include <llvm/Object/ELFObjectFile.h>
#include <set>

namespace heddle {

bool needsLinking(std::string_view objectFile) {
    const auto object =
        valueOrFail(llvm::object::ELF64LEObjectFile::create(llvm::MemoryBufferRef(objectFile, "object file")));
    const auto relocatesCode = [&](const llvm::object::SectionRef& section) {
        const auto relocated = valueOrFail(section.getRelocatedSection());
        return relocated != object.section_end() && relocated->isText();
    };
    const auto isUndefined = [](const llvm::object::SymbolRef& symbol) {
        return (valueOrFail(symbol.getFlags()) & llvm::object::SymbolRef::SF_Undefined) != 0;
    };
    // The line tables of two sections would both start at address 0.
    std::set<std::uint64_t> sectionsOfFunctions;
    for (const llvm::object::ELFSymbolRef symbol : object.symbols())
        if (symbol.getELFType() == llvm::ELF::STT_FUNC && !isUndefined(symbol))
            sectionsOfFunctions.insert(valueOrFail(symbol.getSection())->getIndex());
    return sectionsOfFunctions.size() > 1 || llvm::any_of(object.sections(), relocatesCode) ||
           llvm::any_of(object.symbols(), isUndefined);
}

} // namespace heddle

#include "engine/compile/linking.h"

#include "engine/compile/take_expected.h"

#include <llvm/Object/ELFObjectFile.h>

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
    return llvm::count_if(object.sections(), std::mem_fn(&llvm::object::SectionRef::isText)) != 1 ||
           llvm::any_of(object.sections(), relocatesCode) || llvm::any_of(object.symbols(), isUndefined);
}

} // namespace heddle

#include "engine/program/host_lines.h"

#include "engine/base/strings.h"
#include "engine/compile/toolchain/bundle.h"

#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/Object/ObjectFile.h>

namespace heddle::program {

struct HostLines::File {
    explicit File(const std::string& path) {
        auto opened = llvm::object::ObjectFile::createObjectFile(path);
        if (!opened) {
            llvm::consumeError(opened.takeError());
            return;
        }
        object = std::move(*opened);
        dwarf = llvm::DWARFContext::create(*object.getBinary(), llvm::DWARFContext::ProcessDebugRelocations::Process,
                                           nullptr, "", llvm::consumeError, llvm::consumeError);
    }

    llvm::object::OwningBinary<llvm::object::ObjectFile> object;
    std::unique_ptr<llvm::DWARFContext> dwarf; ///< Null if the file cannot be read.
};

std::string HostLine::place() const {
    return fmt::format("{}:{}", Path(file).filename().native(), line);
}

std::optional<HostLine> HostLines::find(const HostStack& stack) {
    for (const auto& [path, address] : stack) {
        if (contains(path, "libheddle-runtime") || path.starts_with("/usr/lib") || path.starts_with("/lib"))
            continue;
        std::shared_ptr<File>& file = m_files[path];
        file = file ? file : std::make_shared<File>(path);
        if (!file->dwarf)
            continue;
        const llvm::DIInliningInfo frames = file->dwarf->getInliningInfoForAddress(
            {address}, {llvm::DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath});
        for (std::uint32_t i = 0; i < frames.getNumberOfFrames(); ++i) {
            const llvm::DILineInfo& frame = frames.getFrame(i);
            const std::string source = Path(frame.FileName).lexically_normal();
            // The stub that launches a kernel has the kernel's own line.
            const bool isOwn = !isSystemSource(source) && !contains(frame.FunctionName, "__device_stub");
            if (frame.Line != 0 && isOwn)
                return HostLine{source, frame.Line};
        }
    }
    return std::nullopt;
}

} // namespace heddle::program

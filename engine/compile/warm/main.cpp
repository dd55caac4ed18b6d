// heddle-compiler does what `clang -cc1` does, again and again in one process, which spares starting clang each time.
// A request is the standard input and then the command. The answer is the exit status, the output and the errors.

#include "engine/base/framing.h"

#include <clang/Basic/Stack.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendPluginRegistry.h>
#include <clang/Frontend/TextDiagnosticBuffer.h>
#include <clang/FrontendTool/Utils.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/SemaConsumer.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <malloc.h>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include <thread>

namespace {

using heddle::Words;

/// A precompiled header lists the functions that could lead to a delayed error, and every compile reads them all, which
/// is a third of a small one's time. clang then starts only from those that are sure to be emitted, so this drops the
/// others before the list is written.
class HeaderPruner : public clang::SemaConsumer {
public:
    void InitializeSema(clang::Sema& sema) override { m_sema = &sema; }

    void HandleTranslationUnit(clang::ASTContext& /*context*/) override {
        m_sema->DeclsToCheckForDeferredDiags.remove_if([&](const clang::Decl* declaration) {
            const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
            return function != nullptr &&
                   m_sema->getEmissionStatus(function, true) != clang::Sema::FunctionEmissionStatus::Emitted;
        });
    }

private:
    clang::Sema* m_sema = nullptr;
};

class PruningPlugin : public clang::PluginASTAction {
public:
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& /*compiler*/,
                                                          llvm::StringRef /*file*/) override {
        return std::make_unique<HeaderPruner>();
    }

    bool ParseArgs(const clang::CompilerInstance& compiler, const std::vector<std::string>& /*arguments*/) override {
        return compiler.getFrontendOpts().ProgramAction == clang::frontend::GeneratePCH &&
               compiler.getLangOpts().CUDA && compiler.getLangOpts().OpenMP == 0;
    }

    ActionType getActionType() override { return AddBeforeMainAction; }
};

/// LLVM keeps its own options for the whole process, so those of one compile are taken back before the next.
void resetOptions(const std::vector<std::string>& given) {
    for (const llvm::StringRef word : given)
        if (llvm::cl::Option* option = llvm::cl::getRegisteredOptions().lookup(word.ltrim('-').split('=').first))
            option->reset();
}

bool compile(llvm::ArrayRef<std::string> command) {
    std::vector<const char*> arguments;
    for (const std::string& word : command.drop_front(2))
        arguments.push_back(word.c_str());
    clang::DiagnosticOptions options;
    clang::TextDiagnosticBuffer complaints;
    clang::DiagnosticsEngine engine(clang::DiagnosticIDs::create(), options, &complaints, false);
    const auto invocation = std::make_shared<clang::CompilerInvocation>();
    const bool isValid = clang::CompilerInvocation::CreateFromArgs(*invocation, arguments, engine, command[0].c_str());
    invocation->getFrontendOpts().DisableFree = 0;
    invocation->getCodeGenOpts().DisableFree = 0;
    clang::CompilerInstance compiler(invocation);
    compiler.createVirtualFileSystem(llvm::vfs::getRealFileSystem(), &complaints);
    compiler.createDiagnostics();
    complaints.FlushDiagnostics(compiler.getDiagnostics());
    const bool succeeded = isValid && clang::ExecuteCompilerInvocation(&compiler);
    resetOptions(invocation->getFrontendOpts().LLVMArgs);
    return succeeded;
}

void writeAll(int file, std::string_view bytes) {
    llvm::raw_fd_ostream(file, false, true) << bytes;
}

/// Puts a new file in memory in the place of a standard stream.
void replaceStream(int stream, std::string_view contents = {}) {
    const int file = ::memfd_create("stream", 0);
    if (::dup2(file, stream) < 0)
        ::_exit(1);
    ::close(file);
    writeAll(stream, contents);
    ::lseek(stream, 0, SEEK_SET);
}

std::string contentsOf(int stream) {
    std::string bytes(static_cast<std::size_t>(std::max(::lseek(stream, 0, SEEK_END), off_t{0})), '\0');
    if (::pread(stream, bytes.data(), bytes.size(), 0) != std::ssize(bytes))
        ::_exit(1);
    return bytes;
}

Words nextRequest(int channel) {
    std::string received;
    for (std::array<char, 65536> chunk{};;) {
        const auto count = ::read(channel, chunk.data(), chunk.size());
        if (count <= 0)
            ::_exit(0);
        received.append(chunk.data(), static_cast<std::size_t>(count));
        if (std::optional<Words> words = heddle::wordsOfFrame(received))
            return std::move(*words);
    }
}

} // namespace

int main() {
    clang::noteBottomOfStack();
    const int channel = ::dup(STDIN_FILENO);
    // A compile that hangs must not outlive Heddle either.
    std::thread([channel] {
        for (pollfd watched{channel, 0, 0}; ::poll(&watched, 1, -1) <= 0;) {
        }
        ::_exit(0);
    }).detach();
    // The memory of one compile is kept for the next, since getting it from the system again is slow.
    ::mallopt(M_TRIM_THRESHOLD, 64 << 20);
    ::mallopt(M_TOP_PAD, 16 << 20);
    const clang::FrontendPluginRegistry::Add<PruningPlugin> plugin("heddle-prune", "");
    llvm::InitializeAllTargets();
    llvm::InitializeAllTargetMCs();
    llvm::InitializeAllAsmPrinters();
    llvm::InitializeAllAsmParsers();
    while (true) {
        const Words request = nextRequest(channel);
        replaceStream(STDIN_FILENO, request.front());
        replaceStream(STDOUT_FILENO);
        replaceStream(STDERR_FILENO);
        const bool succeeded = compile(llvm::ArrayRef(request).drop_front());
        llvm::outs().flush();
        writeAll(channel,
                 heddle::frameOf({succeeded ? "0" : "1", contentsOf(STDOUT_FILENO), contentsOf(STDERR_FILENO)}));
    }
}

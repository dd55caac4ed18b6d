#include "engine/program/build/linker.h"

#include "engine/base/strings.h"
#include "engine/compile/names/names.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/compile/toolchain/support_files.h"
#include "engine/program/build/objects.h"

namespace heddle::program {
namespace {

/// The sets of definitions in resources/compat/runtime/calls.cpp.
enum class CallSet : std::uint8_t { Hip, CudaOfToolkit, CudaOfHeddle };

bool isOfVendor(std::string_view name) {
    return std::ranges::any_of(
               split("cuda cublas curand cufft cusparse cusolver cudnn cutensor nvrtc nvml nccl npp hip roc miopen",
                     ' '),
               [&](std::string_view prefix) { return name.starts_with(prefix); }) ||
           (name.size() > 2 && name.starts_with("cu") && std::isupper(name[2]) != 0);
}

bool isVendorLibrary(std::string_view word) {
    const std::string_view file = word.substr(word.rfind('/') + 1);
    if (!word.starts_with("-l") && !file.starts_with("lib"))
        return false;
    const std::string_view name = word.starts_with("-l") ? word.substr(2) : file.substr(3);
    return isAmong(name.substr(0, std::min(name.find('.'), name.find("_static"))),
                   "cuda cudart cudadevrt culibos cublas cublasLt curand cufft cusparse cusolver cudnn cutensor nvrtc "
                   "nvidia-ml nccl nvToolsExt "
                   "amdhip64 hiprtc hipblas hipblaslt rocblas hiprand rocrand hipfft rocfft hipsparse rocsparse "
                   "hipsolver rocsolver rccl MIOpen roctx64");
}

bool holdsOwnImages(const std::string& input) {
    return input.ends_with(".a") && !isVendorLibrary(input) && contains(readFile(input), "__hipRegisterFatBinary");
}

class Linker {
public:
    Linker(const BuildContext& context, const std::vector<std::string>& inputs)
        : m_context(context), m_words(cppDriver(context.stop)) {
        m_words.insert(m_words.end(), {"--ld-path=" + distributionToolchain(context.stop).linker.native(), "-pthread",
                                       "-Qunused-arguments"});
        for (const std::string& input : inputs) {
            // Only device code may need a member, and the host's linker does not see that.
            if (context.command.isRelocatable && holdsOwnImages(input))
                m_words.insert(m_words.end(), {"-Wl,--whole-archive", input, "-Wl,--no-whole-archive"});
            else if (!isVendorLibrary(input))
                m_words.push_back(input);
        }

        std::ranges::copy_if(context.command.hostFlags, std::back_inserter(m_words),
                             [](const std::string& flag) { return flag.starts_with("-fsanitize"); });
        // A stand-in runtime that was built with a sanitizer needs it in the program too.
#ifdef __SANITIZE_ADDRESS__
        m_words.emplace_back("-fsanitize=address,undefined");
#elif defined(__SANITIZE_THREAD__)
        m_words.emplace_back("-fsanitize=thread");
#endif
        const Path library = runtimeLibrary();
        m_words.insert(m_words.end(), {library, "-Xlinker", "-rpath", "-Xlinker", library.parent_path()});
    }

    void link(const Path& output) {
        std::vector<std::string> missing = undefinedSymbols();
        std::set<CallSet> sets;
        for (const std::string& symbol : missing) {
            if (const std::string name = bareName(demangled(symbol)); name.starts_with("hip"))
                sets.insert(CallSet::Hip);
            else if (name.starts_with("cu") && isOfVendor(name))
                sets.insert(name != symbol ||
                                    !hasCudaToolkit(requireTarget(defaultNvidiaTargetName), "", m_context.stop)
                                ? CallSet::CudaOfHeddle
                                : CallSet::CudaOfToolkit);
        }
        for (const CallSet set : sets)
            m_words.push_back(objectOf(set));
        if (std::ranges::any_of(missing, [](const std::string& each) {
                return each.starts_with("omp_") || each.starts_with("GOMP_") || each.starts_with("__kmpc");
            }))
            m_words.emplace_back(hasOpenMp(m_context.stop) ? "-fopenmp" : "-l:libgomp.so.1");
        bindTheRest(sets.empty() ? missing : undefinedSymbols());
        m_words.insert(m_words.end(), {"-o", output});
        m_context.run(m_words);
    }

private:
    std::vector<std::string> undefinedSymbols() const {
        constexpr std::string_view mark = "undefined symbol: ";
        std::vector<std::string> words = m_words;
        words.insert(words.end(),
                     {"-Wl,--no-undefined,--error-limit=0,--no-demangle", "-o", m_context.scratch / "trial"});
        const ProcessResult result = runProcess(words, m_context.command.settings.timeLimit, m_context.stop);
        std::vector<std::string> symbols;
        for (const std::string_view line : splitLines(result.errors))
            if (const auto at = line.find(mark);
                at != std::string_view::npos && isIdentifier(line.substr(at + mark.size())))
                symbols.emplace_back(line.substr(at + mark.size()));
        return symbols;
    }

    Path objectOf(CallSet set) const {
        const std::stop_token& stop = m_context.stop;
        const Target& nvidia = requireTarget(defaultNvidiaTargetName);
        std::vector<std::string> words = cppDriver(stop);
        std::string version = distributionToolchain(stop).digest;
        if (set == CallSet::Hip) {
            words.insert(words.end(), {"-DHEDDLE_FOR_HIP", "-isystem", supportFolder() / "runtime/headers"});
        } else if (set == CallSet::CudaOfToolkit) {
            const Toolchain toolkit = chooseToolchain(nvidia, m_context.command.settings.toolchain, stop);
            words.insert(words.end(), {"-isystem", toolkit.root / "include"});
            version += toolkit.digest;
        } else {
            std::ranges::move(hostFlagsOfRuntime(Dialect::Cuda, {.target = std::string(nvidia.name)}, stop),
                              std::back_inserter(words));
            words.emplace_back("-cuid=heddle-calls");
        }
        words.insert(words.end(),
                     {"-std=c++17", "-O1", "-fPIC", "-w", "-c", "-o", "-", supportFolder() / "runtime/calls.cpp"});
        Path object = m_context.scratch / fmt::format("calls{}.o", static_cast<int>(set));
        writeFileAtomically(object,
                            remembered({"calls", version, join(words, " ")}, [&] { return m_context.run(words); }),
                            Durability::Disposable);
        return object;
    }

    void bindTheRest(const std::vector<std::string>& missing) {
        std::string stubs;
        for (const std::string& symbol : missing) {
            if (symbol.starts_with("__cudaRegisterLinkedBinary"))
                stubs += fmt::format(
                    "void {}(void* first, void* second) {{ heddleRegisterLinkedBinary(first, second); }}\n", symbol);
            else if (isOfVendor(symbol))
                stubs += fmt::format("int {0}() {{ return heddleLacks(\"{0}\"); }}\n", symbol);
        }
        if (stubs.empty())
            return;
        const Path source = m_context.scratch / "missing_calls.c";
        writeFileAtomically(source,
                            "int heddleLacks(const char*);\nvoid heddleRegisterLinkedBinary(void*, void*);\n" + stubs,
                            Durability::Disposable);
        m_words.insert(m_words.end(), {"-fPIC", "-w", "-x", "c", source});
    }

    const BuildContext& m_context;
    std::vector<std::string> m_words;
};

} // namespace

Path runtimeLibrary() {
    if (const std::optional<Path> library = companionOf(ownExecutable(), "libheddle-runtime.so"))
        return *library;
    fail("{}: the stand-in runtime, libheddle-runtime.so, is missing", ownExecutable().parent_path().native());
}

void linkProgram(const BuildContext& context, const std::vector<std::string>& inputs, const Path& output) {
    Linker(context, inputs).link(output);
}

} // namespace heddle::program

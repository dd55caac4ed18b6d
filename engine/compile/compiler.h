#pragma once

#include "engine/base/child_process.h"
#include "engine/compile/source/compile_options.h"
#include "engine/compile/source/diagnostics.h"
#include "engine/compile/source/omissions.h"
#include "engine/compile/source/recipe.h"
#include "engine/compile/toolchain/toolchain.h"

#include <algorithm>
#include <map>
#include <set>

namespace heddle {

/// Choices about this machine. They come from the user's command line or settings, never from an opened file.
struct CompilerSettings {
    std::string toolchain; ///< As chooseToolchain takes it.
    Seconds timeLimit{120};
    bool tracesPtx = true;       ///< Whether a report for NVIDIA has expansions, for which ptxas runs twice.
    bool usesProject = true;     ///< Whether flags are taken from the files of a build.
    bool keepsFunctions = false; ///< Whether device functions stay for other files to call.
    /// Macros that change from one compile to the next. Where no header depends on them, those share a precompiled one.
    std::vector<std::string> variedMacros;

    std::string python;           ///< As findPython takes it.
    bool runsPython = false;      ///< Whether any Python file may be run to compile its Triton kernel.
    std::set<Path> agreedScripts; ///< Otherwise only these may, by their whole paths.

    bool mayRun(const Path& script) const {
        return runsPython || agreedScripts.contains(std::filesystem::absolute(script).lexically_normal());
    }
};

struct CompileRequest {
    SourceFile source;
    CompileOptions options;
    CompilerSettings settings;
    std::string focus; ///< For a syntax tree, the name to keep to if the whole would be huge.
    Path focusFile;    ///< For a syntax tree, the header to give it of. Empty for the source itself.
};

enum class Artifact : std::uint8_t {
    CodeObject,      ///< With line tables, for analysis. It is linked only where that could change it.
    ExecutorBitcode, ///< Optimised IR with full debug information, which gives the kernels' signatures.
    PlainBitcode,    ///< The same before any optimisation.
    Ptx,             ///< For NVIDIA, ExecutorBitcode of the target itself, and the PTX that it becomes.
    SyntaxTree,      ///< As clang's JSON.
    References,      ///< Unoptimised IR as text, with no libraries, which shows what each function refers to.
};

/// What the front end is given the source's text as.
constexpr const char* compiledFileName = "heddle-source";

/// The contents of the user's own headers, by path. The digest of one that is gone is empty.
using HeaderDigests = std::map<Path, std::string>;

std::string headerDigest(const Path& header);

struct Compiled {
    CompileOptions options; ///< As they were used, with those of the project.
    Recipe recipe;
    std::string bytes;
    std::string ptx;          ///< For NVIDIA, what the cubin was assembled from.
    std::string assemblerLog; ///< For NVIDIA, what ptxas said of it.
    Toolchain toolchain;
    std::vector<Diagnostic> diagnostics;
    HeaderDigests userHeaders;
    bool usedHeaderCache = false;
    std::vector<RefusedKernel> refusedKernels; ///< The bytes may have code under their symbols, which must not be used.
    std::int64_t sourceShift = 0;              ///< From an offset in the compiled file to that in the patched source.
    std::map<std::string, std::vector<Insertion>> insertions; ///< By file, the text that stands for what was left out.
    std::shared_ptr<const TritonKernel> triton;               ///< Null unless Triton compiled it.

    bool refuses(std::string_view symbol) const {
        return std::ranges::count(refusedKernels, symbol, &RefusedKernel::symbol) > 0;
    }
};

/// Code with errors is left out where no kernel needs it. Throws CompileError for other errors in the source, and Error
/// if the compiler is missing, crashes or hangs.
Compiled compile(const CompileRequest& given, Artifact artifact, const std::stop_token& stop = {});

} // namespace heddle

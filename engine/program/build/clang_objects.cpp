// clang makes the objects of HIP programs, and of CUDA programs where there is no nvcc. Their device code is an image
// of Heddle's own.

#include "engine/base/digest.h"
#include "engine/base/strings.h"
#include "engine/compile/dependencies.h"
#include "engine/compile/front_end.h"
#include "engine/compile/toolchain/support_files.h"
#include "engine/lower/amd/linked_bitcode.h"
#include "engine/lower/compile_module.h"
#include "engine/program/build/image.h"
#include "engine/program/build/objects.h"
#include "engine/program/protocol/encoding.h"

namespace heddle::program {
namespace {

constexpr const char* programMacro = "__HEDDLE_PROGRAM__";

Path headersOfLibraries() {
    return supportFolder() / "runtime/headers";
}

/// Writes the image, and returns what its compile found out.
Recipe buildImage(const BuildContext& context, const SourceJob& job, const Path& output) {
    CompileRequest request{{job.source, readFile(job.source, maxSourceBytes)}, job.options, context.command.settings};
    request.options.defines.emplace_back(programMacro);
    request.options.includeFolders.push_back(headersOfLibraries());
    request.settings.toolchain = nameOf(Toolchain::Kind::Llvm);
    request.settings.usesProject = false;
    request.settings.keepsFunctions = true;
    ExecutorCode code = compileWithOwnHeaders(request, true, context.stop);
    for (const Diagnostic& each : code.compiled.diagnostics)
        if (each.severity == Diagnostic::Severity::Warning && each.message.text().starts_with("assumes 32 lanes"))
            context.say(fmt::format("{}: warning: {}\n", each.place(), each.message.text()));
    OwnImage image{.record = {job.source, job.options},
                   .bitcode = code.compiled.bytes,
                   .plainBitcode = std::move(code.plainBitcode),
                   .ptx = code.compiled.ptx,
                   .refusedKernels = code.compiled.refusedKernels};
    for (const auto& [header, digest] : code.compiled.userHeaders)
        image.userHeaders.push_back(header);
    const std::string contents = encoded(image);
    const auto header = std::bit_cast<std::array<char, sizeof(ImageHeader)>>(
        ImageHeader{.bytes = contents.size(), .needsLinking = refersToOtherFiles(image.bitcode) ? 1U : 0U});
    writeFileAtomically(output, std::string(header.data(), header.size()) + contents, Durability::Disposable);
    return code.compiled.recipe;
}

std::vector<std::string> flagsOfUser(const BuildContext& context, const SourceJob& job, const Recipe& recipe) {
    const std::string& standard = context.command.standard;
    std::vector<std::string> flags{"-gline-tables-only", "-fPIC", "-Wno-unknown-warning-option", "-Qunused-arguments"};
    // Heddle's own headers need C++17.
    if (recipe.needsCpp20)
        flags.emplace_back("-std=c++20");
    else if (!standard.empty() && contains(standard, "++") == (job.language != "c") &&
             (!job.dialect || contains(standard, "++2") || standard.ends_with("17")))
        flags.push_back("-std=" + standard);
    for (const std::string& flag : context.command.hostFlags)
        if (!flag.starts_with("-fopenmp") || hasOpenMp(context.stop))
            flags.push_back(flag);
    for (const std::string& define : job.options.defines)
        flags.push_back("-D" + define);
    for (const auto* folders : {&job.options.includeFolders, &recipe.foundFolders})
        for (const std::string& folder : *folders)
            flags.insert(flags.end(), {"-I", folder});
    for (const std::string& header : job.options.forcedIncludes)
        flags.insert(flags.end(), {"-include", header});
    flags.insert(flags.end(), {"-idirafter", supportFolder() / "last"});
    return flags;
}

} // namespace

std::vector<std::string> hostFlagsOfRuntime(Dialect dialect, const CompileOptions& options,
                                            const std::stop_token& stop) {
    const Target& target = requireTarget(options.target);
    std::vector<std::string> flags =
        hostSideFlags(distributionToolchain(stop), options,
                      {dialect == Dialect::Cuda, target.vendor == Vendor::Nvidia ? &target : nullptr});
    flags.insert(flags.begin(), {"-isystem", headersOfLibraries()});
    flags.insert(flags.end(), {fmt::format("-D{}", programMacro), "-include",
                               dialect == Dialect::Cuda ? "cuda_runtime.h" : "hip/hip_runtime.h"});
    return flags;
}

std::vector<Path> buildWithClang(const BuildContext& context, const SourceJob& job) {
    using enum BuildCommand::Product;
    const BuildCommand::Product product = context.command.product;
    if (product == Ptx)
        fail("{}: heddle cc makes PTX only with a CUDA toolkit's nvcc", job.source.native());
    const Path image = product == Image ? job.output : job.scratch / "image";
    const bool hasImage =
        job.dialect && (job.hasDeviceCode || job.language == "gpu" || product == Image) && product != Preprocessed;
    const Recipe recipe = hasImage ? buildImage(context, job, image) : Recipe{job.dialect.value_or(Dialect::Hip)};
    if (product == Image)
        return {};
    std::vector<std::string> words = cppDriver(context.stop);
    if (job.dialect && job.language != "c")
        std::ranges::move(hostFlagsOfRuntime(recipe.runtime, job.options, context.stop), std::back_inserter(words));
    else
        words.insert(words.end(), {"-x", job.language == "c" ? "c" : "c++", "-D__HIP_PLATFORM_AMD__="});
    std::ranges::move(flagsOfUser(context, job, recipe), std::back_inserter(words));
    const std::string identity = digestOf({job.source, job.output}).substr(0, 16);
    words.push_back("-cuid=" + identity);
    if (hasImage && context.command.isRelocatable) {
        // clang registers an image only if it has a kernel or a variable, and other files may need its functions.
        writeFileAtomically(job.scratch / "anchor.h",
                            fmt::format("__attribute__((device)) char heddle_anchor_{};\n", identity),
                            Durability::Disposable);
        words.insert(words.end(), {"-include", job.scratch / "anchor.h"});
    }

    if (hasImage)
        words.insert(words.end(), {"-Xclang", "-fcuda-include-gpubinary", "-Xclang", image});
    words.insert(words.end(), {"-MMD", "-MF", job.scratch / "dependencies", product == Preprocessed ? "-E" : "-c", "-o",
                               job.output, job.source});
    context.run(words);
    std::vector<Path> headers = parseDependencies(readFile(job.scratch / "dependencies"));
    std::erase(headers, job.scratch / "anchor.h");
    return headers;
}

} // namespace heddle::program

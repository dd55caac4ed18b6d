// nvcc makes the objects of CUDA programs, with PTX and no machine code. As in engine/compile/nvcc.cpp, no text of the
// user's is among its arguments.

#include "engine/base/digest.h"
#include "engine/base/strings.h"
#include "engine/compile/dependencies.h"
#include "engine/compile/nvcc.h"
#include "engine/compile/toolchain/support_files.h"
#include "engine/program/build/image.h"
#include "engine/program/build/objects.h"
#include "engine/program/protocol/encoding.h"

namespace heddle::program {
namespace {

std::string includeLine(const std::string& path) {
    if (path.find_first_of("\"\r\n") != std::string::npos)
        fail("{}: nvcc cannot be given a path with a quote or a line break in it", path);
    return fmt::format("#include \"{}\"\n", path);
}

std::string wrapperOf(const SourceJob& job, bool isDevice) {
    std::string text;
    for (const std::string& header : job.options.forcedIncludes)
        text += includeLine(header);
    if (job.dialect == Dialect::Hip)
        text += "#include <hip/hip_runtime.h>\n";
    text += includeLine(job.source);
    if (!isDevice)
        return text;
    const std::string record = encoded(BuildRecord{job.source, job.options});
    text += fmt::format("extern \"C\" {{ __device__ unsigned char {}{}[] = {{", recordPrefix,
                        digestOf({record, job.output}).substr(0, 16));
    for (const char byte : record)
        text += fmt::format("{},", static_cast<unsigned char>(byte));
    return text + "}; }\n";
}

std::vector<std::string> stageFlags(const BuildCommand& command) {
    using enum BuildCommand::Product;
    if (command.product == Ptx)
        return {"--ptx"};
    if (command.product == Image)
        return {"--fatbin"};
    if (command.product == Preprocessed)
        return {"--preprocess"};
    return {"--compile", fmt::format("--relocatable-device-code={}", command.isRelocatable), "-MD", "-MF",
            "dependencies"};
}

} // namespace

std::vector<Path> buildWithNvcc(const BuildContext& context, const SourceJob& job, const Toolchain::Nvcc& nvcc) {
    const BuildCommand& command = context.command;
    const bool isDevice = job.language == "gpu" || job.hasDeviceCode;
    // nvcc tells the files of one link apart by their names.
    const std::string wrapper =
        fmt::format("file_{}.{}", digestOf({job.source, job.output}).substr(0, 12), isDevice ? "cu" : "cpp");
    writeFileAtomically(job.scratch / wrapper, wrapperOf(job, isDevice), Durability::Disposable);
    std::string options = nvccOptionLine("-g1") + nvccOptionLine("-fPIC");
    for (const std::string& define : job.options.defines)
        options += nvccOptionLine("-D" + define);
    for (const std::string& folder : job.options.includeFolders)
        options += nvccOptionLine("-I" + folder);
    if (job.dialect == Dialect::Hip)
        options += nvccOptionLine("-I" + (supportFolder() / "nvidia").native());
    for (const std::string& flag : command.hostFlags)
        options += nvccOptionLine(flag);
    writeFileAtomically(job.scratch / "options", options, Durability::Disposable);

    std::vector<std::string> words = nvccCommandIn(job.scratch, nvcc, job.options);
    words.insert(words.end(), {"--gpu-architecture=compute" + job.options.processor().substr(2), "-Xcompiler",
                               "@options", "-o", "output", wrapper});
    if (isAmong(command.standard, "c++11 c++14"))
        std::ranges::replace(words, std::string("-std=c++17"), "-std=" + command.standard);
    std::ranges::move(stageFlags(command), std::back_inserter(words));
    try {
        context.run(words);
    } catch (const BuildFailure& failure) {
        std::string said = failure.what();
        if (const std::size_t at = said.rfind(wrapper); at != std::string::npos)
            said.replace(at, wrapper.size(), job.source.filename());
        throw BuildFailure(said);
    }
    std::filesystem::copy_file(job.scratch / "output", job.output, std::filesystem::copy_options::overwrite_existing);
    std::vector<Path> headers = !pathExists(job.scratch / "dependencies")
                                    ? std::vector<Path>()
                                    : parseDependencies(readFile(job.scratch / "dependencies"));
    std::erase_if(headers, [](const Path& each) { return each.is_relative(); });
    return headers;
}

} // namespace heddle::program

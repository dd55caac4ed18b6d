#include "engine/compile/source/vendor_libraries.h"

#include "engine/base/strings.h"

namespace heddle {
namespace {

using Severity = Diagnostic::Severity;

constexpr std::string_view cudaSmallFloats = "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n";

struct Library {
    std::string_view name;
    std::string_view headers;     ///< How their paths begin, in lower case.
    std::string_view identifiers; ///< And how its names do.
    bool isHardware = false;
    std::string_view standIn; ///< A header of Heddle's that declares its common parts.
};

constexpr std::array<Library, 35> libraries{{
    {"cuBLAS", "cublas", "cublas cuda_r_ cudadatatype"},
    {"MPI", "mpi.h", "mpi_"},
    {"cuRAND", "curand", "curand"},
    {"cuFFT", "cufft", "cufft"},
    {"cuSPARSE", "cusparse", "cusparse"},
    {"cuSOLVER", "cusolver", "cusolver"},
    {"cuDNN", "cudnn", "cudnn"},
    {"cuTENSOR", "cutensor", "cutensor"},
    {"NCCL", "nccl", "nccl"},
    {"NPP", "npp", "npp"},
    {"NVRTC", "nvrtc", "nvrtc"},
    {"NVML", "nvml", "nvml"},
    {"CUPTI", "cupti", "cupti"},
    {"NVSHMEM", "nvshmem", "nvshmem"},
    {"Thrust", "thrust/", "thrust"},
    {"CUB", "cub/", "cub"},
    {"CUTLASS", "cutlass/ cute/", "cutlass cute"},
    {FixedPhrase("CUDA's graphics interoperation").text(), "cuda_gl_interop cudagl cuda_egl cudaegl",
     "cudagraphics cudagl cudaegl cuegl"},
    {FixedPhrase("tensor cores through WMMA").text(), "mma.h", "nvcuda wmma", true},
    {FixedPhrase("asynchronous barriers and copies").text(),
     "cuda/barrier cuda/pipeline cuda/ptx cuda_pipeline cuda_awbarrier", "cuda __pipeline __mbarrier", true},
    {"libcu++", "cuda/", "cuda"},
    {"hipBLAS", "hipblas", "hipblas"},
    {"rocBLAS", "rocblas", "rocblas"},
    {FixedPhrase("hipRAND or rocRAND").text(), "hiprand rocrand", "hiprand rocrand"},
    {FixedPhrase("hipFFT or rocFFT").text(), "hipfft rocfft", "hipfft rocfft"},
    {FixedPhrase("hipSPARSE or rocSPARSE").text(), "hipsparse rocsparse", "hipsparse rocsparse"},
    {FixedPhrase("hipSOLVER or rocSOLVER").text(), "hipsolver rocsolver", "hipsolver rocsolver"},
    {"hipCUB", "hipcub/", "hipcub"},
    {"rocPRIM", "rocprim/", "rocprim"},
    {"rocWMMA", "rocwmma/", "rocwmma"},
    {"RCCL", "rccl", "nccl"},
    {"MIOpen", "miopen/", "miopen"},
    {"ROCTx", "roctx roctracer/ rocprofiler-sdk-roctx/", "roctx"},
    {"Composable Kernel", "ck/ ck_tile/", "ck"},
    {"PyTorch", "torch/ aten/ c10/ pybind11/ python.h", "torch at c10", false, "heddle_pytorch.h"},
}};

const Library* libraryOf(std::string_view header) {
    const auto* const found = std::ranges::find_if(
        libraries, [&](const Library& each) { return startsWithAny(toLower(header), each.headers); });
    return found == libraries.end() ? nullptr : &*found;
}

/// For one of Heddle's CUDA headers, which are not on the path of HIP source.
std::string includeIfThere(std::string_view header) {
    return fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", header);
}

/// A short prefix is a namespace, and must be the whole name.
bool owns(const Library& library, std::string_view identifier) {
    return std::ranges::any_of(split(library.identifiers, ' '), [lower = toLower(identifier)](std::string_view prefix) {
        return lower == prefix ||
               (lower.starts_with(prefix) && prefix != "cuda" && prefix != "cub" && prefix.size() > 2);
    });
}

} // namespace

bool canStandIn(std::string_view name) {
    return !name.empty() && !name.starts_with('/') && !contains(name, "..") && name.size() < 200 &&
           std::ranges::all_of(
               name, [](char each) { return isIdentifierCharacter(each) || contains("/.-+", {&each, 1}); });
}

bool isVendorHeader(std::string_view name) {
    return libraryOf(name) != nullptr && canStandIn(name);
}

std::string forwarderTo(const Path& root, std::string_view header) {
    const Library* library = libraryOf(header);
    const bool works =
        library != nullptr
            ? isAmong(library->name, "cuBLAS cuRAND cuFFT cuSPARSE cuSOLVER cuDNN cuTENSOR NCCL NVRTC NVML")
            : header == "library_types.h" || header.starts_with("nv/");
    for (const char* folder : {"include", "include/cccl"})
        if (const Path real = root / folder / header; works && !root.empty() && pathExists(real))
            // It includes these by names in quotes, and would otherwise get the toolkit's own.
            return fmt::format("{}#include <cuda.h>\n#include <cuComplex.h>\n#define _NV_COMPILER_NVCC\n"
                               "#define __NV_SILENCE_DEPRECATION_BEGIN\n#define __NV_SILENCE_DEPRECATION_END\n"
                               "#include \"{}\"\n#include \"{}\"\n",
                               cudaSmallFloats, (root / "include/library_types.h").native(), real.native());
    return {};
}

std::string standInFor(std::string_view header) {
    const Library* library = libraryOf(header);
    if (library != nullptr && !library->standIn.empty())
        return fmt::format("#include <{}>\n", library->standIn);
    // Samples open this namespace whether or not they use it.
    if (header == "mma.h")
        return "namespace nvcuda {}\n" + includeIfThere("detail/heddle_wmma.h");
    if (header.starts_with("cuda_pipeline"))
        return includeIfThere("detail/heddle_pipeline.h");
    if (library == nullptr)
        return "\n";
    // Kernels often rely on these coming with a library.
    std::string text;
    if (isAmong(library->name, "cuBLAS cuDNN cuSPARSE NCCL CUB"))
        text = cudaSmallFloats;
    else if (isAmong(library->name, "hipBLAS rocBLAS RCCL MIOpen hipCUB rocPRIM rocWMMA"))
        text = "#include <hip/hip_runtime.h>\n#include <hip/hip_fp16.h>\n";
    // Clang's error for opening a namespace that does not exist has no name in it, and this one has.
    const std::string_view folder = header.substr(0, header.find('/'));
    if (folder != "cuda" && isAmong(folder, library->identifiers) && folder != header)
        text += fmt::format("namespace __attribute__((unavailable)) {} {{}}\n", folder);
    return text + '\n';
}

std::optional<Message> Lacks::behind(const Diagnostic& error) const {
    const std::string& text = error.message.text();
    for (const std::string& header : headers) {
        const Library* library = libraryOf(header);
        if (library != nullptr && library->standIn.empty() &&
            std::ranges::any_of(quotedNames(error), [&](std::string_view name) { return owns(*library, name); }))
            return library->isHardware
                       ? phrase("NVIDIA-only feature: {} ({})", FixedPhrase(library->name), header)
                       : phrase("this uses {}, and its header {} was not found", FixedPhrase(library->name), header);
    }
    if (withoutNvidia.empty())
        return std::nullopt;
    if (contains(text, "put constraint") || contains(text, "for constraint") || contains(text, "invalid instruction") ||
        contains(text, "inline asm") || contains(text, "asm string") || contains(error.file, "<inline asm>") ||
        text.starts_with("use of undeclared identifier '__nvvm_"))
        return phrase("inline PTX cannot be compiled for {} ({})", withoutNvidia, text);
    if (text.starts_with("reference to __global__ function") || contains(text, "device-side kernel"))
        return phrase("NVIDIA-only feature: a launch from inside a kernel ({})", text);
    return contains(text, "NVIDIA-only feature") ? std::optional(text) : std::nullopt;
}

void Lacks::explain(std::vector<Diagnostic>& diagnostics) const {
    std::set<Message> said;
    bool dropsNotes = false;
    std::erase_if(diagnostics, [&](Diagnostic& each) {
        if (each.severity == Severity::Note)
            return dropsNotes;
        const bool isReworded =
            each.message.text().starts_with("inline PTX") || each.message.text().starts_with("NVIDIA-only");
        const std::optional<Message> lack =
            each.severity == Severity::Error && !isReworded ? behind(each) : std::nullopt;
        each.message = lack.value_or(each.message);
        dropsNotes = lack.has_value();
        return lack && !said.insert(*lack).second;
    });
    std::ranges::move(notes(), std::back_inserter(diagnostics));
}

std::vector<Diagnostic> Lacks::notes() const {
    std::vector<Diagnostic> said;
    std::vector<std::string> leftEmpty;
    std::set<const Library*> declared;
    for (const std::string& header : headers) {
        const Library* library = libraryOf(header);
        if (header == "mma.h" || header.starts_with("cuda_pipeline"))
            continue; // A kernel that needs more of these than Heddle has is refused by name.
        if (library == nullptr || library->standIn.empty())
            leftEmpty.push_back(header);
        else if (declared.insert(library).second)
            said.push_back({.severity = Severity::Note,
                            .message = phrase("the headers of {} were not found, so only their common parts are "
                                              "declared; give their folder with -I for the rest",
                                              library->name)});
    }
    if (!leftEmpty.empty())
        said.push_back(
            {.severity = std::ranges::all_of(leftEmpty, isVendorHeader) ? Severity::Note : Severity::Warning,
             .message = phrase("these headers were not found, and were treated as empty: {}", join(leftEmpty, ", "))});
    return said;
}

} // namespace heddle

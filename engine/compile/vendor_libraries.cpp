#include "engine/compile/vendor_libraries.h"

#include "engine/io/strings.h"

#include <algorithm>

namespace heddle {
namespace {

using Severity = Diagnostic::Severity;

struct Library {
    std::string_view name;
    std::string_view headers;     ///< How their paths begin, in lower case.
    std::string_view identifiers; ///< And how its names do.
    bool isHardware = false;
    std::string_view standIn; ///< A header of Heddle's that declares its common parts.
};

constexpr std::array<Library, 34> libraries{{
    {"cuBLAS", "cublas", "cublas cuda_r_ cudadatatype"},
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
    {"CUDA's graphics interoperation", "cuda_gl_interop cudagl cuda_egl cudaegl", "cudagraphics cudagl cudaegl cuegl"},
    {"tensor cores through WMMA", "mma.h", "nvcuda wmma", true},
    {"asynchronous barriers and copies", "cuda/barrier cuda/pipeline cuda/ptx cuda_pipeline cuda_awbarrier",
     "cuda __pipeline __mbarrier", true},
    {"libcu++", "cuda/", "cuda"},
    {"hipBLAS", "hipblas", "hipblas"},
    {"rocBLAS", "rocblas", "rocblas"},
    {"hipRAND or rocRAND", "hiprand rocrand", "hiprand rocrand"},
    {"hipFFT or rocFFT", "hipfft rocfft", "hipfft rocfft"},
    {"hipSPARSE or rocSPARSE", "hipsparse rocsparse", "hipsparse rocsparse"},
    {"hipSOLVER or rocSOLVER", "hipsolver rocsolver", "hipsolver rocsolver"},
    {"hipCUB", "hipcub/", "hipcub"},
    {"rocPRIM", "rocprim/", "rocprim"},
    {"rocWMMA", "rocwmma/", "rocwmma"},
    {"RCCL", "rccl", "nccl"},
    {"MIOpen", "miopen/", "miopen"},
    {"ROCTx", "roctx roctracer/ rocprofiler-sdk-roctx/", "roctx"},
    {"Composable Kernel", "ck/ ck_tile/", "ck"},
    {"PyTorch", "torch/ aten/ c10/ pybind11/ python.h", "torch at c10", false, "heddle_pytorch.h"},
}};

bool beginsWithAnyInAnyCase(std::string_view text, std::string_view prefixes) {
    return std::ranges::any_of(split(prefixes, ' '),
                               [lower = toLower(text)](std::string_view prefix) { return lower.starts_with(prefix); });
}

const Library* libraryOf(std::string_view header) {
    const auto* const found = std::ranges::find_if(
        libraries, [&](const Library& each) { return beginsWithAnyInAnyCase(header, each.headers); });
    return found == libraries.end() ? nullptr : &*found;
}

/// A short prefix is a namespace, and must be the whole name.
bool owns(const Library& library, std::string_view identifier) {
    return std::ranges::any_of(split(library.identifiers, ' '), [lower = toLower(identifier)](std::string_view prefix) {
        return lower == prefix ||
               (lower.starts_with(prefix) && prefix != "cuda" && prefix != "cub" && prefix.size() > 2);
    });
}

} // namespace

bool isVendorHeader(std::string_view name) {
    return libraryOf(name) != nullptr && !contains(name, "..") && name.size() < 200 &&
           std::ranges::all_of(
               name, [](char each) { return isIdentifierCharacter(each) || contains("/.-", {&each, 1}); });
}

std::string standInFor(std::string_view header) {
    const Library* library = libraryOf(header);
    if (library != nullptr && !library->standIn.empty())
        return fmt::format("#include <{}>\n", library->standIn);
    // Samples open this namespace whether or not they use it.
    if (header == "mma.h")
        return "namespace nvcuda {}\n";
    // Clang's error for opening a namespace that does not exist has no name in it, and this one has.
    const std::string_view folder = header.substr(0, header.find('/'));
    if (library != nullptr && folder != "cuda" && std::ranges::count(split(library->identifiers, ' '), folder) != 0 &&
        folder != header)
        return fmt::format("namespace __attribute__((unavailable)) {} {{}}\n", folder);
    return "\n";
}

void nameMissingLibraries(std::vector<Diagnostic>& diagnostics, const std::set<std::string>& emptyHeaders) {
    std::vector<Diagnostic> causes;
    std::vector<std::string> leftEmpty;
    std::set<const Library*> named;
    for (const std::string& header : emptyHeaders) {
        const Library* library = libraryOf(header);
        if (library != nullptr && !library->standIn.empty()) {
            if (named.insert(library).second)
                diagnostics.push_back(
                    {.severity = Severity::Note,
                     .message = fmt::format("where the headers of {} were not found, only their common parts are "
                                            "declared; give their folder with -I for the rest",
                                            library->name)});
            continue;
        }
        leftEmpty.push_back(header);
        const auto use = std::ranges::find_if(diagnostics, [&](const Diagnostic& each) {
            const std::vector<std::string_view> parts = split(each.message, '\'');
            return each.severity == Severity::Error && library != nullptr && parts.size() > 1 &&
                   owns(*library, parts[1]);
        });
        if (use == diagnostics.end() || !named.insert(library).second)
            continue;
        causes.emplace_back(*use).message =
            library->isHardware
                ? fmt::format("NVIDIA-only feature: {} ({})", library->name, header)
                : fmt::format(
                      "this uses {}, and its header {} was not found; only an include that is not used can be left out",
                      library->name, header);
    }
    if (!causes.empty())
        diagnostics = std::move(causes);
    else if (!leftEmpty.empty())
        diagnostics.push_back(
            {.severity = Severity::Note,
             .message = "where these headers were not found, they were left empty: " + join(leftEmpty, ", ")});
}

void nameNvidiaFeatures(std::vector<Diagnostic>& diagnostics, std::string_view refusedBy) {
    for (Diagnostic& each : diagnostics) {
        const std::string& text = each.message;
        if (each.severity != Severity::Error)
            continue;
        if (contains(text, "put constraint") || contains(text, "for constraint") ||
            contains(text, "invalid instruction") || contains(text, "inline asm") || contains(text, "asm string") ||
            contains(each.file, "<inline asm>") || (text.starts_with("use of undeclared identifier '__nvvm_")))
            each.message = fmt::format("inline PTX cannot be compiled for {} ({})", refusedBy, text);
        else if (text.starts_with("reference to __global__ function") || contains(text, "device-side kernel"))
            each.message = fmt::format("NVIDIA-only feature: a launch from inside a kernel ({})", text);
    }
}

} // namespace heddle

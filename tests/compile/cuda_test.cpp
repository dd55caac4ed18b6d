#include "engine/compile/source/dialect.h"
#include "engine/compile/source/lane_assumptions.h"
#include "engine/run/data/npy.h"
#include "tests/support/support.h"

#include <set>

namespace {

using namespace heddle;
using namespace heddle::test;

CompileRequest cuda(const std::string& text, CompileOptions options = {}) {
    CompileRequest request = requestFor(text, std::move(options));
    request.source.path.replace_extension(".cu");
    return request;
}

std::string warnedLines(const std::vector<Diagnostic>& diagnostics) {
    std::set<std::uint32_t> lines;
    for (const Diagnostic& each : diagnostics)
        if (each.message.text().starts_with(assumes32Lanes.text()))
            lines.insert(each.line);
    std::string text;
    for (const std::uint32_t line : lines)
        text += fmt::format("{} ", line);
    return text;
}

class CudaTest : public QObject {
    Q_OBJECT

private slots:

    void deviceFunctionsGiveWhatAnH100Does() {
        for (const std::string target : {"gfx942", "gfx1201", "sm_90"}) {
            const auto module = std::make_shared<const KernelModule>(
                compileModule(requestForFile(dataPath("kernels/cuda_functions.cu"), {.target = target})));
            for (const std::string kernel : {"integers", "small_floats", "groups", "warps"}) {
                if (kernel == "warps" && module->waveSize == 64)
                    continue;
                const std::string measured = '@' + dataPath("kernels/cuda_functions_" + kernel + ".npy").native();
                Experiment experiment = launchOf(kernel, "1", "64", {"u32[2560]"});
                experiment.expectations = {{"out", measured}};
                const RunResult result = run(module, experiment);
                const auto difference = result.expectations.at(0).first;
                QVERIFY2(!result.hasFinding(),
                         fmt::format("{} on {}, row {}", kernel, target, difference.value_or(Mismatch()).index / 64)
                             .c_str());
            }
        }
    }

    void aWholeProgramCompilesUnchanged() {
        const CompileReport report = compileReport(cuda(R"(
        #include <cublas_v2.h>
        #include <thrust/sort.h>
        #include <cuda.h>
        #include <device_launch_parameters.h>
        #include <math_constants.h>
        #include <iostream>
        using namespace std;
        __host__ __device__ float4 operator+(float4 a, float4 b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
        __device__ float atomicMax(float* to, float value) { return __int_as_float(atomicMax((int*)to, __float_as_int(value))); }
        template <int N> __global__ void __launch_bounds__(N, 2) add(float4* p, int n) {
        #if defined(__CUDACC__) && __CUDA_ARCH__ >= 700
            __shared__ float4 s[N];
            s[threadIdx.x] = p[min(n, threadIdx.x)];
            __syncthreads();
            p[threadIdx.x] = s[N - 1 - threadIdx.x] + make_float4(CUDART_PI_F, 0, 0, 0);
            atomicMax(&p->x, 1.f);
        #endif
        }
        int main() {
            float4* p;
            cudaDeviceProp properties;
            cudaStream_t stream;
            cudaGetDeviceProperties(&properties, 0);
            cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
            if (cudaError_t status = cudaMalloc(&p, 64); status != cudaSuccess)
                cout << cudaGetErrorString(status);
            dim3 grid{properties.multiProcessorCount};
            add<128><<<grid, 128, 0, stream>>>(p, max(1u, 2u));
            cudaFree(p);
        })"));
        QCOMPARE(report.entries.at(0).name.function, "void add<128>(float4*, int)");
        QCOMPARE(report.entries[0].metrics[Metric::LocalBytes], 2048U);
        QCOMPARE(must(report.entries[0].residency).maxBlockSize, 128U);
    }

    void anExtensionOfPyTorchGivesTheKernelsThatItDispatches() {
        const CompileRequest request = cuda(R"(
        #include <torch/extension.h>
        #include <ATen/cuda/CUDAContext.h>
        template <class T> __global__ void scale(T* p, float* wide) { p[0] = p[0] + 2049; *wide = p[0] * 1.0001f; }
        __global__ void pick(torch::PackedTensorAccessor32<float, 2> a) { a[1][2] = a.size(0); }
        torch::Tensor forward(torch::Tensor x) {
            TORCH_CHECK(x.is_cuda() && x.dtype() == torch::kHalf, "wrong type: ", x.scalar_type());
            std::cout << x.options() << x.device() << x.device().type() << x.sizes() << x.dtype() << x.max();
            const std::tuple<at::Tensor, at::Tensor> largest = torch::max(x, 0), smallest = x.min(0, true);
            auto wide = torch::empty({x.size(0), 2}, x.options().dtype(at::kFloat));
            AT_DISPATCH_FLOATING_TYPES_AND_HALF(x.scalar_type(), "scale", [&] {
                scale<scalar_t><<<1, 1, 0, at::cuda::getCurrentCUDAStream()>>>(x.data_ptr<scalar_t>(), wide.data_ptr<float>());
            });
            pick<<<1, 1>>>(wide.packed_accessor32<float, 2>());
            return wide.view({-1});
        }
        PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("forward", &forward, py::arg("x").none(false)); })");
        std::set<std::string> names;
        for (const Entry& entry : compileReport(request).entries)
            names.insert(entry.name.name);
        QCOMPARE(names, (std::set<std::string>{"pick", "scale<c10::Half>", "scale<double>", "scale<float>"}));
        // A mix with an integer is rounded to half, which has no 2049, and one with a float is not.
        const RunResult result = run(request, launchOf("scale<c10::Half>", "1", "1", {"f16[1]", "f32[1]"}));
        QCOMPARE(valuesOf(result, "p"), std::vector<double>{2048});
        QCOMPARE(valuesOf(result, "wide"), std::vector<double>{2048 * 1.0001F});
        VERIFY_FAILS(compileReport(cuda("#include <ATen/ATen.h>\nvoid f(at::Tensor x) { x.svd(); }")),
                     "only their common parts are declared");
    }

    void whatCannotBePortedIsNamed() {
        const ScopedVariable noToolkit("CUDA_PATH", "/nonexistent");
        QCOMPARE(
            compileReport(cuda("#include <mma.h>\nusing namespace nvcuda;\n__global__ void k() {}")).entries.size(),
            1U);
        for (const auto& [source, message] : std::vector<std::pair<std::string, std::string>>{
                 {"#include <cublas_v2.h>\n__global__ void k() { cublasHandle_t h; }", "this uses cuBLAS"},
                 {"#include <cute/tensor.hpp>\nusing namespace cute;\n__global__ void k() { Int<4> four; }",
                  "this uses CUTLASS"},
                 {"#include <thrust/sort.h>\n__global__ void k(int* p) { thrust::sort(p, p + 9); }",
                  "this uses Thrust"},
                 {"#include <mma.h>\nusing namespace nvcuda;\n__global__ void k() { wmma::fragment<wmma::accumulator, "
                  "32, 8, 16, int> f; }",
                  "NVIDIA-only feature: WMMA in another shape"},
                 {R"(__global__ void k(float* p) { asm("add.rz.f32 %0, %0, %0;" : "+f"(*p)); })",
                  "inline PTX cannot be compiled for gfx942"},
                 {R"(__global__ void k() { asm volatile("bar.sync 1, 64;"); })",
                  "inline PTX cannot be compiled for gfx942"},
                 {"__global__ void k(float* p, cudaTextureObject_t t) { *p = tex1D<float>(t, 0); }",
                  "NVIDIA-only feature: textures"}})
            VERIFY_FAILS(compileReport(cuda(source)), message);
        const CompileReport partly =
            compileReport(cuda("__global__ void a() {}\n__global__ void k() { a<<<1, 1>>>(); }"));
        QCOMPARE(partly.entries.size(), 1U);
        VERIFY_CONTAINS(partly.refusedKernels.at(0).reason, "a launch from inside a kernel");
    }

    void assumingThirtyTwoLanesIsWarnedAbout() {
        const std::string source = R"(#define WARP_SIZE 32
        __global__ void k(int* p) {
            const int lane = threadIdx.x & 31;
            const int column = threadIdx.x % 32; // int lane = threadIdx.x % 32;
            int v = p[lane + column];
            for (int d = 16; d > 0; d /= 2)
                v += __shfl_down_sync(0xffffffff, v, d);
            v += __shfl_xor_sync(0xffffffff, v, 1, 32) + __shfl_sync(__activemask(), v, 0);
            p[0] = __popc(__ballot(v));
        })";
        QCOMPARE(warnedLines(compileReport(cuda(source)).diagnostics), "1 3 6 7 9 ");
        QCOMPARE(warnedLines(compileReport(cuda(source, {.target = "gfx1201"})).diagnostics), "");
        VERIFY_CONTAINS(compileModule(cuda(source)).notes.at(0), "assumes 32 lanes");
        QCOMPARE(
            warnedLines(findLaneAssumptions("#if A\n#define WARP_SIZE 64\n#else\n#define WARP_SIZE 32\n#endif\n", "k")),
            "");
    }

    void conversionsAtTheEdgesGiveWhatCudaDocuments() {
        const CompileRequest request = cuda(R"(
        #include <cuda_fp8.h>
        __global__ void k(float* out) {
            half one = CUDART_ONE_FP16;
            const float results[] = {__saturatef(nanf("")), one++, one, float(__hisnan(__hmax_nan(one, CUDART_NAN_FP16))),
                float(__hgt2_mask(half2(1.f, 0.f), half2(0.f, 1.f))), float(__fns(0xAA, 3, 2)), float(__fns(0xAA, 2, -1)),
                float(__nv_cvt_float_to_fp8(464, __NV_NOSAT, __NV_E4M3)), float(__nv_cvt_float_to_fp8(465, __NV_NOSAT, __NV_E4M3)),
                float(__nv_cvt_float_to_fp8(-61440, __NV_NOSAT, __NV_E5M2)), half(__nv_cvt_fp8_to_halfraw(0x7E, __NV_E4M3))};
            memcpy(out, results, sizeof results);
        })",
                                            {.defines = {"A", "B", "H"}});
        QCOMPARE(valuesOf(run(request, launchOf("k", "1", "1", {"f32[11]"})), "out"),
                 (std::vector<double>{0, 1, 2, 1, 0xFFFF, 5, 1, 0x7E, 0x7F, 0xFC, 448}));
    }

    void aBuildMaySwitchOffTheConversionsOfHalf() {
        const CompileRequest request =
            requestFor(R"(
        #include <hip/hip_fp8.h>
        __global__ void k(__half* p) { atomicAdd(p, __hmax(HIPRT_ONE_FP16, HIPRT_ZERO_FP16)); })",
                       {.defines = {"__HIP_NO_HALF_CONVERSIONS__=1", "__HIP_NO_HALF_OPERATORS__=1"}});
        QCOMPARE(valuesOf(run(request, launchOf("k", "1", "3", {"f16[2]"})), "p"), (std::vector<double>{3, 0}));
    }

    void theDialectFollowsTheHeaders() {
        QCOMPARE(guessDialect({"a.CUH", ""}), Dialect::Cuda);
        QCOMPARE(guessDialect({"a.cu", "#ifndef A\n#define A\n#include <hip/hip_runtime.h>\n#endif"}), Dialect::Hip);
        QCOMPARE(guessDialect({"a.cu", "#ifdef USE_ROCM\n#include <hip/hip_runtime.h>\n#endif"}), Dialect::Cuda);
        QCOMPARE(guessDialect({"a.cpp", "#include <cuda_fp16.h>"}), Dialect::Cuda);
        const TemporaryFolder folder;
        put(folder, "amd.h", "#include <hip/hip_runtime.h>\n");
        put(folder, "nvidia.h", "#include <cuda_runtime.h>\n#include <curand.h>\n");
        const Path ported = put(folder, "a.cu", "#include \"amd.h\"\n__global__ void k(float2* p) { *p = *p * 2; }");
        const Path hidden = put(folder, "b.cpp", "#include \"nvidia.h\"\n__global__ void k(float2*) {}");
        VERIFY_CONTAINS(compileReport(requestForFile(ported)).entries.at(0).name.function, "HIP_vector_type");
        QCOMPARE(compileReport(requestForFile(hidden)).entries.at(0).name.function, "k(float2*)");
    }

    void todaysHipRunsOnTheOldHeaders() {
        const CompileRequest request = requestFor(R"(
        #include <hip/hip_runtime.h>
        #include <hip/hip_fp8.h>
        #include <hip/hip_cooperative_groups.h>
        #include <hip/hip_math_constants.h>
        __global__ void k(float* out, __half* halves) {
            const __hip_bfloat16 own = float(threadIdx.x);
            const auto wave = cooperative_groups::tiled_partition<64>(cooperative_groups::this_thread_block());
            atomicAdd(halves, __hmax(__half(1), __half(0)));
            __syncwarp();
            const float results[] = {__shfl_xor(own * own, 63), __shfl_down_sync(~0ull, own, 40), float(__popcll(__activemask())),
                                     float(__reduce_add_sync(~0ull, threadIdx.x)), float(wave.ballot(true) >> 62), *halves,
                                     __hip_fp8_e4m3_fnuz(1000.f), __hip_fp8_e4m3(1000.f), floorf(HIP_PI_F)};
            for (int i = 0; i < 9 && threadIdx.x == 0; ++i)
                out[i] = results[i];
        })");
        QCOMPARE(valuesOf(run(request, launchOf("k", "1", "64", {"f32[9]", "f16[2]"})), "out"),
                 (std::vector<double>{3968, 40, 64, 2016, 3, 64, 240, 448, 3}));
        QCOMPARE(warnedLines(compileReport(request).diagnostics), "");
    }
};

HEDDLE_SUITE(CudaTest);

} // namespace

#include "cuda_test.moc"

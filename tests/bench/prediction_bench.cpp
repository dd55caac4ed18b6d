#include "engine/launch/experiment/experiment_file.h"
#include "engine/launch/run.h"
#include "tests/bench/measuring.h"

#include <iostream>

namespace heddle::bench {
namespace {

constexpr std::string_view source = R"(
__global__ void copy(const float* in, float* out) {
    const size_t i = blockIdx.x * size_t{blockDim.x} + threadIdx.x;
    out[i] = in[i];
}
__global__ void spin(float* out, int turns) {
    float x = threadIdx.x;
    for (int i = 0; i < turns; ++i)
        x = x * 0.5f + i;
    out[blockIdx.x * blockDim.x + threadIdx.x] = x;
}
__global__ void gemm(const float* a, const float* b, float* c, int n) {
    __shared__ float left[32][32], right[32][32];
    const int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * 32 + y, column = blockIdx.x * 32 + x;
    float sum = 0;
    for (int start = 0; start < n; start += 32) {
        left[y][x] = a[row * n + start + x];
        right[y][x] = b[(start + y) * n + column];
        __syncthreads();
        for (int k = 0; k < 32; ++k)
            sum += left[y][k] * right[k][x];
        __syncthreads();
    }
    c[row * n + column] = sum;
})";

struct Case {
    const char* what;
    const char* launch;
};

constexpr std::array cases{
    Case{"a copy of 4 KiB", "kernel = 'copy'\ngrid = 4\nblock = 256\nargs = ['f32[1024]:random', 'f32[1024]']"},
    Case{"a copy of 2 GiB",
         "kernel = 'copy'\ngrid = '1 << 21'\nblock = 256\nargs = ['f32[1 << 29]:random', 'f32[1 << 29]']"},
    Case{"a loop of 2^30 turns", "kernel = 'spin'\ngrid = 4096\nblock = 256\nargs = ['f32[1 << 20]', '1 << 30']"},
    Case{"a GEMM of 16,384", "kernel = 'gemm'\ngrid = [512, 512]\nblock = [32, 32]\n"
                             "args = ['f32[1 << 28]:random', 'f32[1 << 28]:random', 'f32[1 << 28]', 16384]"}};

} // namespace

void benchPredictions(const Path& folder) {
    constexpr int rounds = 3;
    writeFileAtomically(folder / "predicted.hip", source);
    for (const char* target : {"gfx942", "gfx1100", "sm_90"}) {
        std::cout << fmt::format("A prediction for {}, from compiled code to the result (median of {})\n", target,
                                 rounds);
        for (const Case& each : cases) {
            const Experiment experiment = parseExperiment(
                fmt::format("source = 'predicted.hip'\n[[launch]]\n{}\n", each.launch), folder / "predicted.toml");
            const CompileRequest request{{folder / "predicted.hip", std::string(source)}, {.target = target}};
            std::vector<double> compiles;
            std::vector<double> samples;
            bool isPredicted = true;
            // Each round compiles anew, since a module keeps what a prediction has made of it.
            for (int round = 0; round < rounds; ++round) {
                CompiledExperiment compiled;
                compiles.push_back(
                    secondsOf([&] { compiled = compileExperiment(request, experiment, onlyPredicting()); }));
                samples.push_back(secondsOf([&] {
                    isPredicted =
                        runExperiment(compiled, std::nullopt, {onlyPredicting()}).chiefPrediction() != nullptr;
                }));
            }
            if (isPredicted)
                printLimit(fmt::format("{} ({:.2f} of its compile)", each.what, median(samples) / median(compiles)),
                           median(samples), 1);
            else
                std::cout << fmt::format("  {}: no prediction, which takes a CUDA toolkit and nvdisasm\n", each.what);
        }
    }
}

} // namespace heddle::bench

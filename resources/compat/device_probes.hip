// The kernels with which heddle-runner measures a GPU's bandwidth and arithmetic peak, and flushes its caches.
#include <hip/hip_runtime.h>

typedef unsigned Words __attribute__((ext_vector_type(4)));

extern "C" __global__ void heddle_copy(const Words* __restrict__ from, Words* __restrict__ to) {
    const size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
    to[i] = from[i];
}

extern "C" __global__ void heddle_read(const Words* from, Words* sink) {
    const Words words = from[size_t(blockIdx.x) * blockDim.x + threadIdx.x];
    if (words.x == 0x9E3779B9 && words.y == 0x7F4A7C15 && words.z == words.w)
        *sink = words;
}

// Sixteen independent chains of fused multiply-adds, on pairs because some GPUs have packed instructions.
template <typename Real> __device__ void arithmetic(float* sink, unsigned turns, float factor) {
    typedef Real Pair __attribute__((ext_vector_type(2)));
    const Pair scale{Real(factor), Real(factor / 2)};
    Pair sums[16];
#pragma unroll
    for (int i = 0; i < 16; ++i)
        sums[i] = Pair{Real(float(threadIdx.x + i)), Real(float(threadIdx.x + i + 16))};
#pragma unroll 4
    for (unsigned turn = 0; turn < turns / 4 * 4; ++turn)
#pragma unroll
        for (int i = 0; i < 16; ++i)
            sums[i] = sums[i] * scale + scale;
    Pair total = 0;
#pragma unroll
    for (int i = 0; i < 16; ++i)
        total += sums[i];
    if (float(total.x + total.y) < 0)
        *sink = 1;
}

extern "C" __global__ void heddle_arithmetic_f16(float* sink, unsigned turns, float factor) { arithmetic<_Float16>(sink, turns, factor); }
extern "C" __global__ void heddle_arithmetic_f32(float* sink, unsigned turns, float factor) { arithmetic<float>(sink, turns, factor); }
extern "C" __global__ void heddle_arithmetic_f64(float* sink, unsigned turns, float factor) { arithmetic<double>(sink, turns, factor); }

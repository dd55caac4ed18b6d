// The microbenchmarks of heddle calibrate. Each is bound by one part of a GPU, and every buffer holds zeros.
#include <hip/hip_runtime.h>

#define THREAD (blockIdx.x * blockDim.x + threadIdx.x)

__device__ float twoToThe(float x) {
#ifdef __AMDGCN__
    x = __builtin_amdgcn_exp2f(x);
#else
    asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
#endif
    return x;
}

__global__ void nothing() {}

// It reads what it writes, so it is timed one dispatch at a time.
__global__ void bump(unsigned* counter) { ++*counter; }

__global__ void spin(unsigned* sink, long long cycles) {
    const long long start = clock64();
    for (int turn = 0; turn < cycles && clock64() - start < cycles; ++turn)
        if (cycles == 1)
            *sink = 1;
}

// Each thread runs 64 operations for each turn, in 8 independent chains.
template <typename Real, typename Step> __device__ void repeat(unsigned* sink, int turns, Step step) {
    Real values[8];
#pragma unroll
    for (int i = 0; i < 8; ++i)
        values[i] = Real(threadIdx.x + i);
#pragma unroll 1
    for (int turn = 0; turn < turns; ++turn)
#pragma unroll
        for (int i = 0; i < 64; ++i)
            values[i % 8] = step(values[i % 8]);
#pragma unroll
    for (int i = 0; i < 8; ++i)
        if (values[i] == Real(-7))
            *sink = 1;
}

__global__ void doubles(unsigned* sink, int turns, double factor) {
    repeat<double>(sink, turns, [=](double x) { return x * factor + factor; });
}
__global__ void powers(unsigned* sink, int turns) {
    repeat<float>(sink, turns, [](float x) { return twoToThe(x); });
}

// Each wave multiplies 8 tiles of 16 by 8 by 16 halves for each turn.
__global__ void products(unsigned* sink, int turns) {
#if HAS_MMA
    float sums[8][4] = {};
    const unsigned halves = 0x2C002C00 + threadIdx.x;
    for (int turn = 0; turn < turns; ++turn)
#pragma unroll
        for (int i = 0; i < 8; ++i)
            asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                         : "+f"(sums[i][0]), "+f"(sums[i][1]), "+f"(sums[i][2]), "+f"(sums[i][3])
                         : "r"(halves), "r"(halves + 1), "r"(halves + 2), "r"(halves + 3), "r"(halves + 4 + i), "r"(halves + 12 + i));
#pragma unroll
    for (int i = 0; i < 8; ++i)
        if (sums[i][0] + sums[i][1] + sums[i][2] + sums[i][3] == -7)
            *sink = 1;
#endif
}

__global__ void barriers(int turns) {
    for (int turn = 0; turn < turns; ++turn)
        __syncthreads();
}

__global__ void chaseLds(unsigned* sink, int turns, unsigned zero) {
    __shared__ unsigned cells[32];
    cells[threadIdx.x] = zero;
    __syncthreads();
    unsigned at = threadIdx.x;
#pragma unroll 16
    for (int turn = 0; turn < turns; ++turn)
        at = cells[at];
    if (at != 0)
        *sink = 1;
}

// Each load waits for the one before it. A block goes round `lines` lines of 128 bytes, a power of two, from a start of its own.
__global__ void chase(const unsigned* __restrict__ cells, unsigned* sink, int turns, unsigned lines, unsigned spacing, unsigned step) {
    unsigned at = 0;
    for (int turn = 0; turn < turns; turn += 32) {
        at = (at >> 31) + ((blockIdx.x * spacing + turn) & (lines - 1)) * 32 + threadIdx.x;
#pragma unroll
        for (int i = 0; i < 32; ++i)
            at += cells[at] + step;
    }
    if (at == ~0u)
        *sink = 1;
}

__constant__ unsigned table[64];

// The lanes of a wave ask for 16 different constants.
__global__ void constants(unsigned* sink, int turns) {
    unsigned sum = 0;
#pragma unroll 16
    for (int turn = 0; turn < turns; ++turn)
        sum += table[(threadIdx.x % 16 + turn) % 64];
    if (sum != 0)
        *sink = 1;
}

// A block takes four pieces of 4 KiB. The grid goes round `pieces` of them, which is a multiple of 4.
__global__ void reads(const uint4* __restrict__ cells, unsigned* sink, unsigned pieces, int turns) {
    unsigned sum = 0;
    for (int turn = 0; turn < turns; ++turn) {
        const uint4* start = cells + size_t((turn * gridDim.x + blockIdx.x) * 4 % pieces) * 256 + threadIdx.x;
#pragma unroll
        for (int i = 0; i < 1024; i += 256)
            sum += start[i].x ^ start[i].y ^ start[i].z ^ start[i].w;
    }
    if (sum != 0)
        *sink = 1;
}

// One block of 1024 threads reads 64 KiB for each turn.
__global__ void readsAlone(const uint4* __restrict__ cells, unsigned* sink, unsigned pieces, int turns) {
    unsigned sum = 0;
    for (int turn = 0; turn < turns; ++turn) {
        const uint4* start = cells + size_t(turn * 16 % pieces) * 256 + threadIdx.x;
#pragma unroll
        for (int i = 0; i < 4096; i += 1024)
            sum += start[i].x ^ start[i].y ^ start[i].z ^ start[i].w;
    }
    if (sum != 0)
        *sink = 1;
}

// So many neighbouring blocks of 1024 threads read the same 64 KiB in each turn.
__global__ void readsTogether(const uint4* __restrict__ cells, unsigned* sink, unsigned pieces, unsigned neighbours) {
    unsigned sum = 0;
    for (int turn = 0; turn < 128; ++turn) {
        const uint4* start = cells + size_t((turn * gridDim.x + blockIdx.x / neighbours) % pieces) * 4096 + threadIdx.x;
#pragma unroll
        for (int i = 0; i < 4096; i += 1024)
            sum += start[i].x ^ start[i].y ^ start[i].z ^ start[i].w;
    }
    if (sum != 0)
        *sink = 1;
}

__global__ void writes(uint4* __restrict__ cells, unsigned pieces) {
#pragma unroll
    for (int i = 0; i < 1024; i += 256)
        cells[size_t(blockIdx.x * 4 % pieces) * 256 + i + threadIdx.x] = make_uint4(0, 0, 0, 0);
}

__global__ void copies(const uint4* __restrict__ from, uint4* __restrict__ to) { to[THREAD] = from[THREAD]; }

__device__ unsigned scattered(unsigned turn, unsigned words) {
    const unsigned mixed = (THREAD * 8 + turn) * 2654435761u;
    return (mixed ^ mixed >> 15) * 2246822519u >> 2 & words - 1;
}

// In these two, every lane takes eight words at random among `words`, which is a power of two.
__global__ void gathers(const unsigned* __restrict__ cells, unsigned* sink, unsigned words) {
    unsigned sum = 0;
#pragma unroll
    for (int turn = 0; turn < 8; ++turn)
        sum += cells[scattered(turn, words)];
    if (sum != 0)
        *sink = 1;
}
__global__ void adds(unsigned* cells, unsigned words, unsigned zero) {
#pragma unroll
    for (int turn = 0; turn < 8; ++turn)
        atomicAdd(&cells[scattered(turn, words)], zero);
}

// The lanes of each wave add to four words of one line.
template <typename Number> __global__ void addsToOneLine(unsigned* cells, unsigned zero) {
#pragma unroll
    for (int turn = 0; turn < 8; ++turn)
        atomicAdd(reinterpret_cast<Number*>(cells) + threadIdx.x % 4, Number(zero));
}

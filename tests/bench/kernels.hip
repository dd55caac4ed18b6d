// The kernels that the executor is timed with. This file is both HIP and OpenCL, so that its peers run the same text.
// Each kernel reads `a` and `b`, and writes `c`.

#ifdef __OPENCL_VERSION__
#define KERNEL __kernel
#define GLOBAL __global
#define SHARED __local
#define THREAD_X ((int)get_local_id(0))
#define THREAD_Y ((int)get_local_id(1))
#define BLOCK_X ((int)get_group_id(0))
#define BLOCK_Y ((int)get_group_id(1))
#define __syncthreads() barrier(CLK_LOCAL_MEM_FENCE)
#define atomicAdd atomic_add
#define rsqrtf rsqrt
#else
#include <hip/hip_runtime.h>
#define KERNEL __global__
#define GLOBAL
#define SHARED __shared__
#define THREAD_X ((int)threadIdx.x)
#define THREAD_Y ((int)threadIdx.y)
#define BLOCK_X ((int)blockIdx.x)
#define BLOCK_Y ((int)blockIdx.y)
#endif

#define TILE 16
#define BLOCK 256

KERNEL void gemm(GLOBAL const float* a, GLOBAL const float* b, GLOBAL float* c, int n) {
    SHARED float a_tile[TILE][TILE];
    SHARED float b_tile[TILE][TILE];
    const int tx = THREAD_X, ty = THREAD_Y;
    const int column = BLOCK_X * TILE + tx, row = BLOCK_Y * TILE + ty;
    float sum = 0;
    for (int start = 0; start < n; start += TILE) {
        a_tile[ty][tx] = a[row * n + start + tx];
        b_tile[ty][tx] = b[(start + ty) * n + column];
        __syncthreads();
        for (int k = 0; k < TILE; ++k)
            sum += a_tile[ty][k] * b_tile[k][tx];
        __syncthreads();
    }
    c[row * n + column] = sum;
}

// A step of heat flow with a source, in blocks of 64 x 4.
KERNEL void stencil(GLOBAL const float* a, GLOBAL const float* b, GLOBAL float* c, int n) {
    const int x = BLOCK_X * 64 + THREAD_X, y = BLOCK_Y * 4 + THREAD_Y;
    const int at = y * n + x;
    if (x > 0 && y > 0 && x < n - 1 && y < n - 1)
        c[at] = 0.5f * a[at] + 0.125f * (a[at - 1] + a[at + 1] + a[at - n] + a[at + n]) + b[at];
}

// A tree in shared memory, which gives each block's part of a dot product.
KERNEL void reduction(GLOBAL const float* a, GLOBAL const float* b, GLOBAL float* c, int n) {
    SHARED float sums[BLOCK];
    const int t = THREAD_X, at = BLOCK_X * BLOCK + t;
    sums[t] = at < n ? a[at] * b[at] : 0;
    __syncthreads();
    for (int stride = BLOCK / 2; stride > 0; stride /= 2) {
        if (t < stride)
            sums[t] += sums[t + stride];
        __syncthreads();
    }
    if (t == 0)
        c[BLOCK_X] = sums[0];
}

// `a` has all x, then all y and all z. `b` has the masses, and `c` gets the square of each body's acceleration.
KERNEL void nbody(GLOBAL const float* a, GLOBAL const float* b, GLOBAL float* c, int n) {
    SHARED float bodies[BLOCK][4];
    const int t = THREAD_X, own = BLOCK_X * BLOCK + t;
    const float x = a[own], y = a[n + own], z = a[2 * n + own];
    float ax = 0, ay = 0, az = 0;
    for (int start = 0; start < n; start += BLOCK) {
        bodies[t][0] = a[start + t];
        bodies[t][1] = a[n + start + t];
        bodies[t][2] = a[2 * n + start + t];
        bodies[t][3] = b[start + t];
        __syncthreads();
        for (int j = 0; j < BLOCK; ++j) {
            const float dx = bodies[j][0] - x, dy = bodies[j][1] - y, dz = bodies[j][2] - z;
            const float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + 0.01f);
            const float pull = bodies[j][3] * inverse * inverse * inverse;
            ax += dx * pull;
            ay += dy * pull;
            az += dz * pull;
        }
        __syncthreads();
    }
    c[own] = ax * ax + ay * ay + az * az;
}

// Each thread counts 16 values between 0 and 1 in its block's bins, which are then added to those of the grid.
KERNEL void histogram(GLOBAL const float* a, GLOBAL const float* b, GLOBAL unsigned* c, int n) {
    SHARED unsigned bins[BLOCK];
    const int t = THREAD_X;
    bins[t] = 0;
    __syncthreads();
    for (int i = 0; i < 16; ++i) {
        const int at = (BLOCK_X * 16 + i) * BLOCK + t;
        if (at < n)
            atomicAdd(&bins[(int)(a[at] * BLOCK) & (BLOCK - 1)], 1u);
    }
    __syncthreads();
    atomicAdd(&c[t], bins[t]);
}

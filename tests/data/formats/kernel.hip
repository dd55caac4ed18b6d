#include <hip/hip_runtime.h>

#ifndef SCALE
#define SCALE 1
#endif

struct Line {
    float slope;
    float offset;
};

__constant__ float bias[2];

template <int STEP> __global__ void apply(const float* in, float* out, Line line) {
    extern __shared__ float staged[];
    staged[threadIdx.x] = in[threadIdx.x * STEP];
    __syncthreads();
    out[threadIdx.x] = SCALE * (line.slope * staged[threadIdx.x] + line.offset) + bias[threadIdx.x % 2];
}

template __global__ void apply<1>(const float*, float*, Line);

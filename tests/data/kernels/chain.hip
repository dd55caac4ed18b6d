#include <hip/hip_runtime.h>

// Writes `count` elements, from as many as there are.
__global__ void mix(const float* in, float* out, int have, int count) {
    for (int i = threadIdx.x; i < count; i += blockDim.x)
        out[i] = in[i % have] + 2 * in[(7 * i + 1) % have];
}

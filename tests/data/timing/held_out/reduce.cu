// Sums of an array, down to one value for each block.
#define ARGUMENTS const int* __restrict__ in, int* __restrict__ out, int n
template <int Way> __global__ void tree(ARGUMENTS) {
    __shared__ int cells[256];
    const unsigned t = threadIdx.x;
    cells[t] = in[blockIdx.x * blockDim.x + t];
    __syncthreads();
    for (unsigned s = 1; s < blockDim.x; s *= 2) {
        const unsigned half = blockDim.x / 2 >> (31 - __clz(s));
        if (Way == 0 && t % (2 * s) == 0) cells[t] += cells[t + s];
        if (Way == 1 && 2 * s * t < blockDim.x) cells[2 * s * t] += cells[2 * s * t + s];
        if (Way == 2 && t < half) cells[t] += cells[t + half];
        __syncthreads();
    }
    if (t == 0) out[blockIdx.x] = cells[0];
}
__global__ void shuffled(ARGUMENTS) {
    __shared__ int sums[8];
    int sum = 0;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) sum += in[i];
    for (int d = 16; d > 0; d /= 2) sum += __shfl_down_sync(~0u, sum, d);
    if (threadIdx.x % 32 == 0) sums[threadIdx.x / 32] = sum;
    __syncthreads();
    if (threadIdx.x == 0) {
        for (int w = 1; w < 8; ++w) sum += sums[w];
        out[blockIdx.x] = sum;
    }
}
__global__ void atomic(ARGUMENTS) { atomicAdd(&out[blockIdx.x * 2 + threadIdx.x % 2], in[blockIdx.x * blockDim.x + threadIdx.x]); }

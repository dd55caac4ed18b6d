// Histograms, whose keys are masked to have few or many values.
#define ARGUMENTS const unsigned* __restrict__ keys, unsigned* __restrict__ bins, int n, unsigned mask
__global__ void inGlobal(ARGUMENTS) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) atomicAdd(&bins[keys[i] & mask], 1);
}
template <typename Count> __global__ void inShared(ARGUMENTS) {
    __shared__ Count own[256];
    own[threadIdx.x] = 0;
    __syncthreads();
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) atomicAdd(&own[keys[i] & mask], Count(1));
    __syncthreads();
    atomicAdd(&bins[threadIdx.x], unsigned(own[threadIdx.x]));
}

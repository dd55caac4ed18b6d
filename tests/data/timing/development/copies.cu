// Copies of several sizes, widths and strides.
template <typename Word> __global__ void copy(const Word* __restrict__ in, Word* __restrict__ out, int inStride, int outStride) {
    const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i * outStride] = in[i * inStride];
}
__global__ void fill(float* out) { out[blockIdx.x * blockDim.x + threadIdx.x] = 1; }
__global__ void inPlace(float* cells) { cells[blockIdx.x * blockDim.x + threadIdx.x] += 1; }
__global__ void gather(const float* __restrict__ in, float* __restrict__ out, unsigned mask) {
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = in[(i * 2654435761u >> 4) & mask];
}
__global__ void scatter(float* __restrict__ out, unsigned mask) { out[((blockIdx.x * blockDim.x + threadIdx.x) * 2654435761u >> 4) & mask] = 1; }

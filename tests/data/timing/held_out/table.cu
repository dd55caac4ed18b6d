// Repeated lookups in a table of 64 floats, which lies in one place or another.
#define ARGUMENTS const float* __restrict__ table, const unsigned* __restrict__ keys, float* __restrict__ out, int turns
__constant__ float fixed[64];
template <typename Table> __device__ void look(const Table& table, const unsigned* keys, float* out, int turns) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned key = keys[i];
    float sum = 0;
    for (int turn = 0; turn < turns; ++turn) sum += table[(key = key * 1664525 + 1013904223) >> 26];
    out[i] = sum;
}
__global__ void inGlobal(ARGUMENTS) { look(table, keys, out, turns); }
__global__ void inConstant(ARGUMENTS) { look(fixed, keys, out, turns); }
__global__ void inShared(ARGUMENTS) {
    __shared__ float own[64];
    if (threadIdx.x < 64) own[threadIdx.x] = table[threadIdx.x];
    __syncthreads();
    look(own, keys, out, turns);
}
__global__ void inLocal(ARGUMENTS) {
    float own[64];
    for (int i = 0; i < 64; ++i) own[i] = table[i];
    look(own, keys, out, turns);
}

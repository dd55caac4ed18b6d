__global__ void gather(const int* index, const float* table, float* out, int n) {
    __shared__ float part[256];
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    const int place = index[i];
    part[threadIdx.x] = table[place % n];
    __syncthreads();
    out[i] = part[255 - threadIdx.x] * 2;
}

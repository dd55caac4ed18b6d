__global__ void __launch_bounds__(128) reverse(float* values) {
    __shared__ float copy[100];
    copy[threadIdx.x] = values[threadIdx.x];
    __syncthreads();
    values[threadIdx.x] = copy[99 - threadIdx.x];
}

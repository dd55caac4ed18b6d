// Kernels whose lanes run across the grain of global or shared memory.

__global__ void addMatrices(const float* a, const float* b, float* out, int n) {
    const int row = blockIdx.y * 32 + threadIdx.x;
    const int column = blockIdx.x * 32 + threadIdx.y;
    out[row * n + column] = a[row * n + column] + b[row * n + column];
}

__global__ void blur(const float* in, float* out, int n) {
    const int row = blockIdx.y * 16 + threadIdx.x;
    const int column = blockIdx.x * 16 + threadIdx.y;
    if (row > 0 && column > 0 && row < n - 1 && column < n - 1) {
        const int i = row * n + column;
        out[i] = 0.25f * (in[i - 1] + in[i + 1] + in[i - n] + in[i + n]);
    }
}

__global__ void multiply(const float* a, const float* b, float* out, int n) {
    const int row = blockIdx.y * 32 + threadIdx.x;
    const int column = blockIdx.x * 32 + threadIdx.y;
    float sum = 0;
    for (int k = 0; k < n; ++k)
        sum += a[row * n + k] * b[k * n + column];
    out[row * n + column] = sum;
}

__global__ void turn(const float* in, float* out, int n) {
    __shared__ float tile[32][32];
    for (int y = threadIdx.y; y < 32; y += 8)
        tile[y][threadIdx.x] = in[(blockIdx.y * 32 + y) * n + blockIdx.x * 32 + threadIdx.x];
    __syncthreads();
    for (int y = threadIdx.y; y < 32; y += 8)
        out[(blockIdx.x * 32 + y) * n + blockIdx.y * 32 + threadIdx.x] = tile[threadIdx.x][y];
}

__global__ void timesTransposed(const float* a, const float* b, float* out, int n) {
    __shared__ float left[32][32];
    __shared__ float right[32][32];
    const int x = threadIdx.x, y = threadIdx.y;
    float sum = 0;
    for (int start = 0; start < n; start += 32) {
        left[y][x] = a[(blockIdx.y * 32 + y) * n + start + x];
        right[y][x] = b[(blockIdx.x * 32 + y) * n + start + x];
        __syncthreads();
        for (int k = 0; k < 32; ++k)
            sum += left[y][k] * right[x][k];
        __syncthreads();
    }
    out[(blockIdx.y * 32 + y) * n + blockIdx.x * 32 + x] = sum;
}

__global__ void scanRows(const float* in, float* out) {
    __shared__ float rows[64][64];
    const int first = blockIdx.x * 4096;
    for (int row = 0; row < 64; ++row)
        rows[row][threadIdx.x] = in[first + row * 64 + threadIdx.x];
    __syncthreads();
    for (int i = 1; i < 64; ++i)
        rows[threadIdx.x][i] += rows[threadIdx.x][i - 1];
    __syncthreads();
    for (int row = 0; row < 64; ++row)
        out[first + row * 64 + threadIdx.x] = rows[row][threadIdx.x];
}

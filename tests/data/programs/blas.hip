// Compares hipblasSgemm with three loops, for each way of transposing, with padded columns.
#include <cstdio>
#include <hip/hip_runtime.h>
#include <hipblas/hipblas.h>

int main() {
    const int m = 5, n = 3, k = 4, lead = 7, size = lead * lead;
    const float alpha = 2, beta = -1;
    float* a;
    (void)hipMallocManaged(&a, 3 * size * sizeof(float));
    float *b = a + size, *c = b + size;
    hipblasHandle_t handle;
    hipblasCreate(&handle);
    int wrong = 0;
    for (int way = 0; way < 4; ++way) {
        for (int i = 0; i < size; ++i)
            a[i] = i % 11, b[i] = i % 13 - 6, c[i] = i;
        hipblasSgemm(handle, way & 1 ? HIPBLAS_OP_T : HIPBLAS_OP_N, way & 2 ? HIPBLAS_OP_T : HIPBLAS_OP_N, m, n, k,
                     &alpha, a, lead, b, lead, &beta, c, lead);
        (void)hipDeviceSynchronize();
        for (int i = 0; i < size; ++i) {
            const int row = i % lead, column = i / lead;
            float sum = 0;
            for (int p = 0; p < k; ++p)
                sum += a[way & 1 ? row * lead + p : p * lead + row] * b[way & 2 ? p * lead + column : column * lead + p];
            wrong += c[i] != (row < m && column < n ? alpha * sum + beta * i : i);
        }
    }
    std::printf("%d wrong\n", wrong);
    return hipFree(a);
}

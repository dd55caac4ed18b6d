// Times a kernel the ordinary way, with CUDA events around plain launches, as a check on heddle-runner's times. It
// loads the first cubin in a packed job, so that both time the same code.
// Usage: time_events JOB SYMBOL GRID_X GRID_Y BLOCK_X BLOCK_Y BUFFERS BYTES_EACH INTEGER
#include <algorithm>
#include <cstdio>
#include <cuda.h>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

__global__ void fill(float* values, size_t count) {
    for (size_t i = threadIdx.x + size_t(blockIdx.x) * blockDim.x; i < count; i += size_t(gridDim.x) * blockDim.x)
        values[i] = float(unsigned(i * 2654435761u) >> 8) / 8388608 - 1;
}

int main(int, char** argv) {
    std::ifstream file(argv[1], std::ios::binary);
    const std::string job{std::istreambuf_iterator<char>(file), {}};
    const auto number = [&](int index) { return std::stoul(argv[index]); };
    std::vector<float*> buffers(number(7));
    std::vector<void*> arguments;
    for (float*& buffer : buffers) {
        cudaMalloc(&buffer, number(8));
        fill<<<1024, 256>>>(buffer, number(8) / sizeof(float));
        arguments.push_back(&buffer);
    }
    int integer = number(9);
    arguments.push_back(&integer);
    CUmodule module;
    CUfunction kernel;
    if (cuModuleLoadData(&module, job.substr(job.find("\177ELF")).c_str()) || cuModuleGetFunction(&kernel, module, argv[2]))
        return 1;

    cudaEvent_t start, end;
    cudaEventCreate(&start);
    cudaEventCreate(&end);
    constexpr int launches = 50;
    std::vector<float> milliseconds(21);
    for (float& sample : milliseconds) {
        cudaEventRecord(start);
        for (int i = 0; i < launches; ++i)
            cuLaunchKernel(kernel, number(3), number(4), 1, number(5), number(6), 1, 0, nullptr, arguments.data(), nullptr);
        cudaEventRecord(end);
        if (cudaEventSynchronize(end) || cudaEventElapsedTime(&sample, start, end))
            return 2;
    }
    std::sort(milliseconds.begin(), milliseconds.end());
    std::printf("%f\n", milliseconds[milliseconds.size() / 2] * 1e6 / launches);
}

// The executor's peer: runs gemm.cl once on whichever OpenCL platform is first, and prints the kernel's seconds and the
// sum of its output. Usage: opencl-gemm KERNEL_FILE N

#include "engine/base/files.h"
#include "engine/run/data/buffer.h"

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <fmt/core.h>

#include <chrono>
#include <iostream>
#include <numeric>

int main(int argc, char** argv) try {
    using Clock = std::chrono::steady_clock;
    const std::vector<std::string> arguments(argv, argv + argc);
    const std::size_t n = std::stoul(arguments.at(2));
    const cl::Program program(heddle::readFile(arguments.at(1)), true);
    // The same inputs as `heddle run` makes for its first two buffers.
    const auto input = [&](std::uint64_t seed) {
        heddle::Buffer data =
            heddle::makeBuffer({.count = n * n, .fill = heddle::BufferRecipe::Fill::Random, .seed = seed});
        return cl::Buffer(CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, data.bytes.size(), data.bytes.data());
    };
    const cl::Buffer a = input(0);
    const cl::Buffer b = input(1);
    std::vector<float> product(n * n);
    const cl::Buffer c(CL_MEM_WRITE_ONLY, product.size() * sizeof(float));
    cl::KernelFunctor<cl::Buffer, cl::Buffer, cl::Buffer, int> gemm(program, "gemm");
    const auto launch = [&](std::size_t side, std::size_t size) {
        gemm(cl::EnqueueArgs({side, side}, {16, 16}), a, b, c, static_cast<int>(size)).wait();
    };

    // PoCL compiles on the first launch. With n of 0 the kernel does no work.
    launch(n, 0);
    const auto start = Clock::now();
    launch(n, n);
    const std::chrono::duration<double> taken = Clock::now() - start;
    cl::copy(c, product.begin(), product.end());
    std::cout << fmt::format("{} {}\n", taken.count(), std::accumulate(product.begin(), product.end(), 0.0));
    return 0;
} catch (const std::exception& error) {

    std::cerr << error.what() << '\n';
    return 2;
}

// The executor's peer: makes one launch of peer_kernels.h on whichever OpenCL platform is first, and prints the
// kernel's seconds and the sum of its output. Usage: opencl-peer KERNEL_FILE LAUNCH

#include "engine/base/files.h"
#include "engine/run/data/buffer.h"
#include "tests/bench/peer_kernels.h"

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <iostream>

int main(int argc, char** argv) try {
    using Clock = std::chrono::steady_clock;
    const std::vector<std::string> arguments(argv, argv + argc);
    const auto* found =
        std::ranges::find(heddle::bench::peerLaunches, arguments.at(2), &heddle::bench::PeerLaunch::name);
    const heddle::bench::PeerLaunch& shape =
        found == heddle::bench::peerLaunches.end() ? heddle::bench::smallGemm : *found;
    const cl::Program program(heddle::readFile(arguments.at(1)), true);
    // The same inputs as `heddle run` makes for its first two buffers.
    const auto input = [&](std::uint64_t seed) {
        heddle::Buffer data =
            heddle::makeBuffer({.count = shape.inputs, .fill = heddle::BufferRecipe::Fill::Random, .seed = seed});
        return cl::Buffer(CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, data.bytes.size(), data.bytes.data());
    };
    const cl::Buffer a = input(0);
    const cl::Buffer b = input(1);
    std::vector<std::uint32_t> output(shape.outputs);
    const cl::Buffer c(CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, output.size() * sizeof(float), output.data());
    cl::KernelFunctor<cl::Buffer, cl::Buffer, cl::Buffer, int> kernel(program, shape.kernel);
    const auto launch = [&](std::size_t n) {
        const cl::EnqueueArgs range({shape.grid[0] * shape.block[0], shape.grid[1] * shape.block[1]},
                                    {shape.block[0], shape.block[1]});
        kernel(range, a, b, c, static_cast<int>(n)).wait();
    };

    // PoCL compiles on the first launch. With n of 0 a kernel does no work.
    launch(0);
    const auto start = Clock::now();
    launch(shape.n);
    const std::chrono::duration<double> taken = Clock::now() - start;
    cl::copy(c, output.begin(), output.end());
    double sum = 0;
    for (const std::uint32_t bits : output)
        sum += shape.counts ? static_cast<double>(bits) : std::bit_cast<float>(bits);
    std::cout << fmt::format("{} {}\n", taken.count(), sum) << std::flush;
    // Oclgrind can crash as it frees its context.
    std::_Exit(0);
} catch (const std::exception& error) {

    std::cerr << error.what() << '\n';
    return 2;
}

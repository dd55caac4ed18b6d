// In HIP 5.2, threadIdx.x and its kin are objects that convert to unsigned, so printf, min and auto refuse them.
// Later versions made them properties of type unsigned, and so does this.
#pragma once

#define threadIdx __heddle_old_threadIdx
#define blockIdx __heddle_old_blockIdx
#define blockDim __heddle_old_blockDim
#define gridDim __heddle_old_gridDim
#include_next <hip/amd_detail/amd_hip_runtime.h>
#undef threadIdx
#undef blockIdx
#undef blockDim
#undef gridDim

template <typename Query> struct __heddle_coordinates {
    __device__ static unsigned __get_x() { return Query{}(0); }
    __device__ static unsigned __get_y() { return Query{}(1); }
    __device__ static unsigned __get_z() { return Query{}(2); }
    __declspec(property(get = __get_x)) unsigned x;
    __declspec(property(get = __get_y)) unsigned y;
    __declspec(property(get = __get_z)) unsigned z;

    __device__ operator dim3() const { return dim3(__get_x(), __get_y(), __get_z()); }
};

static constexpr __heddle_coordinates<__HIP_ThreadIdx> threadIdx{};
static constexpr __heddle_coordinates<__HIP_BlockIdx> blockIdx{};
static constexpr __heddle_coordinates<__HIP_BlockDim> blockDim{};
static constexpr __heddle_coordinates<__HIP_GridDim> gridDim{};

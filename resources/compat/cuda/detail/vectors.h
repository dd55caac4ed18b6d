// CUDA's vector types are plain structs with no operators.
#pragma once

#define __HEDDLE_VECTORS(name, T)                                                                                     \
    struct name##1 { T x; };                                                                                          \
    struct alignas(2 * sizeof(T)) name##2 { T x, y; };                                                                \
    struct name##3 { T x, y, z; };                                                                                    \
    struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; };                                     \
    __HEDDLE_BOTH constexpr name##1 make_##name##1(T x) { return {x}; }                                               \
    __HEDDLE_BOTH constexpr name##2 make_##name##2(T x, T y) { return {x, y}; }                                       \
    __HEDDLE_BOTH constexpr name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; }                               \
    __HEDDLE_BOTH constexpr name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }
__HEDDLE_VECTORS(char, signed char) __HEDDLE_VECTORS(uchar, unsigned char)
__HEDDLE_VECTORS(short, short) __HEDDLE_VECTORS(ushort, unsigned short)
__HEDDLE_VECTORS(int, int) __HEDDLE_VECTORS(uint, unsigned)
__HEDDLE_VECTORS(long, long) __HEDDLE_VECTORS(ulong, unsigned long)
__HEDDLE_VECTORS(longlong, long long) __HEDDLE_VECTORS(ulonglong, unsigned long long)
__HEDDLE_VECTORS(float, float) __HEDDLE_VECTORS(double, double)

struct dim3 {
    unsigned x, y, z;

    __host__ __device__ constexpr dim3(unsigned across = 1, unsigned down = 1, unsigned deep = 1) : x(across), y(down), z(deep) {}
    __host__ __device__ constexpr dim3(uint3 from) : x(from.x), y(from.y), z(from.z) {}
    __host__ __device__ constexpr operator uint3() const { return {x, y, z}; }
};

#define __HEDDLE_COORDINATES(name, query)                                                                             \
    extern "C" __device__ __attribute__((const)) size_t query(unsigned);                                              \
    struct __heddle_##name {                                                                                          \
        __HEDDLE_DEVICE static unsigned __get_x() { return query(0); }                                                \
        __HEDDLE_DEVICE static unsigned __get_y() { return query(1); }                                                \
        __HEDDLE_DEVICE static unsigned __get_z() { return query(2); }                                                \
        __declspec(property(get = __get_x)) unsigned x;                                                               \
        __declspec(property(get = __get_y)) unsigned y;                                                               \
        __declspec(property(get = __get_z)) unsigned z;                                                               \
        __HEDDLE_DEVICE operator dim3() const { return {__get_x(), __get_y(), __get_z()}; }                           \
        __HEDDLE_DEVICE operator uint3() const { return {__get_x(), __get_y(), __get_z()}; }                          \
    };                                                                                                                \
    static constexpr __heddle_##name name{};
__HEDDLE_COORDINATES(threadIdx, __ockl_get_local_id) __HEDDLE_COORDINATES(blockIdx, __ockl_get_group_id)
__HEDDLE_COORDINATES(blockDim, __ockl_get_local_size) __HEDDLE_COORDINATES(gridDim, __ockl_get_num_groups)

static constexpr int warpSize = __HEDDLE_LANES__;

// Stands in for PyTorch's headers, so that an extension's host code parses and instantiates its kernels. Host code is
// never run, so it gets declarations alone. The types that kernels take are laid out as PyTorch's are.
#pragma once
#pragma clang system_header

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <iostream>
#include <limits>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#ifdef __HIP_PLATFORM_AMD__
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
typedef hipStream_t __heddle_stream;
typedef hipDeviceProp_t __heddle_properties;
typedef __hip_bfloat16 __heddle_bfloat16;
#else
#include <cuda_bf16.h>
#include <cuda_fp16.h>
typedef cudaStream_t __heddle_stream;
typedef cudaDeviceProp __heddle_properties;
typedef __nv_bfloat16 __heddle_bfloat16;
#endif

#define C10_HOST __host__
#define C10_DEVICE __device__
#define C10_HOST_DEVICE __host__ __device__
#define C10_RESTRICT __restrict
#define C10_LIKELY(condition) __builtin_expect(bool(condition), 1)
#define C10_UNLIKELY(condition) __builtin_expect(bool(condition), 0)
#define C10_WARP_SIZE __HEDDLE_LANES__
#ifndef __HEDDLE_LANES__
#define __HEDDLE_LANES__ 32
#endif
#define CUDA_KERNEL_ASSERT(condition) assert(condition)

// What kernels use.

// Arithmetic is done in float. A mix with an integer gives the small type, and one with a float or a double gives that.
#define __HEDDLE_TORCH_OPERATOR(H, op)                                                                                \
    friend C10_HOST_DEVICE H operator op(H a, H b) { return float(a) op float(b); }                                   \
    template <class T, std::enable_if_t<std::is_integral_v<T>, int> = 0> friend C10_HOST_DEVICE H operator op(H a, T b) { return a op H(b); } \
    template <class T, std::enable_if_t<std::is_integral_v<T>, int> = 0> friend C10_HOST_DEVICE H operator op(T a, H b) { return H(a) op b; } \
    template <class T, std::enable_if_t<std::is_floating_point_v<T>, int> = 0> friend C10_HOST_DEVICE T operator op(H a, T b) { return T(float(a)) op b; } \
    template <class T, std::enable_if_t<std::is_floating_point_v<T>, int> = 0> friend C10_HOST_DEVICE T operator op(T a, H b) { return a op T(float(b)); } \
    friend C10_HOST_DEVICE H& operator op##=(H& a, H b) { return a = a op b; }

#define __HEDDLE_TORCH_FLOAT(H, Native, fromFloat, toFloat)                                                           \
    struct alignas(2) H {                                                                                             \
        unsigned short x;                                                                                             \
        H() = default;                                                                                                \
        C10_HOST_DEVICE H(float value) : H(fromFloat(value)) {}                                                       \
        C10_HOST_DEVICE H(const Native& value) { __builtin_memcpy(&x, &value, 2); }                                   \
        C10_HOST_DEVICE operator float() const { return toFloat(*reinterpret_cast<const Native*>(&x)); }              \
        C10_HOST_DEVICE operator Native() const { return *reinterpret_cast<const Native*>(&x); }                      \
        friend C10_HOST_DEVICE H operator-(H a) { return -float(a); }                                                 \
        __HEDDLE_TORCH_OPERATOR(H, +) __HEDDLE_TORCH_OPERATOR(H, -)                                                   \
        __HEDDLE_TORCH_OPERATOR(H, *) __HEDDLE_TORCH_OPERATOR(H, /)                                                   \
    };

namespace c10 {
__HEDDLE_TORCH_FLOAT(Half, __half, __float2half, __half2float)
__HEDDLE_TORCH_FLOAT(BFloat16, __heddle_bfloat16, __float2bfloat16, __bfloat162float)
} // namespace c10

namespace at {
using namespace c10;

template <class T> using opmath_type = std::conditional_t<std::is_class_v<T>, float, T>;
template <class T, bool> using acc_type = std::conditional_t<std::is_integral_v<T> && !std::is_same_v<T, bool>, int64_t, opmath_type<T>>;

template <class T> struct DefaultPtrTraits { typedef T* PtrType; };
template <class T> struct RestrictPtrTraits { typedef T* __restrict__ PtrType; };

#define __HEDDLE_TORCH_ACCESSOR                                                                                       \
    C10_HOST_DEVICE Index size(Index axis) const { return sizes_[axis]; }                                             \
    C10_HOST_DEVICE Index stride(Index axis) const { return strides_[axis]; }                                         \
    C10_HOST_DEVICE T* data() const { return data_; }                                                                 \
    C10_HOST_DEVICE decltype(auto) operator[](Index i) const {                                                        \
        if constexpr (N == 1)                                                                                         \
            return data_[strides_[0] * i];                                                                            \
        else                                                                                                          \
            return TensorAccessor<T, N - 1, Traits, Index>{data_ + strides_[0] * i, sizes_ + 1, strides_ + 1};        \
    }

template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t> struct TensorAccessor {
    typename Traits<T>::PtrType data_;
    const Index *sizes_, *strides_;
    __HEDDLE_TORCH_ACCESSOR
};
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t> struct GenericPackedTensorAccessor {
    typename Traits<T>::PtrType data_;
    Index sizes_[N], strides_[N];
    __HEDDLE_TORCH_ACCESSOR
};
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits> using PackedTensorAccessor32 = GenericPackedTensorAccessor<T, N, Traits, int32_t>;
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits> using PackedTensorAccessor64 = GenericPackedTensorAccessor<T, N, Traits, int64_t>;
template <class T> C10_HOST_DEVICE constexpr T ceil_div(T a, T b) { return (a + b - 1) / b; }
} // namespace at

// What only host code uses.

// Takes any argument, and a list in braces.
struct __heddle_any {
    template <class... Values> __heddle_any(Values&&...) {}
};
#define __HEDDLE_ANY (__heddle_any = {}, __heddle_any = {}, __heddle_any = {}, __heddle_any = {}, __heddle_any = {})

namespace c10 {
using std::nullopt, std::optional, std::string_view;

enum class ScalarType { Byte, Char, Short, Int, Long, Half, Float, Double, ComplexFloat, ComplexDouble, Bool, BFloat16, Float8_e5m2, Float8_e4m3fn, Float8_e5m2fnuz, Float8_e4m3fnuz, UInt16, UInt32, UInt64, Undefined };
constexpr ScalarType kByte = ScalarType::Byte, kUInt8 = kByte, kChar = ScalarType::Char, kInt8 = kChar, kShort = ScalarType::Short, kInt16 = kShort,
    kInt = ScalarType::Int, kInt32 = kInt, kLong = ScalarType::Long, kInt64 = kLong, kHalf = ScalarType::Half, kFloat16 = kHalf,
    kFloat = ScalarType::Float, kFloat32 = kFloat, kDouble = ScalarType::Double, kFloat64 = kDouble, kBool = ScalarType::Bool,
    kBFloat16 = ScalarType::BFloat16, kFloat8_e5m2 = ScalarType::Float8_e5m2, kFloat8_e4m3fn = ScalarType::Float8_e4m3fn,
    kUInt16 = ScalarType::UInt16, kUInt32 = ScalarType::UInt32, kUInt64 = ScalarType::UInt64;
enum class DeviceType { CPU, CUDA, HIP };
constexpr DeviceType kCPU = DeviceType::CPU, kCUDA = DeviceType::CUDA, kHIP = DeviceType::HIP;
enum class MemoryFormat { Contiguous, Preserve, ChannelsLast, ChannelsLast3d };
typedef int8_t DeviceIndex;
std::ostream& operator<<(std::ostream&, ScalarType);
const char* toString(ScalarType);
size_t elementSize(ScalarType);

template <class T> struct ArrayRef : std::vector<T> {
    using std::vector<T>::vector;
    ArrayRef(const std::vector<T>&);
    std::vector<T> vec() const;
    ArrayRef slice __HEDDLE_ANY const;
    bool equals __HEDDLE_ANY const;
};
typedef ArrayRef<int64_t> IntArrayRef;
std::ostream& operator<<(std::ostream&, IntArrayRef);

struct Device {
    Device(__heddle_any, int = -1);
    Device(DeviceType);
    DeviceType type() const;
    DeviceIndex index() const;
    bool is_cuda() const, is_cpu() const, operator==(const Device&) const, operator!=(const Device&) const;
};
struct TensorOptions {
    TensorOptions __HEDDLE_ANY;
    ScalarType dtype() const;
    Device device() const;
    TensorOptions dtype(__heddle_any) const, device(__heddle_any, int = -1) const, layout __HEDDLE_ANY const,
        requires_grad __HEDDLE_ANY const, pinned_memory __HEDDLE_ANY const, memory_format __HEDDLE_ANY const;
};
TensorOptions dtype __HEDDLE_ANY, device __HEDDLE_ANY;
struct Scalar : __heddle_any {
    using __heddle_any::__heddle_any;
    template <class T> T to() const;
    float toFloat() const;
    double toDouble() const;
    int toInt() const;
    int64_t toLong() const;
};
std::ostream &operator<<(std::ostream&, DeviceType), &operator<<(std::ostream&, MemoryFormat);
template <class T, std::enable_if_t<std::is_same_v<T, Device> || std::is_same_v<T, TensorOptions> || std::is_same_v<T, Scalar>, int> = 0>
std::ostream& operator<<(std::ostream& stream, const T&) { return stream; }
struct DeviceGuard { DeviceGuard __HEDDLE_ANY; };
typedef DeviceGuard OptionalDeviceGuard;

namespace cuda {
struct CUDAStream {
    operator __heddle_stream() const;
    __heddle_stream stream() const;
    void synchronize() const;
};
CUDAStream getCurrentCUDAStream __HEDDLE_ANY, getDefaultCUDAStream __HEDDLE_ANY, getCurrentHIPStream __HEDDLE_ANY;
__heddle_properties *getCurrentDeviceProperties(), *getDeviceProperties(int);
DeviceIndex current_device(), device_count();
void synchronize __HEDDLE_ANY;
bool is_available();
typedef DeviceGuard CUDAGuard, OptionalCUDAGuard, CUDAStreamGuard;
} // namespace cuda
namespace hip = cuda;
} // namespace c10

namespace at {
struct TypeProperties {
    operator ScalarType() const;
    ScalarType scalarType() const;
    bool is_cuda() const;
};

// Each is both a member and a function.
#define __HEDDLE_TORCH_OPERATIONS(rest)                                                                               \
    Tensor abs rest, add rest, addmm rest, bmm rest, cat rest, clamp rest, clone rest, cumsum rest, div rest, exp rest, \
        flatten rest, index_select rest, log rest, matmul rest, mean rest, mm rest, mul rest,                         \
        narrow rest, permute rest, pow rest, relu rest, reshape rest, select rest, sigmoid rest, slice rest,          \
        softmax rest, sqrt rest, squeeze rest, stack rest, sub rest, sum rest, t rest, tanh rest, transpose rest,     \
        unsqueeze rest;
#define __HEDDLE_ANY_CONST __HEDDLE_ANY const

struct Tensor {
    int64_t size(int64_t) const, stride(int64_t) const, dim() const, ndimension() const, numel() const, get_device() const,
        element_size() const, itemsize() const, nbytes() const, storage_offset() const;
    IntArrayRef sizes() const, strides() const;
    bool defined() const, is_cuda() const, is_cpu() const, is_contiguous __HEDDLE_ANY const, is_floating_point() const, requires_grad() const;
    ScalarType dtype() const, scalar_type() const;
    TypeProperties type() const;
    Device device() const;
    TensorOptions options() const;
    template <class T = void> T* data_ptr() const { return nullptr; }
    template <class T = void> T* mutable_data_ptr() const { return nullptr; }
    template <class T = void> const T* const_data_ptr() const { return nullptr; }
    template <class T> T* data() const { return nullptr; }
    template <class T = Scalar> T item() const { return {}; }
    template <class T, size_t N> TensorAccessor<T, N> accessor() const { return {}; }
    template <class T, size_t N, template <class> class Traits = DefaultPtrTraits> PackedTensorAccessor32<T, N, Traits> packed_accessor32() const { return {}; }
    template <class T, size_t N, template <class> class Traits = DefaultPtrTraits> PackedTensorAccessor64<T, N, Traits> packed_accessor64() const { return {}; }
    __HEDDLE_TORCH_OPERATIONS(__HEDDLE_ANY_CONST)
    Tensor contiguous __HEDDLE_ANY const, to __HEDDLE_ANY const, toType __HEDDLE_ANY const, cpu() const, cuda() const, detach() const,
        view __HEDDLE_ANY const, view_as __HEDDLE_ANY const, expand __HEDDLE_ANY const, repeat __HEDDLE_ANY const,
        new_empty __HEDDLE_ANY const, new_zeros __HEDDLE_ANY const, new_full __HEDDLE_ANY const, zero_() const,
        fill_ __HEDDLE_ANY const, copy_ __HEDDLE_ANY const, resize_ __HEDDLE_ANY const, add_ __HEDDLE_ANY const, mul_ __HEDDLE_ANY const;
    Tensor max() const, max(const Tensor&) const, min() const, min(const Tensor&) const;
    std::tuple<Tensor, Tensor> max(int64_t axis, bool = false) const, min(int64_t axis, bool = false) const;
    std::tuple<Tensor, Tensor> sort __HEDDLE_ANY const, topk __HEDDLE_ANY const;
    Tensor operator[](__heddle_any) const, operator+(__heddle_any) const, operator-(__heddle_any) const,
        operator*(__heddle_any) const, operator/(__heddle_any) const, operator-() const;
};
typedef ArrayRef<Tensor> TensorList;
std::ostream& operator<<(std::ostream&, const Tensor&);
Device device_of(const Tensor&);

// Argument-dependent lookup does not follow a using-directive, so these stay out of the way of a kernel's exp or max.
namespace __heddle_functions {
__HEDDLE_TORCH_OPERATIONS(__HEDDLE_ANY)
Tensor max(const Tensor&), max(const Tensor&, const Tensor&), min(const Tensor&), min(const Tensor&, const Tensor&);
std::tuple<Tensor, Tensor> max(const Tensor&, int64_t axis, bool = false), min(const Tensor&, int64_t axis, bool = false),
    sort __HEDDLE_ANY, topk __HEDDLE_ANY;
Tensor arange __HEDDLE_ANY, empty __HEDDLE_ANY, empty_like __HEDDLE_ANY, from_blob __HEDDLE_ANY, full __HEDDLE_ANY,
    full_like __HEDDLE_ANY, ones __HEDDLE_ANY, ones_like __HEDDLE_ANY, rand __HEDDLE_ANY, randint __HEDDLE_ANY,
    randn __HEDDLE_ANY, tensor __HEDDLE_ANY, zeros __HEDDLE_ANY, zeros_like __HEDDLE_ANY;
} // namespace __heddle_functions
using namespace __heddle_functions;
} // namespace at

namespace torch {
using namespace at;
typedef ScalarType Dtype;
struct NoGradGuard {};
struct Library {
    Library &def __HEDDLE_ANY, &impl __HEDDLE_ANY;
};
} // namespace torch

namespace pybind11 {
struct arg {
    arg(const char*);
    arg operator=(__heddle_any) const, none(bool = true) const, noconvert(bool = true) const;
};
struct module_ {
    template <class... Values> module_& def(Values&&...) { return *this; }
    const char*& doc();
};
typedef module_ module;
__heddle_any none();
} // namespace pybind11
namespace py = pybind11;

#define __HEDDLE_JOINED(a, b) a##b
#define __HEDDLE_UNIQUE(number) __HEDDLE_JOINED(__heddle_bindings, number)
#define PYBIND11_MODULE(name, variable) inline void __HEDDLE_UNIQUE(__COUNTER__)(pybind11::module_& variable)
#define TORCH_LIBRARY(name, variable) inline void __HEDDLE_UNIQUE(__COUNTER__)(torch::Library& variable)
#define TORCH_LIBRARY_FRAGMENT TORCH_LIBRARY
#define TORCH_LIBRARY_IMPL(name, key, variable) TORCH_LIBRARY(name, variable)
#define TORCH_FN(function) function
#define TORCH_SELECTIVE_NAME(name) name

#define TORCH_CHECK(...) { __heddle_any{__VA_ARGS__}; }
#define TORCH_CHECK_EQ TORCH_CHECK
#define TORCH_CHECK_NE TORCH_CHECK
#define TORCH_CHECK_LE TORCH_CHECK
#define TORCH_CHECK_LT TORCH_CHECK
#define TORCH_CHECK_GE TORCH_CHECK
#define TORCH_CHECK_GT TORCH_CHECK
#define TORCH_INTERNAL_ASSERT TORCH_CHECK
#define TORCH_WARN TORCH_CHECK
#define AT_ASSERT TORCH_CHECK
#define AT_ASSERTM TORCH_CHECK
#define AT_ERROR TORCH_CHECK
#define AT_CUDA_CHECK(call) (void)(call)
#define C10_CUDA_CHECK AT_CUDA_CHECK
#define C10_HIP_CHECK AT_CUDA_CHECK
#define C10_CUDA_KERNEL_LAUNCH_CHECK() (void)0
#define C10_HIP_KERNEL_LAUNCH_CHECK() (void)0

// Each case instantiates the kernels that its body launches, so the report has the ones that the real build has.
template <c10::ScalarType Type>
using __heddle_scalar = std::tuple_element_t<int(Type), std::tuple<uint8_t, int8_t, int16_t, int, int64_t, c10::Half, float, double, void, void, bool, c10::BFloat16>>;
#define AT_DISPATCH_CASE(type, ...) case type: { using scalar_t [[maybe_unused]] = __heddle_scalar<type>; return __VA_ARGS__(); }
#define AT_DISPATCH_SWITCH(type, name, ...) [&] { switch (c10::ScalarType(type)) { __VA_ARGS__ default: __builtin_unreachable(); } }()
#define AT_DISPATCH_CASE_FLOATING_TYPES(...) AT_DISPATCH_CASE(c10::kDouble, __VA_ARGS__) AT_DISPATCH_CASE(c10::kFloat, __VA_ARGS__)
#define AT_DISPATCH_CASE_REDUCED_FLOATING_TYPES(...) AT_DISPATCH_CASE(c10::kHalf, __VA_ARGS__) AT_DISPATCH_CASE(c10::kBFloat16, __VA_ARGS__)
#define AT_DISPATCH_CASE_INTEGRAL_TYPES(...)                                                                          \
    AT_DISPATCH_CASE(c10::kByte, __VA_ARGS__) AT_DISPATCH_CASE(c10::kChar, __VA_ARGS__) AT_DISPATCH_CASE(c10::kInt, __VA_ARGS__) \
    AT_DISPATCH_CASE(c10::kLong, __VA_ARGS__) AT_DISPATCH_CASE(c10::kShort, __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES(...) AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES(type, name, ...) AT_DISPATCH_SWITCH(type, name, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__))
#define AT_DISPATCH_REDUCED_FLOATING_TYPES(type, name, ...) AT_DISPATCH_SWITCH(type, name, AT_DISPATCH_CASE_REDUCED_FLOATING_TYPES(__VA_ARGS__))
#define AT_DISPATCH_INTEGRAL_TYPES(type, name, ...) AT_DISPATCH_SWITCH(type, name, AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__))
#define AT_DISPATCH_ALL_TYPES(type, name, ...) AT_DISPATCH_SWITCH(type, name, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__))
#define AT_DISPATCH_FLOATING_TYPES_AND(a, type, name, ...) AT_DISPATCH_SWITCH(type, name, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__))
#define AT_DISPATCH_FLOATING_TYPES_AND_HALF(...) AT_DISPATCH_FLOATING_TYPES_AND(c10::kHalf, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND2(a, b, type, name, ...) AT_DISPATCH_SWITCH(type, name, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__) AT_DISPATCH_CASE(b, __VA_ARGS__))
#define AT_DISPATCH_ALL_TYPES_AND(a, type, name, ...) AT_DISPATCH_SWITCH(type, name, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__))
#define AT_DISPATCH_ALL_TYPES_AND2(a, b, type, name, ...) AT_DISPATCH_SWITCH(type, name, AT_DISPATCH_CASE_ALL_TYPES(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__) AT_DISPATCH_CASE(b, __VA_ARGS__))

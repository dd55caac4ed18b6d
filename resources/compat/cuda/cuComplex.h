#pragma once
#pragma clang system_header

#include <cuda_runtime.h>

#define CU_COMPLEX_H_

#define __HEDDLE_COMPLEX(Complex, T, f)                                                                               \
    __HEDDLE_BOTH Complex make_##Complex(T real, T imaginary) { return {real, imaginary}; }                           \
    __HEDDLE_BOTH T cuCreal##f(Complex a) { return a.x; }                                                             \
    __HEDDLE_BOTH T cuCimag##f(Complex a) { return a.y; }                                                             \
    __HEDDLE_BOTH T cuCabs##f(Complex a) { return hypot##f(a.x, a.y); }                                               \
    __HEDDLE_BOTH Complex cuConj##f(Complex a) { return {a.x, -a.y}; }                                                \
    __HEDDLE_BOTH Complex cuCadd##f(Complex a, Complex b) { return {a.x + b.x, a.y + b.y}; }                          \
    __HEDDLE_BOTH Complex cuCsub##f(Complex a, Complex b) { return {a.x - b.x, a.y - b.y}; }                          \
    __HEDDLE_BOTH Complex cuCmul##f(Complex a, Complex b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }  \
    __HEDDLE_BOTH Complex cuCfma##f(Complex a, Complex b, Complex c) { return cuCadd##f(cuCmul##f(a, b), c); }        \
    __HEDDLE_BOTH Complex cuCdiv##f(Complex a, Complex b) {                                                           \
        const T size = cuCabs##f(b);                                                                                  \
        return cuCmul##f({a.x / size, a.y / size}, {b.x / size, -b.y / size});                                        \
    }
typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;
__HEDDLE_COMPLEX(cuFloatComplex, float, f)
__HEDDLE_COMPLEX(cuDoubleComplex, double, )
__HEDDLE_BOTH cuComplex make_cuComplex(float real, float imaginary) { return {real, imaginary}; }

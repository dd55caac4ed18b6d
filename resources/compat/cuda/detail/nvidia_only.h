// What only NVIDIA's hardware has. A use of any of it is an error that names it.
#pragma once

#define __HEDDLE_REFUSE(feature) __attribute__((unavailable("NVIDIA-only feature: " feature)))
#define __HEDDLE_TEXTURE(name) template <class T = float, class... Arguments> __device__ T name(Arguments...) __HEDDLE_REFUSE("textures and surfaces");
__HEDDLE_TEXTURE(tex1D) __HEDDLE_TEXTURE(tex1Dfetch) __HEDDLE_TEXTURE(tex2D) __HEDDLE_TEXTURE(tex3D) __HEDDLE_TEXTURE(texCubemap)
__HEDDLE_TEXTURE(tex1DLayered) __HEDDLE_TEXTURE(tex2DLayered) __HEDDLE_TEXTURE(texCubemapLayered) __HEDDLE_TEXTURE(tex2Dgather)
__HEDDLE_TEXTURE(tex1DLod) __HEDDLE_TEXTURE(tex2DLod) __HEDDLE_TEXTURE(tex3DLod) __HEDDLE_TEXTURE(tex2DGrad)
__HEDDLE_TEXTURE(surf1Dread) __HEDDLE_TEXTURE(surf2Dread) __HEDDLE_TEXTURE(surf3Dread) __HEDDLE_TEXTURE(surf2DLayeredread)
__HEDDLE_TEXTURE(surf1Dwrite) __HEDDLE_TEXTURE(surf2Dwrite) __HEDDLE_TEXTURE(surf3Dwrite) __HEDDLE_TEXTURE(surf2DLayeredwrite)
template <class T, int Kind = 1, cudaTextureReadMode Mode = cudaReadModeElementType> struct __HEDDLE_REFUSE("textures and surfaces") texture {};

#define __HEDDLE_DIRECTED(name)                                                                                       \
    template <class... Arguments> __device__ float __##name##_rd(Arguments...) __HEDDLE_REFUSE("a rounding mode for one instruction"); \
    template <class... Arguments> __device__ float __##name##_ru(Arguments...) __HEDDLE_REFUSE("a rounding mode for one instruction"); \
    template <class... Arguments> __device__ float __##name##_rz(Arguments...) __HEDDLE_REFUSE("a rounding mode for one instruction");
__HEDDLE_EACH(__HEDDLE_DIRECTED, fadd, fsub, fmul, fdiv, fmaf, frcp, fsqrt, double2float)
__HEDDLE_EACH(__HEDDLE_DIRECTED, dadd, dsub, dmul, ddiv, fma, drcp, dsqrt, int2float)

namespace cooperative_groups {
struct __HEDDLE_REFUSE("thread block clusters") cluster_group {};
__device__ int this_cluster() __HEDDLE_REFUSE("thread block clusters");
} // namespace cooperative_groups

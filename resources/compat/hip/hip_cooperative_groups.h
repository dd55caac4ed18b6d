// HIP 5.2's cooperative groups have 32 lanes only on the targets that it lists, so newer ones pose as one of those.
#pragma once

#include <hip/hip_runtime.h>

#if __AMDGCN_WAVEFRONT_SIZE == 32
#pragma push_macro("__gfx1030__")
#define __gfx1030__ 1
#include_next <hip/hip_cooperative_groups.h>
#pragma pop_macro("__gfx1030__")
#else
#include_next <hip/hip_cooperative_groups.h>
#endif

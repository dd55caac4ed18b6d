#pragma once
#if __has_include_next(<hiprand/hiprand.h>)
#include_next <hiprand/hiprand.h>
#else
#include <hip/hip_runtime_api.h>
#define HEDDLE_RANDOM(name) hiprand##name
#define HEDDLE_RANDOM_CONSTANT(name) HIPRAND_##name
#include "../heddle_random.h"
#endif

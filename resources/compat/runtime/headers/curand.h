#pragma once
#include <cuda_runtime.h>
#define HEDDLE_RANDOM(name) curand##name
#define HEDDLE_RANDOM_CONSTANT(name) CURAND_##name
#include "heddle_random.h"

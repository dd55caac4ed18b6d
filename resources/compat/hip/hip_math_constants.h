#pragma once

#define __HEDDLE_CONSTANT(name) HIP_##name
#include "../heddle/math_constants.h"
#undef __HEDDLE_CONSTANT

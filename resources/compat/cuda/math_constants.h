#pragma once

#define __HEDDLE_CONSTANT(name) CUDART_##name
#include "../heddle/math_constants.h"
#undef __HEDDLE_CONSTANT

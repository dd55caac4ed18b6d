#pragma once

#include <hip/hip_runtime.h>

#include "../heddle/cooperative_groups.h"

#pragma once

#include <cuda_runtime.h>

#include "../heddle/cooperative_groups.h"

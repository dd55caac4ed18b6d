#pragma once

#include "engine/lower/module/kernel_module.h"
#include "engine/program/build/image.h"

namespace heddle::program {

/// The device code of one or several images, ready to lower.
struct LoadedImages {
    KernelModule module;
    BuildRecord record;  ///< Of the image that has the kernel that was asked for, or else of the first.
    std::string ptx;     ///< Empty unless one text has all the code.
    std::string bitcode; ///< Empty unless the code is AMD's.
    std::optional<Compiled> ofTriton;
};

/// `symbol` may be empty.
LoadedImages loadImages(const std::vector<std::string>& images, const std::string& symbol);

} // namespace heddle::program

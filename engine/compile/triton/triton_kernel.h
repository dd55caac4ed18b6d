#pragma once

#include "engine/base/files.h"

#include <set>
#include <vector>

namespace heddle {

/// A parameter that is left once Triton has taken out the compile-time constants.
struct TritonParameter {
    std::string name;
    std::string type; ///< As TTGIR spells it, such as `f16`. For a pointer, the type that it points to.
    bool isPointer = false;
    bool isTensorMap = false;     ///< Its `type` is then that of the tensor's elements.
    std::uint32_t multipleOf = 1; ///< The code takes this for granted of its value, or of its address.
};

/// A line of TTGIR, the form in which Triton has chosen layouts and pipelines.
struct IntermediateLine {
    std::string text;
    std::uint32_t line = 0; ///< In the Python source. 0 if unknown.
};

/// What Triton's cache holds of one kernel, compiled for one target and one set of constants.
struct TritonKernel {
    Path folder;
    std::string name;
    std::string version; ///< Of Triton.
    std::string target;  ///< With its features, as in `sm_90a`.
    std::uint32_t waveSize = 0;
    std::uint32_t warps = 0;
    std::uint32_t stages = 0;
    std::uint32_t blocksInCluster = 1;
    std::uint32_t sharedBytes = 0;
    std::uint32_t scratchBytes = 0; ///< Of global memory that each block needs for itself.
    bool fusesFloats = true;
    std::string binary;

    // A listing of a whole cache leaves these out.
    std::string code; ///< PTX, or AMD's LLVM IR as text.
    Path codeFile;
    std::vector<IntermediateLine> ttgir;
    std::vector<TritonParameter> parameters;
    Path source; ///< Where its Python file was when it was compiled. Empty if there are no lines.
    std::uint32_t line = 0;
    std::set<Path> otherSources; ///< The user's own files that it calls functions of.

    // Only a running Triton names these, and never a file. They are empty if unknown.
    Path ptxas;
    Path nvdisasm;

    bool isForNvidia() const { return target.starts_with("sm_"); }

    std::string compilerName() const { return "Triton " + version; }
};

} // namespace heddle

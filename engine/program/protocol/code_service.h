#pragma once

// A program's runtime has no compiler in it. For each kernel that is launched, it runs `heddle device-code`, which
// reads a CodeRequest and writes a CodeReply.

#include "engine/run/job/chain.h"
#include "engine/target/occupancy.h"

namespace heddle::program {

constexpr const char* codeServiceCommand = "device-code";

/// An *image* is the device code of one source file: NVIDIA's fat binary, PTX, or one of Heddle's own, which starts so.
struct ImageHeader {
    static constexpr std::array<char, 8> ownMark{'H', 'E', 'D', 'D', 'L', 'E', 'I', 'M'};

    std::array<char, 8> mark = ownMark;
    std::uint64_t bytes = 0;        ///< Of what follows.
    std::uint64_t needsLinking = 0; ///< It uses what another file defines.
};

/// The image of a Triton kernel starts so. Its folder, its ptxas and its nvdisasm follow, as an array in JSON.
constexpr std::string_view tritonImageMark = "HEDDLETR";

/// Where images are linked, this is the name of a symbol that an earlier one has too.
inline std::string symbolInImage(const std::string& symbol, std::size_t image) {
    return symbol + "__image" + std::to_string(image);
}

struct CodeRequest {
    enum class Kind : std::uint8_t {
        Module,    ///< Its kernels' symbols, and a program with only its variables.
        Kernel,    ///< Its outline and its program.
        Resources, ///< What each kernel's machine code takes.
        Binary,    ///< What a GPU's driver loads.
        Target,    ///< Only what it was compiled for.
    };

    Kind kind = Kind::Module;
    std::vector<std::string> images; ///< Several are linked.
    std::uint64_t firstVariable = 0;
    std::string symbol;
    Extent cluster{1, 1, 1};
    bool isChecked = false;  ///< With a profile and a checking build.
    bool isCaptured = false; ///< The types behind its structs' pointers are worth another compile.

    template <typename Archive> void serialize(Archive& archive) {
        archive(kind, images, firstVariable, symbol, cluster, isChecked, isCaptured);
    }
};

struct ParameterOutline {
    std::string name;
    std::uint32_t offset = 0;
    std::uint32_t bytes = 0;
    bool isPointer = false;
    bool isNumber = false;
    std::optional<ElementType> element; ///< Its own type, or the one that it points to.

    template <typename Archive> void serialize(Archive& archive) {
        archive(name, offset, bytes, isPointer, isNumber, element);
    }
};

/// A pointer among a kernel's arguments: a parameter, or a field of one.
struct PointerOutline {
    std::string name;
    std::optional<ElementType> element;

    template <typename Archive> void serialize(Archive& archive) { archive(name, element); }
};

struct KernelOutline {
    std::string symbol;
    std::string name;
    std::string source; ///< The path of the file that was compiled.
    std::string header; ///< The header that it is written in. Empty for that file.
    std::uint32_t line = 0;
    std::string options; ///< Of its compile, encoded. The runtime only passes them on.
    std::vector<ParameterOutline> parameters;
    std::uint32_t argumentBytes = 0;
    std::uint32_t maxBlockSize = 0;
    std::map<std::uint64_t, PointerOutline> pointers; ///< By offset, those whose declaration is known.
    bool hasScratch = false; ///< Its last parameter points to Triton's scratch memory, which is not the user's to give.

    template <typename Archive> void serialize(Archive& archive) {
        archive(symbol, name, source, header, line, options, parameters, argumentBytes, maxBlockSize, pointers,
                hasScratch);
    }
};

struct CodeReply {
    Message error; ///< If it is not empty, there is nothing else.
    Messages notes;
    std::string target;
    std::string product;
    std::vector<std::string> kernels;
    std::map<std::string, std::string> variableNames; ///< By symbol, of those that an experiment can set.
    KernelOutline kernel;
    executor::Program program;
    std::map<std::string, OccupancyInputs> resources; ///< By symbol. Empty where no machine code can be made.
    std::uint64_t spills = 0;                         ///< With those, for a Triton kernel.
    std::string binary;

    template <typename Archive> void serialize(Archive& archive) {
        archive(error, notes, target, product, kernels, variableNames, kernel, program, resources, spills, binary);
    }
};

} // namespace heddle::program

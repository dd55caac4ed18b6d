#pragma once

#include "engine/compile/compiler.h"

namespace heddle::program {

/// What one command of hipcc or nvcc asks for.
struct BuildCommand {
    enum class Product : std::uint8_t { Program, Objects, DeviceLink, Archive, Ptx, Image, Preprocessed };

    struct Input {
        std::string word;     ///< A file, or a flag for the linker, whose place among the files matters.
        std::string language; ///< `c`, `c++` or `gpu` for a source, and otherwise empty.
    };

    Product product = Product::Program;
    std::vector<Input> inputs;
    Path output;
    CompileOptions options; ///< Its target is empty unless the command names one of Heddle's.
    CompilerSettings settings{.timeLimit = Seconds(1800), .usesProject = false};
    std::optional<Dialect> dialect; ///< If the flags are those of only one compiler.
    std::vector<std::string> hostFlags;
    std::string standard;
    bool isRelocatable = false;
    bool isForRealGpu = false;
    bool listsDependencies = false;
    Path dependencyFile; ///< Empty for that of the output, with the ending `.d`.
    std::string dependencyTarget;
};

/// Relative paths of inputs start at `folder`. Throws an Error for a command that cannot be carried out.
BuildCommand parseBuildCommand(const std::vector<std::string>& words, const Path& folder);

/// The language that a file's name implies, as an Input has it.
std::string languageOfFile(const Path& path);

} // namespace heddle::program

#pragma once

#include "engine/compile/toolchain/toolchain.h"

#include <map>

namespace heddle {

struct EmbeddedFile {
    std::string_view name;
    std::string_view text;
};

/// The contents of resources/compat.
std::vector<EmbeddedFile> embeddedSupportFiles();
/// The files of resources/kernels.
std::vector<EmbeddedFile> embeddedKernels();
/// The contents of resources/python.
std::vector<EmbeddedFile> embeddedPython();

/// A folder in the cache that holds these files, restored first if any is missing or damaged.
Path folderOf(const std::vector<EmbeddedFile>& files);
/// That of resources/compat.
Path supportFolder();

/// The device library that tells the others which target they are compiled for. Debian lacks it for newer targets.
Path isaVersionLibrary(const Toolchain& toolchain, const Target& target, const std::stop_token& stop);

/// The device library that hands printf and assert to the CPU executor.
Path executorHooksLibrary(const Toolchain& toolchain, const std::stop_token& stop);

/// A file for clang's `-ivfsoverlay` that gives these headers other contents.
Path overlayOf(const std::map<Path, std::string>& headers);

/// Writes a file of the cache. One that is already right is left untouched, because precompiled headers depend on its
/// time stamp.
void ensureFile(const Path& path, std::string_view bytes);

} // namespace heddle

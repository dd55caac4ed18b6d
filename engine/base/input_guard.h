#pragma once

#include "engine/base/files.h"

namespace heddle {

/// While one exists, the process remembers every file that it reads, so that no output replaces one of them.
class InputGuard {
public:
    InputGuard();
    ~InputGuard();
    InputGuard(const InputGuard&) = delete;
    InputGuard& operator=(const InputGuard&) = delete;
};

/// Everything that opens a file to read it calls this.
void noteInput(const Path& path);

/// Whether both name one ordinary file, by any spelling and through any kind of link.
bool isSameFile(const Path& a, const Path& b);

/// Throws an Error if `output` is one of the inputs so far.
void refuseIfInput(const Path& output);

/// Writes a file that the user named, unless it is one of the inputs.
void writeOutput(const Path& path, std::string_view bytes);

} // namespace heddle

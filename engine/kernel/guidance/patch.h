#pragma once

#include "engine/base/files.h"

namespace heddle {

/// A unified diff, as `patch -p1` and `git apply` take it. Empty if the texts are equal.
std::string patchOf(std::string_view name, std::string_view before, std::string_view after);

/// A change to a file, for `git apply` in the working folder.
struct FilePatch {
    /// Valid UTF-8, as JSON needs. Where the file's own lines are not, it is a binary patch of git's, under a diff that
    /// is only there to be read.
    std::string portable;
    /// A plain diff with the file's own bytes, where that differs and a terminal can show it. Else empty.
    std::string exact;
};

/// `before` and `after` are the file's bytes.
FilePatch patchOfFile(const Path& file, std::string_view before, std::string_view after);

} // namespace heddle

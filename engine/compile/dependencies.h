#pragma once

#include "engine/base/files.h"

#include <vector>

namespace heddle {

/// Adds the flags that make the front end list the files that it reads in `output`.
void requestDependencies(std::vector<std::string>& command, const Path& output);

/// The files in a dependency list as clang writes it.
std::vector<Path> parseDependencies(std::string_view list);

/// The folders that a front-end command searches for the system's headers.
std::vector<Path> systemFoldersOf(const std::vector<std::string>& command);

/// Those of `files` that lie neither in a system folder nor in Heddle's cache.
std::vector<Path> userHeadersAmong(const std::vector<Path>& files, const std::vector<Path>& systemFolders);

/// The part of `file` below `folder`, going by the names alone. Empty if it is not below it.
std::string relativeTo(const Path& folder, const Path& file);

} // namespace heddle

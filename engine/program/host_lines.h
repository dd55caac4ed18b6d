#pragma once

#include "engine/program/protocol/journal.h"

#include <memory>

namespace heddle::program {

struct HostLine {
    std::string file;
    std::uint32_t line = 0;

    /// Such as `main.cu:12`.
    std::string place() const;
};

/// Finds lines of host code in the debug information of a program's files.
class HostLines {
public:
    /// The innermost that is in the user's own source.
    std::optional<HostLine> find(const HostStack& stack);

private:
    struct File;

    std::map<std::string, std::shared_ptr<File>> m_files;
};

} // namespace heddle::program

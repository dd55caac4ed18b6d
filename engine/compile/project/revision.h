#pragma once

#include "engine/compile/source/compile_options.h"

#include <stop_token>

namespace heddle {

/// A source as it was in a revision of its git repository, with the headers that it had then. Neither the working tree
/// nor the index is touched, and none of the repository's hooks or filters is run.
SourceFile sourceAtRevision(const Path& path, const std::string& revision, const std::stop_token& stop = {});

struct Commit {
    std::string name; ///< The short hash.
    std::string date;
    std::string subject;
};

/// The latest commits of the repository that holds `path`, newest first.
std::vector<Commit> recentCommits(const Path& path, const std::stop_token& stop = {});

} // namespace heddle

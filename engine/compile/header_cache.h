#pragma once

#include "engine/base/child_process.h"
#include "engine/base/files.h"

namespace heddle {

struct HeaderRequest {
    std::string compilerDigest;
    std::vector<std::string> command; ///< The front end and its flags, with no action, input or output.
    std::string language;             ///< As `-x` takes it.
    std::string preamble;
    std::vector<Path> userFolders; ///< Searched for includes: the source's own, then each -I.
    Seconds timeLimit{};
};

struct PrecompiledHeader {
    Path file;
    std::string messages;      ///< What the compiler printed while building it.
    std::vector<Path> headers; ///< All that are in it.
    bool hasErrors = false;    ///< If so there is no file, and `messages` has the errors.
};

/// A precompiled header for the request, from the cache if nothing that it was made from has changed. Nothing if it
/// cannot be built, or the headers changed while they were read: the caller then compiles without one.
///
/// It is built without the `variedMacros`, so that all their values share it, and is of no use if it depends on one.
///
/// Entries are never modified, and appear by one rename, so processes share the cache with no lock.
std::optional<PrecompiledHeader> precompiledHeader(HeaderRequest request, const std::vector<std::string>& variedMacros,
                                                   const std::stop_token& stop);

/// Removes a header that the compiler rejected.
void discard(const PrecompiledHeader& header);

} // namespace heddle

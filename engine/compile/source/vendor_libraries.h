#pragma once

#include "engine/base/files.h"
#include "engine/compile/source/diagnostics.h"

#include <algorithm>
#include <optional>
#include <set>

namespace heddle {

/// Whether it is a header of a vendor's library, such as cuBLAS or rocPRIM, or of a feature that only NVIDIA has.
bool isVendorHeader(std::string_view name);

/// Whether a header of this name can be left empty: it is a plain relative path.
bool canStandIn(std::string_view name);

/// The text that takes the place of a header that is not installed: for most, nothing.
std::string standInFor(std::string_view header);

/// For a library of the CUDA toolkit in `root` whose header also works beside Heddle's own CUDA headers, the text that
/// includes it. Empty for any other.
std::string forwarderTo(const Path& root, std::string_view header);

/// What a compile has to do without.
struct Lacks {
    std::set<std::string> headers; ///< They were not found, or do not compile.
    Message withoutNvidia;         ///< If this is CUDA on AMD's compiler, what it is compiled for. Else empty.

    bool areAllKnown() const { return std::ranges::all_of(headers, isVendorHeader); }

    /// If a missing library or feature causes the error, a message that names it.
    std::optional<Message> behind(const Diagnostic& error) const;

    /// Rewords such errors, keeps one of each cause, and adds a note on the headers.
    void explain(std::vector<Diagnostic>& diagnostics) const;

    std::vector<Diagnostic> notes() const;
};

} // namespace heddle

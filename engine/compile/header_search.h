#pragma once

#include "engine/compile/source/diagnostics.h"
#include "engine/compile/source/dialect.h"

#include <set>
#include <stop_token>

namespace heddle {

/// What a source turns out to need, beyond what its options say. It is learnt from the errors of one compile after
/// another, and kept for as long as the source has the same includes.
class HeaderSearch {
public:
    /// `standsInForNvidia` if this is the executor's compile for an NVIDIA target.
    HeaderSearch(const SourceFile& source, Vendor vendor, bool standsInForNvidia);

    /// Whose runtime header the source gets if it has none.
    Dialect dialect() const { return m_vendor == Vendor::Amd ? m_runtime : m_written; }

    /// Whether Heddle's own CUDA headers take the place of HIP's.
    bool usesCudaHeaders() const { return m_runtime == Dialect::Cuda && (m_vendor == Vendor::Amd || m_standsIn); }

    /// A folder with a stand-in for each header that was not found and is in none of the system's `folders`. It is
    /// empty if there is no such header.
    Path folderOfStandIns(const std::vector<Path>& folders, const std::stop_token& stop) const;

    /// Folders near the source that hold a header that was not found.
    const std::vector<std::string>& nearbyFolders() const { return m_nearbyFolders; }

    /// It uses C++20, and no project says which standard it is in.
    bool needsCpp20() const { return m_needsCpp20; }

    /// Whether these errors suggest something else to try.
    bool learnFrom(const std::vector<Diagnostic>& diagnostics);
    /// What led only to other errors may have been a wrong guess, so of that only the headers are kept.
    void remember(bool succeeded) const;

private:
    void recall();
    bool findNearby(const std::string& header);
    bool switchRuntime(Dialect runtime);

    Path m_folder;
    Path m_memory;
    Vendor m_vendor;
    bool m_standsIn;
    bool m_namesHip;
    Dialect m_written;
    Dialect m_runtime;
    bool m_needsCpp20 = false;
    std::pair<Dialect, bool> m_atStart; ///< The runtime, and whether C++20 was needed.
    bool m_switched = false;
    bool m_learnt = false;
    std::set<std::string> m_emptyHeaders;
    std::vector<std::string> m_nearbyFolders;
};

} // namespace heddle

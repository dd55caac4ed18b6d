#pragma once

#include "engine/compile/source/diagnostics.h"
#include "engine/compile/source/recipe.h"

#include <set>
#include <stop_token>

namespace heddle {

/// Finds a source's recipe. It starts from what the text shows, and each compile that fails may correct one thing.
class RecipeSearch {
public:
    /// `standsInForNvidia` if this is the executor's compile for an NVIDIA target.
    RecipeSearch(const SourceFile& source, Vendor vendor, bool standsInForNvidia);

    /// Whose runtime header the source gets if it has none.
    Dialect dialect() const { return m_vendor == Vendor::Amd ? m_recipe.runtime : m_written; }

    /// Whether Heddle's own CUDA headers take the place of HIP's.
    bool usesCudaHeaders() const {
        return m_recipe.runtime == Dialect::Cuda && (m_vendor == Vendor::Amd || m_standsIn);
    }

    /// A folder with a stand-in for each header that was not found and is in none of the system's `folders`. It is
    /// empty if there is no such header.
    Path folderOfStandIns(const std::vector<Path>& folders, const std::stop_token& stop) const;

    const Recipe& recipe() const { return m_recipe; }

    /// Whether these errors suggest something else to try.
    bool learnFrom(const std::vector<Diagnostic>& diagnostics);

private:
    bool findNearby(const std::string& header);
    bool switchRuntime(Dialect runtime);

    Path m_folder;
    Vendor m_vendor;
    bool m_standsIn;
    bool m_namesHip;
    Dialect m_written;
    Recipe m_recipe;
    bool m_switched = false;
    std::set<std::string> m_emptyHeaders; ///< They get a stand-in unless they are installed.
};

} // namespace heddle

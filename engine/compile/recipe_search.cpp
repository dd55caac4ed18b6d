#include "engine/compile/recipe_search.h"

#include "engine/base/digest.h"
#include "engine/base/strings.h"
#include "engine/compile/source/preamble.h"
#include "engine/compile/source/vendor_libraries.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/compile/toolchain/support_files.h"

#include <algorithm>
#include <map>

namespace heddle {
namespace {

constexpr std::size_t mostLearnt = 64;
constexpr int mostLevelsUp = 6;

/// The names that diagnostics of this kind are about.
std::vector<std::string> subjectsOf(const std::vector<Diagnostic>& diagnostics, Diagnostic::Kind kind) {
    std::vector<std::string> names;
    for (const Diagnostic& each : diagnostics)
        if (const std::vector<std::string_view> quoted = quotedNames(each); each.kind == kind && !quoted.empty())
            names.emplace_back(quoted.front());
    return names;
}

bool lacksCpp20(const std::vector<Diagnostic>& diagnostics) {
    constexpr std::string_view names =
        "concept requires consteval constinit char8_t span ranges views bit_cast bit_ceil bit_floor "
        "bit_width has_single_bit popcount countl_zero countr_zero numbers remove_cvref_t type_identity_t "
        "type_identity integral "
        "floating_point same_as convertible_to invocable source_location to_array ssize is_constant_evaluated lerp "
        "midpoint";
    const auto isNewer = [&](const std::string& name) { return isAmong(name, names); };
    return std::ranges::count(diagnostics, Diagnostic::Kind::NewerSyntax, &Diagnostic::kind) > 0 ||
           std::ranges::any_of(subjectsOf(diagnostics, Diagnostic::Kind::UnknownName), isNewer) ||
           std::ranges::any_of(subjectsOf(diagnostics, Diagnostic::Kind::UnknownMember), isNewer);
}

bool hasErrorIn(const std::vector<Diagnostic>& diagnostics, std::initializer_list<std::string_view> partsOfPaths) {
    return std::ranges::any_of(diagnostics, [&](const Diagnostic& each) {
        return std::ranges::any_of(partsOfPaths, [&](std::string_view part) { return contains(each.file, part); });
    });
}

} // namespace

RecipeSearch::RecipeSearch(const SourceFile& source, Vendor vendor, bool standsInForNvidia)
    : m_folder(std::filesystem::absolute(source.path).lexically_normal().parent_path()), m_vendor(vendor),
      m_standsIn(standsInForNvidia), m_namesHip(source.path.extension() == ".hip" || contains(source.text, "hip/")),
      m_written(guessDialect(source)), m_recipe{vendor == Vendor::Nvidia ? Dialect::Cuda : m_written} {
    for (const Include& include : includesOf(source.text))
        if (isVendorHeader(include.name) && !include.conditional)
            m_emptyHeaders.insert(include.name);
}

Path RecipeSearch::folderOfStandIns(const std::vector<Path>& folders, const std::stop_token& stop) const {
    std::map<std::string, std::string> standIns;
    const std::vector<Toolchain> toolkits =
        usesCudaHeaders() && !m_emptyHeaders.empty() ? findCudaToolkits(stop) : std::vector<Toolchain>();
    for (const std::string& header : m_emptyHeaders) {
        const auto holder =
            std::ranges::find_if(folders, [&](const Path& folder) { return pathExists(folder / header); });
        const bool isInstalled = holder != folders.end();
        // Thrust and its kin need the toolkit's own runtime headers, so beside Heddle's they are hidden.
        if (isInstalled && !(usesCudaHeaders() && isVendorHeader(header) && header != "mpi.h"))
            continue;
        const Path toolkit = toolkits.empty() ? Path() : toolkits.front().root;
        const std::string forwarder = forwarderTo(isInstalled ? holder->parent_path() : toolkit, header);
        standIns[header] = forwarder.empty() ? standInFor(header) : forwarder;
    }
    // The name follows the contents, so that two versions of Heddle do not rewrite each other's files.
    std::vector<std::string> parts;
    for (const auto& [header, text] : standIns)
        parts.insert(parts.end(), {header, text});
    const Path folder = cacheFolder() / "support" / ("empty-" + digestOf(parts).substr(0, 16));
    for (const auto& [header, text] : standIns)
        ensureFile(folder / header, text);
    return standIns.empty() ? Path() : folder;
}

bool RecipeSearch::switchRuntime(Dialect runtime) {
    if (m_recipe.runtime == runtime || std::exchange(m_switched, true))
        return false;
    m_recipe.runtime = runtime;
    return true;
}

bool RecipeSearch::findNearby(const std::string& header) {
    Path level = m_folder;
    for (int up = 0; up <= mostLevelsUp && level.has_relative_path() && level != "/usr";
         ++up, level = level.parent_path()) {
        for (const char* name : {"", "include", "inc", "src", "common", "Common", "common/inc", "common/include"}) {
            const Path folder = *name == 0 ? level : level / name;
            if (isOrdinaryFile(folder / header) && std::ranges::count(m_recipe.foundFolders, folder.native()) == 0) {
                m_recipe.foundFolders.push_back(folder);
                return true;
            }
        }
        if (pathExists(level / ".git"))
            break;
    }
    return false;
}

bool RecipeSearch::learnFrom(const std::vector<Diagnostic>& diagnostics) {
    const std::vector<std::string> allMissing = subjectsOf(diagnostics, Diagnostic::Kind::MissingHeader);
    const std::string missing = allMissing.empty() ? "" : allMissing.front();
    if (m_vendor == Vendor::Amd) {
        const auto lacksNameOf = [&](std::string_view prefix) {
            return std::ranges::any_of(subjectsOf(diagnostics, Diagnostic::Kind::UnknownName),
                                       [&](const std::string& name) { return name.starts_with(prefix); });
        };
        const bool wantsHip = hasErrorIn(diagnostics, {"/hip/amd_detail/", "/hip/hip_"}) ||
                              missing.starts_with("hip") || lacksNameOf("hip");
        const bool wantsCuda = (!m_namesHip && lacksNameOf("cuda")) || isCudaHeader(missing) ||
                               hasErrorIn(diagnostics, {"/crt/", "/vector_types.h"});
        if (m_recipe.runtime == Dialect::Cuda ? wantsHip && switchRuntime(Dialect::Hip)
                                              : wantsCuda && switchRuntime(Dialect::Cuda))
            return true;
    }
    if (!missing.empty() && m_emptyHeaders.size() + m_recipe.foundFolders.size() < mostLearnt &&
        (findNearby(missing) || (canStandIn(missing) && m_emptyHeaders.insert(missing).second)))
        return true;
    if (lacksCpp20(diagnostics) && !std::exchange(m_recipe.needsCpp20, true))
        return true;
    // The layer that gives HIP's names their CUDA meaning is thin, and the executor can do without it.
    return m_standsIn && m_written == Dialect::Hip && switchRuntime(Dialect::Hip);
}

} // namespace heddle

#include "engine/compile/header_search.h"

#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/compile/source/preamble.h"
#include "engine/compile/toolchain/support_files.h"
#include "engine/compile/source/vendor_libraries.h"
#include "engine/base/digest.h"
#include "engine/base/json.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <map>

namespace heddle {
namespace {

constexpr std::size_t mostLearnt = 64;
constexpr int mostLevelsUp = 6;

std::string missingHeaderIn(const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& each : diagnostics)
        if (const auto end = each.message.find("' file not found");
            end != std::string::npos && each.message.starts_with('\''))
            return each.message.substr(1, end - 1);
    return {};
}

bool lacksCpp20(const std::vector<Diagnostic>& diagnostics) {
    constexpr std::string_view names =
        "concept requires consteval constinit char8_t span ranges views bit_cast bit_ceil bit_floor "
        "bit_width has_single_bit popcount countl_zero countr_zero numbers remove_cvref_t type_identity_t "
        "type_identity integral "
        "floating_point same_as convertible_to invocable source_location to_array ssize is_constant_evaluated lerp "
        "midpoint";
    return std::ranges::any_of(diagnostics, [&](const Diagnostic& each) {
        const std::vector<std::string_view> parts = split(each.message, '\'');
        return each.severity == Diagnostic::Severity::Error &&
               (contains(each.message, "C++20") || each.message.starts_with("a type specifier is required") ||
                each.message.starts_with("'auto' not allowed in function prototype") ||
                (parts.size() > 1 && std::ranges::count(split(names, ' '), parts[1]) > 0));
    });
}

bool hasErrorIn(const std::vector<Diagnostic>& diagnostics, std::initializer_list<std::string_view> partsOfPaths) {
    return std::ranges::any_of(diagnostics, [&](const Diagnostic& each) {
        return std::ranges::any_of(partsOfPaths, [&](std::string_view part) { return contains(each.file, part); });
    });
}

} // namespace

HeaderSearch::HeaderSearch(const SourceFile& source, Vendor vendor, bool standsInForNvidia)
    : m_folder(std::filesystem::absolute(source.path).lexically_normal().parent_path()), m_vendor(vendor),
      m_standsIn(standsInForNvidia), m_namesHip(source.path.extension() == ".hip" || contains(source.text, "hip/")),
      m_written(guessDialect(source)), m_runtime(vendor == Vendor::Nvidia ? Dialect::Cuda : m_written) {
    std::vector<std::string> key{m_folder, source.name(),
                                 std::to_string(static_cast<int>(vendor) + (m_standsIn ? 1 : 0))};
    for (const Include& include : includesOf(source.text)) {
        key.push_back(include.name);
        if (isVendorHeader(include.name) && !include.conditional)
            m_emptyHeaders.insert(include.name);
    }
    m_memory = cacheFolder() / "searches" / (digestOf(key) + ".json");
    if (!fileStamp(m_memory).empty())
        recall();
    m_atStart = {m_runtime, m_needsCpp20};
}

void HeaderSearch::recall() {
    try {
        const Json json = parseJson(readFile(m_memory));
        const JsonCursor known(json);
        for (const std::string& header : known["empty"].texts())
            if (canStandIn(header))
                m_emptyHeaders.insert(header);
        m_nearbyFolders = known["folders"].texts();
        m_needsCpp20 = known["c++20"].flag();
        if (m_vendor == Vendor::Amd)
            m_runtime = known["cuda"].flag() ? Dialect::Cuda : Dialect::Hip;
    } catch (const Error&) {
        m_learnt = true; // So that it is written afresh.
    }
}

Path HeaderSearch::folderOfStandIns(const std::vector<Path>& folders, const std::stop_token& stop) const {
    std::map<std::string, std::string> standIns;
    const std::vector<Toolchain> toolkits =
        usesCudaHeaders() && !m_emptyHeaders.empty() ? findCudaToolkits(stop) : std::vector<Toolchain>();
    for (const std::string& header : m_emptyHeaders) {
        const auto holder =
            std::ranges::find_if(folders, [&](const Path& folder) { return !fileStamp(folder / header).empty(); });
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

bool HeaderSearch::switchRuntime(Dialect runtime) {
    if (m_runtime == runtime || std::exchange(m_switched, true))
        return false;
    m_runtime = runtime;
    return true;
}

bool HeaderSearch::findNearby(const std::string& header) {
    Path level = m_folder;
    for (int up = 0; up <= mostLevelsUp && level.has_relative_path() && level != "/usr";
         ++up, level = level.parent_path()) {
        for (const char* name : {"", "include", "inc", "src", "common", "Common", "common/inc", "common/include"}) {
            const Path folder = *name == 0 ? level : level / name;
            std::error_code ignored;
            if (std::filesystem::is_regular_file(folder / header, ignored) &&
                std::ranges::count(m_nearbyFolders, folder.native()) == 0) {
                m_nearbyFolders.push_back(folder);
                return true;
            }
        }
        if (!fileStamp(level / ".git").empty())
            break;
    }
    return false;
}

bool HeaderSearch::learnFrom(const std::vector<Diagnostic>& diagnostics) {
    m_learnt = true;
    const std::string missing = missingHeaderIn(diagnostics);
    if (m_vendor == Vendor::Amd) {
        const auto lacksNameOf = [&](std::string_view prefix) {
            return std::ranges::any_of(diagnostics, [&](const Diagnostic& each) {
                return isAboutUnknownName(each) && quotedNames(each).front().starts_with(prefix);
            });
        };
        const bool wantsHip = hasErrorIn(diagnostics, {"/hip/amd_detail/", "/hip/hip_"}) ||
                              missing.starts_with("hip") || lacksNameOf("hip");
        const bool wantsCuda = (!m_namesHip && lacksNameOf("cuda")) || isCudaHeader(missing) ||
                               hasErrorIn(diagnostics, {"/crt/", "/vector_types.h"});
        if (m_runtime == Dialect::Cuda ? wantsHip && switchRuntime(Dialect::Hip)
                                       : wantsCuda && switchRuntime(Dialect::Cuda))
            return true;
    }
    if (!missing.empty() && m_emptyHeaders.size() + m_nearbyFolders.size() < mostLearnt &&
        (findNearby(missing) || (canStandIn(missing) && m_emptyHeaders.insert(missing).second)))
        return true;
    if (lacksCpp20(diagnostics) && !std::exchange(m_needsCpp20, true))
        return true;
    // The layer that gives HIP's names their CUDA meaning is thin, and the executor can do without it.
    return m_standsIn && m_written == Dialect::Hip && switchRuntime(Dialect::Hip);
}

void HeaderSearch::remember(bool succeeded) const {
    if (!m_learnt)
        return;
    const auto [runtime, cpp20] = succeeded ? std::pair(m_runtime, m_needsCpp20) : m_atStart;
    ensureFile(m_memory, dumpJson({{"cuda", runtime == Dialect::Cuda},
                                   {"c++20", cpp20},
                                   {"empty", m_emptyHeaders},
                                   {"folders", m_nearbyFolders}}));
    trimFolder(m_memory.parent_path(), 16 * MiB, 4096);
}

} // namespace heddle

#include "engine/compile/header_cache.h"

#include "engine/compile/cache_folder.h"
#include "engine/compile/dependencies.h"
#include "engine/io/digest.h"
#include "engine/io/json.h"
#include "engine/io/strings.h"

#include <set>

namespace heddle {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxEntries = 256;

std::uint64_t maxCacheBytes() {
    return parseNumber<std::uint32_t>(environmentValue("HEDDLE_CACHE_MIB")).value_or(1024) * MiB;
}

Path headersFolder() {
    return cacheFolder() / "headers";
}

/// The names that `__has_include` asks about in `text`.
void addProbedNames(std::string_view text, std::set<std::string>& names) {
    for (auto at = text.find("__has_include"); at != std::string_view::npos; at = text.find("__has_include", at + 1)) {
        const auto open = text.find_first_of("<\"", at);
        const auto close = open == std::string_view::npos ? open : text.find_first_of(">\"\n", open + 1);
        if (close != std::string_view::npos)
            names.emplace(text.substr(open + 1, close - open - 1));
    }
}

/// Paths that do not exist, and would change which file an #include finds if they did.
std::set<Path> shadowingPaths(const HeaderRequest& request, const std::vector<Path>& dependencies,
                              const std::vector<Path>& userHeaders) {
    std::set<Path> writable(request.userFolders.begin(), request.userFolders.end());
    writable.emplace("/usr/local/include");
    std::set<std::string> names;
    addProbedNames(request.preamble, names);
    for (const Path& header : userHeaders) {
        writable.insert(header.parent_path());
        addProbedNames(readFile(header), names);
    }
    std::vector<Path> searched = systemFoldersOf(request.command);
    searched.insert(searched.end(), writable.begin(), writable.end());
    for (const Path& file : dependencies)
        for (const Path& folder : searched)
            names.insert(relativeTo(folder, file));

    std::set<Path> absent;
    for (const Path& folder : writable) {
        for (const std::string& name : names) {
            // The first missing folder stands for everything below it.
            Path candidate = folder;
            for (const Path& part : Path(name)) {
                candidate /= part;
                if (absent.contains(candidate) || fileStamp(candidate).empty()) {
                    absent.insert(candidate);
                    break;
                }
            }
        }
    }
    return absent;
}

std::optional<PrecompiledHeader> findFresh(const Path& manifestFile) {
    try {
        const Json json = parseJson(readFile(manifestFile));
        const JsonCursor manifest(json);
        for (const JsonCursor& file : manifest["stamps"].items())
            if (fileStamp(file["path"].text()) != file["stamp"].text())
                return std::nullopt;
        PrecompiledHeader header{.file = manifest["header"].text(), .warnings = manifest["warnings"].text()};
        for (const std::string& path : manifest["user_headers"].texts())
            header.userHeaders.emplace_back(path);
        std::error_code ignored;
        for (const Path& used : {header.file.parent_path(), manifestFile})
            fs::last_write_time(used, fs::file_time_type::clock::now(), ignored);
        return header;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<PrecompiledHeader> build(const HeaderRequest& request, const Path& manifestFile,
                                       const std::stop_token& stop) {
    TemporaryFolder folder(headersFolder());
    const Path preamble = folder.path() / "leading-includes";
    const Path dependencyList = folder.path() / "dependencies";
    PrecompiledHeader header{.file = folder.path() / "header.pch"};
    writeFileAtomically(preamble, request.preamble, Durability::Disposable);
    const std::int64_t started = changeTime(preamble);

    std::vector<std::string> command = request.command;
    requestDependencies(command, dependencyList);
    command.insert(command.end(),
                   {"-emit-pch", "-fpch-instantiate-templates", "-o", header.file, "-x", request.language, preamble});
    const ProcessResult result = runProcess(command, request.timeLimit, stop);
    if (result.ending == ProcessResult::Ending::TimedOut)
        fail("the compiler {}", result.describeEnding());
    if (!result.succeeded() || fileStamp(dependencyList).empty())
        return std::nullopt;
    for (const std::string_view line : splitLines(result.errors)) {
        if (line.starts_with(preamble.native()))
            return std::nullopt; // Only a compile of the whole file can give that message its line.
        if (!contains(line, preamble.native()))
            header.warnings.append(line) += '\n';
    }

    const std::vector<Path> dependencies = parseDependencies(readFile(dependencyList));
    header.userHeaders = userHeadersAmong(dependencies, systemFoldersOf(request.command));
    std::set<Path> watched = shadowingPaths(request, dependencies, header.userHeaders);
    watched.insert(dependencies.begin(), dependencies.end());
    watched.insert(header.file);
    const Json stamps =
        jsonArray(watched, [](const Path& file) { return Json{{"path", file}, {"stamp", fileStamp(file)}}; });
    for (const Path& file : dependencies)
        if (file != preamble && (changeTime(file) > started || changeTime(file) == 0))
            return std::nullopt;

    writeFileAtomically(manifestFile,
                        dumpJson({{"header", header.file},
                                  {"warnings", header.warnings},
                                  {"user_headers", header.userHeaders},
                                  {"stamps", stamps}}),
                        Durability::Disposable);
    folder.keep();
    std::error_code ignored;
    fs::last_write_time(folder.path(), fs::file_time_type::clock::now(), ignored);
    trimFolder(headersFolder(), maxCacheBytes(), maxEntries);
    return header;
}

} // namespace

std::optional<PrecompiledHeader> precompiledHeader(const HeaderRequest& request, const std::stop_token& stop) {
    std::vector<std::string> key = request.command;
    key.insert(key.end(), {request.compilerDigest, request.preamble});
    const Path manifest = headersFolder() / (digestOf(key) + ".json");
    if (auto header = findFresh(manifest))
        return header;
    return build(request, manifest, stop);
}

void discard(const PrecompiledHeader& header) {
    std::error_code ignored;
    fs::remove(header.file, ignored);
}

} // namespace heddle

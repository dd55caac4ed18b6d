#include "engine/compile/header_cache.h"

#include "engine/base/digest.h"
#include "engine/base/json.h"
#include "engine/base/strings.h"
#include "engine/compile/dependencies.h"
#include "engine/compile/source/compile_options.h"
#include "engine/compile/source/diagnostics.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/warm_compiler.h"

#include <condition_variable>
#include <mutex>
#include <set>

namespace heddle {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostCachedHeaders = 256;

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

/// Paths that would change which file an #include finds if they appeared or went.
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
    const std::set<std::string> probed = names;
    std::vector<Path> searched = systemFoldersOf(request.command);
    searched.insert(searched.end(), writable.begin(), writable.end());
    for (const Path& file : dependencies)
        for (const Path& folder : searched)
            names.insert(relativeTo(folder, file));

    std::set<Path> absent;
    std::set<Path> present;
    for (const Path& folder : writable) {
        for (const std::string& name : names) {
            // The first missing folder stands for everything below it.
            Path candidate = folder;
            for (const Path& part : Path(name)) {
                candidate /= part;
                if (absent.contains(candidate) || !pathExists(candidate)) {
                    absent.insert(candidate);
                    break;
                }
            }
            if (probed.contains(name) && pathExists(candidate))
                present.insert(candidate);
        }
    }
    absent.merge(present);
    return absent;
}

std::optional<PrecompiledHeader> findFresh(const Path& manifestFile) {
    try {
        const Json json = parseJson(readFile(manifestFile));
        const JsonCursor manifest(json);
        for (const JsonCursor& file : manifest["stamps"].items())
            if (fileStamp(file["path"].text()) != file["stamp"].text())
                return std::nullopt;
        const std::vector<std::string> headers = manifest["headers"].texts();
        PrecompiledHeader header{.file = manifest["header"].text(),
                                 .messages = manifest["messages"].text(),
                                 .headers = {headers.begin(), headers.end()},
                                 .hasErrors = manifest["has_errors"].flag()};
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
    const ProcessResult result = runCompiler(command, request.timeLimit, stop);
    if (result.ending == ProcessResult::Ending::TimedOut)
        fail("the compiler {}", result.describeEnding());
    header.hasErrors = !result.succeeded();
    header.headers = parseDependencies(readFile(dependencyList));
    const std::vector<Diagnostic> diagnostics = parseDiagnostics(result.errors, "");
    // An error with no place, such as a full disk, says nothing of the headers.
    const auto isInCode = [](const Diagnostic& each) {
        return each.severity == Diagnostic::Severity::Error && each.line != 0;
    };
    if (result.ending == ProcessResult::Ending::Crashed ||
        (header.hasErrors && std::ranges::none_of(diagnostics, isInCode)))
        return std::nullopt;
    for (const std::string_view line : splitLines(result.errors)) {
        if (line.starts_with(preamble.native()) && !header.hasErrors)
            return std::nullopt; // Only a compile of the whole file can give that message its line.
        if (!contains(line, preamble.native()) || header.hasErrors)
            header.messages.append(line) += '\n';
    }
    std::set<Path> watched =
        shadowingPaths(request, header.headers, userHeadersAmong(header.headers, systemFoldersOf(request.command)));
    watched.insert(header.headers.begin(), header.headers.end());
    watched.insert({header.file, preamble});
    // A missing header ends the compile, so the last error would name it. The entry is stale once it appears.
    if (const auto last = std::ranges::find_if(diagnostics.rbegin(), diagnostics.rend(), isInCode);
        last != diagnostics.rend()) {
        std::vector<Path> folders = systemFoldersOf(request.command);
        folders.insert(folders.end(), request.userFolders.begin(), request.userFolders.end());
        folders.push_back(Path(last->file).parent_path());
        for (const std::string_view name : quotedNames(*last))
            for (const Path& searched : folders)
                watched.insert(searched / name);
    }
    const Json stamps =
        jsonArray(watched, [](const Path& file) { return Json{{"path", file}, {"stamp", fileStamp(file)}}; });
    for (const Path& file : header.headers)
        if (changeTime(file) > started || changeTime(file) == 0)
            return std::nullopt;
    writeFileAtomically(manifestFile,
                        dumpJson({{"header", header.file},
                                  {"messages", header.messages},
                                  {"has_errors", header.hasErrors},
                                  {"headers", header.headers},
                                  {"stamps", stamps}}),
                        Durability::Disposable);
    folder.keep();
    std::error_code ignored;
    fs::last_write_time(folder.path(), fs::file_time_type::clock::now(), ignored);
    trimFolder(headersFolder(), maxCacheBytes(), mostCachedHeaders);
    return header;
}

/// Threads that want the same header wait for the first to build it.
class BuildTurn {
public:
    BuildTurn(Path manifest, const std::stop_token& stop) : m_manifest(std::move(manifest)) {
        std::unique_lock lock(shared().mutex);
        if (!shared().ended.wait(lock, stop, [&] { return !shared().building.contains(m_manifest); }))
            throw Cancelled();
        shared().building.insert(m_manifest);
    }

    ~BuildTurn() {
        const std::scoped_lock lock(shared().mutex);
        shared().building.erase(m_manifest);
        shared().ended.notify_all();
    }

    BuildTurn(const BuildTurn&) = delete;
    BuildTurn& operator=(const BuildTurn&) = delete;

private:
    struct Shared {
        std::mutex mutex;
        std::condition_variable_any ended;
        std::set<Path> building;
    };

    static Shared& shared() {
        static Shared state;
        return state;
    }

    Path m_manifest;
};

/// In a header of the system's a name matters only if a condition tests it. In the user's own, wherever it stands.
bool dependsOnMacro(const HeaderRequest& request, const PrecompiledHeader& header, const std::string& name) {
    const auto search = [&] {
        const std::vector<Path> userHeaders = userHeadersAmong(header.headers, systemFoldersOf(request.command));
        for (const Path& file : header.headers) {
            const std::string text = readFile(file);
            if (!containsWord(text, name))
                continue;
            if (std::ranges::count(userHeaders, file) > 0)
                return true;
            bool inCondition = false;
            for (const std::string_view line : splitLines(text)) {
                inCondition = inCondition || (trim(line).starts_with('#') && containsWord(line, "if")) ||
                              contains(line, "ifdef") || contains(line, "ifndef") || contains(line, "elif");
                if (inCondition && containsWord(line, name))
                    return true;
                inCondition = inCondition && line.ends_with('\\');
            }
        }
        return false;
    };
    return remembered({"macro", header.file, name}, [&] { return std::string(search() ? "yes" : "no"); }) != "no";
}

/// Only names in quotes are looked for beside the source. Without any, sources in all folders share one header.
void leaveOutSourceFolder(HeaderRequest& request) {
    const auto hasQuote = [](std::string_view text) { return contains(text, "\""); };
    if (hasQuote(request.preamble) || std::ranges::any_of(request.command, hasQuote))
        return;
    std::vector<std::string>& command = request.command;
    for (auto flag = std::ranges::find(command, "-iquote"); command.end() - flag > 1;
         flag = std::ranges::find(command, "-iquote")) {
        if (const auto folder = std::ranges::find(request.userFolders, Path(flag[1]));
            folder != request.userFolders.end())
            request.userFolders.erase(folder);
        command.erase(flag, flag + 2);
    }
}

} // namespace

std::optional<PrecompiledHeader> precompiledHeader(HeaderRequest request, const std::vector<std::string>& variedMacros,
                                                   const std::stop_token& stop) {
    if (std::ranges::any_of(variedMacros,
                            [&](const std::string& name) { return containsWord(request.preamble, name); }))
        return std::nullopt;
    std::erase_if(request.command, [&](std::string_view word) {
        return word.starts_with("-D") && std::ranges::count(variedMacros, macroNameOf(word.substr(2))) > 0;
    });
    leaveOutSourceFolder(request);
    std::vector<std::string> key = request.command;
    key.insert(key.end(), {request.compilerDigest, request.preamble, HEDDLE_VERSION});
    const Path manifest = headersFolder() / (digestOf(key) + ".json");
    std::optional<PrecompiledHeader> header = findFresh(manifest);
    if (!header) {
        const BuildTurn turn(manifest, stop);
        header = findFresh(manifest);
        if (!header)
            header = build(request, manifest, stop);
    }
    if (header && std::ranges::any_of(variedMacros,
                                      [&](const std::string& name) { return dependsOnMacro(request, *header, name); }))
        header.reset();
    return header;
}

void discard(const PrecompiledHeader& header) {
    std::error_code ignored;
    fs::remove(header.file, ignored);
}

} // namespace heddle

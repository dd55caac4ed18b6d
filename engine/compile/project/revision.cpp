#include "engine/compile/project/revision.h"

#include "engine/base/child_process.h"
#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/base/text_file.h"
#include "engine/compile/source/preamble.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/toolchain/support_files.h"

#include <map>

namespace heddle {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostHeaders = 20000;

/// Only commands that read objects are used. A repository's own settings must not make them start anything.
std::string git(const Path& folder, const std::vector<std::string>& arguments, const std::stop_token& stop,
                std::string_view input = {}) {
    const std::optional<Path> program = findOnPath("git");
    const std::optional<Path> env = findOnPath("env");
    if (!program || !env)
        fail("git is not installed");
    std::vector<std::string> command{*env, "GIT_ALLOW_PROTOCOL=none", "GIT_NO_LAZY_FETCH=1", *program, "-C", folder,
                                     "-c", "core.fsmonitor=false"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    ProcessResult result = runProcess(command, Seconds(120), stop, input);
    if (!result.succeeded())
        fail("git {}: {}", result.describeEnding(), trim(result.errors).substr(0, trim(result.errors).find('\n')));
    return std::move(result.output);
}

struct Blob {
    std::string path;
    std::string hash;
};

/// Plain files, by their names without folders.
std::multimap<std::string, Blob> filesOf(const Path& root, const std::string& commit, const std::stop_token& stop) {
    std::multimap<std::string, Blob> files;
    const std::string listing = git(root, {"ls-tree", "-r", "-z", "--full-tree", commit}, stop);
    for (const std::string_view row : split(listing, '\0')) {
        const auto tab = row.find('\t');
        const std::vector<std::string_view> fields = split(row.substr(0, tab), ' ');
        if (tab == std::string_view::npos || fields.size() != 3 || !fields[0].starts_with("100"))
            continue;
        if (const Path path = row.substr(tab + 1); path.is_relative() && std::ranges::count(path, Path("..")) == 0)
            files.emplace(path.filename(), Blob{path, std::string(fields[2])});
    }
    return files;
}

std::vector<std::string> contentsOf(const Path& root, const std::vector<Blob>& blobs, const std::stop_token& stop) {
    std::string request;
    for (const Blob& blob : blobs)
        request += blob.hash + '\n';
    const std::string reply = git(root, {"cat-file", "--batch"}, stop, request);
    std::vector<std::string> contents;
    std::string_view rest = reply;
    for (const Blob& blob : blobs) {
        const std::string_view heading = rest.substr(0, rest.find('\n'));
        const auto size = parseNumber<std::size_t>(split(heading, ' ').back());
        if (!size || heading.size() + *size + 2 > rest.size())
            fail("the repository does not hold the contents of {}", blob.path);
        contents.emplace_back(rest.substr(heading.size() + 1, *size));
        rest.remove_prefix(heading.size() + *size + 2);
    }
    return contents;
}

/// Which file an include means depends on flags, so every file of that name is taken.
void copyHeaders(std::multimap<std::string, Blob> files, const std::string& source, const Snapshot& snapshot,
                 const std::stop_token& stop) {
    std::size_t copied = 0;
    for (std::vector<std::string> texts{source}; !texts.empty();) {
        std::vector<Blob> wanted;
        for (const std::string& text : texts) {
            for (const Include& include : includesOf(text)) {
                const auto [first, last] = files.equal_range(Path(include.name).filename());
                std::transform(first, last, std::back_inserter(wanted), [](const auto& each) { return each.second; });
                files.erase(first, last);
            }
        }
        copied += wanted.size();
        if (copied > mostHeaders)
            fail("the source includes more than {} of the repository's files", mostHeaders);
        texts = wanted.empty() ? std::vector<std::string>() : contentsOf(snapshot.root, wanted, stop);
        for (std::size_t i = 0; i < wanted.size(); ++i)
            ensureFile(snapshot.copy / wanted[i].path, texts[i]);
    }
}

SourceFile readRevision(const Path& path, const std::string& revision, const std::stop_token& stop) {
    const Path file = fs::weakly_canonical(fs::absolute(path));
    const Path root = trim(git(file.parent_path(), {"rev-parse", "--show-toplevel"}, stop));
    std::string commit;
    try {
        commit =
            trim(git(root, {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"}, stop));
    } catch (const Error&) {
        fail("its repository has no revision '{}'", revision);
    }
    if (!std::ranges::all_of(commit, isIdentifierCharacter))
        fail("'{}' does not name a single revision", revision);
    const std::multimap<std::string, Blob> files = filesOf(root, commit, stop);
    const auto own = std::ranges::find(files, file.lexically_relative(root).native(),
                                       [](const auto& each) { return each.second.path; });
    if (own == files.end())
        fail("there was no such file in the revision {}", revision);
    std::optional<DecodedText> decoded = decodeText(contentsOf(root, {own->second}, stop).front());
    if (!decoded || decoded->text.size() > maxSourceBytes)
        fail("the file was not source text, or was too large, in the revision {}", revision);

    const Snapshot snapshot{revision, root, revisionsFolder() / commit};
    ensureFile(snapshot.copy / "in-use", "\n");
    std::error_code ignored;
    fs::last_write_time(snapshot.copy, fs::file_time_type::clock::now(), ignored);
    trimFolder(revisionsFolder(), 1024 * MiB, 256);
    copyHeaders(files, decoded->text, snapshot, stop);
    return {file, std::move(decoded->text), snapshot};
}

} // namespace

SourceFile sourceAtRevision(const Path& path, const std::string& revision, const std::stop_token& stop) {
    return withPlace(path.native(), [&] { return readRevision(path, revision, stop); });
}

std::vector<Commit> recentCommits(const Path& path, const std::stop_token& stop) {
    const std::string log = withPlace(path.native(), [&] {
        return git(fs::absolute(path).parent_path(),
                   {"rev-list", "--max-count=50", "--no-commit-header", "--format=%h%x09%as%x09%s", "HEAD", "--"},
                   stop);
    });
    std::vector<Commit> commits;
    for (const std::string_view line : splitLines(log))
        if (const std::vector<std::string_view> fields = split(line, '\t'); fields.size() >= 3)
            commits.push_back({std::string(fields[0]), std::string(fields[1]), std::string(fields[2])});
    return commits;
}

} // namespace heddle

#include "engine/compile/dependencies.h"

#include "engine/base/strings.h"
#include "engine/compile/toolchain/cache_folder.h"

#include <algorithm>
#include <set>

namespace heddle {

void requestDependencies(std::vector<std::string>& command, const Path& output) {
    // A rule for make would do too, but clang writes a backslash in a name as a slash there.
    writeFileAtomically(output, "", Durability::Disposable);
    command.insert(command.end(), {"-header-include-file", output, "-sys-header-deps"});
}

std::vector<Path> parseDependencies(std::string_view list) {
    std::set<std::string> names;
    for (const std::string_view line : splitLines(list)) {
        std::string name;
        for (std::size_t i = 0; i < line.size(); ++i)
            name += line[line[i] == '\\' && i + 1 < line.size() ? ++i : i];
        names.insert(std::move(name));
    }
    return {names.begin(), names.end()};
}

std::vector<Path> systemFoldersOf(const std::vector<std::string>& command) {
    std::vector<Path> folders;
    for (std::size_t i = 0; i + 1 < command.size(); ++i)
        if ((command[i].ends_with("isystem") || command[i] == "-idirafter") &&
            std::ranges::count(folders, Path(command[i + 1])) == 0)
            folders.emplace_back(command[i + 1]);
    return folders;
}

std::vector<Path> userHeadersAmong(const std::vector<Path>& files, const std::vector<Path>& systemFolders) {
    std::vector<Path> foreign = systemFolders;
    foreign.push_back(cacheFolder());
    const Path revisions = revisionsFolder();
    std::vector<Path> headers;
    for (const Path& file : files)
        if (!relativeTo(revisions, file).empty() ||
            std::ranges::all_of(foreign, [&](const Path& folder) { return relativeTo(folder, file).empty(); }))
            headers.push_back(file);
    return headers;
}

std::string relativeTo(const Path& folder, const Path& file) {
    std::string_view prefix = folder.native();
    while (prefix.ends_with('/'))
        prefix.remove_suffix(1);
    const std::string& name = file.native();
    return name.size() > prefix.size() && name.starts_with(prefix) && name[prefix.size()] == '/'
               ? name.substr(prefix.size() + 1)
               : "";
}

} // namespace heddle

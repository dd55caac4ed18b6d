#include "engine/compile/dependencies.h"

#include "engine/compile/cache_folder.h"

#include <algorithm>

namespace heddle {

void requestDependencies(std::vector<std::string>& command, const Path& output) {
    command.insert(command.end(), {"-dependency-file", output, "-MT", "result", "-sys-header-deps"});
}

std::vector<Path> parseDependencies(std::string_view makeRule) {
    std::vector<Path> files;
    std::string name;
    for (std::size_t i = makeRule.find(':') + 1; i <= makeRule.size(); ++i) {
        const std::string_view rest = makeRule.substr(i);
        if (rest.starts_with("\\ ") || rest.starts_with("\\#") || rest.starts_with("$$")) {
            name += makeRule[++i];
        } else if (rest.empty() || rest[0] == ' ' || rest[0] == '\n' || rest.starts_with("\\\n")) {
            if (!name.empty())
                files.emplace_back(name);
            name.clear();
        } else {
            name += rest[0];
        }
    }
    return files;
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
    std::vector<Path> headers;
    for (const Path& file : files)
        if (!relativeTo(revisionsFolder(), file).empty() ||
            (std::ranges::all_of(foreign, [&](const Path& folder) { return relativeTo(folder, file).empty(); }) &&
             file.extension() != ".bc"))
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

#pragma once

#include <functional>
#include <string>
#include <vector>

namespace heddle {

/// Whether it uses a function or a variable of the user's that it does not define.
bool refersToOtherFiles(const std::string& bitcode);

bool definesKernel(const std::string& bitcode, const std::string& symbol);

/// A kernel or a variable whose symbol an earlier part has defined too gets the one that `rename` gives, from its own
/// and its part's place.
std::string linkBitcode(const std::vector<std::string>& parts,
                        const std::function<std::string(const std::string&, std::size_t)>& rename);

} // namespace heddle

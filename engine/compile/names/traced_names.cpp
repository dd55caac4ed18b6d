#include "engine/compile/names/traced_names.h"

#include "engine/base/markup.h"
#include "engine/base/strings.h"

namespace heddle {

std::optional<std::size_t> findTracedKernel(const std::vector<KernelName>& kernels, std::string_view traced) {
    // AMD's tools name the kernel's descriptor.
    for (const std::string_view ending : {" [clone .kd]", " (.kd)", ".kd"})
        traced.remove_suffix(traced.ends_with(ending) ? ending.size() : 0);
    const std::string whole = demangled(std::string(traced));
    std::string_view brief = std::string_view(whole).substr(whole.starts_with("void ") ? 5 : 0);
    int depth = 0;
    for (std::size_t at = brief.ends_with(')') ? brief.size() : 0; at-- > 0;) {
        depth += static_cast<int>(brief[at] == ')') - static_cast<int>(brief[at] == '(');
        if (depth == 0) {
            brief = trim(brief.substr(0, at));
            break;
        }
    }
    for (const std::string_view name : {traced, std::string_view(whole), brief})
        if (const std::vector<std::size_t> matches = matchKernels(kernels, name); matches.size() == 1)
            return matches.front();
    return std::nullopt;
}

std::string readableName(const std::string& traced, std::size_t length) {
    std::string name = shortened(traced.starts_with("_Z") ? demangled(traced) : traced, (4 * length) + 100);
    constexpr std::string_view anonymous = "(anonymous namespace)";
    for (auto at = name.find(anonymous); at != std::string::npos; at = name.find(anonymous))
        name.replace(at, anonymous.size(), "_");
    return shortened(briefName(name), length);
}

} // namespace heddle

#include "engine/compile/names/instantiation.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/compile/names/names.h"

#include <fmt/core.h>

namespace heddle {

std::string instantiationCode(const std::vector<std::string>& kernels) {
    if (kernels.empty())
        return {};
    std::string code = fmt::format(
        "\n\n#line 1 \"{}\"\ntemplate <int, auto> __attribute__((device, used)) char heddle_instance = 0;\n",
        instantiationFileName);
    for (std::size_t i = 0; i < kernels.size(); ++i)
        code += fmt::format("template __attribute__((device)) char heddle_instance<{}, &{} >;\n", i, kernels[i]);
    return code;
}

std::map<std::string, std::string> resolveInstantiations(const std::vector<std::string>& kernels,
                                                         const std::vector<std::string>& symbols) {
    std::map<std::string, std::string> resolved;
    if (kernels.empty())
        return resolved;
    const auto names = mapped<std::string>(symbols, [](const std::string& symbol) { return demangled(symbol); });
    for (std::size_t i = 0; i < kernels.size(); ++i) {
        const std::string prefix = fmt::format("heddle_instance<{},", i);
        for (const std::string& marker : names) {
            if (!marker.starts_with(prefix))
                continue;
            for (std::size_t k = 0; k < names.size(); ++k)
                if (names[k].starts_with("void ") && contains(marker, names[k]))
                    resolved[kernels[i]] = symbols[k];
        }
    }
    return resolved;
}

} // namespace heddle

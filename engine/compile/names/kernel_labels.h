#pragma once

#include <map>
#include <string>
#include <vector>

namespace heddle {

/// Short labels for kernels whose names are too long to read. A label keeps the template arguments in which its kernel
/// differs from the other instances of that template, and has `…` for the rest: `gemm<Pipeline<…, 4>, …>`.
class KernelLabels {
public:
    KernelLabels() = default;
    explicit KernelLabels(const std::vector<std::string>& names);

    /// A name that is short comes back as it is. `A → B` is taken as two names.
    std::string operator()(const std::string& name) const;

private:
    std::map<std::string, std::string> m_labels;
};

/// The label of a kernel that need not be told apart from others.
inline std::string labelOf(const std::string& name) {
    return KernelLabels()(name);
}

} // namespace heddle

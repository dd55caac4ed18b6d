#pragma once

#include "engine/compile/names/kernel_labels.h"
#include <map>
#include <string>
#include <vector>

namespace heddle {

/// The whole name with its parameter types. A symbol that is not mangled comes back as it is.
std::string demangled(const std::string& symbol);

/// The name with its namespaces and template arguments, without return type or parameters: `blas::gemm<64>`.
std::string shortName(const std::string& symbol);

struct KernelName {
    std::string symbol;
    std::string function;             ///< Whole and demangled.
    std::string name;                 ///< Short, or whole where overloads share the short one.
    std::vector<std::string> aliases; ///< As the user spelt it when asking for an instantiation.

    bool operator==(const KernelName&) const = default;
};

/// `instantiations` maps the user's spellings to symbols.
std::vector<KernelName> nameKernels(const std::vector<std::string>& symbols,
                                    const std::map<std::string, std::string>& instantiations = {});

KernelLabels labelsOf(const std::vector<KernelName>& kernels);

/// The positions of the kernels that `wanted` fits best: by any of their names or their label, else with no namespace,
/// else as the name of their template. Spaces and integer suffixes do not matter.
std::vector<std::size_t> matchKernels(const std::vector<KernelName>& kernels, std::string_view wanted);

/// The one kernel that `wanted` names. Otherwise an Error that lists the choices.
std::size_t findKernel(const std::vector<KernelName>& kernels, std::string_view wanted);

/// Whether the name has each word of `filter` in it, in any letter case. A `*` parts words too.
bool matchesFilter(std::string_view name, std::string_view filter);

/// Without namespaces, template arguments or parameters: `gemm`.
std::string bareName(const std::string& kernel);

/// Without namespaces or `void`, for a narrow column.
std::string briefName(std::string_view name);

} // namespace heddle

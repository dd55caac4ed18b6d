#include "engine/compile/names/names.h"

#include "engine/base/error.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"

#include <llvm/Demangle/Demangle.h>

#include <algorithm>
#include <memory>

namespace heddle {
namespace {

std::string comparable(std::string_view name) {
    std::string result;
    bool inNumber = false;
    for (const char character : name) {
        const bool digit = character >= '0' && character <= '9';
        if (character == ' ' || (inNumber && contains("uUlL", {&character, 1})))
            continue;
        inNumber = digit && (inNumber || result.empty() || !isIdentifierCharacter(result.back()));
        result += character;
    }
    return result;
}

std::string_view templateName(std::string_view name) {
    return name.substr(0, name.find('<'));
}

std::string_view unqualified(std::string_view name) {
    const auto scope = templateName(name).rfind("::");
    return scope == std::string_view::npos ? name : name.substr(scope + 2);
}

} // namespace

std::string demangled(const std::string& symbol) {
    return llvm::demangle(symbol);
}

std::string shortName(const std::string& symbol) {
    llvm::ItaniumPartialDemangler demangler;
    if (!symbol.starts_with("_Z") || demangler.partialDemangle(symbol.c_str()) || !demangler.isFunction())
        return demangled(symbol);
    const std::unique_ptr<char, decltype(&std::free)> text(demangler.getFunctionName(nullptr, nullptr), &std::free);
    std::string name = text ? text.get() : symbol;
    constexpr std::string_view anonymous = "(anonymous namespace)::";
    for (auto at = name.find(anonymous); at != std::string::npos; at = name.find(anonymous))
        name.erase(at, anonymous.size());
    return name;
}

std::vector<KernelName> nameKernels(const std::vector<std::string>& symbols,
                                    const std::map<std::string, std::string>& instantiations) {
    std::vector<KernelName> kernels;
    std::map<std::string, int> uses;
    for (const std::string& symbol : symbols) {
        KernelName& kernel = kernels.emplace_back(KernelName{symbol, demangled(symbol), shortName(symbol), {}});
        ++uses[kernel.name];
        for (const auto& [spelling, instance] : instantiations)
            if (instance == symbol && spelling != kernel.name)
                kernel.aliases.push_back(spelling);
    }
    for (KernelName& kernel : kernels)
        if (uses[kernel.name] > 1)
            kernel.name = kernel.function;
    return kernels;
}

KernelLabels labelsOf(const std::vector<KernelName>& kernels) {
    return KernelLabels(mapped<std::string>(kernels, &KernelName::name));
}

std::vector<std::size_t> matchKernels(const std::vector<KernelName>& kernels, std::string_view wanted) {
    const std::string key = comparable(wanted);
    const bool mayBeLabel = wanted.find_first_of("<(") != std::string_view::npos &&
                            std::ranges::count(kernels, wanted, &KernelName::name) == 0;
    const KernelLabels labels = mayBeLabel ? labelsOf(kernels) : KernelLabels();
    const auto rank = [&](const KernelName& kernel) {
        const std::string brief = comparable(shortName(kernel.symbol));
        if (kernel.symbol == wanted || comparable(kernel.function) == key)
            return 4;
        if (brief == key || (mayBeLabel && comparable(labels(kernel.name)) == key) ||
            std::ranges::any_of(kernel.aliases, [&](const std::string& alias) { return comparable(alias) == key; }))
            return 3;
        if (unqualified(brief) == key)
            return 2;
        return templateName(brief) == key || templateName(unqualified(brief)) == key ? 1 : 0;
    };
    std::vector<std::size_t> matches;
    int best = 1;
    for (std::size_t i = 0; i < kernels.size(); ++i) {
        const int fit = rank(kernels[i]);
        if (fit > best)
            matches.clear();
        best = std::max(best, fit);
        if (fit == best)
            matches.push_back(i);
    }
    return matches;
}

std::size_t findKernel(const std::vector<KernelName>& kernels, std::string_view wanted) {
    const std::vector<std::size_t> matches = matchKernels(kernels, wanted);
    if (matches.size() == 1)
        return matches.front();
    if (wanted.empty() && kernels.size() == 1)
        return 0;
    constexpr std::size_t mostListed = 20;
    const KernelLabels labels = labelsOf(kernels);
    std::vector<std::string> choices;
    for (std::size_t i = 0; i < kernels.size() && choices.size() < mostListed; ++i)
        if (matches.empty() || std::ranges::binary_search(matches, i))
            choices.push_back(labels(kernels[i].name));
    if (kernels.empty())
        fail("there is no kernel '{}', nor any other kernel; name a template kernel with its arguments, such as "
             "gemm<64>",
             wanted);
    if (wanted.empty())
        fail("name one of the kernels: {}", join(choices, ", "));
    if (matches.empty())
        fail("there is no kernel '{}'; the kernels are {}", wanted, join(choices, ", "));
    fail("'{}' could mean any of {}", wanted, join(choices, ", "));
}

bool matchesFilter(std::string_view name, std::string_view filter) {
    std::string words = toLower(filter);
    std::ranges::replace(words, '*', ' ');
    return std::ranges::all_of(split(words, ' '),
                               [lower = toLower(name)](std::string_view word) { return contains(lower, word); });
}

std::string briefName(std::string_view name) {
    std::string brief;
    for (const char character : name.substr(name.starts_with("void ") ? 5 : 0)) {
        if (character != ':' || !brief.ends_with(':')) {
            brief += character;
            continue;
        }
        brief.pop_back();
        while (!brief.empty() && isIdentifierCharacter(brief.back()))
            brief.pop_back();
    }
    return brief;
}

std::string bareName(const std::string& kernel) {
    const std::string_view name =
        std::string_view(kernel).substr(0, kernel.find_first_of("<(", kernel.starts_with('(') ? kernel.find(')') : 0));
    return std::string(name.substr(name.rfind(':') + 1));
}

} // namespace heddle

#include "engine/program/build/source_survey.h"

#include "engine/base/add_if_new.h"
#include "engine/base/strings.h"
#include "engine/compile/source/preamble.h"
#include "engine/compile/source/source_tokens.h"

#include <algorithm>
#include <set>

namespace heddle::program {
namespace {

constexpr std::size_t mostSurveyedFiles = 200;

/// Code that serves both runtimes names both under conditions, so an unconditional include counts for far more.
struct Evidence {
    std::array<std::size_t, 2> weights{}; ///< By Dialect.

    void add(std::string_view name, std::size_t weight) {
        const auto isCallOf = [&](std::string_view prefix) {
            return name.size() > prefix.size() && name.starts_with(prefix) &&
                   (weight > 1 || std::isupper(name[prefix.size()]) != 0);
        };
        weights[0] += isCallOf("hip") ? weight : 0;
        weights[1] += isCallOf("cuda") || isCallOf("cublas") ? weight : 0;
    }

    std::optional<Dialect> dominant() const {
        const auto [least, most] = std::ranges::minmax(weights);
        if (most <= 3 * least)
            return std::nullopt;
        return weights[0] == most ? Dialect::Hip : Dialect::Cuda;
    }
};

} // namespace

SourceSurvey surveySource(const Path& source, const std::vector<std::string>& includeFolders) {
    SourceSurvey survey;
    Evidence evidence;
    std::vector<Path> files{source};
    for (std::size_t i = 0; i < std::min(files.size(), mostSurveyedFiles); ++i) {
        const std::string text = readFile(files[i], maxSourceBytes);
        for (const TextSpan& token : tokenise(text)) {
            const std::string_view word = std::string_view(text).substr(token.offset, token.length);
            evidence.add(word, 1);
            survey.hasDeviceCode |=
                isAmong(word, "__global__ __device__ __constant__ <<< hipLaunchKernelGGL thrust hipcub rocprim");
        }
        std::vector<Path> folders{files[i].parent_path()};
        folders.insert(folders.end(), includeFolders.begin(), includeFolders.end());
        for (const Include& include : includesOf(text)) {

            survey.usesOpenMp |= include.name == "omp.h";
            const auto holder =
                std::ranges::find_if(folders, [&](const Path& each) { return isOrdinaryFile(each / include.name); });
            if (holder == folders.end())
                evidence.add(include.name, include.conditional ? 2 : 1000);
            else
                addIfNew(files, (*holder / include.name).lexically_normal());
        }
        // A port often keeps the headers of its original, so a file that names one runtime alone decides for itself.
        if (i == 0 && std::ranges::min(evidence.weights) == 0)
            survey.dialect = evidence.dominant();
    }
    survey.namesRuntime = std::ranges::max(evidence.weights) > 0;
    survey.dialect = survey.dialect ? survey.dialect : evidence.dominant();

    return survey;
}

bool definesMain(std::string_view text) {
    constexpr std::string_view name = "main";
    for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1))
        if (trim(text.substr(0, at)).ends_with("int") && !isIdentifierCharacter(text[at - 1]) &&
            trim(text.substr(at + name.size())).starts_with('('))
            return true;
    return false;
}

} // namespace heddle::program

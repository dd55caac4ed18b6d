#include "engine/compile/project/compile_flags.h"

#include "engine/base/add_if_new.h"
#include "engine/base/error.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <deque>
#include <ranges>

namespace heddle {
namespace {

constexpr int mostOptionFiles = 32;

/// `sm_80`, of `arch=compute_80,code=[sm_80]`; and `gfx90a` and `gfx942`, of `gfx90a:xnack-,gfx942`.
std::vector<std::string> targetsIn(std::string value) {
    std::ranges::replace_if(value, [](char each) { return contains(",;=[]\"", {&each, 1}); }, ' ');
    std::vector<std::string> names;
    for (const std::string_view word : split(value, ' ')) {
        if (word.starts_with("gfx"))
            names.emplace_back(word.substr(0, word.find(':')));
        else if (word.starts_with("sm_") || word.starts_with("compute_"))
            names.push_back(
                fmt::format("sm{}", word.substr(word.find('_'), word.find_last_of("0123456789") + 1 - word.find('_'))));
    }
    return names;
}

class FlagReader {
public:
    FlagReader(const std::vector<std::string>& words, Path folder)
        : m_words(words.begin(), words.end()), m_folder(std::move(folder)) {
        m_isNvcc = std::ranges::any_of(words, [](const std::string& word) { return Path(word).stem() == "nvcc"; });
        m_flags.options.target.clear();
    }

    ProjectFlags read() {
        while (!m_words.empty()) {
            m_word = next();
            if (!unwrap() && !readPath() && !readMacro() && !readTarget() && !readLanguage() && !readOptionFile())
                readOther();
        }
        return std::move(m_flags);
    }

private:
    std::string next() {
        std::string word = m_words.empty() ? "" : std::move(m_words.front());
        if (!m_words.empty())
            m_words.pop_front();
        return word;
    }

    /// The value, if the word is one of these flags: as the next word, after `=`, or joined to a flag that allows it.
    std::optional<std::string> valueOf(std::string_view names) {
        for (const std::string_view name : split(names, ' ')) {
            if (m_word == name)
                return next();
            if (!m_word.starts_with(name))
                continue;
            if (m_word[name.size()] == '=')
                return m_word.substr(name.size() + 1);
            if (name.size() == 2 || name == "-isystem" || name == "-iquote")
                return m_word.substr(name.size());
        }
        return std::nullopt;
    }

    /// nvcc takes several values with commas between them.
    std::vector<std::string_view> partsOf(const std::string& value) const {
        return m_isNvcc ? splitOutsideBrackets(value, ',') : std::vector<std::string_view>{value};
    }

    std::string located(std::string_view path) const { return (m_folder / path).lexically_normal(); }

    /// Flags that only pass others on to a stage that the device's code goes through.
    bool unwrap() {
        std::vector<std::string> inner;
        if (m_word.starts_with("-Wp,")) {
            std::ranges::transform(split(std::string_view(m_word).substr(4), ','), std::back_inserter(inner),
                                   [](std::string_view word) { return std::string(word); });
        } else if (const auto forHost = valueOf("-Xcompiler --compiler-options")) {
            // The host's compiler preprocesses the device's code too.
            for (const std::string_view part : partsOf(*forHost))
                std::ranges::copy_if(splitCommand(part), std::back_inserter(inner), [](const std::string& word) {
                    return word.size() > 2 && startsWithAny(word, "-D -U -I");
                });
        } else if (!isAmong(m_word, "-Xarch_device -Xpreprocessor")) {
            return false;
        }
        m_words.insert(m_words.begin(), inner.begin(), inner.end());
        return true;
    }

    bool readPath() {
        CompileOptions& options = m_flags.options;
        for (const auto& [names, list] :
             {std::pair("-I --include-path --include-directory -isystem --system-include -iquote -idirafter",
                        &options.includeFolders),
              std::pair("-include --include --pre-include -imacros", &options.forcedIncludes)}) {
            if (const auto value = valueOf(names)) {
                for (const std::string_view path : partsOf(*value))
                    if (!path.empty() && path.find_first_of("\"\r\n") == std::string_view::npos)
                        // A forced include that is not in the build's folder is looked for like any other.
                        list->push_back(list == &options.forcedIncludes && !pathExists(located(path))
                                            ? std::string(path)
                                            : located(path));
                return true;
            }
        }
        return false;
    }

    bool readMacro() {
        std::vector<std::string>& defines = m_flags.options.defines;
        if (const auto value = valueOf("-D --define-macro")) {
            for (const std::string_view define : partsOf(*value))
                if (isMacroDefinition(define) && !define.starts_with("__HIP_PLATFORM_"))
                    setMacro(defines, std::string(define));
            return true;
        }
        const auto value = valueOf("-U --undefine-macro");
        if (value)
            std::erase_if(defines, [&](const std::string& define) { return macroNameOf(define) == *value; });
        return value.has_value();
    }

    bool readTarget() {
        const auto value = valueOf("--offload-arch --amdgpu-target --cuda-gpu-arch -arch --gpu-architecture -gencode "
                                   "--generate-code -code --gpu-code");
        if (!value)
            return false;
        CompileOptions& options = m_flags.options;
        for (const std::string& name : targetsIn(*value)) {
            addIfNew(m_flags.targets, name);
            if (name.starts_with("sm_") && contains(*value, name.substr(2) + 'a'))
                options.features = "a";
            for (const Target& target : allTargets())
                if (runsOn(name, target.name) && (options.target.empty() || target.name == defaultTargetName))
                    options.target = target.name;
        }
        return true;
    }

    bool readLanguage() {
        CompileOptions& options = m_flags.options;
        if (const auto value = valueOf("-std --std")) {
            // Heddle's own headers need C++17, which is the compiler's default.
            if (isHarmlessFlag("-std=" + *value))
                options.flags.push_back("-std=" + *value);
        } else if (m_word.starts_with("-O")) {
            // nvcc's is for the host.
            if (!m_isNvcc)
                readOptimisation(m_word.substr(2));
        } else if (m_word == "-ffp-model=fast" || m_word == "-ffp-model=aggressive") {
            options.flags.emplace_back(m_word.ends_with("fast") ? "-funsafe-math-optimizations" : "-ffast-math");
        } else if (const auto precise = valueOf("-prec-div --prec-div -prec-sqrt --prec-sqrt")) {
            if (precise == "false")
                options.flags.emplace_back("-fno-hip-fp32-correctly-rounded-divide-sqrt");
        } else if (isAmong(m_word, "-mwavefrontsize64 -mno-wavefrontsize64")) {
            options.waveSize = m_word == "-mwavefrontsize64" ? 64 : 32;
        } else if (isAmong(m_word, "-mcumode -mno-cumode")) {
            options.processorMode = m_word == "-mcumode" ? ProcessorMode::ComputeUnit : ProcessorMode::Default;
        } else if (isAmong(m_word, "--use_fast_math -use_fast_math")) {
            std::ranges::copy(fastMathFlags(Dialect::Cuda), std::back_inserter(options.flags));
        } else if (const auto flushed = valueOf("-ftz --ftz")) {
            options.flags.emplace_back(flushed == "true" ? "-fgpu-flush-denormals-to-zero"
                                                         : "-fno-gpu-flush-denormals-to-zero");
        } else if (const auto fused = valueOf("-fmad --fmad")) {
            options.flags.emplace_back(fused == "true" ? "-ffp-contract=fast" : "-ffp-contract=off");
        } else {
            return false;
        }
        return true;
    }

    void readOptimisation(const std::string& level) {
        std::string& chosen = m_flags.options.optimisation;
        if (level.empty() || level == "g")
            chosen = "1";
        else
            chosen = isAmong(level, "0 1 2 s z") ? level : "3";
        if (level == "fast")
            m_flags.options.flags.emplace_back("-ffast-math");
    }

    bool readOptionFile() {
        const auto name = m_word.starts_with('@') ? m_word.substr(1) : valueOf("--options-file -optf");
        if (!name)
            return false;
        try {
            if (++m_optionFiles > mostOptionFiles || !std::filesystem::is_regular_file(located(*name)))
                fail("it cannot be read");
            const std::vector<std::string> words = splitCommand(readFile(located(*name), 4 * MiB));
            m_words.insert(m_words.begin(), words.begin(), words.end());
        } catch (const std::runtime_error&) {
            m_flags.ignored.push_back('@' + *name);
        }
        return true;
    }

    void readOther() {
        if (const auto limit = valueOf("-maxrregcount --maxrregcount"))
            m_word = std::string(registerLimitFlag) + *limit;
        if (isHarmlessFlag(m_word))
            m_flags.options.flags.push_back(m_word);
        else if (isAmong(m_word, "-o -x -MT -MF -MQ -Xlinker -Xarch_host -ccbin --compiler-bindir"))
            next();
        else if (m_word.starts_with("-X") ? !contains(m_word, "=") : isAmong(m_word, "-mllvm -include-pch -B"))
            m_flags.ignored.push_back(m_word + ' ' + next());
        else if (startsWithAny(m_word,
                               "-f -m -X -G -B --maxrreg --extra-device --device-debug --config --hip-device-lib") &&
                 !startsWithAny(m_word, "-fPI -fpi -fdiag -fcolor -fvisibility -forward-unknown -march -mtune -mavx "
                                        "-msse -m64 -fopenmp"))
            m_flags.ignored.push_back(m_word);
    }

    std::deque<std::string> m_words;
    std::string m_word;
    Path m_folder;
    bool m_isNvcc = false;
    int m_optionFiles = 0;
    ProjectFlags m_flags;
};

} // namespace

bool isHarmlessFlag(std::string_view flag) {
    for (const std::string_view counted : {std::string_view("--gpu-max-threads-per-block="), registerLimitFlag})
        if (flag.starts_with(counted))
            return parseNumber<std::uint16_t>(flag.substr(counted.size())).has_value();
    for (const std::string_view prefix : {"-std=c++", "-std=gnu++"})
        if (flag.starts_with(prefix))
            return isAmong(flag.substr(prefix.size()), "17 20 2a 23 2b");
    if (isAmong(flag, "-ffp-contract=on -ffp-contract=off -ffp-contract=fast -ffp-contract=fast-honor-pragmas "
                      "-munsafe-fp-atomics -mno-unsafe-fp-atomics"))
        return true;
    return flag.starts_with("-f") &&
           isAmong(flag.substr(flag.starts_with("-fno-") ? 5 : 2),
                   "fast-math unsafe-math-optimizations finite-math-only math-errno signed-zeros associative-math "
                   "reciprocal-math "
                   "approx-func gpu-flush-denormals-to-zero gpu-approx-transcendentals "
                   "hip-fp32-correctly-rounded-divide-sqrt "
                   "unroll-loops strict-aliasing slp-vectorize vectorize signed-char unsigned-char wrapv");
}

ProjectFlags readCompileFlags(const std::vector<std::string>& words, const Path& folder) {
    return FlagReader(words, folder).read();
}

std::vector<std::string> fastMathFlags(Dialect dialect) {
    if (dialect == Dialect::Hip)
        return {"-ffast-math"};
    return {"-fgpu-approx-transcendentals", "-fgpu-flush-denormals-to-zero",
            "-fno-hip-fp32-correctly-rounded-divide-sqrt"};
}

bool isOn(const CompileOptions& options, const std::string& name, bool otherwise) {
    for (const std::string& flag : std::views::reverse(options.flags))
        if (flag == "-f" + name || flag == "-fno-" + name)
            return flag == "-f" + name;
    return otherwise;
}

} // namespace heddle

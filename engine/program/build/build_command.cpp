#include "engine/program/build/build_command.h"

#include "engine/base/strings.h"
#include "engine/compile/project/compile_flags.h"

#include <deque>

namespace heddle::program {
namespace {

using Product = BuildCommand::Product;

std::optional<Dialect> dialectOfFlags(const std::vector<std::string>& words) {
    for (const std::string& word : words) {
        if (startsWithAny(word,
                          "--offload-arch --amdgpu-target -fgpu- --hip- --rocm-path -munsafe-fp-atomics --genco") ||
            word == "hip")
            return Dialect::Hip;
        if (startsWithAny(word, "-arch --gpu-architecture -gencode --generate-code -Xcompiler --compiler-options "
                                "-Xptxas -rdc -lineinfo "
                                "--use_fast_math -use_fast_math --expt- --extended-lambda -forward-unknown -ccbin") ||
            isAmong(word, "cu -dc -fatbin -ptx -cubin"))
            return Dialect::Cuda;
    }
    return std::nullopt;
}

/// Takes what concerns the host, the outputs and the linker. The device's flags are read as those of any project are.
class CommandReader {
public:
    explicit CommandReader(const std::vector<std::string>& words) : m_words(words.begin(), words.end()) {}

    BuildCommand read() {
        while (!m_words.empty()) {
            m_word = next();
            if (!readProduct() && !readValue() && !readForLinker())
                readOther();
        }
        return std::move(m_command);
    }

private:
    std::string next() {
        if (m_words.empty())
            fail("{} needs a value", m_word);
        std::string word = std::move(m_words.front());
        m_words.pop_front();
        return word;
    }

    std::optional<std::string> valueOf(std::string_view names) {
        for (const std::string_view name : split(names, ' ')) {
            if (m_word == name)
                return next();
            if (m_word.starts_with(name) && m_word[name.size()] == '=')
                return m_word.substr(name.size() + 1);
        }
        return std::nullopt;
    }

    bool readProduct() {
        m_command.isRelocatable |= isAmong(m_word, "-dc --device-c -fgpu-rdc");
        for (const auto& [names, product] : {std::pair("-c --compile -dc --device-c -dw", Product::Objects),
                                             {"-dlink --device-link", Product::DeviceLink},
                                             {"-lib --lib --emit-static-lib", Product::Archive},
                                             {"-ptx --ptx", Product::Ptx},
                                             {"-fatbin --fatbin -cubin --cubin --genco", Product::Image},
                                             {"-E --preprocess", Product::Preprocessed}}) {
            if (isAmong(m_word, names)) {
                m_command.product = m_command.product == Product::Image ? Product::Image : product;
                return true;
            }
        }
        if (isAmong(m_word, "--cuda-device-only --offload-device-only"))
            m_command.product = Product::Image;
        if (isAmong(m_word, "-S -M -MM -emit-llvm -optix-ir"))
            fail("{}: is not supported; heddle cc makes only programs, objects and modules", m_word);
        return false;
    }

    bool readValue() {
        if (const auto output = valueOf("-o --output-file")) {
            m_command.output = *output;
        } else if (const auto language = valueOf("-x --x")) {
            m_language = isAmong(*language, "cu cuda hip") ? "gpu" : *language;
        } else if (const auto standard = valueOf("-std --std")) {
            m_command.standard = *standard;
        } else if (const auto relocatable = valueOf("-rdc --relocatable-device-code")) {
            m_command.isRelocatable = *relocatable == "true";
        } else if (const auto file = valueOf("-MF --dependency-output")) {
            m_command.dependencyFile = *file;
        } else if (const auto target = valueOf("-MT -MQ --dependency-target-name")) {
            m_command.dependencyTarget = *target;
        } else if (const auto forHost = valueOf("-Xcompiler --compiler-options")) {
            for (const std::string_view part : split(*forHost, ','))
                std::ranges::for_each(splitCommand(part), [&](const std::string& flag) { addHostFlag(flag); });
        } else if (const auto options = m_word.starts_with('@') ? m_word.substr(1) : valueOf("--options-file -optf")) {
            constexpr int mostFiles = 32;
            if (++m_optionFiles > mostFiles)
                fail("{}: more than {} files of options are named", *options, mostFiles);
            const std::vector<std::string> words = splitCommand(readFile(*options, 4 * MiB));
            m_words.insert(m_words.begin(), words.begin(), words.end());
        } else {
            return valueOf("-I -D -U -isystem -iquote -idirafter -include --include-path --define-macro --pre-include "
                           "-arch --gpu-architecture -gencode "
                           "--generate-code -code --gpu-code -ccbin --compiler-bindir -Xptxas --ptxas-options -Xcudafe "
                           "-Xnvlink -Xfatbin -Xclang -mllvm "
                           "-Xarch_device -Xarch_host -maxrregcount --maxrregcount -cudart --cudart -default-stream "
                           "--default-stream -t --threads --keep-dir "
                           "-diag-suppress --diag-suppress -ftz --ftz -fmad --fmad -prec-div --prec-div -prec-sqrt "
                           "--prec-sqrt")
                .has_value();
        }
        return true;
    }

    bool readForLinker() {
        if (const auto flags = valueOf("-Xlinker --linker-options"))
            m_command.inputs.push_back({"-Wl," + *flags});
        else if (m_word == "-l" || m_word == "-L")
            m_command.inputs.push_back({m_word + next()});
        else if (m_word == "--shared" || startsWithAny(m_word, "-Wl, -L -shared -rdynamic -static-lib -no-pie") ||
                 (m_word.starts_with("-l") && m_word != "-lineinfo" && m_word != "-link"))
            m_command.inputs.push_back({m_word});
        else
            return false;
        return true;
    }

    void addHostFlag(const std::string& flag) {
        const bool isForDevice = startsWithAny(
            flag, "-fgpu -fno-gpu -fhip -fno-hip -fcuda -forward-unknown -munsafe-fp -mno-unsafe-fp -mwavefront "
                  "-mno-wavefront "
                  "-mcumode -mno-cumode -mcode-object -gen -Werror -Wno-deprecated-gpu -Wext -Wreorder -flto");
        if (!isForDevice && startsWithAny(flag, "-O -g -W -w -f -m -pthread -pedantic"))
            m_command.hostFlags.push_back(flag);
    }

    void readOther() {
        if (isAmong(m_word, "-MD -MMD --generate-dependencies-with-compile"))
            m_command.listsDependencies = true;
        else if (m_word.starts_with('-'))
            addHostFlag(m_word);
        else
            m_command.inputs.push_back(
                {m_word, isAmong(m_language, "c c++ gpu") && !isAmong(Path(m_word).extension().native(), ".o .a .so")
                             ? m_language
                             : languageOfFile(m_word)});
    }

    std::deque<std::string> m_words;
    std::string m_word;
    std::string m_language;
    int m_optionFiles = 0;
    BuildCommand m_command;
};

} // namespace

std::string languageOfFile(const Path& path) {
    const std::string ending = path.extension();
    if (isAmong(toLower(ending), ".cu .hip"))
        return "gpu";
    if (ending == ".c")
        return "c";
    return isAmong(toLower(ending), ".cpp .cc .cxx .c++ .c") ? "c++" : "";
}

BuildCommand parseBuildCommand(const std::vector<std::string>& words, const Path& folder) {
    BuildCommand command = CommandReader(words).read();
    for (BuildCommand::Input& input : command.inputs)
        input.word = input.word.starts_with('-') ? input.word : (folder / input.word).native();
    command.dialect = dialectOfFlags(words);
    std::vector<std::string> named{command.dialect == Dialect::Cuda ? "nvcc" : "hipcc"};
    named.insert(named.end(), words.begin(), words.end());
    const ProjectFlags flags = readCompileFlags(named, folder);
    command.options = flags.options;
    if (std::ranges::count(flags.targets, defaultNvidiaTargetName) > 0)
        command.options.target = defaultNvidiaTargetName;
    if (command.options.target != defaultNvidiaTargetName && flags.targets.size() > 1)
        command.options.features.clear();
    return command;
}

} // namespace heddle::program

#include "engine/program/captured_experiment.h"

#include "engine/base/input_guard.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/compile/names/names.h"
#include "engine/compile/project/compile_flags.h"
#include "engine/launch/experiment/experiment_file.h"
#include "engine/program/build/image.h"
#include "engine/program/captured_triton.h"
#include "engine/program/protocol/encoding.h"

#include <cmath>
#include <fstream>

namespace heddle::program {
namespace {

/// A capture that lies within the program's project can then be committed, and run from another checkout.
std::string pathForCapture(const std::string& path, const Path& captures) {
    const Path project = captures.parent_path();
    return project.has_relative_path() && path.starts_with((project / "").native())
               ? std::filesystem::proximate(path, captures).string()
               : path;
}

void makeProjectPathsRelative(Experiment& experiment, const Path& captures) {
    experiment.source = pathForCapture(experiment.source, captures);
    for (std::string& folder : experiment.options.includeFolders)
        folder = pathForCapture(folder, captures);
}

class ExperimentWriter {
public:
    ExperimentWriter(const entry::Capture& capture, const KernelOutline& kernel)
        : m_capture(capture), m_kernel(kernel) {
        for (const CapturedBuffer& buffer : capture.buffers)
            m_names.push_back(buffer.isVariable ? buffer.name : "");
        for (std::size_t i = 0; i < m_names.size(); ++i) {
            const std::string wanted = fileNameOfKernel(capture.buffers[i].name);
            for (int number = 1; m_names[i].empty(); ++number)
                if (const std::string name = number == 1 ? wanted : fmt::format("{}_{}", wanted, number);
                    std::ranges::count(m_names, name) == 0)
                    m_names[i] = name;
        }
    }

    void write(const std::string& product, ProgramOrigin origin, const Path& from, const Path& path) const {
        const Path captures = std::filesystem::absolute(path).lexically_normal().parent_path();
        origin.source = pathForCapture(origin.source.native(), captures);
        Experiment experiment{.comment = commentOfCapture(origin),
                              .title = m_kernel.name,
                              .source = m_kernel.source,
                              .options = options()};
        const std::string data = path.stem().native() + ".data";
        std::filesystem::remove_all(path.parent_path() / data);
        std::filesystem::create_directories(path.parent_path() / data);
        for (std::size_t i = 0; i < m_names.size(); ++i) {
            const CapturedBuffer& buffer = m_capture.buffers[i];
            const std::string file = fmt::format(
                "{}/{}.npy", data, buffer.isVariable ? fileNameOfKernel(m_names[i]) + ".variable" : m_names[i]);
            if (!buffer.file.empty())
                std::filesystem::rename(from / buffer.file, path.parent_path() / file);
            (buffer.isVariable ? experiment.constants : experiment.buffers)
                .push_back({m_names[i], fmt::format("{}[{}]:{}", nameOf(buffer.type), buffer.count,
                                                    buffer.file.empty() ? "zero" : '@' + file)});
            if (!buffer.pointers.empty())
                experiment.pointers.push_back(
                    {m_names[i],
                     join(mapped<std::string>(buffer.pointers, [&](const auto& each) { return pointerText(each, 0); }),
                          ", ")});
        }
        const auto extent = [](const Extent& each) { return fmt::format("{}, {}, {}", each[0], each[1], each[2]); };
        const entry::Launch& launch = m_capture.launch;
        experiment.launches.push_back(
            {kernelName(), extent(launch.grid), extent(launch.block), std::to_string(launch.dynamicSharedBytes),
             mapped<NamedText>(
                 std::span(m_kernel.parameters).first(m_kernel.parameters.size() - (m_kernel.hasScratch ? 1 : 0)),
                 [&](const auto& each) { return NamedText{"", argumentText(each)}; })});
        if (!m_capture.script.empty()) {
            experiment.options.gpu = product;
            addTritonLaunch(experiment, m_capture.script, m_kernel, path.parent_path(), data);
        } else {
            makeProjectPathsRelative(experiment, captures);
        }
        writeOutput(path, toToml(experiment));
    }

private:
    CompileOptions options() const {
        auto options = decoded<CompileOptions>(m_kernel.options);
        options.fastMath =
            isOn(options, "fast-math", options.fastMath) || isOn(options, "gpu-approx-transcendentals", false);
        return options;
    }

    /// A name with a lambda or an unnamed type in it cannot be written in source.
    std::string kernelName() const {
        if (m_kernel.name.find_first_of("'{$") == std::string::npos && !contains(m_kernel.name, "__nv_") &&
            !contains(m_kernel.name, "(anonymous"))
            return m_kernel.name;
        return contains(m_kernel.name, "__nv_") || contains(m_kernel.symbol, "_GLOBAL__N__") ? bareName(m_kernel.name)
                                                                                             : m_kernel.symbol;
    }

    std::string pointerText(const CapturedPointer& pointer, std::uint64_t start) const {
        return fmt::format("{} = {}{}", pointer.at - start, m_names.at(pointer.buffer),
                           pointer.byteOffset == 0 ? "" : fmt::format(" + {}", pointer.byteOffset));
    }

    std::string argumentText(const ParameterOutline& parameter) const {
        const std::string bytes = m_capture.arguments.substr(parameter.offset, parameter.bytes);
        std::vector<CapturedPointer> pointers;
        std::ranges::copy_if(m_capture.pointers, std::back_inserter(pointers),
                             [&](const CapturedPointer& each) { return each.at - parameter.offset < parameter.bytes; });
        if (parameter.isPointer && pointers.empty() && bytes == std::string(bytes.size(), '\0'))
            return "null";
        if (parameter.isPointer && pointers.size() == 1) {
            const CapturedPointer& pointer = pointers.front();
            if (const std::size_t size = sizeOf(m_capture.buffers.at(pointer.buffer).type);
                pointer.byteOffset % size == 0)
                return m_names[pointer.buffer] +
                       (pointer.byteOffset == 0 ? "" : fmt::format(" + {}", pointer.byteOffset / size));
        }
        if (parameter.isNumber && parameter.element && pointers.empty() && sizeOf(*parameter.element) == bytes.size())
            if (const Number value = loadElement(*parameter.element, bytes.data());
                std::abs(value) < 1e18L && (value != 0 || !std::signbit(value)))
                return formatElement(*parameter.element, value);
        std::string text = "bytes(";
        for (const char byte : bytes)
            text += fmt::format("{:02x}", static_cast<unsigned char>(byte));
        for (const CapturedPointer& pointer : pointers)
            text += ", " + pointerText(pointer, parameter.offset);
        return text + ')';
    }

    const entry::Capture& m_capture;
    const KernelOutline& m_kernel;
    std::vector<std::string> m_names; ///< Of the buffers.
};

} // namespace

void writeExperiment(const entry::Capture& capture, const KernelOutline& kernel, const std::string& product,
                     const ProgramOrigin& origin, const Path& from, const Path& path) {
    if (std::ifstream earlier(path); earlier) {
        std::string first;
        std::getline(earlier, first);
        if (first != capturedMark)
            fail("{}: already exists and is not a capture, so Heddle will not replace it", path.native());
    }
    ExperimentWriter(capture, kernel).write(product, origin, from, path);
}

std::string fileNameOfKernel(const std::string& kernel) {
    constexpr std::size_t longest = 60;
    std::string name;
    for (const char each : briefName(kernel).substr(0, longest))
        if (isIdentifierCharacter(each) || (!name.empty() && name.back() != '_'))
            name += isIdentifierCharacter(each) ? each : '_';
    while (name.size() > 1 && name.back() == '_')
        name.pop_back();
    return isIdentifier(name) ? name : "data" + name;
}

} // namespace heddle::program

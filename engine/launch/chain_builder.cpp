#include "engine/launch/chain_builder.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/launch/experiment/buffer_spec.h"
#include "engine/launch/launch_limits.h"

#include <algorithm>
#include <cmath>

namespace heddle {
namespace {

/// The bytes of a kernel's arguments or of a variable, as they are filled in.
struct Image {
    std::string bytes;
    std::vector<PointerArgument> pointers;
};

class ChainBuilder {
public:
    ChainBuilder(const Experiment& experiment, const KernelModule& module)
        : m_experiment(experiment), m_module(module), m_evaluator(experiment.parameters) {}

    ChainOutline outline() {
        if (m_experiment.launches.empty())
            fail("the experiment has no launch");
        m_chain.origin = {m_module.sourceName,
                          std::string(m_module.target->name),
                          m_module.compiler,
                          m_module.compilerName,
                          "",
                          m_module.notes,
                          m_module.sourceText};
        for (const NamedText& buffer : m_experiment.buffers)
            withPlace(phrase("buffer ") + buffer.name, [&] { addBuffer(buffer.name, buffer.text); });
        for (const NamedText& constant : m_experiment.constants)
            withPlace(phrase("constant ") + constant.name, [&] { addVariable(constant); });
        for (const NamedText& holder : m_experiment.pointers)
            withPlace(phrase("the pointers of {}", holder.name), [&] { addStoredPointers(holder); });
        for (const Launch& launch : m_experiment.launches) {
            const KernelSignature& kernel = m_module.kernel(m_evaluator.substitute(launch.kernel));
            withPlace(kernel.name.name, [&] { addLaunch(launch, kernel); });
        }
        return {std::move(m_chain), std::move(m_bufferSpecs)};
    }

    Chain build(const LoweringOptions& lowering, const Compiled* code) {
        m_chain = outline().chain;
        const auto symbols = mapped<std::string>(m_chain.launches, &JobLaunch::symbol);
        LoweredKernels lowered = m_module.lowering->lower(m_module, symbols, lowering);
        m_chain.program = std::move(lowered.program);
        std::ranges::move(lowered.notes, std::back_inserter(m_chain.origin.notes));
        checkLds();
        applyLaunchLimits(m_chain, m_module, code, lowering.stop);
        return std::move(m_chain);
    }

private:
    std::optional<std::uint32_t> findBuffer(std::string_view name) const {
        const auto found = std::ranges::find(m_chain.buffers, name, &BufferRecipe::name);
        return found == m_chain.buffers.end()
                   ? std::nullopt
                   : std::optional(static_cast<std::uint32_t>(found - m_chain.buffers.begin()));
    }

    BufferRecipe recipeOf(std::string name, std::string_view spec) {
        BufferRecipe recipe = parseBufferSpec(spec, m_evaluator, m_experiment.folder);
        recipe.name = std::move(name);
        recipe.seed = (m_experiment.seed << 20) + m_chain.buffers.size() + m_chain.variables.size();
        return recipe;
    }

    std::uint32_t addBuffer(const std::string& wanted, std::string_view spec) {
        std::string name = wanted;
        for (int number = 2; findBuffer(name); ++number)
            name = fmt::format("{}_{}", wanted, number);
        m_chain.buffers.push_back(recipeOf(name, spec));
        m_bufferSpecs.emplace_back(spec);
        return static_cast<std::uint32_t>(m_chain.buffers.size() - 1);
    }

    const DeviceVariable* variableNamed(const std::string& name) const {
        const auto variable = std::ranges::find_if(m_module.variables, [&](const DeviceVariable& each) {
            return each.shape.name == name || demangled(each.symbol) == name;
        });
        if (variable == m_module.variables.end())
            fail("{} has no __constant__ or __device__ variable of that name that the host can set",
                 m_module.sourceName);
        return &*variable;
    }

    /// Reads `PLACE = BUFFER + OFFSET`, in bytes, for a holder of `size` bytes.
    StoredPointer storedPointerOf(std::string_view text, std::uint64_t size) {
        const auto equals = text.find('=');
        const auto plus = std::min(text.find('+', equals), text.size());
        const auto buffer = equals == std::string_view::npos
                                ? std::nullopt
                                : findBuffer(trim(text.substr(equals + 1, plus - equals - 1)));
        if (!buffer || size < sizeof(std::uint64_t))
            fail("'{}' is not a pointer; write PLACE = BUFFER + OFFSET, with both numbers in bytes",
                 text.substr(0, 100));
        return {.at = m_evaluator.evaluateCount(text.substr(0, equals), 0, size - sizeof(std::uint64_t)),
                .buffer = *buffer,
                .byteOffset = plus == text.size() ? 0
                                                  : m_evaluator.evaluateCount(text.substr(plus + 1), 0,
                                                                              m_chain.buffers[*buffer].byteCount())};
    }

    void addStoredPointers(const NamedText& holder) {
        const std::optional<std::uint32_t> buffer = findBuffer(holder.name);
        const DeviceVariable* variable = buffer ? nullptr : variableNamed(holder.name);
        for (const std::string_view item : bracedItems(holder.text).value_or(splitOutsideBrackets(holder.text, ','))) {
            StoredPointer& pointer = m_chain.storedPointers.emplace_back(
                storedPointerOf(item, buffer ? m_chain.buffers[*buffer].byteCount() : variable->size));
            pointer.holder = buffer ? holder.name : variable->symbol;
            pointer.isInVariable = !buffer;
        }
    }

    /// `bytes(HEX, POINTER, ...)` gives a whole argument as it lies in memory.
    void writeBytes(const Parameter& parameter, const std::string& path, std::string_view inside, Image& image) {
        const std::vector<std::string_view> items = splitOutsideBrackets(inside, ',');
        const std::string_view digits = items.front();
        if (digits.size() != 2 * std::size_t{parameter.bytes})
            fail("{} bytes are given, but the parameter has {}", digits.size() / 2, parameter.bytes);
        for (std::size_t i = 0; i < parameter.bytes; ++i) {
            std::uint8_t byte = 0;
            if (std::from_chars(&digits[2 * i], &digits[2 * i] + 2, byte, 16).ptr != &digits[2 * i] + 2)
                fail("'{}' is not a byte in hexadecimal", digits.substr(2 * i, 2));
            image.bytes[parameter.offset + i] = static_cast<char>(byte);
        }
        for (const std::string_view item : std::span(items).subspan(1)) {
            const StoredPointer pointer = storedPointerOf(item, parameter.bytes);
            image.pointers.push_back(
                {parameter.offset + static_cast<std::uint32_t>(pointer.at), pointer.buffer, pointer.byteOffset,
                 parameter.bytes == sizeof(std::uint64_t) ? path : fmt::format("{}.{}", path, pointer.at)});
        }
    }

    void addVariable(const NamedText& constant) {
        const DeviceVariable* variable = variableNamed(constant.name);
        BufferRecipe recipe{.name = variable->symbol, .type = ElementType::U8, .count = variable->size};
        if (isBufferSpec(constant.text)) {
            recipe = recipeOf(variable->symbol, constant.text);
            if (recipe.byteCount() > variable->size)
                fail("the value has {} bytes, and the variable only {}", recipe.byteCount(), variable->size);
            noteTypeMismatch(variable->shape, recipe);
        } else {
            Image image{std::string(variable->size, '\0'), {}};
            write(variable->shape, constant.name, constant.text, image);
            if (!image.pointers.empty())
                fail("a pointer inside a variable cannot be set here; give it under [pointers] in an experiment");
            recipe.pattern = std::move(image.bytes);
        }
        m_chain.variables.push_back(std::move(recipe));
    }

    Extent blockOf(const Launch& launch, const KernelSignature& kernel) {
        if (!launch.block.empty())
            return evaluateExtent(m_evaluator, launch.block, phrase("block"));
        if (!kernel.requiredBlock)
            fail("a launch needs a kernel, a grid and a block");
        return *kernel.requiredBlock;
    }

    void supplyForTriton(JobLaunch& launch, const TritonLaunchNeeds& needs) {
        if (needs.blocksInCluster > 1)
            fail("the kernel has num_ctas = {}, and an experiment cannot launch clusters; run its script with heddle "
                 "exec",
                 needs.blocksInCluster);
        launch.dynamicSharedBytes = std::max(launch.dynamicSharedBytes, needs.sharedBytes);
        if (needs.scratchBytes == 0)
            return;
        const std::string name(tritonScratchName);
        const std::string spec = fmt::format("u8[{} * {}]:zero", volumeOf(launch.grid), needs.scratchBytes);
        launch.pointers.push_back({.at = needs.scratchOffset, .buffer = addBuffer(name, spec), .parameter = name});
    }

    /// Triton compiles a kernel for arguments that are multiples of 16, and would compile it again for others.
    static void requireMultiple(const Parameter& parameter, Number value) {
        if (std::fmod(value, parameter.multipleOf) != 0 && parameter.multipleOf > 1)
            fail("the kernel was compiled for a multiple of {} here, and is given {}", parameter.multipleOf,
                 static_cast<std::int64_t>(value));
    }

    void addLaunch(const Launch& launch, const KernelSignature& kernel) {
        JobLaunch added{.symbol = kernel.name.symbol,
                        .name = kernel.name.name,
                        .grid = evaluateExtent(m_evaluator, launch.grid, phrase("grid")),
                        .block = blockOf(launch, kernel),
                        .dynamicSharedBytes = static_cast<std::uint32_t>(withPlace("shared", [&] {
                            return m_evaluator.evaluateCount(launch.shared, 0, executor::lowBits(30));
                        }))};
        added.sourceFile = kernel.sourceFile;
        if (volumeOf(added.block) > kernel.maxBlockSize)
            fail("the block has {} threads, and the kernel allows at most {}", volumeOf(added.block),
                 kernel.maxBlockSize);
        if (kernel.requiredBlock && *kernel.requiredBlock != added.block)
            fail("the block is {}, and the kernel requires {}", toString(added.block), toString(*kernel.requiredBlock));
        if (launch.arguments.size() != kernel.parameters.size() && findNamed(launch.arguments, "") != nullptr)
            fail("{} arguments are given, and {} takes {}", launch.arguments.size(), describe(kernel),
                 kernel.parameters.size());

        Image image{std::string(kernel.argumentBytes, '\0'), {}};
        writeFields(kernel.parameters, "", launch.arguments, true, image);
        added.arguments = std::move(image.bytes);
        added.pointers = std::move(image.pointers);
        if (kernel.triton)
            supplyForTriton(added, *kernel.triton);
        m_chain.launches.push_back(std::move(added));
    }

    void writeFields(const std::vector<Parameter>& fields, const std::string& prefix,
                     const std::vector<NamedText>& values, bool allRequired, Image& image) {
        const std::vector<const NamedText*> bound = bindArguments(fields, values);
        const auto names = mapped<std::string>(fields, &Parameter::name);
        for (const NamedText& value : values)
            if (std::ranges::count(bound, &value) == 0)
                fail("{}; the names are {}",
                     value.name.empty() ? phrase("there are too many values")
                                        : phrase("'{}' is unknown or given twice", value.name),
                     join(names, ", "));
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const std::string place = fmt::format("{} {}", fields[i].spelling, fields[i].name);
            if (bound[i] != nullptr && !trim(bound[i]->text).empty())
                withPlace(place, [&] { write(fields[i], prefix + fields[i].name, bound[i]->text, image); });
            else if (allRequired)
                fail("no value is given for {}", place);
        }
    }

    /// Fields that are left out stay zero, as in C++.
    void write(const Parameter& parameter, const std::string& path, std::string_view text, Image& image) {
        constexpr std::string_view raw = "bytes(";
        if (const std::string_view whole = trim(text); whole.starts_with(raw) && whole.ends_with(')')) {
            writeBytes(parameter, path, whole.substr(raw.size(), whole.size() - raw.size() - 1), image);
        } else if (const auto items = bracedItems(text);
                   items && (items->empty() || parameter.kind == Parameter::Kind::Aggregate)) {
            const auto values = mapped<NamedText>(*items, splitNamed);
            writeFields(parameter.fields, path + '.', values, false, image);
        } else if (parameter.kind == Parameter::Kind::Pointer) {
            writePointer(parameter, path, trim(text), image);
        } else if (parameter.kind == Parameter::Kind::Scalar && parameter.element) {
            if (isBufferSpec(text))
                fail("it takes a number, not a buffer");
            image.bytes.replace(parameter.offset, sizeOf(*parameter.element),
                                evaluateElement(*parameter.element, text, m_evaluator));
            requireMultiple(parameter, loadElement(*parameter.element, &image.bytes[parameter.offset]));
        } else if (parameter.fields.size() == 1) {
            write(parameter.fields.front(), path, text, image);
        } else if (parameter.kind == Parameter::Kind::Aggregate) {
            fail("give its fields in braces, such as {{{} = 1}}",
                 parameter.fields.empty() ? "name" : parameter.fields.front().name);
        } else {
            fail("Heddle cannot fill in a value of this type; write {{}} to leave it zero");
        }
    }

    void writePointer(const Parameter& parameter, const std::string& path, std::string_view text, Image& image) {
        if (text == "null" || text == "nullptr" || text == "0")
            return;
        PointerArgument pointer{.at = parameter.offset, .parameter = path};
        if (isBufferSpec(text)) {
            pointer.buffer = addBuffer(path, text);
        } else {
            const auto plus = text.find('+');
            const auto found = findBuffer(trim(text.substr(0, plus)));
            if (!found)
                fail("'{}' is not a buffer; give one as TYPE[COUNT]:FILL, such as f32[1024]:random, or name one, as in "
                     "NAME or NAME + 16",
                     text);
            pointer.buffer = *found;
            const BufferRecipe& buffer = m_chain.buffers[*found];
            if (plus != std::string_view::npos)
                pointer.byteOffset =
                    m_evaluator.evaluateCount(text.substr(plus + 1), 0, buffer.count) * sizeOf(buffer.type);
        }
        requireMultiple(parameter, pointer.byteOffset);
        noteTypeMismatch(parameter, m_chain.buffers[pointer.buffer]);
        pointer.use = parameter.use;
        image.pointers.push_back(pointer);
    }

    void noteTypeMismatch(const Parameter& parameter, const BufferRecipe& buffer) {
        const ElementType expected = parameter.element.value_or(ElementType::U8);
        const bool sameInteger =
            !isFloating(expected) && !isFloating(buffer.type) && sizeOf(expected) == sizeOf(buffer.type);
        if (sizeOf(expected) > 1 && expected != buffer.type && !sameInteger)
            m_chain.origin.notes.push_back(
                phrase("{} is declared as {} but given {} elements; the kernel sees their raw bits.", parameter.name,
                       parameter.spelling, nameOf(buffer.type)));
    }

    void checkLds() const {
        for (const JobLaunch& launch : m_chain.launches) {
            const std::uint64_t fixed =
                std::ranges::find(m_chain.program.functions, launch.symbol, &executor::Function::symbol)
                    ->staticSharedBytes;
            if (fixed + launch.dynamicSharedBytes > m_module.target->ldsPerWorkgroup.value)
                fail("{}: {} bytes of static and {} of dynamic LDS are more than the {} that {} gives a workgroup",
                     launch.name, fixed, launch.dynamicSharedBytes, m_module.target->ldsPerWorkgroup.value,
                     m_module.target->name);
        }
    }

    const Experiment& m_experiment;
    const KernelModule& m_module;
    Evaluator m_evaluator;
    Chain m_chain;
    std::vector<std::string> m_bufferSpecs;
};

} // namespace

std::vector<const NamedText*> bindArguments(const std::vector<Parameter>& parameters,
                                            const std::vector<NamedText>& arguments) {
    std::vector<const NamedText*> bound(parameters.size());
    for (const NamedText& argument : arguments)
        if (const auto named = std::ranges::find(parameters, argument.name, &Parameter::name);
            named != parameters.end() && !argument.name.empty())
            bound[static_cast<std::size_t>(named - parameters.begin())] = &argument;
    auto next = bound.begin();
    for (const NamedText& argument : arguments) {
        next = std::find(next, bound.end(), nullptr);
        if (argument.name.empty() && next != bound.end())
            *next = &argument;
    }
    return bound;
}

std::string describe(const KernelSignature& kernel) {
    const auto parameters = mapped<std::string>(
        kernel.parameters, [](const Parameter& parameter) { return parameter.spelling + ' ' + parameter.name; });
    return fmt::format("{}({})", shortName(kernel.name.symbol), join(parameters, ", "));
}

Chain buildChain(const Experiment& experiment, const KernelModule& module, const LoweringOptions& lowering,
                 const Compiled* code) {
    return ChainBuilder(experiment, module).build(lowering, code);
}

ChainOutline outlineChain(const Experiment& experiment, const KernelModule& module) {
    return ChainBuilder(experiment, module).outline();
}

void requireBuffer(const Chain& chain, const std::string& name) {
    const auto names = mapped<std::string>(chain.buffers, &BufferRecipe::name);
    if (std::ranges::count(names, name) == 0 &&
        std::ranges::count(chain.program.globals, name, &executor::Variable::name) == 0)
        fail("there is no buffer '{}'; the buffers are {}", name, join(names, ", "));
}

} // namespace heddle

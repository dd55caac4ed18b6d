#include "engine/lower/nvidia/program_translator.h"

#include "engine/base/rounding.h"
#include "engine/base/strings.h"
#include "engine/compile/names/names.h"
#include "engine/lower/nvidia/function_translator.h"

namespace heddle::ptx {
namespace {

using executor::Space;

void addNames(const Operand& operand, std::set<std::string>& names, std::vector<std::string>& added) {
    if (operand.kind == Operand::Kind::Name && names.insert(operand.name).second)
        added.push_back(operand.name);
    for (const Operand& part : operand.parts)
        addNames(part, names, added);
}

Extent clusterOf(const Function& kernel, const LoweringOptions& options) {
    Extent extent = options.residence ? options.residence->cluster : Extent{1, 1, 1};
    if (const auto given = kernel.directives.find("reqnctapercluster"); given != kernel.directives.end())
        for (std::size_t axis = 0; axis < std::min(extent.size(), given->second.size()); ++axis)
            extent.at(axis) =
                static_cast<std::uint32_t>(std::min<std::uint64_t>(given->second[axis], maxThreadsPerBlock));
    return extent;
}

} // namespace

std::set<std::string> namesReachedFrom(const Module& code, const Function& function) {
    std::set<std::string> names{function.name};
    for (std::vector pending{function.name}; !pending.empty();) {
        const Function* reached = code.findFunction(pending.back());
        pending.pop_back();
        for (std::size_t i = 0; reached != nullptr && i < reached->body.size(); ++i) {
            names.insert(reached->body[i].opcode);
            for (const Operand& operand : reached->body[i].operands)
                addNames(operand, names, pending);
        }
    }
    return names;
}

bool mayWaitOnMemory(const Statement& statement) {
    return statement.opcode == "atom" ||
           (statement.opcode == "ld" && std::ranges::any_of(statement.modifiers, [](const std::string& each) {
                return isAmong(each, "volatile relaxed acquire cv");
            }));
}

std::vector<std::uint64_t> offsetsOfParameters(const Function& kernel) {
    std::vector<std::uint64_t> offsets;
    std::uint64_t end = 0;
    for (const Variable& parameter : kernel.parameters)
        end = offsets.emplace_back(roundUp(end, parameter.alignment)) + parameter.bytes();
    return offsets;
}

ProgramTranslator::ProgramTranslator(const Module& code, const std::vector<executor::Variable>& described,
                                     const KernelModule& origin, const MachineAccesses* machine)
    : m_code(code), m_described(described), m_origin(origin), m_machine(machine),
      m_program{.waveSize = origin.waveSize, .lanesRunInStep = false, .isOfTriton = origin.triton != nullptr} {
    constant(0);
    siteOf(0, "");
}

executor::Program ProgramTranslator::translate(const std::vector<std::string>& kernels,
                                               const LoweringOptions& options) {
    if (options.profiled)
        m_program.profile.emplace();
    if (options.residence)
        reside(*options.residence);
    std::map<const Function*, std::uint64_t> sharedBytes;
    for (const std::string& symbol : kernels) {
        const Function& kernel = *m_code.findFunction(symbol);
        const std::set<std::string> names = namesReachedFrom(m_code, kernel);
        sharedBytes[&kernel] = layOutShared(kernel, names);
        const bool hasClusters = std::ranges::max(clusterOf(kernel, options)) > 1;
        // The descriptors of wgmma have no room for the number of a region, and a cluster needs one for each block.
        const std::string layoutOf = names.contains("wgmma") || hasClusters ? symbol : "";
        addressOf(kernel, {false, layoutOf, hasClusters});
        if (options.searched && !hasClusters)
            addressOf(kernel, {true, layoutOf});
    }
    // Translating one function may add others.
    while (m_program.functions.size() < m_functions.size()) {
        const auto [source, purpose] = m_functions[m_program.functions.size()];
        executor::Function function = translateFunction(*this, *source, purpose);
        function.symbol = purpose.isChecking ? executor::checkingSymbolOf(source->name) : source->name;
        function.staticSharedBytes = sharedBytes[source];
        function.hasOneSharedRegion = !purpose.layoutOf.empty();
        function.cluster = clusterOf(*source, options);
        m_program.functions.push_back(std::move(function));
    }
    if (const PtxTrace* trace = m_machine != nullptr ? m_machine->traced() : nullptr;
        trace != nullptr && m_program.profile)
        m_program.profile->machine = machineCodeOf(*trace, m_places, kernels, target());
    return std::move(m_program);
}

void ProgramTranslator::reside(const Residence& residence) {
    m_program.firstVariable = residence.firstVariable;
    for (const Variable& variable : m_code.variables) {
        try {
            if (variable.space != StateSpace::Shared)
                addressOf(variable, {});
        } catch (const Unsupported&) {
            continue; // It is refused where a kernel uses it.
        }
    }
    std::set<std::string> moved;
    for (const Function& function : m_code.functions)
        for (const Statement& statement : function.body)
            if (statement.opcode == "mov" && statement.operands.size() == 2 &&
                statement.operands[1].kind == Operand::Kind::Name)
                moved.insert(statement.operands[1].name);
    for (const Function& function : m_code.functions)
        if (!function.isKernel && moved.contains(function.name))
            addressOf(function, {});
}

std::uint64_t ProgramTranslator::layOutShared(const Function& kernel, const std::set<std::string>& names) {
    std::vector<const Variable*> used;
    const auto addFrom = [&](const std::vector<Variable>& variables) {
        for (const Variable& variable : variables)
            if (variable.space == StateSpace::Shared && names.contains(variable.name))
                used.push_back(&variable);
    };
    addFrom(m_code.variables);
    for (const Function& function : m_code.functions)
        if (names.contains(function.name))
            addFrom(function.variables);
    std::uint64_t end = 0;
    for (const Variable* variable : used)
        if (!variable->isExternal)
            end = (m_sharedOffsets[{kernel.name, variable}] = roundUp(end, variable->alignment)) + variable->bytes();
    for (const Variable* variable : used)
        if (variable->isExternal)
            end = roundUp(end, variable->alignment);
    for (const Variable* variable : used)
        m_sharedOffsets.try_emplace({kernel.name, variable}, end);
    return end;
}

executor::Register ProgramTranslator::constant(std::uint64_t value) {
    const auto [place, isNew] = m_constants.try_emplace(
        value, static_cast<executor::Register>(m_program.constants.size()) | executor::constantFlag);
    if (isNew)
        m_program.constants.push_back(value);
    return place->second;
}

std::uint64_t ProgramTranslator::addressOf(const Function& function, const Purpose& purpose) {
    const std::pair wanted(&function, purpose);
    const auto index = static_cast<std::uint64_t>(std::ranges::find(m_functions, wanted) - m_functions.begin());
    if (index == m_functions.size())
        m_functions.emplace_back(wanted);
    return executor::firstFunctionAddress + index;
}

executor::Variable ProgramTranslator::describe(const Variable& variable) const {
    const auto known = std::ranges::find(m_described, variable.name, &executor::Variable::symbol);
    // The whole name of a function's own variable starts with that function's signature.
    const std::string whole = demangled(variable.name);
    const auto signatureEnd = whole.rfind(")::");
    executor::Variable described =
        known != m_described.end()
            ? *known
            : executor::Variable{variable.name,
                                 bareName(whole.substr(signatureEnd == std::string::npos ? 0 : signatureEnd + 1))};
    described.size = variable.bytes();
    described.writable = described.writable && variable.space != StateSpace::Constant;
    return described;
}

std::string ProgramTranslator::initialBytesOf(const Variable& variable, const Purpose& purpose) {
    std::string bytes;
    for (const Operand& element : variable.initialiser) {
        std::array<std::uint64_t, 2> value{element.value};
        if (element.kind == Operand::Kind::Real && element.bits == 64 && variable.elementBytes == 4)
            value[0] = std::bit_cast<std::uint32_t>(static_cast<float>(std::bit_cast<double>(element.value)));
        const auto other = std::ranges::find(m_code.variables, element.name, &Variable::name);
        if (const Function* function = m_code.findFunction(element.name))
            value[0] = addressOf(*function, purpose);
        else if (other != m_code.variables.end() && other->space != StateSpace::Shared)
            value[0] += addressOf(*other, purpose);
        else if (element.kind == Operand::Kind::Name)
            throw Unsupported(phrase("a variable that points to {}", demangled(element.name)));
        bytes.append(std::bit_cast<std::array<char, sizeof value>>(value).data(),
                     std::min<std::size_t>(variable.elementBytes, sizeof value));
    }
    return bytes;
}

std::uint64_t ProgramTranslator::addressOf(const Variable& variable, const Purpose& purpose) {
    const bool isShared = variable.space == StateSpace::Shared;
    const std::uint64_t dynamic = executor::regionStart(Space::Shared, executor::dynamicSharedRegion);
    if (isShared && (variable.isExternal || !purpose.layoutOf.empty()))
        return dynamic + m_sharedOffsets[{purpose.layoutOf, &variable}];
    if (const auto known = m_addresses.find(&variable); known != m_addresses.end())
        return known->second;
    if (variable.isExternal)
        throw Unsupported(phrase("{}, which another file defines", demangled(variable.name)));
    if (isShared) {
        const std::uint64_t region = executor::firstStaticSharedRegion + m_program.sharedArrays.size();
        if (region >= executor::regionLimit(Space::Shared) ||
            variable.bytes() >= executor::regionStart(Space::Shared, 0))
            throw Unsupported(phrase("more than {} LDS variables", m_program.sharedArrays.size()));
        m_program.sharedArrays.push_back(describe(variable));
        return m_addresses[&variable] = executor::regionStart(Space::Shared, region);
    }
    // The initialiser may point to further variables, or to this one.
    const std::size_t index = m_program.globals.size();
    m_program.globals.push_back(describe(variable));
    m_addresses[&variable] = executor::regionStart(Space::Global, m_program.firstVariable + index);
    std::string bytes;
    try {
        bytes = initialBytesOf(variable, {false, purpose.layoutOf});
    } catch (const Unsupported&) {
        m_addresses.erase(&variable);
        throw;
    }
    m_program.globals[index].initialBytes = std::move(bytes);
    return m_addresses[&variable];
}

std::uint64_t ProgramTranslator::addressOfGridBarrier() {
    return addressOf(m_gridBarrier, {});
}

std::string ProgramTranslator::headerNamed(const std::string& file) const {
    const Path path = Path(file).lexically_normal();
    return path.filename() == m_origin.sourceName && !m_origin.userHeaders.contains(path) ? "" : path.native();
}

std::string ProgramTranslator::fileOf(const Function& function) const {
    const auto first = std::ranges::find_if(function.body, [](const Statement& each) { return each.location != 0; });
    return first == function.body.end() ? "" : headerNamed(m_code.locations[first->location].back().file);
}

std::uint32_t ProgramTranslator::siteOf(std::uint32_t location, const std::string& file) {
    executor::Site site{.file = file};
    const std::vector<SourcePlace>& places = m_code.locations.at(location);
    for (auto place = places.begin(); place != places.end() && site.line == 0; ++place) {
        const std::string header = headerNamed(place->file);
        if (header == file)
            site.line = place->line;
        else if (site.header.empty() && m_origin.userHeaders.contains(header))
            site.header = fmt::format("{}:{}", Path(header).filename().native(), place->line);
    }
    const auto [known, isNew] = m_sites.try_emplace(site, static_cast<std::uint32_t>(m_program.sites.size()));
    if (isNew)
        m_program.sites.push_back(site);
    return known->second;
}

} // namespace heddle::ptx

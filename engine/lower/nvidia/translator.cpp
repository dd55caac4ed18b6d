#include "engine/lower/nvidia/translator.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/compile/names/names.h"
#include "engine/lower/module/register_allocation.h"
#include "engine/lower/nvidia/block_order.h"

namespace heddle::ptx {
namespace {

using executor::lowBits;

std::optional<Type> typeNamed(std::string_view name) {
    constexpr std::array<std::string_view, 7> floating{"f16", "bf16", "f32", "f64", "tf32", "e4m3", "e5m2"};
    const unsigned count = name.ends_with("x2") ? 2 : 1;
    name.remove_suffix(count == 2 ? 2 : 0);
    if (const auto* found = std::ranges::find(floating, name); found != floating.end()) {
        const auto format = static_cast<NumberFormat>(found - floating.begin());
        return Type{bitsOf(format), false, format, count};
    }
    if (name == "pred")
        return predicate;
    if (name.empty() || !contains("bus", name.substr(0, 1)) || !isAmong(name.substr(1), "4 8 16 32 64"))
        return std::nullopt;
    return Type{parseNumber<unsigned>(name.substr(1)).value_or(0), name[0] == 's', std::nullopt, count};
}

} // namespace

std::string Type::name() const {
    constexpr std::array names{"f16", "bf16", "f32", "f64", "tf32", "fp8", "bf8"};
    return format ? names.at(static_cast<std::size_t>(*format)) : fmt::format("i{}", bits);
}

bool applyRule(Translator& code, std::initializer_list<Rule> rules) {
    const auto* rule =
        std::ranges::find_if(rules, [&](const Rule& each) { return isAmong(code.opcode(), each.first); });
    if (rule != rules.end())
        rule->second(code);
    return rule != rules.end();
}

Translator::Translator(ProgramTranslator& program, const Function& source, Purpose purpose)
    : m_program(program), m_source(source), m_purpose(std::move(purpose)), m_file(program.fileOf(source)),
      m_mayHaveSpun(std::ranges::any_of(
          source.body, [](const Statement& each) { return mayWaitOnMemory(each) || each.opcode == "mbarrier"; })) {
    newBlock();
}

void Translator::begin(const Statement& statement) {
    m_statement = &statement;
    m_untaken.assign(statement.modifiers.begin(), statement.modifiers.end());
    m_site = m_program.siteOf(statement.location, m_file);
}

void Translator::refuse() const {
    throw Unsupported(phrase("the PTX instruction {}", m_statement->mnemonic()));
}

void Translator::requireAllTaken() const {
    if (!m_untaken.empty())
        refuse();
}

const Operand& Translator::operand(std::size_t index) const {
    if (index >= operandCount())
        fail("line {}: {} has too few operands", m_statement->line, m_statement->mnemonic());
    return m_statement->operands[index];
}

std::span<const Operand> Translator::partsOf(std::size_t index) const {
    const Operand& whole = operand(index);
    return whole.kind == Operand::Kind::List ? std::span(whole.parts) : std::span(&whole, 1);
}

std::uint64_t Translator::immediate(std::size_t index) const {
    if (operand(index).kind != Operand::Kind::Integer)
        fail("line {}: operand {} of {} must be a number", m_statement->line, index + 1, m_statement->mnemonic());
    return operand(index).value;
}

bool Translator::take(std::string_view modifier) {
    return !takeAny(modifier).empty();
}

std::string_view Translator::takeAny(std::string_view modifiers) {
    const auto found = std::ranges::find_if(m_untaken, [&](std::string_view each) { return isAmong(each, modifiers); });
    if (found == m_untaken.end())
        return {};
    const std::string_view taken = *found;
    m_untaken.erase(found);
    return taken;
}

std::string_view Translator::takeStarting(std::string_view start) {
    const auto found = std::ranges::find_if(m_untaken, [&](std::string_view each) { return each.starts_with(start); });
    return found == m_untaken.end() ? std::string_view() : takeAny(*found);
}

std::size_t Translator::takeIndex(std::string_view modifiers) {
    const std::vector<std::string_view> names = split(modifiers, ' ');
    const auto found = std::ranges::find(names, takeAny(modifiers));
    if (found == names.end())
        refuse();
    return found - names.begin();
}

std::optional<Type> Translator::findType() const {
    const auto last = std::ranges::find_if(m_untaken.rbegin(), m_untaken.rend(),
                                           [](std::string_view each) { return typeNamed(each).has_value(); });
    return last == m_untaken.rend() ? std::nullopt : typeNamed(*last);
}

Type Translator::takeType() {
    for (auto modifier = m_untaken.begin(); modifier != m_untaken.end(); ++modifier) {
        if (const std::optional<Type> type = typeNamed(*modifier)) {
            m_untaken.erase(modifier);
            return *type;
        }
    }
    refuse();
}

Space Translator::takeSpace() {
    const std::string_view name =
        takeAny("global const shared shared::cta shared::cluster local param param::entry param::func");
    if (name == "global" || name == "const")
        return Space::Global;
    if (name.starts_with("shared"))
        return Space::Shared;
    // Parameters have flat addresses.
    return name == "local" ? Space::Private : Space::Flat;
}

Register Translator::homeOf(const std::string& name) {
    const auto [home, isNew] = m_homes.try_emplace(name, m_function.registerCount);
    m_function.registerCount += isNew ? 1 : 0;
    return home->second;
}

const Operand& Translator::carry() {
    static const Operand flag{.kind = Operand::Kind::Register, .name = "the carry", .bits = 1};
    return flag;
}

Register Translator::read(const Operand& operand, const Type& type) {
    const unsigned width = type.width();
    if (operand.kind == Operand::Kind::Integer || operand.kind == Operand::Kind::Real) {
        const bool isReal = operand.kind == Operand::Kind::Real;
        if (!type.format || type.count > 1 || (isReal ? operand.bits == width : width < 32))
            return constant(operand.value & lowBits(width));
        const double value =
            isReal ? decodeNumber(operand.bits == 32 ? NumberFormat::Float : NumberFormat::Double, operand.value)
                   : static_cast<double>(static_cast<std::int64_t>(operand.value));
        return constant(encodeNumber(*type.format, value, Rounding::Nearest));
    }
    if (operand.kind != Operand::Kind::Register && operand.kind != Operand::Kind::Name)
        fail("line {}: {} has a list or an address where it takes one value", m_statement->line,
             m_statement->mnemonic());
    const bool isRegister = operand.kind == Operand::Kind::Register;
    Register value = 0;
    if (!isRegister)
        value = readName(operand);
    else if (const auto written = m_values.find(operand.name); written != m_values.end())
        value = written->second;
    else
        value = homeOf(operand.name);
    if (operand.value != 0)
        value = compute(Opcode::Add, width, {value, constant(operand.value & lowBits(width))});
    else if (executor::isConstant(value))
        value = constant(m_program.program().constants[value & ~executor::constantFlag] & lowBits(width));
    else if ((isRegister ? operand.bits : 64) > width)
        value = compute(Opcode::Copy, width, {value});
    return operand.isNegated ? compute(Opcode::Xor, 1, {value, constant(1)}) : value;
}

Registers Translator::readAll(std::size_t index, const Type& type) {
    return mapped<Register>(partsOf(index),
                            [&](const Operand& each) { return each.name == "_" ? constant(0) : read(each, type); });
}

void Translator::write(const Operand& target, Register value, const Type& type) {
    if (target.kind == Operand::Kind::List && target.parts.size() == 1) {
        write(target.parts.front(), value, type);
        return;
    }
    if (target.name == "_")
        return;
    if (target.kind != Operand::Kind::Register)
        fail("line {}: {} writes to '{}', which is not a declared register", m_statement->line, m_statement->mnemonic(),
             target.name);
    if (target.bits > 64)
        refuse();
    if (type.isSigned && target.bits > type.width())
        value = resize(value, type, target.bits);
    // The home of another register may be given a new value when the block ends.
    const auto isHome = [&](const Operand& each) {
        return each.kind == Operand::Kind::Register && m_homes.contains(each.name) && m_homes[each.name] == value;
    };
    const bool isAlias = std::ranges::any_of(m_statement->operands, [&](const Operand& each) {
        return isHome(each) || std::ranges::any_of(each.parts, isHome);
    });
    m_values[target.name] = isAlias ? compute(Opcode::Copy, 64, {value}) : value;
}

void Translator::writeAll(std::size_t index, const Registers& values, const Type& type) {
    if (partsOf(index).size() != values.size())
        fail("line {}: {} produces {} registers, but its destination lists {}", m_statement->line,
             m_statement->mnemonic(), values.size(), partsOf(index).size());
    for (std::size_t i = 0; i < values.size(); ++i)
        write(partsOf(index)[i], values[i], type);
}

void Translator::writePair(Register value, const Type& type, Register second) {
    const Operand& target = operand(0);
    const bool isPair = target.kind == Operand::Kind::Pair;
    write(isPair ? target.parts[0] : target, value, type);
    if (isPair)
        write(target.parts[1], second, predicate);
}

const Variable* Translator::findVariable(const std::string& name) const {
    for (const std::vector<Variable>* variables : {&m_source.variables, &m_program.code().variables})
        if (const auto found = std::ranges::find(*variables, name, &Variable::name); found != variables->end())
            return &*found;
    return nullptr;
}

Register Translator::readName(const Operand& operand) {
    if (const auto own = m_addresses.find(operand.name); own != m_addresses.end())
        return own->second;
    if (const Variable* variable = findVariable(operand.name))
        return constant(m_program.addressOf(*variable, m_purpose));
    if (const Function* function = m_program.code().findFunction(operand.name))
        return constant(m_program.addressOf(*function, m_purpose));
    if (!operand.name.starts_with('%') && operand.name != "WARP_SZ")
        throw Unsupported(phrase("{}, which another file defines", demangled(operand.name)));
    return readSpecial(operand.name);
}

Register Translator::loadImplicit(std::uint64_t offset, std::uint64_t bytes) {
    return emit(op::access(Opcode::Load, Space::Global,
                           {constant(executor::regionStart(Space::Global, executor::implicitArgumentRegion) + offset)},
                           bytes, {{0, bytes}}));
}

Register Translator::readOfCluster(const std::string& name) {
    const std::string_view base = std::string_view(name).substr(0, name.find('.'));
    const std::string suffix = name.substr(base.size());
    if (base == "%cluster_nctaid")
        return emit(
            op::synchronise(executor::SyncAction::ClusterExtent, {}, std::string_view("xyz").find(name.back())));
    if (isAmong(base, "%clusterid %nclusterid %cluster_ctaid"))
        return compute(base == "%cluster_ctaid" ? Opcode::RemainderUnsigned : Opcode::DivideUnsigned, 32,
                       {readSpecial((base == "%nclusterid" ? "%nctaid" : "%ctaid") + suffix),
                        readOfCluster("%cluster_nctaid" + suffix)});
    if (base == "%is_explicit_cluster")
        return constant(m_purpose.hasClusters ? 1 : 0);
    if (base != "%cluster_ctarank" && base != "%cluster_nctarank")
        throw Unsupported(phrase("the register {}", name));
    Register total = constant(base == "%cluster_ctarank" ? 0 : 1);
    for (const std::string axis : {".z", ".y", ".x"}) {
        total = compute(Opcode::Multiply, 32, {total, readOfCluster("%cluster_nctaid" + axis)});
        if (base == "%cluster_ctarank")
            total = compute(Opcode::Add, 32, {total, readOfCluster("%cluster_ctaid" + axis)});
    }
    return total;
}

Register Translator::readSpecial(const std::string& name) {
    const std::string_view base = std::string_view(name).substr(0, name.find('.'));
    const auto axis = static_cast<unsigned>(std::min<std::size_t>(std::string_view("xyz").find(name.back()), 2));
    const auto lane = [&] { return emit(op::countLanesBelow(0, {constant(lowBits(32)), constant(0)})); };
    if (contains(base, "cluster"))
        return readOfCluster(name);
    if (base == "%tid" || base == "%ctaid")
        return emit(op::position(base == "%tid" ? Opcode::ThreadIndex : Opcode::BlockIndex, axis));
    if (base == "%ntid")
        return loadImplicit(executor::blockSizesAt + (2UL * axis), 2);
    if (base == "%nctaid")
        return loadImplicit(executor::blockCountsAt + (4UL * axis), 4);
    if (name == "%dynamic_smem_size")
        return loadImplicit(executor::dynamicLdsAt, 4);
    if (name == "%laneid")
        return lane();
    if (name == "%warpid") {
        Register thread = readSpecial("%tid.z");
        for (const std::string inner : {".y", ".x"})
            thread = compute(
                Opcode::Add, 32,
                {compute(Opcode::Multiply, 32, {thread, readSpecial("%ntid" + inner)}), readSpecial("%tid" + inner)});
        return compute(Opcode::ShiftRightLogical, 32, {thread, constant(5)});
    }
    // Each is the mask of lane 0 moved up, or the complement of that.
    constexpr std::array<std::tuple<std::string_view, std::uint32_t, std::uint32_t>, 5> masks{
        {{"%lanemask_eq", 1, 0},
         {"%lanemask_ge", ~0U, 0},
         {"%lanemask_gt", ~1U, 0},
         {"%lanemask_lt", ~0U, ~0U},
         {"%lanemask_le", ~1U, ~0U}}};
    for (const auto& [known, first, flipped] : masks)
        if (name == known)
            return compute(Opcode::Xor, 32,
                           {compute(Opcode::ShiftLeft, 32, {constant(first), lane()}), constant(flipped)});
    if (isAmong(name, "%clock %clock64 %globaltimer %globaltimer_lo"))
        return compute(Opcode::Clock, 64, {});
    // A cooperative launch passes its barrier in these two.
    if (name == "%envreg1" || name == "%envreg2")
        return constant((m_program.addressOfGridBarrier() >> (name == "%envreg1" ? 32 : 0)) & lowBits(32));
    if (isAmong(base, "%smid %gridid %clock_hi %globaltimer_hi "))
        return constant(0);
    if (base == "%nsmid")
        return constant(1);
    if (name != "WARP_SZ")
        throw Unsupported(phrase("the register {}", name));
    return constant(32);
}

Place Translator::placeOf(const Operand& address, Space space) {
    if (address.kind != Operand::Kind::Address || address.parts.size() != 1)
        fail("line {}: {} takes an address in brackets", m_statement->line, m_statement->mnemonic());
    const Variable* variable = findVariable(address.parts.front().name);
    if (space == Space::Flat && variable != nullptr &&
        (variable->space == StateSpace::Shared || variable->space == StateSpace::Local))
        space = variable->space == StateSpace::Shared ? Space::Shared : Space::Private;
    const unsigned bits = space == Space::Shared || space == Space::Private ? 32 : 64;
    const Register base = read(address.parts.front(), {bits});
    if (executor::isConstant(base))
        return {space, constant((m_program.program().constants[base & ~executor::constantFlag] + address.value) &
                                lowBits(bits))};
    return {space,
            address.value == 0 ? base : compute(Opcode::Add, bits, {base, constant(address.value & lowBits(bits))})};
}

Register Translator::flatOf(const Place& place) {
    return place.space == Space::Flat || place.space == Space::Global
               ? place.address
               : emit(op::castAddress(place.address, place.space, Space::Flat, 64));
}

Registers Translator::emit(executor::Operation operation, std::size_t results) {
    operation.site = m_site;
    for (std::size_t i = 0; i < results; ++i)
        operation.results.push_back(m_function.registerCount++);
    return m_function.blocks[m_block].emplace_back(std::move(operation)).results;
}

Register Translator::emit(executor::Operation operation) {
    return emit(std::move(operation), 1).front();
}

Register Translator::resize(Register value, const Type& from, unsigned bits) {
    if (from.isSigned && bits > from.bits)
        return emit(op::signExtend(value, from.bits, bits));
    return bits < from.bits ? compute(Opcode::Copy, bits, {value}) : value;
}

Register Translator::field(Register value, unsigned index, unsigned bits) {
    return compute(
        Opcode::Copy, bits,
        {index == 0 ? value : compute(Opcode::ShiftRightLogical, 64, {value, constant(std::uint64_t{index} * bits)})});
}

Register Translator::pack(const Registers& fields, unsigned bits) {
    Register whole = fields.at(0);
    for (std::size_t i = 1; i < fields.size(); ++i)
        whole = compute(Opcode::Or, 64, {whole, compute(Opcode::ShiftLeft, 64, {fields[i], constant(i * bits)})});
    return whole;
}

std::size_t Translator::newBlock() {
    m_function.blocks.emplace_back();
    return m_function.blocks.size() - 1;
}

void Translator::endBlock(executor::Operation last, std::size_t next) {
    for (const auto& [name, value] : std::exchange(m_values, {}))
        m_function.blocks[m_block].push_back(op::assign(homeOf(name), value));
    emit(std::move(last), 0);
    m_block = next;
    m_probedBlock.reset();
}

void Translator::reconverge() {
    // Only lanes that may have been spinning can be apart here, and a block of its own costs time.
    if (!m_mayHaveSpun)
        return;
    const std::size_t next = newBlock();
    endBlock(op::jump(next), next);
}

void Translator::meet(Register mask, bool ordersMemory) {
    if (m_purpose.isChecking)
        emit(op::meetLanes(mask, ordersMemory), 0);
}

Register Translator::keep(Register value) {
    m_function.blocks[m_block].push_back(op::assign(m_function.registerCount, value));
    return m_function.registerCount++;
}

void Translator::probe(const Place& place, ProbedAccess access, std::optional<Register> source) {
    std::optional<ProbeTable>& table = m_program.program().profile;
    if (!table || m_purpose.isChecking)
        return;
    const executor::Site& site = m_program.program().sites[m_site];
    MemoryInstruction& instruction = access.instruction;
    instruction.line = site.line;
    instruction.header = site.header;
    instruction.mnemonic = instruction.mnemonic.empty() ? m_statement->mnemonic() : instruction.mnemonic;
    access.file = site.file;
    access.offsets = {0};
    executor::Operation probing =
        op::probeAccess(static_cast<std::uint32_t>(table->accesses.size()), place.space, place.address);
    table->accesses.push_back(access);
    if (source) {
        probing.operands.push_back(*source);
        table->accesses.emplace_back(std::move(access)).instruction.kind = AccessKind::Load;
    }
    emit(std::move(probing), 0);
}

void Translator::place(StepOrigin origin) {
    std::optional<ProbeTable>& table = m_program.program().profile;
    if (!table || m_purpose.isChecking || m_program.machineAccesses() == nullptr)
        return;
    const auto [probe, isNew] = m_probesOfBasicBlocks.try_emplace(origin.block, table->blockCount);
    if (isNew)
        emit(op::probeBlock(m_probedBlock.emplace(table->blockCount++)), 0);
    origin.block = probe->second;
    m_program.places()[m_statement->line] = {origin, m_program.program().sites[m_site].line, &m_source};
}

void Translator::count(const std::string& type, std::uint64_t operations, bool isMatrix) {
    std::optional<ProbeTable>& table = m_program.program().profile;
    if (!table || m_purpose.isChecking)
        return;
    if (!m_probedBlock)
        emit(op::probeBlock(m_probedBlock.emplace(table->blockCount++)), 0);
    table->arithmetic.push_back(
        {{m_program.program().sites[m_site].line, type, isMatrix, operations}, m_source.name, m_probedBlock});
}

void Translator::declareVariables() {
    const std::vector<std::uint64_t> offsets = offsetsOfParameters(m_source);
    for (const Variable& result : m_source.results)
        m_addresses[result.name] = m_function.parameters.emplace_back(m_function.registerCount++);
    for (std::size_t i = 0; i < offsets.size(); ++i)
        m_addresses[m_source.parameters[i].name] =
            m_source.isKernel ? constant(executor::regionStart(Space::Global, executor::argumentRegion) + offsets[i])
                              : m_function.parameters.emplace_back(m_function.registerCount++);
    std::vector<std::string>& names = m_program.program().names;
    if (names.empty())
        names.emplace_back();
    for (const Variable& variable : m_source.variables) {
        if (variable.space != StateSpace::Local && variable.space != StateSpace::Parameter)
            continue;
        const Place place{Space::Private, emit(op::allocate(variable.bytes(), 0))};
        m_addresses[variable.name] = keep(variable.space == StateSpace::Local ? place.address : flatOf(place));
    }
}

Register Translator::addressOfParameter(const std::string& name) {
    const auto found = m_addresses.find(name);
    if (found == m_addresses.end())
        throw Unsupported(phrase("a call that passes its arguments in registers"));
    return found->second;
}

executor::Function Translator::finish() {
    std::vector<bool> isRead(m_function.registerCount);
    for (const executor::Block& block : m_function.blocks)
        for (const executor::Operation& operation : block)
            for (const Register each : operation.operands)
                if (!executor::isConstant(each))
                    isRead[each] = true;
    // Most of PTX's registers are used in one block only.
    for (executor::Block& block : m_function.blocks)
        std::erase_if(block, [&](const executor::Operation& each) {
            return each.code == Opcode::Assign && !isRead[each.results[0]];
        });
    orderBlocks(m_function);
    lower::allocateRegisters(m_function);
    return std::move(m_function);
}

} // namespace heddle::ptx

#include "engine/lower/amd/program_builder.h"

#include "engine/base/strings.h"
#include "engine/lower/amd/debug_types.h"
#include "engine/lower/amd/function_lowering.h"
#include "engine/lower/amd/source_files.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Operator.h>

#include <cstring>

namespace heddle::lower {
namespace {

using llvm::dyn_cast;

bool isSystemFile(std::string_view path) {
    return contains(path, "/include/hip/") || contains(path, "/lib/clang/") || contains(path, "include/c++/") ||
           contains(path, "heddle_compat.h");
}

std::vector<std::uint64_t> wordsOf(const llvm::APInt& value) {
    return {value.getRawData(), value.getRawData() + value.getNumWords()};
}

bool isShared(const llvm::GlobalValue& value) {
    return llvm::isa<llvm::GlobalVariable>(value) && spaceOf(value.getType()) == executor::Space::Shared;
}

} // namespace

ProgramBuilder::ProgramBuilder(llvm::Module& module, const KernelModule& origin, ProbePlacer* placer)
    : m_module(module), m_origin(origin), m_placer(placer) {
    m_program.waveSize = origin.waveSize;
    m_program.lanesRunInStep = origin.target->vendor == Vendor::Amd;
    m_program.isOfTriton = origin.triton != nullptr;
    constant(0);
    siteIndex(executor::Site{});
}

void ProgramBuilder::reside(const Residence& residence) {
    m_program.firstVariable = residence.firstVariable;
    for (const llvm::GlobalValue& value : m_module.global_values()) {
        const auto* function = dyn_cast<llvm::Function>(&value);
        const bool isWanted = function != nullptr ? !function->hasKernelCallingConv() &&
                                                        function->hasAddressTaken(nullptr, false, true, true)
                                                  : !isShared(value) && !value.getName().starts_with("llvm.");
        try {
            if (isWanted)
                addressOf(value);
        } catch (const Unsupported&) {
            continue; // It is refused where a kernel uses it.
        }
    }
}

executor::Program ProgramBuilder::build(const std::vector<std::string>& kernelSymbols, const llvm::Module* checking) {
    for (const std::string& symbol : kernelSymbols)
        m_kernelFiles.push_back(lower::headerOf(*m_module.getFunction(symbol), m_origin.sourceName));
    addKernels(m_module, kernelSymbols);
    m_isChecking = true;
    if (checking != nullptr)
        addKernels(*checking, kernelSymbols);
    for (std::size_t i = 0; i < m_functions.size(); ++i)
        if (m_functions[i]->getCallingConv() == llvm::CallingConv::AMDGPU_KERNEL)
            m_program.functions[i].staticSharedBytes = sharedBytesUsedBy(m_functions[i]);
    if (m_placer != nullptr)
        m_program.profile = m_placer->takeTable();
    return std::move(m_program);
}

void ProgramBuilder::addKernels(const llvm::Module& module, const std::vector<std::string>& kernelSymbols) {
    m_current = nullptr;
    for (const std::string& symbol : kernelSymbols)
        addressOf(*module.getFunction(symbol));
    // Lowering a function adds those that it mentions.
    while (m_program.functions.size() < m_functions.size()) {
        const llvm::Function& function = *m_functions[m_program.functions.size()];
        m_current = &function;
        m_file = lower::headerOf(function, m_origin.sourceName);
        if (std::ranges::count(m_kernelFiles, m_file) == 0)
            m_file = m_kernelFiles.empty() ? "" : m_kernelFiles.front();
        if (placer() != nullptr)
            m_placer->addFunction(function,
                                  [this](const llvm::Instruction& instruction) { return siteNear(instruction); });
        executor::Function& lowered = m_program.functions.emplace_back(lowerFunction(*this, function));
        if (m_isChecking)
            lowered.symbol = executor::checkingSymbolOf(lowered.symbol);
    }
}

const std::string& ProgramBuilder::headerOf(const llvm::DIFile* file) {
    const auto [entry, added] = m_headers.try_emplace(file);
    if (added)
        entry->second = lower::headerOf(file, m_origin.sourceName);
    return entry->second;
}

std::uint32_t ProgramBuilder::entrySiteOf(const llvm::Function& function) {
    const llvm::DISubprogram* declared = function.getSubprogram();
    return declared != nullptr && headerOf(declared->getFile()) == m_file ? siteIndex({declared->getLine(), {}, m_file})
                                                                          : 0;
}

/// An instruction that the optimiser made of two has no line, and takes that of the nearest before it that has one.
executor::Site ProgramBuilder::siteNear(const llvm::Instruction& instruction) {
    constexpr int furthest = 32;
    const llvm::Instruction* candidate = &instruction;
    for (int distance = 0; candidate != nullptr && distance < furthest;
         ++distance, candidate = candidate->getPrevNode())
        if (const auto index = siteIndex(candidate->getDebugLoc().get()))
            return m_program.sites[*index];
    return {};
}

std::uint32_t ProgramBuilder::layoutIndex(const executor::MatrixLayout& layout) {
    std::vector<executor::MatrixLayout>& layouts = m_program.matrixLayouts;
    const auto index = static_cast<std::uint32_t>(std::ranges::find(layouts, layout) - layouts.begin());
    if (index == layouts.size())
        layouts.push_back(layout);
    return index;
}

std::uint64_t ProgramBuilder::sharedBytesUsedBy(const llvm::GlobalValue* kernel) const {
    std::uint64_t bytes = 0;
    std::set<const llvm::GlobalValue*> seen{kernel};
    for (std::vector<const llvm::GlobalValue*> work{kernel}; !work.empty();) {
        const llvm::GlobalValue* value = work.back();
        work.pop_back();
        if (isShared(*value))
            bytes += layout().getTypeAllocSize(value->getValueType());
        if (const auto found = m_references.find(value); found != m_references.end())
            std::ranges::copy_if(found->second, std::back_inserter(work),
                                 [&](const llvm::GlobalValue* next) { return seen.insert(next).second; });
    }
    return bytes;
}

executor::Register ProgramBuilder::constant(std::uint64_t value) {
    const auto [entry, added] = m_constants.try_emplace(
        value, static_cast<executor::Register>(m_program.constants.size()) | executor::constantFlag);
    if (added)
        m_program.constants.push_back(value);
    return entry->second;
}

std::uint32_t ProgramBuilder::nameIndex(const std::string& name) {
    m_program.names.push_back(name);
    return static_cast<std::uint32_t>(m_program.names.size() - 1);
}

std::uint32_t ProgramBuilder::siteIndex(const executor::Site& site) {
    const auto [entry, added] = m_sites.try_emplace(site, static_cast<std::uint32_t>(m_program.sites.size()));
    if (added)
        m_program.sites.push_back(site);
    return entry->second;
}

std::optional<std::uint32_t> ProgramBuilder::siteIndex(const llvm::DILocation* location) {
    if (location == nullptr)
        return std::nullopt;
    executor::Site site{.file = m_file};
    bool hasLine = false;
    for (; location != nullptr && site.line == 0; location = location->getInlinedAt()) {
        const std::string_view file = location->getFilename();
        hasLine = hasLine || location->getLine() != 0;
        if (headerOf(location->getFile()) == m_file)
            site.line = location->getLine();
        else if (site.header.empty() && location->getLine() != 0 && !isSystemFile(file))
            site.header = fmt::format("{}:{}", Path(file).filename().string(), location->getLine());
    }
    return hasLine ? std::optional(siteIndex(site)) : std::nullopt;
}

std::vector<std::uint64_t> ProgramBuilder::evaluate(const llvm::Constant& value) {
    llvm::Type* type = value.getType();
    if (llvm::isa<llvm::UndefValue>(value) || value.isNullValue())
        return std::vector<std::uint64_t>(leavesOf(type, layout()).size());
    if (type->isAggregateType() || type->isVectorTy()) {
        std::vector<std::uint64_t> leaves;
        for (unsigned i = 0; leaves.size() < leavesOf(type, layout()).size(); ++i) {
            const llvm::Constant* element = value.getAggregateElement(i);
            if (element == nullptr)
                throw Unsupported(phrase("a constant expression of vector type"));
            std::ranges::copy(evaluate(*element), std::back_inserter(leaves));
        }
        return leaves;
    }
    if (const auto* integer = dyn_cast<llvm::ConstantInt>(&value))
        return wordsOf(integer->getValue());
    if (const auto* real = dyn_cast<llvm::ConstantFP>(&value))
        return wordsOf(real->getValueAPF().bitcastToAPInt());
    if (const auto* global = dyn_cast<llvm::GlobalValue>(&value))
        return {addressOf(*global)};
    const auto* expression = dyn_cast<llvm::ConstantExpr>(&value);
    if (expression == nullptr || layout().getTypeSizeInBits(type) > 64)
        throw Unsupported(phrase("this kind of constant"));
    return {evaluateExpression(*expression) &
            executor::lowBits(static_cast<unsigned>(layout().getTypeSizeInBits(type)))};
}

std::uint64_t ProgramBuilder::evaluateExpression(const llvm::ConstantExpr& expression) {
    const auto operand = [&](unsigned index) { return evaluate(*expression.getOperand(index)).at(0); };
    switch (expression.getOpcode()) {
    case llvm::Instruction::AddrSpaceCast:
        return executor::castAddress(operand(0), spaceOf(expression.getOperand(0)->getType()),
                                     spaceOf(expression.getType()));
    case llvm::Instruction::PtrToInt:
    case llvm::Instruction::IntToPtr:
    case llvm::Instruction::Trunc: return operand(0);
    case llvm::Instruction::Add: return operand(0) + operand(1);
    case llvm::Instruction::Sub: return operand(0) - operand(1);
    case llvm::Instruction::Xor: return operand(0) ^ operand(1);
    case llvm::Instruction::GetElementPtr: {
        llvm::APInt offset(layout().getIndexTypeSizeInBits(expression.getType()), 0);
        const auto indexValue = [&](llvm::Value& index, llvm::APInt& result) {
            result =
                llvm::APInt(index.getType()->getIntegerBitWidth(), evaluate(llvm::cast<llvm::Constant>(index)).at(0));
            return true;
        };
        if (llvm::cast<llvm::GEPOperator>(expression).accumulateConstantOffset(layout(), offset, indexValue))
            return operand(0) + static_cast<std::uint64_t>(offset.getSExtValue());
        break;
    }
    default: break;
    }
    throw Unsupported(phrase("the constant expression '{}'", expression.getOpcodeName()));
}

std::uint64_t ProgramBuilder::addressOf(const llvm::GlobalValue& value) {
    if (const auto* alias = dyn_cast<llvm::GlobalAlias>(&value))
        return evaluate(*alias->getAliasee()).at(0);
    m_references[m_current].insert(&value);
    if (const auto known = m_addresses.find(&value); known != m_addresses.end())
        return known->second;
    if (value.isDeclaration() && !isShared(value))
        throw Unsupported(phrase("'{}', which is not defined in this source", demangled(value.getName().str())));
    if (const auto* variable = dyn_cast<llvm::GlobalVariable>(&value))
        return addVariable(*variable);
    m_functions.push_back(llvm::cast<llvm::Function>(&value));
    return m_addresses[&value] = executor::firstFunctionAddress + m_functions.size() - 1;
}

/// Both builds use the same variable, so that the checking build sees what the host and earlier launches put there.
std::optional<std::uint64_t> ProgramBuilder::counterpartOf(const llvm::GlobalVariable& variable) const {
    const llvm::GlobalVariable* other = m_isChecking ? m_module.getNamedGlobal(variable.getName()) : nullptr;
    const auto known = m_addresses.find(other);
    if (known == m_addresses.end() || (variable.isConstant() && !variable.isExternallyInitialized()) ||
        layout().getTypeAllocSize(other->getValueType()) != layout().getTypeAllocSize(variable.getValueType()))
        return std::nullopt;
    return known->second;
}

std::uint64_t ProgramBuilder::addVariable(const llvm::GlobalVariable& variable) {
    if (variable.isDeclaration())
        return m_addresses[&variable] = executor::regionStart(executor::Space::Shared, executor::dynamicSharedRegion);
    if (const std::optional<std::uint64_t> address = counterpartOf(variable))
        return m_addresses[&variable] = *address;
    executor::Variable added = describeStorage(variable, m_origin.sourceName);
    if (isShared(variable)) {
        const std::uint64_t region = executor::firstStaticSharedRegion + m_program.sharedArrays.size();
        if (region >= executor::regionLimit(executor::Space::Shared))
            throw Unsupported(phrase("more than {} LDS variables", m_program.sharedArrays.size()));
        m_program.sharedArrays.push_back(std::move(added));
        return m_addresses[&variable] = executor::regionStart(executor::Space::Shared, region);
    }
    // The initialiser may point to further variables, or to this one.
    const std::size_t index = m_program.globals.size();
    m_program.globals.push_back(added);
    m_addresses[&variable] = executor::regionStart(executor::Space::Global, m_program.firstVariable + index);
    std::string bytes;
    try {
        writeInitialiser(*variable.getInitializer(), 0, bytes);
    } catch (const Unsupported&) {
        m_addresses.erase(&variable);
        throw;
    }
    m_program.globals[index].initialBytes = std::move(bytes);
    return m_addresses[&variable];
}

void ProgramBuilder::writeInitialiser(const llvm::Constant& value, std::uint64_t offset, std::string& bytes) {
    if (llvm::isa<llvm::UndefValue>(value) || value.isNullValue())
        return;
    const auto put = [&](std::uint64_t at, const void* data, std::size_t size) {
        bytes.resize(std::max<std::uint64_t>(bytes.size(), at + size));
        std::memcpy(&bytes[at], data, size);
    };
    if (const auto* data = dyn_cast<llvm::ConstantDataSequential>(&value)) {
        put(offset, data->getRawDataValues().data(), data->getRawDataValues().size());
    } else if (const auto* array = dyn_cast<llvm::ConstantArray>(&value)) {
        for (unsigned i = 0; i < array->getNumOperands(); ++i)
            writeInitialiser(*array->getOperand(i),
                             offset + (i * layout().getTypeAllocSize(array->getType()->getElementType())), bytes);
    } else if (const auto* record = dyn_cast<llvm::ConstantStruct>(&value)) {
        for (unsigned i = 0; i < record->getNumOperands(); ++i)
            writeInitialiser(*record->getOperand(i),
                             offset + layout().getStructLayout(record->getType())->getElementOffset(i), bytes);
    } else {
        const std::vector<std::uint64_t> words = evaluate(value);
        const std::vector<Leaf> leaves = leavesOf(value.getType(), layout());
        for (std::size_t i = 0; i < leaves.size(); ++i)
            put(offset + (leaves[i].bitOffset / 8), &words[i], (leaves[i].bits + 7) / 8);
    }
}

} // namespace heddle::lower

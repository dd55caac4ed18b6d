#include "engine/lower/nvidia/ptx_source.h"

#include "engine/base/strings.h"
#include "engine/lower/nvidia/program_translator.h"
#include "engine/lower/nvidia/ptx_lowering.h"

namespace heddle {
namespace {

std::optional<ElementType> elementOfPtx(const ptx::Variable& variable) {
    // A compiler gives every integer an unsigned or an untyped parameter, and most are signed in the source.
    const bool isFloat = variable.type.starts_with('f');
    switch (variable.elementBytes) {
    case 1: return ElementType::U8;
    case 2: return isFloat ? ElementType::F16 : ElementType::I16;
    case 4: return isFloat ? ElementType::F32 : ElementType::I32;
    case 8: return isFloat ? ElementType::F64 : ElementType::I64;
    default: return std::nullopt;
    }
}

/// Whether the parameter's value, or a sum that it is the first term of, becomes an address.
bool leadsToAddress(const ptx::Function& kernel, const ptx::Variable& parameter) {
    std::set<std::string> holders;
    for (const ptx::Statement& statement : kernel.body) {
        const std::vector<ptx::Operand>& operands = statement.operands;
        const auto address = std::ranges::find(operands, ptx::Operand::Kind::Address, &ptx::Operand::kind);
        const std::string base = address != operands.end() ? address->parts.front().name : "";
        const bool passesOn = operands.size() >= 2 && holders.contains(operands[1].name);
        if (holders.contains(base) || (passesOn && statement.opcode == "cvta"))
            return true;
        if ((base == parameter.name || (passesOn && isAmong(statement.opcode, "add mov"))) &&
            !operands.front().name.empty())
            holders.insert(operands.front().name);
    }
    return false;
}

} // namespace

KernelSignature signatureOfPtx(const ptx::Function& kernel) {
    KernelSignature signature{.maxBlockSize = maxThreadsPerBlock, .line = kernel.line};
    const std::vector<std::uint64_t> offsets = ptx::offsetsOfParameters(kernel);
    constexpr std::uint64_t mostArgumentBytes = 32764;
    for (const ptx::Variable& declared : kernel.parameters) {
        const std::uint64_t offset = offsets[signature.parameters.size()];
        if (offset + declared.bytes() > mostArgumentBytes)
            fail("line {}: the parameters of {} take more than {} bytes", kernel.line, kernel.name, mostArgumentBytes);
        Parameter& parameter = signature.parameters.emplace_back(
            Parameter{.name = declared.name, .spelling = declared.type, .offset = static_cast<std::uint32_t>(offset)});
        parameter.bytes = static_cast<std::uint32_t>(declared.bytes());
        signature.argumentBytes = static_cast<std::uint32_t>(offset + declared.bytes());
        if (declared.name.starts_with(kernel.name + '_'))
            parameter.name.erase(0, kernel.name.size() + 1);
        if (declared.count != 1)
            continue;
        const bool isPointer = declared.elementBytes == 8 && (declared.isPointer || leadsToAddress(kernel, declared));
        parameter.kind = isPointer ? Parameter::Kind::Pointer : Parameter::Kind::Scalar;
        parameter.element = isPointer ? std::nullopt : elementOfPtx(declared);
    }
    return signature;
}

KernelModule describePtxSource(const CompileRequest& request) {
    KernelModule module = moduleWithNoKernels(request, compile(request, Artifact::Ptx));
    withPlace(request.source.path.native(), [&] {
        ptx::Module code = ptx::parse(request.source.text);
        std::vector<std::string> symbols;
        for (ptx::Function& function : code.functions) {
            for (ptx::Statement& statement : function.body) {
                statement.location = static_cast<std::uint32_t>(code.locations.size());
                code.locations.push_back({{module.sourceName, statement.line}});
            }
            if (function.isKernel) {
                module.kernels.push_back(signatureOfPtx(function));
                symbols.push_back(function.name);
            }
        }
        const std::vector<KernelName> names = nameKernels(symbols, {});
        for (std::size_t i = 0; i < names.size(); ++i)
            module.kernels[i].name = names[i];
        PtxLowering::attach(module, request.source.text, std::move(code), {});
    });
    return module;
}

} // namespace heddle

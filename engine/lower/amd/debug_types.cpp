#include "engine/lower/amd/debug_types.h"

#include "engine/base/strings.h"
#include "engine/lower/amd/source_files.h"
#include "engine/target/target.h"

#include <fmt/core.h>
#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/DebugProgramInstruction.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

namespace heddle::lower {
namespace {

namespace dwarf = llvm::dwarf;
using llvm::dyn_cast;

/// Larger things are filled as a whole, not field by field.
constexpr std::uint64_t maxDescribedBytes = 65536;

bool isPointer(const llvm::DIType* type) {
    return type != nullptr &&
           (type->getTag() == dwarf::DW_TAG_pointer_type || type->getTag() == dwarf::DW_TAG_reference_type);
}

/// The type behind typedefs, qualifiers and enumerations.
const llvm::DIType* underlying(const llvm::DIType* type, bool* isConst = nullptr) {
    while (type != nullptr && !isPointer(type)) {
        if (isConst != nullptr && type->getTag() == dwarf::DW_TAG_const_type)
            *isConst = true;
        if (const auto* derived = dyn_cast<llvm::DIDerivedType>(type))
            type = derived->getBaseType();
        else if (type->getTag() == dwarf::DW_TAG_enumeration_type)
            type = llvm::cast<llvm::DICompositeType>(type)->getBaseType();
        else
            break;
    }
    return type;
}

std::string spellingOf(const llvm::DIType* type) {
    if (type == nullptr)
        return "void";
    if (!type->getName().empty())
        return type->getName().str();
    if (const auto* derived = dyn_cast<llvm::DIDerivedType>(type)) {
        const std::string inner = spellingOf(derived->getBaseType());
        if (isPointer(type))
            return inner + '*';
        return type->getTag() == dwarf::DW_TAG_const_type && !inner.ends_with('*') ? "const " + inner : inner;
    }
    return type->getTag() == dwarf::DW_TAG_array_type
               ? spellingOf(llvm::cast<llvm::DICompositeType>(type)->getBaseType()) + "[]"
               : "struct";
}

std::optional<ElementType> scalarType(const llvm::DIType& type) {
    const llvm::StringRef name = type.getName();
    if (name == "__bf16" || name == "hip_bfloat16" || name == "__hip_bfloat16")
        return ElementType::Bf16;
    if (name == "__half")
        return ElementType::F16;
    const auto* basic = dyn_cast<llvm::DIBasicType>(&type);
    const std::uint64_t bits = type.getSizeInBits();
    if (basic == nullptr || bits > 64 || bits < 8 || !llvm::isPowerOf2_64(bits))
        return std::nullopt;
    if (basic->getEncoding() == dwarf::DW_ATE_float)
        return parseElementType(fmt::format("f{}", bits));
    return parseElementType(
        fmt::format("{}{}", basic->getSignedness() == llvm::DIBasicType::Signedness::Signed ? 'i' : 'u', bits));
}

/// Data members and base classes. A union counts as its first member.
std::vector<const llvm::DIDerivedType*> membersOf(const llvm::DICompositeType& type) {
    std::vector<const llvm::DIDerivedType*> members;
    for (const llvm::DINode* node : type.getElements()) {
        const auto* member = dyn_cast<llvm::DIDerivedType>(node);
        if (member != nullptr && !member->isStaticMember() &&
            (member->getTag() == dwarf::DW_TAG_member || member->getTag() == dwarf::DW_TAG_inheritance))
            members.push_back(member);
    }
    if (type.getTag() == dwarf::DW_TAG_union_type && !members.empty())
        members.resize(1);
    return members;
}

/// The one scalar type that `type` consists of, if there is one.
std::optional<ElementType> uniformElement(const llvm::DIType* type) {
    type = underlying(type);
    if (type == nullptr || isPointer(type))
        return std::nullopt;
    const auto* composite = dyn_cast<llvm::DICompositeType>(type);
    if (const auto scalar = scalarType(*type); scalar || composite == nullptr)
        return scalar;
    if (type->getTag() == dwarf::DW_TAG_array_type)
        return uniformElement(composite->getBaseType());
    std::optional<ElementType> common;
    for (const llvm::DIDerivedType* member : membersOf(*composite)) {
        const auto element = uniformElement(member->getBaseType());
        if (!element || (common && common != element))
            return std::nullopt;
        common = element;
    }
    return common;
}

Parameter describe(std::string name, const llvm::DIType* declared, std::uint32_t offset);

void addElements(const llvm::DICompositeType& array, Parameter& parameter) {
    const llvm::DIType* element = underlying(array.getBaseType());
    const std::uint64_t stride = element == nullptr ? 0 : element->getSizeInBits() / 8;
    std::uint64_t count = 1;
    for (const llvm::DINode* node : array.getElements()) {
        const auto* range = dyn_cast<llvm::DISubrange>(node);
        const auto* extent =
            range == nullptr ? nullptr : llvm::dyn_cast_if_present<llvm::ConstantInt*>(range->getCount());
        count *= extent == nullptr || extent->isNegative() || stride == 0 ? 0 : extent->getZExtValue();
    }
    for (std::uint64_t i = 0; i < count; ++i)
        parameter.fields.push_back(
            describe(array.isVector() && count <= 4 ? std::string(1, "xyzw"[i]) : std::to_string(i),
                     array.getBaseType(), parameter.offset + static_cast<std::uint32_t>(i * stride)));
}

void addMembers(const llvm::DICompositeType& record, Parameter& parameter) {
    const auto members = membersOf(record);
    for (const llvm::DIDerivedType* member : members) {
        Parameter field = describe(member->getName().str(), member->isBitField() ? nullptr : member->getBaseType(),
                                   parameter.offset + static_cast<std::uint32_t>(member->getOffsetInBits() / 8));
        // Base classes, unnamed unions and the storage of HIP's vector types add no level of braces.
        const bool isStorage = members.size() == 1 && field.name == "data";
        if (field.kind == Parameter::Kind::Aggregate && (field.name.empty() || isStorage))
            std::ranges::move(field.fields, std::back_inserter(parameter.fields));
        else
            parameter.fields.push_back(std::move(field));
    }
}

Parameter describe(std::string name, const llvm::DIType* declared, std::uint32_t offset) {
    Parameter parameter{.name = std::move(name),
                        .spelling = spellingOf(declared),
                        .offset = offset,
                        .element = uniformElement(declared)};
    const llvm::DIType* type = underlying(declared);
    if (type == nullptr)
        return parameter;
    if (isPointer(type)) {
        parameter.kind = Parameter::Kind::Pointer;
        parameter.element =
            uniformElement(underlying(llvm::cast<llvm::DIDerivedType>(type)->getBaseType(), &parameter.pointsToConst));
    } else if (scalarType(*type)) {
        parameter.kind = Parameter::Kind::Scalar;
    } else if (const auto* composite = dyn_cast<llvm::DICompositeType>(type);
               composite != nullptr && type->getSizeInBits() / 8 <= maxDescribedBytes) {
        parameter.kind = Parameter::Kind::Aggregate;
        (type->getTag() == dwarf::DW_TAG_array_type ? addElements : addMembers)(*composite, parameter);
    }
    return parameter;
}

/// By position. Optimised code lists its variables; unoptimised code only mentions them where it stores them.
std::vector<std::string> parameterNames(const llvm::Function& kernel) {
    std::vector<std::string> names(kernel.arg_size());
    const auto note = [&](const llvm::DILocalVariable* variable) {
        if (variable != nullptr && variable->getScope() == kernel.getSubprogram() && variable->isParameter() &&
            variable->getArg() <= names.size())
            names[variable->getArg() - 1] = variable->getName().str();
    };
    if (const llvm::DISubprogram* subprogram = kernel.getSubprogram())
        for (const auto* node : subprogram->getRetainedNodes())
            note(dyn_cast<llvm::DILocalVariable>(node));
    for (const llvm::Instruction& instruction : kernel.getEntryBlock())
        for (const llvm::DbgVariableRecord& record : llvm::filterDbgVars(instruction.getDbgRecordRange()))
            note(record.getVariable());
    for (std::size_t i = 0; i < names.size(); ++i)
        if (names[i].empty() || std::ranges::count(names, names[i]) > 1)
            names[i] = fmt::format("arg{}", i);
    return names;
}

bool callsIntrinsic(const llvm::Function& kernel, llvm::StringRef name) {
    return llvm::any_of(llvm::instructions(kernel), [&](const llvm::Instruction& instruction) {
        const auto* call = dyn_cast<llvm::IntrinsicInst>(&instruction);
        return call != nullptr && call->getCalledFunction()->getName() == name;
    });
}

const llvm::DIGlobalVariable* declarationOf(const llvm::GlobalVariable& variable) {
    llvm::SmallVector<llvm::DIGlobalVariableExpression*, 1> records;
    variable.getDebugInfo(records);
    return records.empty() ? nullptr : records.front()->getVariable();
}

llvm::Type* typeInMemoryOf(const llvm::Argument& argument) {
    return argument.hasByRefAttr() || argument.hasByValAttr() ? argument.getPointeeInMemoryValueType()
                                                              : argument.getType();
}

void addShape(executor::Variable& array, const llvm::GlobalVariable& variable) {
    const auto sizeOf = [&](llvm::Type* type) {
        return static_cast<std::uint32_t>(variable.getDataLayout().getTypeAllocSize(type));
    };
    llvm::Type* type = variable.getValueType();
    for (bool outermost = true; type->isArrayTy(); outermost = false) {
        array.rowBytes = outermost ? 0 : sizeOf(type);
        type = type->getArrayElementType();
    }
    array.elementBytes = variable.getValueType()->isArrayTy() ? sizeOf(type) : 0;
}

} // namespace

std::vector<std::uint32_t> argumentOffsets(const llvm::Function& kernel) {
    const llvm::DataLayout& layout = kernel.getDataLayout();
    std::vector<std::uint32_t> offsets;
    std::uint64_t end = 0;
    for (const llvm::Argument& argument : kernel.args()) {
        const bool isInMemory = argument.hasByRefAttr() || argument.hasByValAttr();
        llvm::Type* type = typeInMemoryOf(argument);
        const llvm::MaybeAlign alignment = isInMemory ? argument.getParamAlign() : std::nullopt;
        offsets.push_back(
            static_cast<std::uint32_t>(llvm::alignTo(end, layout.getValueOrABITypeAlignment(alignment, type))));
        end = offsets.back() + layout.getTypeAllocSize(type).getFixedValue();
    }
    offsets.push_back(static_cast<std::uint32_t>(end));
    return offsets;
}

KernelSignature signatureOf(const llvm::Function& kernel) {
    const std::vector<std::uint32_t> offsets = argumentOffsets(kernel);
    const std::string_view sizes = kernel.getFnAttribute("amdgpu-flat-work-group-size").getValueAsString();
    KernelSignature signature{.argumentBytes = offsets.back(),
                              .maxBlockSize =
                                  parseNumber<std::uint32_t>(split(sizes, ',').back()).value_or(maxThreadsPerBlock)};
    if (callsIntrinsic(kernel, "llvm.amdgcn.workitem.id.y"))
        signature.threadAxes = 2;
    if (callsIntrinsic(kernel, "llvm.amdgcn.workitem.id.z"))
        signature.threadAxes = 3;
    if (callsIntrinsic(kernel, "llvm.amdgcn.workgroup.id.y"))
        signature.blockAxes = 2;
    if (callsIntrinsic(kernel, "llvm.amdgcn.workgroup.id.z"))
        signature.blockAxes = 3;
    if (const llvm::MDNode* required = kernel.getMetadata("reqd_work_group_size")) {
        Extent& block = signature.requiredBlock.emplace();
        for (unsigned i = 0; i < block.size(); ++i)
            block[i] = static_cast<std::uint32_t>(
                llvm::mdconst::extract<llvm::ConstantInt>(required->getOperand(i))->getZExtValue());
    }
    const llvm::DISubprogram* subprogram = kernel.getSubprogram();
    const auto types = subprogram != nullptr ? subprogram->getType()->getTypeArray()
                                             : decltype(subprogram->getType()->getTypeArray())();
    signature.line = subprogram != nullptr ? subprogram->getLine() : 0;
    const std::vector<std::string> names = parameterNames(kernel);
    for (unsigned i = 0; i < names.size(); ++i) {
        Parameter& parameter = signature.parameters.emplace_back(
            describe(names[i], types.size() == names.size() + 1 ? types[i + 1] : nullptr, offsets[i]));
        const llvm::Argument& argument = *kernel.getArg(i);
        parameter.bytes = static_cast<std::uint32_t>(kernel.getDataLayout().getTypeAllocSize(typeInMemoryOf(argument)));
        if (parameter.kind == Parameter::Kind::Pointer)
            parameter.use = {.reads = !argument.hasAttribute(llvm::Attribute::WriteOnly) &&
                                      !argument.hasAttribute(llvm::Attribute::ReadNone),
                             .writes = !argument.onlyReadsMemory()};
    }
    return signature;
}

DeviceVariable describeVariable(const llvm::GlobalVariable& variable) {
    const llvm::DIGlobalVariable* record = declarationOf(variable);
    const std::string symbol = variable.getName().str();
    const std::string name =
        record != nullptr && !record->getName().empty() ? record->getName().str() : demangled(symbol);
    return {symbol, variable.getDataLayout().getTypeAllocSize(variable.getValueType()).getFixedValue(),
            describe(name, record != nullptr ? record->getType() : nullptr, 0)};
}

executor::Variable describeStorage(const llvm::GlobalVariable& variable, std::string_view sourceName) {
    const DeviceVariable described = describeVariable(variable);
    const llvm::DIGlobalVariable* declared = declarationOf(variable);
    executor::Variable storage{.symbol = described.symbol,
                               .name = described.shape.name,
                               .size = described.size,
                               .writable = !variable.isConstant(),
                               .type = described.shape.kind == Parameter::Kind::Pointer
                                           ? ElementType::U64
                                           : described.shape.element.value_or(ElementType::U8),
                               .line = declared == nullptr ? 0 : declared->getLine(),
                               .file = declared == nullptr ? "" : headerOf(declared->getFile(), sourceName)};
    addShape(storage, variable);
    return storage;
}

std::string variableNameOf(const llvm::AllocaInst& allocation) {
    for (const llvm::DbgVariableRecord* record : llvm::at::getDVRAssignmentMarkers(&allocation))
        return record->getVariable()->getName().str();
    const auto declarations = llvm::findDVRDeclares(const_cast<llvm::AllocaInst*>(&allocation));
    return declarations.empty() ? "" : declarations.front()->getVariable()->getName().str();
}

} // namespace heddle::lower

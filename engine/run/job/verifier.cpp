#include "engine/run/job/verifier.h"

#include "engine/base/error.h"
#include "engine/run/job/ptx_operations.h"
#include "engine/run/job/texture.h"

#include <algorithm>

namespace heddle::executor {
namespace {

bool isWidth(std::uint64_t bits) {
    return bits >= 1 && bits <= 64;
}

bool hasValidParts(const Operation& operation, std::size_t registers) {
    for (std::size_t i = 0; i < operation.partCount(); ++i)
        if (const AccessPart part = operation.part(i); part.size > 8 || part.offset + part.size > operation.bytes())
            return false;
    return operation.partCount() == registers;
}

bool hasValidTargets(const Operation& operation, const Function& function) {
    // A switch has a value between each two targets.
    for (std::size_t i = 0; i < operation.extra.size(); i += operation.code == Opcode::Switch ? 2 : 1)
        if (operation.extra[i] >= function.blocks.size())
            return false;
    return true;
}

bool isValidProduct(const Operation& operation) {
    const auto shape = std::bit_cast<FragmentShape>(operation.immediate);
    const auto method = std::bit_cast<FragmentMethod>(operation.extra[0]);
    if (std::max({shape.a, shape.b, shape.c, shape.d}) > NumberFormat::S32 || bitsOf(shape.a) != bitsOf(shape.b) ||
        shape.m % 8 != 0 || shape.n % 8 != 0 || shape.k % (4 * runLengthOf(Matrix::A, shape.a)) != 0 ||
        method.termsAtOnce == 0 || method.fractionBits > 40)
        return false;
    const auto count = [&](FragmentMethod::Home home, unsigned rows) {
        return home == FragmentMethod::Home::Registers ? registersOfFragment(rows, shape.k, shape.a) : 1;
    };
    return operation.results.size() == registersOfFragment(shape.m, shape.n, shape.d) &&
           operation.operands.size() ==
               registersOfFragment(shape.m, shape.n, shape.c) + count(method.a, shape.m) + count(method.b, shape.n);
}

bool hasValidSettings(const Operation& operation, const Function& function, const Program& program) {
    using enum Opcode;
    const std::size_t operands = operation.operands.size();
    const std::size_t extras = operation.extra.size();
    switch (operation.code) {
    case SignExtend:
    case Exponent:
    case FloatToSigned:
    case FloatToUnsigned:
    case SignedToFloat:
    case UnsignedToFloat: return operands == 1 && isWidth(operation.immediate);
    case AddScaled: return operands == 2 && isWidth(operation.detail);
    case SaturateUnsigned:
    case SaturateSigned:
    case OverflowsUnsigned:
    case OverflowsSigned: return operands == 2 && operation.innerOpcode() <= Multiply;
    case FloatClass: return operands == 2 && operation.immediate > 0 && operation.immediate < operation.bits;
    case FloatCompare: return operands == 2 && operation.immediate < 16;
    case Wide: return operands == 4 && operation.bits > 64 && operation.innerOpcode() <= lastWideOpcode;
    case Load: return operands == 1 && hasValidParts(operation, operation.results.size());
    case Store: return operands >= 1 && hasValidParts(operation, operands - 1);
    case Atomic: return operands >= 2 && extras == 1 && operation.atomicKind() <= AtomicKind::FloatMin;
    case Synchronise: return operands <= 4 + TensorMap::mostAxes && operation.results.size() == 1;
    case Texture:
        return operands >= textureOperands && operands <= textureOperands + 4 && operation.results.size() <= 4;
    case Opcode::Formula:
    case PrintBuffer: return operands <= 4 && operation.results.size() == 1;
    case AcrossLanes: return operands >= 2 && !operation.results.empty();
    case LoadFragments: return operands == 1 && operation.results.size() <= 4;
    case StoreFragments: return operands >= 2 && operands <= 5;
    case MultiplyFragments: return extras == 1 && isValidProduct(operation);
    case FlushDenormal:
    case CastAddress:
    case CopyMemory:
    case SetMemory:
    case CountLanesBelow:
    case Swizzle:
    case FromFloat8:
    case ToFloat8:
    case MeetLanes: return operands >= 1 && extras == 0;
    case Allocate: return extras == 1 && operation.tableIndex() < program.names.size();
    case CheckLocal: return operation.tableIndex() < program.names.size();
    case Refuse: return operation.tableIndex() < program.refusals.size();
    case ThreadIndex:
    case BlockIndex: return operation.immediate < 3;
    case PermuteBackward:
    case PermuteForward: return operands == 2 && isWidth(operation.immediate);
    case MoveDpp: return operands == 2 && extras == 4;
    case PermuteRow: return operands == 4 && extras == 2;
    case MultiplyMatrices: return operation.tableIndex() < program.matrixLayouts.size();
    case ProbeAccess:
        return program.profile && operands > 0 &&
               operation.tableIndex() + operands - 1 < program.profile->accesses.size();
    case ProbeBlock: return program.profile && operation.tableIndex() < program.profile->blockCount;
    case CheckShift:
    case CheckAlignment: return operands == 1 && operation.immediate > 0;
    case Jump: return extras == 1 && hasValidTargets(operation, function);
    case Branch: return operands == 1 && extras == 2 && hasValidTargets(operation, function);
    case Switch: return operands == 1 && extras % 2 == 1 && hasValidTargets(operation, function);
    default: return operation.code <= Refuse && operation.detail == 0 && operation.immediate == 0 && extras == 0;
    }
}

bool isValid(const Operation& operation, const Function& function, const Program& program) {
    const auto isInFrame = [&](Register index) { return index < function.registerCount; };
    const auto exists = [&](Register index) {
        return isConstant(index) ? (index & ~constantFlag) < program.constants.size() : isInFrame(index);
    };
    const bool isLanewise = operation.code <= lastLanewiseOpcode;
    return std::ranges::all_of(operation.operands, exists) && std::ranges::all_of(operation.results, isInFrame) &&
           operation.site < program.sites.size() &&
           (!isLanewise || (isWidth(operation.bits) && operation.results.size() == 1)) &&
           hasValidSettings(operation, function, program);
}

} // namespace

void verify(const Program& program) {
    for (const Function& function : program.functions) {
        for (const Block& block : function.blocks) {
            const auto wrong = std::ranges::find_if_not(
                block, [&](const Operation& each) { return isValid(each, function, program); });
            if (wrong != block.end() || block.empty() || block.back().code < Opcode::Jump)
                fail("the executor's program for {} is not valid at operation {} of block {}", function.symbol,
                     wrong - block.begin(), &block - function.blocks.data());
        }
    }
}

} // namespace heddle::executor

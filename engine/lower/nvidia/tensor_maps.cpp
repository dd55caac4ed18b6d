// The instructions with which a kernel writes a tensor map itself. They write the executor's own form of one.

#include "engine/lower/nvidia/translator.h"
#include "engine/run/job/texture.h"

namespace heddle::ptx {
namespace {

using executor::TensorMap;

Register addressWithin(Translator& code, const Place& map, std::size_t offset) {
    return code.compute(Opcode::Add, 64, {map.address, code.constant(offset)});
}

void storeInMap(Translator& code, const Place& map, std::size_t offset, std::uint64_t bytes, Register value) {
    code.emit(op::access(Opcode::Store, map.space, {addressWithin(code, map, offset), value}, bytes, {{0, bytes}}), 0);
}

/// The fields that have a value for each axis.
bool replaceFieldOfAxis(Translator& code, const Place& map, const Type& type) {
    const auto store = [&](std::size_t offset, std::uint64_t bytes, std::uint64_t firstAxis) {
        const std::uint64_t axis = firstAxis + code.immediate(1);
        if (axis >= TensorMap::mostAxes)
            code.refuse();
        storeInMap(code, map, offset + (axis * bytes), bytes, code.read(2, type));
    };
    if (code.take("box_dim"))
        store(offsetof(TensorMap, box), 2, 0);
    else if (code.take("global_dim"))
        store(offsetof(TensorMap, extent), 4, 0);
    else if (code.take("global_stride"))
        store(offsetof(TensorMap, strides), 8, 1);
    else if (code.take("element_stride"))
        store(offsetof(TensorMap, steps), 1, 0);
    else
        return false;
    return true;
}

void replaceField(Translator& code) {
    constexpr std::array<std::uint8_t, 13> elementBytes{1, 2, 4, 4, 8, 8, 2, 4, 4, 8, 2, 4, 4};
    constexpr std::uint64_t widestSwizzle = 3;
    const Place map = code.placeOf(code.operand(0), code.takeSpace());
    code.take("tile");
    code.take("b1024");
    const Type type = code.takeType();
    if (replaceFieldOfAxis(code, map, type))
        return;
    if (code.take("global_address")) {
        storeInMap(code, map, offsetof(TensorMap, data), 8, code.read(1, type));
        storeInMap(code, map, offsetof(TensorMap, mark), 8, code.constant(TensorMap::validMark));
    } else if (code.take("rank")) {
        storeInMap(code, map, offsetof(TensorMap, axes), 1,
                   code.compute(Opcode::Add, 32, {code.read(1, type), code.constant(1)}));
    } else if (code.take("elemtype") && code.immediate(1) < elementBytes.size()) {
        const Register bytes = code.constant(elementBytes.at(code.immediate(1)));
        storeInMap(code, map, offsetof(TensorMap, elementBytes), 1, bytes);
        storeInMap(code, map, offsetof(TensorMap, strides), 8, bytes);
    } else if (code.take("swizzle_mode") && code.immediate(1) <= widestSwizzle) {
        storeInMap(code, map, offsetof(TensorMap, swizzleMask), 1, code.constant(executor::lowBits(code.immediate(1))));
    } else if (code.take("fill_mode")) {
        storeInMap(code, map, offsetof(TensorMap, fillsWithNan), 1, code.read(1, type));
    } else if (!code.take("interleave_layout") || code.immediate(1) != 0) {
        code.refuse();
    }
}

void publishMap(Translator& code) {
    code.reconverge();
    const Place destination = code.placeOf(code.operand(0), Space::Global);
    const Place source = code.placeOf(code.operand(1), Space::Shared);
    for (const std::string& modifier : code.statement().modifiers)
        code.take(modifier);
    for (std::size_t offset = 0; offset < sizeof(TensorMap); offset += 8)
        storeInMap(
            code, destination, offset, 8,
            code.emit(op::access(Opcode::Load, source.space, {addressWithin(code, source, offset)}, 8, {{0, 8}})));
}

void writeTensorMap(Translator& code) {
    (code.takeIndex("replace cp_fenceproxy") == 0 ? replaceField : publishMap)(code);
}

} // namespace

bool translateTensorMap(Translator& code) {
    return applyRule(code, {{"tensormap", writeTensorMap}});
}

} // namespace heddle::ptx

#include "engine/lower/amd/buffer_intrinsics.h"

#include "engine/lower/amd/emitter.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/Support/AMDGPUAddrSpace.h>

namespace heddle::lower {
namespace {

using executor::Space;

/// Turns offsets into addresses through a buffer's descriptor, or adds them to a plain pointer.
class BufferAddressing {
public:
    BufferAddressing(Emitter& emitter, const BufferCall& buffer)
        : m_emitter(emitter), m_offset(emitter.constant(buffer.immediateOffset)) {
        if (buffer.resource == nullptr) {
            m_base = emitter.scalar(buffer.pointer);
            return;
        }
        const Registers fields = emitter.repack(emitter.of(buffer.resource), emitter.leaves(buffer.resource->getType()),
                                                {{0, 48}, {48, 14}, {64, 32}});
        m_records = fields[2];
        m_offset = add(m_offset, emitter.scalar(buffer.offset), 32);
        // The scalar offset is not range-checked.
        m_base = add(fields[0], emitter.scalar(buffer.scalarOffset));
        if (buffer.index != nullptr) {
            m_base = add(m_base, emitter.compute(Opcode::Multiply, 64, {fields[1], emitter.scalar(buffer.index)}));
            m_recordInRange = emitter.compute(Opcode::LessUnsigned, 64, {emitter.scalar(buffer.index), fields[2]});
        }
    }

    /// Out of range, a load gives 0 and a store does nothing: those go to a region that is there for the purpose.
    Register address(std::uint64_t at, std::uint64_t bytes, AccessKind kind) {
        const Register offset = add(m_offset, m_emitter.constant(at));
        const Register wanted = add(m_base, offset);
        const std::optional<Register> records = m_records;
        if (!records)
            return wanted;
        const Register inRange =
            m_recordInRange
                ? *m_recordInRange
                : m_emitter.compute(Opcode::LessEqualUnsigned, 64, {add(offset, m_emitter.constant(bytes)), *records});
        const Register nowhere = m_emitter.constant(executor::regionStart(
            Space::Global, kind == AccessKind::Load ? executor::zeroRegion : executor::discardRegion));
        return m_emitter.compute(Opcode::Select, 64, {inRange, wanted, nowhere});
    }

private:
    Register add(Register a, Register b, unsigned bits = 64) { return m_emitter.compute(Opcode::Add, bits, {a, b}); }

    Emitter& m_emitter;
    Register m_offset;
    Register m_base = 0;
    std::optional<Register> m_records;
    std::optional<Register> m_recordInRange;
};

/// Each 32-bit word of an access is range-checked by itself.
std::vector<Leaf> wordsOf(std::uint32_t bytes) {
    std::vector<Leaf> words;
    for (unsigned at = 0; at < bytes; at += 4)
        words.push_back({std::uint64_t{8} * at, 8 * std::min(4U, bytes - at)});
    return words;
}

void storeWord(Emitter& emitter, Space space, Register address, Register value, std::uint64_t bytes) {
    emitter.emit(op::access(Opcode::Store, space, {address, value}, bytes, {{0, bytes}}), 0);
}

/// Each lane's part lands after that of the lane before it, in slots of 4 or of 16 bytes.
void storeToLds(Emitter& emitter, const BufferCall& buffer, const Registers& words) {
    const Register lane = laneIndex(emitter);
    const Register base = emitter.compute(Opcode::ReadFirstLane, 32, {emitter.scalar(buffer.lds)});
    const Register slot = emitter.compute(
        op::addScaled(32, emitter.compute(Opcode::Add, 32, {base, emitter.constant(buffer.immediateOffset)}), lane, 32,
                      buffer.bytes <= 4 ? 4 : 16));
    emitter.probe(AccessKind::Store, slot, Space::Shared);
    for (std::size_t i = 0; i < words.size(); ++i)
        storeWord(emitter, Space::Shared, emitter.compute(Opcode::Add, 32, {slot, emitter.constant(4 * i)}), words[i],
                  4);
}

Registers lowerAtomicOn(Emitter& emitter, const BufferCall& buffer, Register address) {
    llvm::Type* type = buffer.data->getType();
    const std::vector<Leaf> whole{{0, 64}};
    const Register old = emitAtomic(emitter, buffer.atomic, address, Space::Global, type,
                                    emitter.repack(emitter.of(buffer.data), emitter.leaves(type), whole));
    const Register inRange =
        emitter.compute(Opcode::NotEqual, 64,
                        {address, emitter.constant(executor::regionStart(Space::Global, executor::discardRegion))});
    return emitter.repack({emitter.compute(Opcode::Select, 64, {inRange, old, emitter.constant(0)})}, whole,
                          emitter.leaves(type));
}

Registers makeDescriptor(Emitter& emitter, const llvm::CallBase& call) {
    Registers fields;
    for (const unsigned bits : {48U, 16U, 32U, 32U})
        fields.push_back(emitter.compute(Opcode::Copy, bits,
                                         {emitter.scalar(call.getArgOperand(static_cast<unsigned>(fields.size())))}));
    return emitter.repack(fields, {{0, 48}, {48, 16}, {64, 32}, {96, 32}}, emitter.leaves(call.getType()));
}

std::uint64_t immediateAt(const llvm::CallBase& call, unsigned index) {
    return static_cast<std::uint64_t>(llvm::cast<llvm::ConstantInt>(call.getArgOperand(index))->getSExtValue());
}

} // namespace

std::optional<BufferCall> bufferCallOf(const llvm::CallBase& call) {
    using executor::AtomicKind;
    if (call.getIntrinsicID() == llvm::Intrinsic::not_intrinsic)
        return std::nullopt;
    llvm::StringRef name = llvm::Intrinsic::getBaseName(call.getIntrinsicID());
    name.consume_front("llvm.amdgcn.");
    if (name == "global.load.lds" || name == "load.to.lds")
        return BufferCall{.pointer = call.getArgOperand(0),
                          .lds = call.getArgOperand(1),
                          .immediateOffset = immediateAt(call, 3),
                          .bytes = static_cast<std::uint32_t>(immediateAt(call, 2))};
    const bool structured = name.consume_front("struct.");
    if (!structured && !name.consume_front("raw."))
        return std::nullopt;
    name.consume_front("ptr.");
    static const std::map<llvm::StringRef, AtomicKind> atomics{
        {"swap", AtomicKind::Exchange},    {"add", AtomicKind::Add},        {"sub", AtomicKind::Subtract},
        {"and", AtomicKind::And},          {"or", AtomicKind::Or},          {"xor", AtomicKind::Xor},
        {"smin", AtomicKind::MinSigned},   {"smax", AtomicKind::MaxSigned}, {"umin", AtomicKind::MinUnsigned},
        {"umax", AtomicKind::MaxUnsigned}, {"fadd", AtomicKind::FloatAdd},  {"fmin", AtomicKind::FloatMin},
        {"fmax", AtomicKind::FloatMax}};
    BufferCall buffer;
    if (name == "buffer.store") {
        buffer.kind = AccessKind::Store;
    } else if (name.consume_front("buffer.atomic.") && atomics.contains(name)) {
        buffer.kind = AccessKind::Atomic;
        buffer.atomic = atomics.at(name);
    } else if (name != "buffer.load" && name != "buffer.load.lds") {
        return std::nullopt;
    }
    unsigned next = 0;
    const auto take = [&](bool present) { return present ? call.getArgOperand(next++) : nullptr; };
    buffer.data = take(buffer.kind != AccessKind::Load);
    buffer.resource = take(true);
    buffer.lds = take(name == "buffer.load.lds");
    buffer.bytes = static_cast<std::uint32_t>(
        buffer.lds != nullptr
            ? immediateAt(call, next++)
            : call.getDataLayout().getTypeStoreSize((buffer.data != nullptr ? buffer.data : &call)->getType()));
    buffer.index = take(structured);
    buffer.offset = take(true);
    buffer.scalarOffset = take(true);
    buffer.immediateOffset = buffer.lds != nullptr ? immediateAt(call, next) : 0;
    return buffer;
}

std::optional<Registers> lowerBufferIntrinsic(Emitter& emitter, const llvm::CallBase& call) {
    if (call.getIntrinsicID() == llvm::Intrinsic::amdgcn_make_buffer_rsrc &&
        call.getType()->getPointerAddressSpace() == llvm::AMDGPUAS::BUFFER_RESOURCE)
        return makeDescriptor(emitter, call);
    const std::optional<BufferCall> buffer = bufferCallOf(call);
    if (!buffer)
        return std::nullopt;
    if (buffer->pointer != nullptr && spaceOf(buffer->pointer->getType()) == Space::Shared)
        throw Unsupported(phrase("a load into LDS from LDS"));
    BufferAddressing addressing(emitter, *buffer);
    if (buffer->kind == AccessKind::Atomic)
        return lowerAtomicOn(emitter, *buffer, addressing.address(0, buffer->bytes, AccessKind::Atomic));

    const std::vector<Leaf> parts = wordsOf(buffer->bytes);
    Registers words = buffer->data == nullptr
                          ? Registers()
                          : emitter.repack(emitter.of(buffer->data), emitter.leaves(buffer->data->getType()), parts);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::uint64_t bytes = parts[i].bits / 8;
        const Register address = addressing.address(4 * i, bytes, buffer->kind);
        if (i == 0)
            emitter.probe(buffer->kind, address, Space::Global);
        if (buffer->kind == AccessKind::Store)
            storeWord(emitter, Space::Global, address, words[i], bytes);
        else
            words.push_back(
                emitter.emit(op::access(Opcode::Load, Space::Global, {address}, bytes, {{0, bytes}}), 1).front());
    }
    if (buffer->lds != nullptr)
        storeToLds(emitter, *buffer, words);
    return emitter.repack(words, parts, emitter.leaves(call.getType()));
}

} // namespace heddle::lower

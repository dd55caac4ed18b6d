#include "engine/run/executor/access.h"
#include "engine/run/executor/float_arithmetic.h"

#include <cstring>

namespace heddle::executor {
namespace {

Space spaceOf(const Step& step) {
    return step.operation->space();
}

template <Direction Way, typename Word, typename Lane>
[[gnu::always_inline]] inline void transfer(char* memory, Lane& lane) {
    auto word = static_cast<Word>(lane);
    if constexpr (Way == Direction::Read) {
        std::memcpy(&word, memory, sizeof word);
        lane = word;
    } else {
        std::memcpy(memory, &word, sizeof word);
    }
}

template <Direction Way> auto* valueLanes(Wave& wave, const Operation& operation, std::size_t part) {
    if constexpr (Way == Direction::Read)
        return wave.write(operation.results[part]);
    else
        return wave.read(operation.operands[part + 1]);
}

/// `anyBits` has those that are set in the address of any lane.
[[gnu::always_inline]] inline void checkAlignment(const Wave& wave, const Step& step, std::uint64_t anyBits) {
    if ((anyBits & (step.operation->memory.alignment - 1U)) != 0) [[unlikely]]
        requireAlignment(wave, wave.read(step.operands[0]), spaceOf(step), step.operation->memory.alignment);
}

/// A load or store of one scalar, which is most of them.
template <Direction Way, typename Word> void moveScalar(Wave& wave, const Step& step) {
    Access access(wave, spaceOf(step), Way, sizeof(Word));
    const std::uint64_t* addresses = wave.read(step.operands[0]);
    auto* values = valueLanes<Way>(wave, *step.operation, 0);
    std::uint64_t anyBits = 0;
    forEachLane(wave.active(), [&](unsigned lane) {
        anyBits |= addresses[lane];
        transfer<Way, Word>(access.resolve(addresses[lane], lane), values[lane]);
    });
    checkAlignment(wave, step, anyBits);
}

template <Direction Way> void moveParts(Wave& wave, const Step& step) {
    const Operation& operation = *step.operation;
    Access access(wave, spaceOf(step), Way, operation.bytes());
    const std::uint64_t* addresses = wave.read(step.operands[0]);
    std::array<char*, maxLanes> memory{};
    std::uint64_t anyBits = 0;
    forEachLane(wave.active(), [&](unsigned lane) {
        anyBits |= addresses[lane];
        memory[lane] = access.resolve(addresses[lane], lane);
    });
    checkAlignment(wave, step, anyBits);
    for (std::size_t part = 0; part < operation.partCount(); ++part) {
        const std::uint64_t offset = operation.part(part).offset;
        const std::uint64_t size = operation.part(part).size;
        auto* values = valueLanes<Way>(wave, operation, part);
        forEachLane(wave.active(), [&](unsigned lane) {
            if (size == sizeof(std::uint32_t)) {
                transfer<Way, std::uint32_t>(memory[lane] + offset, values[lane]);
            } else if constexpr (Way == Direction::Read) {
                values[lane] = 0;
                std::memcpy(&values[lane], memory[lane] + offset, size);
            } else {
                std::memcpy(memory[lane] + offset, &values[lane], size);
            }
        });
    }
}

template <Direction Way> Handler moveHandler(const Operation& operation) {
    switch (operation.partCount() == 1 && operation.part(0).size == operation.bytes() ? operation.bytes() : 0) {
    case 1: return moveScalar<Way, std::uint8_t>;
    case 2: return moveScalar<Way, std::uint16_t>;
    case 4: return moveScalar<Way, std::uint32_t>;
    case 8: return moveScalar<Way, std::uint64_t>;
    default: return moveParts<Way>;
    }
}

std::uint64_t combineFloats(Opcode code, AtomicFormat format, std::uint64_t old, std::uint64_t value, unsigned bits) {
    if (format == AtomicFormat::Float)
        return floatArithmetic<float>(code, old, value, 0, {});
    if (format == AtomicFormat::Double)
        return floatArithmetic<double>(code, old, value, 0, {});
    const auto widen = format == AtomicFormat::Half ? fromHalf : fromBfloat;
    const auto narrow = format == AtomicFormat::Half ? toHalf : toBfloat;
    std::uint64_t packed = 0;
    for (unsigned at = 0; at < bits; at += 16)
        packed |= std::uint64_t{narrow(floatFunction<double>(code, widen(static_cast<std::uint16_t>(old >> at)),
                                                             widen(static_cast<std::uint16_t>(value >> at)), 0))}
                  << at;
    return packed;
}

std::uint64_t combine(const Operation& operation, std::uint64_t old, std::uint64_t value, std::uint64_t replacement) {
    const auto floats = [&](Opcode code) {
        return combineFloats(code, operation.atomicFormat(), old, value, operation.bits);
    };
    const bool signedLess = signedValue(old, operation.bits) < signedValue(value, operation.bits);
    switch (operation.atomicKind()) {
    case AtomicKind::Exchange: break;
    case AtomicKind::CompareExchange: return old == value ? replacement : old;
    case AtomicKind::Add: return old + value;
    case AtomicKind::Subtract: return old - value;
    case AtomicKind::And: return old & value;
    case AtomicKind::Nand: return ~(old & value);
    case AtomicKind::Or: return old | value;
    case AtomicKind::Xor: return old ^ value;
    case AtomicKind::MaxSigned: return signedLess ? value : old;
    case AtomicKind::MinSigned: return signedLess ? old : value;
    case AtomicKind::MaxUnsigned: return std::max(old, value);
    case AtomicKind::MinUnsigned: return std::min(old, value);
    case AtomicKind::IncrementWrapping: return old >= value ? 0 : old + 1;
    case AtomicKind::DecrementWrapping: return old == 0 || old > value ? value : old - 1;
    case AtomicKind::SubtractIfPossible: return old >= value ? old - value : old;
    case AtomicKind::SubtractSaturating: return old >= value ? old - value : 0;
    case AtomicKind::FloatAdd: return floats(Opcode::FloatAdd);
    case AtomicKind::FloatSubtract: return floats(Opcode::FloatSubtract);
    case AtomicKind::FloatMax: return floats(Opcode::MaxNumber);
    case AtomicKind::FloatMin: return floats(Opcode::MinNumber);
    }
    return value;
}

/// Workgroups run on several cores, so these are atomic on the host too.
template <typename Word> void atomic(Wave& wave, const Step& step) {
    Access access(wave, spaceOf(step),
                  step.operation->atomicKind() == AtomicKind::Exchange && !step.operation->memory.usesResult
                      ? Direction::Write
                      : Direction::Update,
                  sizeof(Word));
    forEachLane(wave.active(), [&](unsigned lane) {
        const std::uint64_t address = wave.read(step.operands[0])[lane];
        char* memory = access.resolve(address, lane);
        if (address % sizeof(Word) != 0)
            wave.raise(fault_kind::misaligned, lane,
                       phrase("an atomic operation's address is not a multiple of its size"));
        const std::atomic_ref<Word> cell(*reinterpret_cast<Word*>(memory));
        Word old = cell.load();
        while (!cell.compare_exchange_weak(
            old, static_cast<Word>(combine(*step.operation, old, wave.read(step.operands[1])[lane],
                                           wave.read(step.operands[2])[lane])))) {
        }
        wave.write(step.result)[lane] = old;
    });
}

/// The commonest of them, with nothing to choose for each lane. Only one core at a time runs a workgroup or a cluster.
template <typename Number, bool IsShared> void addAtomically(Wave& wave, const Step& step) {
    Access access(wave, spaceOf(step), Direction::Update, sizeof(Number));
    const std::uint64_t* addresses = wave.read(step.operands[0]);
    const std::uint64_t* values = wave.read(step.operands[1]);
    std::uint64_t* results = wave.write(step.result);
    std::uint64_t anyBits = 0;
    forEachLane(wave.active(), [&](unsigned lane) { anyBits |= addresses[lane]; });
    if (anyBits % sizeof(Number) != 0) {
        atomic<std::uint32_t>(wave, step);
        return;
    }
    forEachLane(wave.active(), [&](unsigned lane) {
        Number& cell = *reinterpret_cast<Number*>(access.resolve(addresses[lane], lane));
        const auto value = std::bit_cast<Number>(static_cast<std::uint32_t>(values[lane]));
        results[lane] = std::bit_cast<std::uint32_t>(IsShared ? std::exchange(cell, cell + value)
                                                              : std::atomic_ref(cell).fetch_add(value));
    });
}

Handler atomicHandler(const Operation& operation) {
    const bool isShared = operation.space() == Space::Shared;
    if (operation.bits == 32 && operation.atomicKind() == AtomicKind::Add)
        return isShared ? addAtomically<std::uint32_t, true> : addAtomically<std::uint32_t, false>;
    if (operation.bits == 32 && operation.atomicKind() == AtomicKind::FloatAdd &&
        operation.atomicFormat() == AtomicFormat::Float)
        return isShared ? addAtomically<float, true> : addAtomically<float, false>;
    switch (operation.bits) {
    case 8: return atomic<std::uint8_t>;
    case 16: return atomic<std::uint16_t>;
    case 32: return atomic<std::uint32_t>;
    default: return atomic<std::uint64_t>;
    }
}

void fillOrCopy(Wave& wave, const Step& step) {
    if (const Operation& operation = *step.operation; operation.memory.alignment > 1) {
        if (operation.code == Opcode::CopyMemory)
            requireAlignment(wave, wave.read(step.operands[1]), operation.sourceSpace(), operation.memory.alignment);
        requireAlignment(wave, wave.read(step.operands[0]), spaceOf(step), operation.memory.alignment);
    }
    forEachLane(wave.active(), [&](unsigned lane) {
        const std::uint64_t source = wave.read(step.operands[1])[lane];
        const std::uint64_t bytes = wave.read(step.operands[2])[lane];
        if (bytes == 0)
            return;
        const char* from = nullptr;
        if (step.operation->code == Opcode::CopyMemory)
            from = Access(wave, step.operation->sourceSpace(), Direction::Read, bytes).resolve(source, lane);
        char* to =
            Access(wave, spaceOf(step), Direction::Write, bytes).resolve(wave.read(step.operands[0])[lane], lane);
        if (from != nullptr)
            std::memmove(to, from, bytes);
        else
            std::memset(to, static_cast<int>(source), bytes);
    });
}

void allocate(Wave& wave, const Step& step) {
    const std::string& name = wave.group().prepared.program.names.at(step.operation->tableIndex());
    broadcast(wave, step, wave.allocate(step.operation->bytes(), name));
}

} // namespace

Handler memoryHandler(const Operation& operation) {
    switch (operation.code) {
    case Opcode::Load: return moveHandler<Direction::Read>(operation);
    case Opcode::Store: return moveHandler<Direction::Write>(operation);
    case Opcode::Atomic: return atomicHandler(operation);
    case Opcode::CopyMemory:
    case Opcode::SetMemory: return fillOrCopy;
    case Opcode::Allocate: return allocate;
    case Opcode::Fence: return [](Wave&, const Step&) { std::atomic_thread_fence(std::memory_order_acq_rel); };
    default: return nullptr;
    }
}

} // namespace heddle::executor

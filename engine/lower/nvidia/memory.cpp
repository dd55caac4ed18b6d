// PTX's loads, stores, atomics, fences and copies.

#include "engine/base/strings.h"
#include "engine/lower/nvidia/translator.h"

namespace heddle::ptx {
namespace {

using executor::AtomicFormat;
using executor::AtomicKind;
using executor::MemoryTraits;
using executor::SyncAction;

/// They change how fast an access is, and nothing else.
void takeCacheHints(Translator& code) {
    code.take("ca cg cs lu cv wb wt");
    code.take("nc");
    while (!code.takeStarting("L1::").empty() || !code.takeStarting("L2::").empty()) {
    }
}

MemoryTraits takeOrdering(Translator& code) {
    const std::string_view order = code.takeAny("weak volatile relaxed acquire release acq_rel sc");
    code.take("mmio");
    MemoryTraits traits{.scope = code.takeAny("cta cluster gpu gl sys") == "cta" ? executor::Scope::Workgroup
                                                                                 : executor::Scope::Device,
                        .isAtomic = isAmong(order, "relaxed acquire release acq_rel"),
                        .isVolatile = order == "volatile",
                        .acquires = isAmong(order, "acquire acq_rel"),
                        .releases = isAmong(order, "release acq_rel"),
                        .isSearched = code.purpose().isChecking};
    code.program().program().hasFences |= traits.acquires || traits.releases;
    return traits;
}

bool hasModifier(const Statement& statement, std::string_view start) {
    return std::ranges::any_of(statement.modifiers, [&](const std::string& each) { return each.starts_with(start); });
}

/// The statements that follow the one in hand, up to the end of its function.
std::span<const Statement> statementsAfter(const Translator& code, std::size_t most) {
    const std::span<const Statement> rest(&code.statement() + 1, code.source().body.data() + code.source().body.size());
    return rest.first(std::min(most, rest.size()));
}

bool readsRegister(const Statement& statement, const std::string& name) {
    const auto isIt = [&](const Operand& each) { return each.name == name; };
    return !statement.operands.empty() &&
           (std::ranges::any_of(statement.operands.begin() + 1, statement.operands.end(), [&](const Operand& each) {
               return isIt(each) || std::ranges::any_of(each.parts, isIt);
           }));
}

/// Whether a branch soon depends on what a load gives, as in a loop that waits for a flag.
bool decidesBranch(const Translator& code) {
    std::set<std::string> dependants{code.partsOf(0).front().name};
    for (const Statement& later : statementsAfter(code, 6)) {
        if (later.opcode == "bra")
            return later.guard && dependants.contains(later.guard->name);
        if (std::ranges::any_of(dependants, [&](const std::string& name) { return readsRegister(later, name); }))
            dependants.insert(later.operands[0].name);
    }
    return false;
}

/// Whether a load only prepares an atomic operation on the same place: that follows soon, or the value is soon
/// compared.
bool preparesAtomic(const Translator& code) {
    constexpr std::size_t near = 32;
    constexpr std::size_t far = 4096;
    const bool isCompared = std::ranges::any_of(statementsAfter(code, near), [&](const Statement& later) {
        return later.opcode == "setp" && readsRegister(later, code.partsOf(0).front().name);
    });
    return std::ranges::any_of(statementsAfter(code, isCompared ? far : near), [&](const Statement& later) {
        return later.opcode == "atom" && distanceBetween(code.statement(), later) == 0;
    });
}

void probeAccess(Translator& code, const Place& place, AccessKind kind, std::uint32_t bytes, Basis basis,
                 Message doubt = {}) {
    code.probe(place, {.instruction = {.kind = kind, .bytes = bytes, .basis = basis, .doubt = std::move(doubt)},
                       .rule = bankRule(code.program().target(), 32, kind, bytes, false),
                       .constant = hasModifier(code.statement(), "const")});
}

/// ptxas joins neighbouring accesses of shared memory into one, by rules that only the machine code shows.
void probeLoadOrStore(Translator& code, const Place& place, std::uint32_t bytes, bool isVolatile) {
    if (!code.program().program().profile || code.purpose().isChecking)
        return;
    const AccessKind kind = code.opcode() == "st" ? AccessKind::Store : AccessKind::Load;
    const MachineAccesses* machine = code.program().machineAccesses();
    const auto made = machine != nullptr ? machine->bytesOf(code.source(), code.statement(), bytes) : std::nullopt;
    if (made) {
        const Register mask = code.constant(~(std::uint64_t{*made} - 1));
        if (*made > 0)
            probeAccess(code, {place.space, code.compute(Opcode::And, 64, {place.address, mask})}, kind, *made,
                        Basis::Isa);
    } else if (machine != nullptr && !hasModifier(code.statement(), "const")) {
        probeAccess(code, place, kind, bytes, Basis::Estimate,
                    phrase("ptxas has removed the access, or emitted it with several different widths"));
    } else if (place.space == Space::Shared && !isVolatile && bytes < 16 &&
               !neighboursOf(code.source(), code.statement(), bytes + 1).empty()) {
        probeAccess(code, place, kind, bytes, Basis::Estimate,
                    phrase("ptxas may merge the access with a neighbouring access"));
    } else {
        probeAccess(code, place, kind, bytes, Basis::Model);
    }
}

void loadOrStore(Translator& code) {
    const bool loads = code.opcode() != "st";
    MemoryTraits traits = takeOrdering(code);
    const Place place = code.placeOf(code.operand(loads ? 1 : 0), code.takeSpace());
    takeCacheHints(code);
    code.take("v2 v4 v8");
    const Type type = code.takeType();
    const std::size_t count = code.partsOf(loads ? 0 : 1).size();
    const std::uint64_t size = type.width() / 8;
    const auto bytes = static_cast<std::uint32_t>(size * count);
    if (!std::has_single_bit(bytes) || bytes > 32)
        code.refuse();
    std::vector<executor::AccessPart> parts(count);
    for (std::size_t i = 0; i < count; ++i)
        parts[i] = {i * size, size};
    Registers operands = loads ? Registers() : code.readAll(1, type);
    operands.insert(operands.begin(), place.address);
    executor::Operation access = op::access(loads ? Opcode::Load : Opcode::Store, place.space, operands, bytes, parts);
    if (!hasModifier(code.statement(), "param") && place.space != Space::Private) {
        traits.alignment = static_cast<std::uint8_t>(bytes);
        traits.mayWait = mayWaitOnMemory(code.statement());
        traits.polls = traits.isVolatile && loads && decidesBranch(code);
        traits.guesses = loads && preparesAtomic(code);
        traits.usesResult = loads;
        access.memory = traits;
        probeLoadOrStore(code, place, bytes, traits.isVolatile);
    }
    const Registers results = code.emit(access, loads ? count : 0);
    if (loads)
        code.writeAll(0, results, type);
    if (!loads && code.take("async") && code.take("mbarrier::complete_tx::bytes"))
        code.emit(op::synchronise(SyncAction::Arrive, {code.flatOf(code.placeOf(code.operand(2), place.space)),
                                                       code.constant(0), code.constant(0U - bytes), code.constant(0)}));
}

std::pair<AtomicKind, AtomicFormat> takeAtomicKind(Translator& code, const Type& type) {
    using enum AtomicKind;
    const std::size_t index = code.takeIndex("add min max exch cas and or xor inc dec");
    if (type.format && index < 3)
        return {std::array{FloatAdd, FloatMin, FloatMax}.at(index),
                std::array{AtomicFormat::Half, AtomicFormat::Bfloat, AtomicFormat::Float, AtomicFormat::Double}.at(
                    static_cast<std::size_t>(*type.format) % 4)};
    return {std::array{Add, type.isSigned ? MinSigned : MinUnsigned, type.isSigned ? MaxSigned : MaxUnsigned, Exchange,
                       CompareExchange, And, Or, Xor, IncrementWrapping, DecrementWrapping}
                .at(index),
            AtomicFormat::Integer};
}

void updateAtomically(Translator& code) {
    const std::size_t first = code.opcode() == "atom" ? 1 : 0;
    MemoryTraits traits = takeOrdering(code);
    const Place place = code.placeOf(code.operand(first), code.takeSpace());
    takeCacheHints(code);
    code.take("noftz");
    code.take("v2 v4 v8");
    const Type type = code.takeType();
    const auto [kind, format] = takeAtomicKind(code, type);
    if (type.width() < 16)
        code.refuse();
    traits.isAtomic = true;
    traits.usesResult = traits.mayWait =
        first == 1 && std::ranges::any_of(statementsAfter(code, 256), [&](const Statement& later) {
            return readsRegister(later, code.partsOf(0).front().name);
        });
    const Registers values = code.readAll(first + 1, type);
    const MachineAccesses* machine = code.program().machineAccesses();
    const bool mayLoop = place.space == Space::Shared && (machine == nullptr || !machine->isNative(code.statement()));
    probeAccess(code, place, AccessKind::Atomic, static_cast<std::uint32_t>(type.width() / 8 * values.size()),
                mayLoop ? Basis::Estimate : Basis::Model,
                mayLoop ? phrase("ptxas may turn the access into a loop") : Message());
    Registers results;
    for (const Register value : values) {
        Registers operands{
            code.compute(Opcode::Add, 64, {place.address, code.constant(results.size() * type.width() / 8)}), value};
        if (kind == AtomicKind::CompareExchange)
            operands.push_back(code.read(first + 2, type));
        executor::Operation update = op::atomic(kind, format, type.width(), place.space, operands);
        update.memory = traits;
        results.push_back(code.emit(update));
    }
    if (first == 1)
        code.writeAll(0, results, type);
}

void takeEverything(Translator& code) {
    for (const std::string& modifier : code.statement().modifiers)
        code.take(modifier);
}

void fenceMemory(Translator& code) {
    // The executor has one view of memory, so it needs no fence between proxies.
    if (hasModifier(code.statement(), "proxy") || hasModifier(code.statement(), "mbarrier_init")) {
        takeEverything(code);
        return;
    }
    executor::Operation fence = op::plain(Opcode::Fence);
    fence.memory = takeOrdering(code);
    if (!fence.memory.acquires && !fence.memory.releases)
        fence.memory.acquires = fence.memory.releases = code.program().program().hasFences = true;
    code.emit(fence, 0);
}

void convertAddress(Translator& code) {
    const bool isFromFlat = code.take("to");
    const Space space = code.takeSpace();
    const Type type = code.takeType();
    if (space == Space::Flat || space == Space::Global)
        code.write(code.read(1, type), type);
    else
        code.write(isFromFlat ? code.read(1, word) : code.flatOf({space, code.read(1, word)}), type);
}

void testAddress(Translator& code) {
    const Space space = code.takeSpace();
    const Register high = code.field(code.read(1, doubleWord), 1, 32);
    const Register inside =
        space == Space::Shared || space == Space::Private
            ? code.compute(Opcode::Equal, 32, {high, code.constant(executor::apertureOf(space))})
            : code.compute(Opcode::LessUnsigned, 32, {high, code.constant(executor::apertureOf(Space::Shared))});
    if (space == Space::Flat || hasModifier(code.statement(), "const"))
        code.refuse();
    code.write(inside, predicate);
}

void copyThroughTensorMap(Translator& code) {
    const std::size_t axes = code.takeIndex("1d 2d 3d 4d 5d") + 1;
    const bool stores = code.takeSpace() == Space::Global;
    code.takeSpace();
    code.take("tile");
    takeCacheHints(code);
    const Operand& tensor = code.operand(stores ? 0 : 1);
    if (code.takeIndex("mbarrier::complete_tx::bytes bulk_group") != (stores ? 1 : 0) || tensor.parts.size() != 2 ||
        tensor.parts[1].parts.size() != axes)
        code.refuse();
    Registers operands{
        code.flatOf(code.placeOf(code.operand(stores ? 1 : 0), Space::Shared)),
        code.compute(Opcode::Add, 64, {code.read(tensor.parts[0], doubleWord), code.constant(tensor.value)}),
        stores ? code.constant(0) : code.flatOf(code.placeOf(code.operand(2), Space::Shared)),
        code.take("multicast::cluster") ? code.read(3, {16}) : code.constant(0)};
    for (const Operand& coordinate : tensor.parts[1].parts)
        operands.push_back(code.read(coordinate, word));
    code.emit(op::synchronise(SyncAction::CopyTensor, operands, stores ? 1 : 0));
}

void copyInBulk(Translator& code) {
    if (code.take("commit_group wait_group prefetch")) {
        // These copies are done at once.
        takeEverything(code);
        return;
    }
    if (code.take("tensor")) {
        copyThroughTensorMap(code);
        return;
    }
    const Register destination = code.flatOf(code.placeOf(code.operand(0), code.takeSpace()));
    const Register source = code.flatOf(code.placeOf(code.operand(1), code.takeSpace()));
    takeCacheHints(code);
    const Register barrier = code.takeIndex("bulk_group mbarrier::complete_tx::bytes") == 0
                                 ? code.constant(0)
                                 : code.flatOf(code.placeOf(code.operand(3), Space::Shared));
    const Register ranks = code.take("multicast::cluster") ? code.read(4, {16}) : code.constant(0);
    code.emit(op::synchronise(SyncAction::CopyInBulk,
                              {destination, source, code.pack({code.read(2, word), ranks}, 32), barrier}));
}

void startAsyncCopy(Translator& code) {
    const Place destination = code.placeOf(code.operand(0), Space::Shared);
    const Place source = code.placeOf(code.operand(1), Space::Global);
    const auto bytes = static_cast<std::uint32_t>(code.immediate(2));
    const bool hasPolicy = hasModifier(code.statement(), "L2::cache_hint");
    if (!code.take("shared shared::cta") || !code.take("global") || (bytes != 4 && bytes != 8 && bytes != 16))
        code.refuse();
    takeCacheHints(code);
    Register wanted = code.constant(bytes);
    Place counted = source;
    if (code.operandCount() > (hasPolicy ? 4 : 3)) {
        wanted = code.operand(3).bits == 1 ? code.select(code.read(3, predicate), code.constant(0), wanted)
                                           : code.read(3, word);
        counted.address =
            code.select(code.compute(Opcode::Equal, 32, {wanted, code.constant(0)}),
                        code.constant(executor::regionStart(Space::Global, executor::zeroRegion)), source.address);
    }
    code.probe(destination,
               {.instruction = {.kind = AccessKind::Store, .bytes = bytes, .basis = Basis::Model},
                .rule = bankRule(code.program().target(), 32, AccessKind::Store, bytes, false),
                .bypassesCache = hasModifier(code.statement(), "cg")},
               counted.address);
    code.emit(op::synchronise(SyncAction::Copy, {code.flatOf(destination), source.address, wanted}, bytes));
}

void copyAsynchronously(Translator& code) {
    if (!code.take("async") || code.take("reduce"))
        code.refuse();
    if (code.take("bulk")) {
        copyInBulk(code);
    } else if (code.take("commit_group")) {
        code.emit(op::synchronise(SyncAction::CommitCopies, {}));
    } else if (const std::string_view wait = code.takeAny("wait_group wait_all"); !wait.empty()) {
        code.emit(
            op::synchronise(SyncAction::AwaitCopies, {}, wait == "wait_all" ? executor::allCopies : code.immediate(0)));
    } else if (code.take("mbarrier") && code.take("arrive")) {
        const Register barrier = code.flatOf(code.placeOf(code.operand(0), code.takeSpace()));
        code.takeType();
        code.emit(op::synchronise(SyncAction::AwaitCopies, {}, executor::allCopies));
        code.emit(op::synchronise(SyncAction::Arrive, {barrier, code.constant(code.take("noinc") ? 1 : 0),
                                                       code.constant(0), code.constant(0)}));
    } else {
        startAsyncCopy(code);
    }
}

void reachIntoCluster(Translator& code) {
    code.takeSpace();
    const Type type = code.takeType();
    if (code.opcode() == "mapa")
        code.write(code.emit(op::synchronise(SyncAction::MapToRank, {code.read(1, type), code.read(2, word)})), type);
    else
        code.write(code.emit(op::synchronise(SyncAction::RankOfAddress, {code.read(1, type)})), word);
}

/// No access depends on a policy for the caches.
void givePolicy(Translator& code) {
    takeEverything(code);
    code.write(code.constant(0), doubleWord);
}

} // namespace

bool translateMemory(Translator& code) {
    return applyRule(
        code, {{"ld ldu st", loadOrStore},
               {"atom red", updateAtomically},
               {"membar fence", fenceMemory},
               {"cvta", convertAddress},
               {"isspacep", testAddress},
               {"cp", copyAsynchronously},
               {"mapa getctarank", reachIntoCluster},
               {"createpolicy", givePolicy},
               {"prefetch prefetchu applypriority nanosleep setmaxnreg griddepcontrol pmevent", takeEverything}});
}

} // namespace heddle::ptx

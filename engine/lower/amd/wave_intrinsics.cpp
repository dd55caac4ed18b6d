#include "engine/lower/amd/emitter.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>

namespace heddle::lower {
namespace {

namespace id = llvm::Intrinsic;

Registers ballot(Emitter& emitter, Register votes, unsigned bits) {
    return {emitter.compute(Opcode::Ballot, bits, {votes})};
}

std::optional<Registers> readExecMask(Emitter& emitter, const llvm::CallBase& call) {
    const auto* node =
        llvm::cast<llvm::MDNode>(llvm::cast<llvm::MetadataAsValue>(call.getArgOperand(0))->getMetadata());
    const llvm::StringRef name = llvm::cast<llvm::MDString>(node->getOperand(0))->getString();
    if (name != "exec" && name != "exec_lo" && name != "exec_hi")
        throw Unsupported(phrase("a read of the register ") + name.str());
    return emitter.repack(ballot(emitter, emitter.constant(1), 64), {{0, 64}},
                          {{name == "exec_hi" ? 32U : 0U, emitter.scalarBits(call.getType())}});
}

std::optional<Registers> lowerLaunchQuery(Emitter& emitter, const llvm::CallBase& call) {
    const auto index = [&](Opcode code, unsigned dimension) {
        return Registers{emitter.compute(op::position(code, dimension))};
    };
    const auto region = [&](std::uint64_t number) {
        return Registers{emitter.constant(executor::regionStart(executor::Space::Global, number))};
    };
    const auto isIn = [&](executor::Space space) {
        const Register aperture = emitter.compute(Opcode::ShiftRightLogical, 64,
                                                  {emitter.scalar(call.getArgOperand(0)), emitter.constant(32)});
        return Registers{emitter.compute(Opcode::Equal, 64, {aperture, emitter.constant(executor::apertureOf(space))})};
    };
    switch (call.getIntrinsicID()) {
    case id::amdgcn_workitem_id_x: return index(Opcode::ThreadIndex, 0);
    case id::amdgcn_workitem_id_y: return index(Opcode::ThreadIndex, 1);
    case id::amdgcn_workitem_id_z: return index(Opcode::ThreadIndex, 2);
    case id::amdgcn_workgroup_id_x: return index(Opcode::BlockIndex, 0);
    case id::amdgcn_workgroup_id_y: return index(Opcode::BlockIndex, 1);
    case id::amdgcn_workgroup_id_z: return index(Opcode::BlockIndex, 2);
    case id::amdgcn_kernarg_segment_ptr: return region(executor::argumentRegion);
    case id::amdgcn_implicitarg_ptr: return region(executor::implicitArgumentRegion);
    case id::amdgcn_dispatch_ptr: return region(executor::dispatchPacketRegion);
    case id::amdgcn_wavefrontsize: return Registers{emitter.constant(emitter.program().origin().waveSize)};
    case id::amdgcn_is_shared: return isIn(executor::Space::Shared);
    case id::amdgcn_is_private: return isIn(executor::Space::Private);
    case id::readcyclecounter:
    case id::readsteadycounter:
    case id::amdgcn_s_memtime:
    case id::amdgcn_s_memrealtime: return Registers{emitter.compute(Opcode::Clock, 32, {})};
    default: return std::nullopt;
    }
}

Register readFrom(Emitter& emitter, Register lane, Register value) {
    const Register address = emitter.compute(Opcode::ShiftLeft, 32, {lane, emitter.constant(2)});
    return emitter.compute(op::permute(Opcode::PermuteBackward, emitter.program().origin().waveSize, {address, value}));
}

/// Each lane of a group of eight names its source in three bits.
Registers moveDpp8(Emitter& emitter, const llvm::CallBase& call) {
    const Register lane = laneIndex(emitter);
    const Register place = emitter.compute(Opcode::And, 32, {lane, emitter.constant(7)});
    const Register chosen =
        emitter.compute(Opcode::ExtractUnsigned, 32,
                        {emitter.scalar(call.getArgOperand(1)),
                         emitter.compute(Opcode::Multiply, 32, {place, emitter.constant(3)}), emitter.constant(3)});
    const Register source =
        emitter.compute(Opcode::Add, 32, {emitter.compute(Opcode::Subtract, 32, {lane, place}), chosen});
    return emitter.elementwise({call.getArgOperand(0)},
                               [&](const Registers& value) { return readFrom(emitter, source, value[0]); });
}

/// The first value's odd runs of `run` lanes change places with the second's even ones.
Registers swapRuns(Emitter& emitter, const llvm::CallBase& call, unsigned run) {
    const Register lane = laneIndex(emitter);
    const Register partner = emitter.compute(Opcode::Xor, 32, {lane, emitter.constant(run)});
    const Register odd = emitter.compute(Opcode::LessUnsigned, 32, {partner, lane});
    const Register first = emitter.scalar(call.getArgOperand(0));
    const Register second = emitter.scalar(call.getArgOperand(1));
    return {emitter.compute(Opcode::Select, 64, {odd, readFrom(emitter, partner, second), first}),
            emitter.compute(Opcode::Select, 64, {odd, second, readFrom(emitter, partner, first)})};
}

std::optional<Registers> lowerCrossLane(Emitter& emitter, const llvm::CallBase& call) {
    const auto argument = [&](unsigned index) { return call.getArgOperand(index); };
    const auto control = [&](unsigned index) { return constantArgument(call, index); };
    /// Applies the operation to each element of the arguments at `positions`.
    const auto exchange = [&](executor::Operation operation, const std::vector<unsigned>& positions) {
        std::vector<const llvm::Value*> values;
        std::ranges::transform(positions, std::back_inserter(values), argument);
        return emitter.elementwise(values, [&](const Registers& operands) {
            operation.operands = operands;
            return emitter.compute(operation);
        });
    };
    const KernelModule& origin = emitter.program().origin();
    const unsigned permuteReach = std::min(origin.waveSize, origin.target->permuteLanes.value);
    switch (call.getIntrinsicID()) {
    case id::amdgcn_ballot: return ballot(emitter, emitter.scalar(argument(0)), emitter.scalarBits(call.getType()));
    case id::amdgcn_icmp:
    case id::amdgcn_fcmp:
        return ballot(emitter,
                      emitter.compare(static_cast<llvm::CmpInst::Predicate>(constantArgument(call, 2)),
                                      argument(0)->getType(), emitter.of(argument(0)), emitter.of(argument(1))),
                      emitter.scalarBits(call.getType()));
    case id::read_register: return readExecMask(emitter, call);
    case id::amdgcn_mbcnt_lo: return exchange(op::countLanesBelow(0), {0, 1});
    case id::amdgcn_mbcnt_hi: return exchange(op::countLanesBelow(32), {0, 1});
    case id::amdgcn_readfirstlane: return exchange(op::plain(Opcode::ReadFirstLane), {0});
    case id::amdgcn_readlane: return exchange(op::plain(Opcode::ReadLane), {0, 1});
    case id::amdgcn_writelane: return exchange(op::plain(Opcode::WriteLane), {0, 1, 2});
    case id::amdgcn_ds_bpermute: return exchange(op::permute(Opcode::PermuteBackward, permuteReach), {0, 1});
    case id::amdgcn_ds_permute: return exchange(op::permute(Opcode::PermuteForward, permuteReach), {0, 1});
    case id::amdgcn_ds_swizzle:
        if ((constantArgument(call, 1) & 0xFFFF) >= 0xE000)
            throw Unsupported(phrase("ds_swizzle in FFT mode"));
        return exchange(op::swizzle(static_cast<std::uint16_t>(control(1))), {0});
    case id::amdgcn_update_dpp:
        return exchange(op::moveDpp(control(2), control(3), control(4), control(5) != 0), {0, 1});
    case id::amdgcn_mov_dpp: return exchange(op::moveDpp(control(1), control(2), control(3), control(4) != 0), {0, 0});
    case id::amdgcn_permlane16: return exchange(op::permuteRow(false, control(4) != 0, control(5) != 0), {0, 1, 2, 3});
    case id::amdgcn_permlanex16: return exchange(op::permuteRow(true, control(4) != 0, control(5) != 0), {0, 1, 2, 3});
    case id::amdgcn_mov_dpp8: return moveDpp8(emitter, call);
    case id::amdgcn_permlane16_swap: return swapRuns(emitter, call, 16);
    case id::amdgcn_permlane32_swap: return swapRuns(emitter, call, 32);
    case id::amdgcn_permlane64: return exchange(op::plain(Opcode::SwapHalves), {0});
    default: return std::nullopt;
    }
}

} // namespace

Register laneIndex(Emitter& emitter) {
    const Register everyLane = emitter.constant(executor::lowBits(32));
    const Register inLowHalf = emitter.compute(op::countLanesBelow(0, {everyLane, emitter.constant(0)}));
    return emitter.compute(op::countLanesBelow(32, {everyLane, inLowHalf}));
}

std::optional<Registers> lowerWaveIntrinsic(Emitter& emitter, const llvm::CallBase& call) {
    switch (call.getIntrinsicID()) {
    case id::amdgcn_s_barrier:
    case id::amdgcn_s_barrier_wait: return emitter.emit(op::plain(Opcode::Barrier), 0);
    // These only affect timing, and the executor completes each operation at once.
    case id::amdgcn_s_barrier_signal:
    case id::amdgcn_wave_barrier:
    case id::amdgcn_s_waitcnt:
    case id::amdgcn_s_wait_loadcnt:
    case id::amdgcn_s_wait_storecnt:
    case id::amdgcn_s_wait_dscnt:
    case id::amdgcn_s_wait_kmcnt:
    case id::amdgcn_s_sleep:
    case id::amdgcn_s_nop:
    case id::amdgcn_s_setprio:
    case id::amdgcn_sched_barrier:
    case id::amdgcn_sched_group_barrier:
    case id::amdgcn_iglp_opt: return Registers();
    default: break;
    }
    if (auto results = lowerLaunchQuery(emitter, call))
        return results;
    return lowerCrossLane(emitter, call);
}

} // namespace heddle::lower

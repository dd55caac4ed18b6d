// PTX's barriers, and its exchanges between the lanes of a warp.

#include "engine/base/strings.h"
#include "engine/lower/nvidia/translator.h"

namespace heddle::ptx {
namespace {

using executor::LaneFunction;
using executor::SyncAction;

/// Reads the mask of a `.sync` instruction, which is its last operand. All other operands are read after this.
Register gatherLanes(Translator& code, bool ordersMemory = false) {
    if (!code.take("sync") || code.operandCount() == 0)
        code.refuse();
    code.reconverge();
    const Register mask = code.read(code.operandCount() - 1, word);
    code.meet(mask, ordersMemory);
    return mask;
}

Register activeLanes(Translator& code) {
    return code.compute(Opcode::Ballot, 32, {code.constant(1)});
}

void shuffleLanes(Translator& code) {
    const Register mask = gatherLanes(code);
    const auto function = static_cast<LaneFunction>(code.takeIndex("up down bfly idx"));
    const Type type = code.takeType();
    const Registers results =
        code.emit(op::acrossLanes(function, {code.read(1, type), code.read(2, word), code.read(3, word), mask}), 2);
    code.writePair(results[0], type, results[1]);
}

void voteOfLanes(Translator& code) {
    const Register mask = gatherLanes(code);
    const Type type = code.takeType();
    const Register votes =
        code.compute(Opcode::And, 32, {code.compute(Opcode::Ballot, 32, {code.read(1, predicate)}), mask});
    const Register none = code.compute(Opcode::Equal, 32, {votes, code.constant(0)});
    const Register all =
        code.compute(Opcode::Equal, 32, {votes, code.compute(Opcode::And, 32, {activeLanes(code), mask})});
    const Registers results{votes, all, code.compute(Opcode::Xor, 1, {none, code.constant(1)}),
                            code.compute(Opcode::Or, 1, {all, none})};
    code.write(results.at(code.takeIndex("ballot all any uni")), type);
}

void matchLanes(Translator& code) {
    const Register mask = gatherLanes(code);
    const Register same = code.emit(op::acrossLanes(LaneFunction::Match, {code.read(1, code.takeType()), mask}));
    const Register areAlike =
        code.compute(Opcode::Equal, 32, {same, code.compute(Opcode::And, 32, {activeLanes(code), mask})});
    code.writePair(code.takeIndex("any all") == 0 ? same : code.select(areAlike, same, code.constant(0)), word,
                   areAlike);
}

void reduceLanes(Translator& code) {
    using enum Opcode;
    const Register mask = gatherLanes(code);
    const Type type = code.takeType();
    if (type.format)
        code.refuse();
    const Opcode reduction =
        std::array{Add, And, Or, Xor, type.isSigned ? MinSigned : MinUnsigned, type.isSigned ? MaxSigned : MaxUnsigned}
            .at(code.takeIndex("add and or xor min max"));
    code.write(code.emit(op::acrossLanes(LaneFunction::Reduce, {code.read(1, type), mask}, reduction)), type);
}

void electLane(Translator& code) {
    const Register leader = code.compute(Opcode::CountTrailingZeros, 32, {gatherLanes(code)});
    const Register lane = code.emit(op::countLanesBelow(0, {code.constant(executor::lowBits(32)), code.constant(0)}));
    code.writePair(leader, word, code.compute(Opcode::Equal, 32, {lane, leader}));
}

void giveActiveLanes(Translator& code) {
    code.write(activeLanes(code), code.takeType());
}

void reduceAtBarrier(Translator& code) {
    if (code.operandCount() != 3)
        throw Unsupported(phrase("a reduction at a barrier of only some threads"));
    const std::size_t kind = code.takeIndex("popc or and");
    const Type type = code.takeType();
    // All agree if none objects.
    code.emit(
        op::synchronise(SyncAction::CastVote,
                        {code.compute(Opcode::Xor, 1, {code.read(2, predicate), code.constant(kind == 2 ? 1 : 0)})}));
    code.emit(op::plain(Opcode::Barrier), 0);
    const Register count = code.emit(op::synchronise(SyncAction::CountVotes, {}));
    code.write(kind == 0 ? count
                         : code.compute(kind == 1 ? Opcode::NotEqual : Opcode::Equal, 32, {count, code.constant(0)}),
               type);
}

void passNamedBarrier(Translator& code, bool waits) {
    code.program().program().hasFences = true;
    const Register number = code.read(0, word);
    code.meet(code.constant(executor::lowBits(32)), true);
    const Register token = code.emit(op::synchronise(SyncAction::ArriveAtNamed, {number, code.read(1, word)}));
    if (!waits)
        return;
    const Registers kept{code.keep(number), code.keep(token)};
    const std::size_t test = code.newBlock();
    const std::size_t behind = code.newBlock();
    code.endBlock(op::jump(test), test);
    code.endBlock(op::branch(code.emit(op::synchronise(SyncAction::TestNamed, kept)), behind, test), behind);
}

void passClusterBarrier(Translator& code) {
    code.take("release acquire relaxed");
    if (code.takeIndex("arrive wait") == 0) {
        code.emit(op::synchronise(SyncAction::ArriveAtCluster, {}));
    } else if (!code.purpose().hasClusters) {
        // The block is its own cluster. Waiting for all to wait is at least as strict as waiting for all to arrive.
        code.emit(op::plain(Opcode::Barrier), 0);
    } else {
        const std::size_t test = code.newBlock();
        const std::size_t behind = code.newBlock();
        code.endBlock(op::jump(test), test);
        code.endBlock(op::branch(code.emit(op::synchronise(SyncAction::TestCluster, {})), behind, test), behind);
    }
}

void passBarrier(Translator& code) {
    if (code.take("warp")) {
        gatherLanes(code, true);
        return;
    }
    code.take("cta");
    code.take("aligned");
    code.reconverge();
    if (code.take("cluster")) {
        passClusterBarrier(code);
    } else if (code.take("red")) {
        reduceAtBarrier(code);
    } else if (const bool waits = code.takeIndex("arrive sync") == 1; waits && code.operandCount() == 1) {
        code.emit(op::plain(Opcode::Barrier), 0);
    } else {
        passNamedBarrier(code, waits);
    }
}

void useMbarrier(Translator& code) {
    code.program().program().hasFences = true;
    const std::string_view action =
        code.takeAny("init inval arrive arrive_drop expect_tx complete_tx test_wait try_wait");
    const std::size_t first = isAmong(action, "arrive arrive_drop test_wait try_wait") ? 1 : 0;
    code.take("release acquire relaxed");
    code.take("cta cluster");
    code.take("noComplete");
    code.takeType();
    if (action.empty())
        code.refuse();
    const Register barrier = code.flatOf(code.placeOf(code.operand(first), code.takeSpace()));
    const Register zero = code.constant(0);
    const Register given = code.operandCount() > first + 1 ? code.read(first + 1, word) : code.constant(1);
    if (action == "init") {
        code.emit(op::synchronise(SyncAction::Initialise, {barrier, given}));
    } else if (action.ends_with("_wait")) {
        // The state that an arrival gives is the parity of its phase.
        code.take("parity");
        code.write(code.emit(op::synchronise(SyncAction::TestPhase, {barrier, given})), predicate);
    } else if (action.ends_with("_tx")) {
        code.emit(op::synchronise(
            SyncAction::Arrive,
            {barrier, zero, action == "expect_tx" ? given : code.compute(Opcode::Subtract, 32, {zero, given}), zero}));
    } else if (action != "inval") {
        const bool expectsBytes = code.take("expect_tx");
        const Register arrivals = expectsBytes ? code.constant(1) : given;
        code.write(code.emit(op::synchronise(SyncAction::Arrive, {barrier, arrivals, expectsBytes ? given : zero,
                                                                  action == "arrive" ? zero : arrivals})),
                   doubleWord);
    }
}

} // namespace

bool translateSynchronisation(Translator& code) {
    return applyRule(code, {{"shfl", shuffleLanes},
                            {"vote", voteOfLanes},
                            {"match", matchLanes},
                            {"redux", reduceLanes},
                            {"elect", electLane},
                            {"activemask", giveActiveLanes},
                            {"bar barrier", passBarrier},
                            {"mbarrier", useMbarrier}});
}

} // namespace heddle::ptx

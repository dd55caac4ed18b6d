#include "engine/code/amd/mnemonics.h"

#include <algorithm>
#include <array>

namespace heddle {
namespace {

struct SingleWait {
    std::string_view mnemonic;
    IsaCounter counter;
};

constexpr std::array<SingleWait, 11> singleWaits{{
    {"s_waitcnt_vmcnt", IsaCounter::Vm},
    {"s_waitcnt_vscnt", IsaCounter::Vs},
    {"s_waitcnt_lgkmcnt", IsaCounter::Lgkm},
    {"s_waitcnt_expcnt", IsaCounter::Exp},
    {"s_wait_loadcnt", IsaCounter::Load},
    {"s_wait_storecnt", IsaCounter::Store},
    {"s_wait_samplecnt", IsaCounter::Sample},
    {"s_wait_bvhcnt", IsaCounter::Bvh},
    {"s_wait_dscnt", IsaCounter::Ds},
    {"s_wait_kmcnt", IsaCounter::Km},
    {"s_wait_expcnt", IsaCounter::Exp},
}};

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool isWait(std::string_view mnemonic) {
    return isOneOf(mnemonic, {"s_waitcnt", "s_wait_loadcnt_dscnt", "s_wait_storecnt_dscnt", "s_wait_idle"}) ||
           std::ranges::count(singleWaits, mnemonic, &SingleWait::mnemonic) > 0;
}

std::string_view takeWord(std::string_view& mnemonic) {
    const std::string_view word = mnemonic.substr(0, mnemonic.find('_'));
    mnemonic.remove_prefix(std::min(mnemonic.size(), word.size() + 1));
    return word;
}

Role scalarRole(std::string_view operation, std::string_view mnemonic) {
    if (isWait(mnemonic))
        return Role::Wait;
    if (operation == "barrier")
        return Role::Barrier;
    if (isOneOf(operation, {"sendmsg", "sendmsghalt"}))
        return Role::Message;
    if (isOneOf(operation, {"nop", "delay", "clause", "wait", "waitcnt"}))
        return Role::Filler;
    if (isOneOf(operation, {"load", "store", "buffer", "scratch", "atomic", "dcache", "memtime", "memrealtime"}))
        return Role::ScalarMemory;
    return Role::Other;
}

} // namespace

Role roleOf(const OpcodeFacts& opcode) {
    std::string_view rest = opcode.mnemonic;
    const std::string_view encoding = takeWord(rest);
    const std::string_view operation = takeWord(rest);
    if (encoding == "s")
        return scalarRole(operation, opcode.mnemonic);
    if (encoding == "ds")
        return Role::Lds;
    if (!isOneOf(encoding, {"global", "buffer", "tbuffer", "scratch", "flat", "image"}))
        return Role::Other;
    if (isOneOf(operation, {"inv", "invl2", "wb", "wbl2", "wbinv", "wbinvl1", "gl0", "gl1"}))
        return Role::CacheControl;
    if (encoding == "image" && (operation == "sample" || operation.starts_with("gather")))
        return Role::ImageSample;
    if (encoding == "image" && operation.starts_with("bvh"))
        return Role::BvhQuery;
    const bool load = opcode.hasResult || operation == "load" || (opcode.mayLoad && !opcode.mayStore);
    if (encoding == "flat")
        return load ? Role::FlatLoad : Role::FlatStore;
    return load ? Role::VectorLoad : Role::VectorStore;
}

Flow flowOf(std::string_view mnemonic) {
    if (mnemonic == "s_branch")
        return Flow::Branch;
    if (mnemonic.starts_with("s_cbranch_"))
        return Flow::ConditionalBranch;
    if (isOneOf(mnemonic, {"s_swappc_b64", "s_call_b64"}))
        return Flow::Call;
    if (mnemonic == "s_setpc_b64")
        return Flow::Return;
    return mnemonic.starts_with("s_endpgm") ? Flow::EndProgram : Flow::Next;
}

std::vector<CounterWait> decodeWait(std::string_view mnemonic, std::uint32_t immediate, CounterScheme scheme) {
    std::vector<CounterWait> waits;
    const auto field = [&](IsaCounter counter, std::uint32_t bits, std::uint32_t largest) {
        if ((bits & largest) != largest)
            waits.push_back({counter, bits & largest});
    };
    if (const auto* single = std::ranges::find(singleWaits, mnemonic, &SingleWait::mnemonic);
        single != singleWaits.end()) {
        waits.push_back({single->counter, immediate & 63});
    } else if (mnemonic == "s_wait_loadcnt_dscnt" || mnemonic == "s_wait_storecnt_dscnt") {
        field(mnemonic == "s_wait_loadcnt_dscnt" ? IsaCounter::Load : IsaCounter::Store, immediate >> 8, 63);
        field(IsaCounter::Ds, immediate, 63);
    } else if (scheme == CounterScheme::Gfx12) {
        // The legacy s_waitcnt ignores its operand here, and acts as s_wait_idle.
        waits = {{IsaCounter::Load, 0}, {IsaCounter::Store, 0}, {IsaCounter::Ds, 0}, {IsaCounter::Km, 0}};
    } else if (mnemonic == "s_wait_idle") {
        waits = {{IsaCounter::Vm, 0}, {IsaCounter::Vs, 0}, {IsaCounter::Lgkm, 0}};
    } else if (scheme == CounterScheme::Gfx9 || scheme == CounterScheme::Gfx10) {
        field(IsaCounter::Vm, (immediate & 15) | ((immediate >> 14) << 4), 63);
        field(IsaCounter::Exp, immediate >> 4, 7);
        field(IsaCounter::Lgkm, immediate >> 8, scheme == CounterScheme::Gfx9 ? 15 : 63);
    } else {
        field(IsaCounter::Vm, immediate >> 10, 63);
        field(IsaCounter::Exp, immediate, 7);
        field(IsaCounter::Lgkm, immediate >> 4, 63);
    }
    return waits;
}

} // namespace heddle

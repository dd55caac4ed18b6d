#include "engine/code/instruction_class.h"
#include "engine/base/strings.h"
#include "engine/code/nvidia/sass.h"

#include <array>
#include <initializer_list>

namespace heddle {

namespace {

InstructionClass classifySass(std::string_view opcode) {
    using enum InstructionClass;
    for (const auto& [opcodes, kind] :
         {std::pair("MUFU", Transcendental), std::pair("LDL STL", Scratch),
          std::pair("LDS STS LDSM STSM ATOMS SHFL", Lds),
          std::pair("LDG STG LD ST LDGSTS ATOM ATOMG RED REDG TEX TLD TLD4 TXD SULD SUST UTMALDG UTMASTG UBLKCP",
                    GlobalMemory),
          std::pair("LDC LDCU ULDC", ScalarMemory), std::pair("BRA BRX JMP JMX CALL RET EXIT BSSY BSYNC BREAK", Branch),
          std::pair("DEPBAR LDGDEPBAR WARPGROUP", Wait), std::pair("BAR WARPSYNC SYNCS", Barrier),
          std::pair("NOP S2R S2UR CS2R MEMBAR ERRBAR CCTL FENCE NANOSLEEP YIELD BPT", Other)})
        if (isAmong(opcode, opcodes))
            return kind;
    if (opcode.ends_with("MMA"))
        return Matrix;
    return opcode.starts_with('U') ? ScalarArithmetic : VectorArithmetic;
}

} // namespace

InstructionClass classify(std::string_view instruction) {
    using enum InstructionClass;
    // NVIDIA writes machine code in capitals.
    if (const std::string_view opcode = opcodeOfSass(instruction);
        !opcode.empty() && opcode[0] >= 'A' && opcode[0] <= 'Z')
        return classifySass(opcode);
    const auto is = [&](std::initializer_list<std::string_view> prefixes) {
        bool found = false;
        for (const std::string_view prefix : prefixes)
            found = found || instruction.starts_with(prefix);
        return found;
    };
    if (is({"v_"})) {
        if (is({"v_mfma", "v_smfmac", "v_wmma", "v_swmmac"}))
            return Matrix;
        if (is({"v_nop"}))
            return Other;
        return is({"v_exp_", "v_log_", "v_rcp_", "v_rsq_", "v_sqrt_", "v_sin_", "v_cos_", "v_s_"}) ? Transcendental
                                                                                                   : VectorArithmetic;
    }
    if (is({"ds_"}))
        return Lds;
    if (is({"scratch_"}))
        return Scratch;
    if (is({"global_", "flat_", "buffer_", "tbuffer_", "image_"}))
        return GlobalMemory;
    if (is({"s_load", "s_store", "s_buffer_", "s_atomic", "s_dcache", "s_scratch"}))
        return ScalarMemory;
    if (is({"s_branch", "s_cbranch", "s_setpc", "s_swappc", "s_call", "s_endpgm"}))
        return Branch;
    if (is({"s_barrier"}))
        return Barrier;
    if (!is({"s_"}) || is({"s_wait_alu", "s_waitcnt_depctr", "s_nop", "s_delay_alu", "s_clause", "s_sleep", "s_setprio",
                           "s_sendmsg", "s_code_end", "s_trap", "s_inst_prefetch", "s_set_inst_prefetch"}))
        return Other;
    return is({"s_wait"}) ? Wait : ScalarArithmetic;
}

} // namespace heddle

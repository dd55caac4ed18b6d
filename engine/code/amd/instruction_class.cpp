#include "engine/code/amd/instruction_class.h"

#include <array>
#include <initializer_list>

namespace heddle {

InstructionClass classify(std::string_view instruction) {
    using enum InstructionClass;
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

#pragma once

#include "engine/base/child_process.h"
#include "engine/base/error.h"

#include <random>

namespace heddle::test {

struct AssembledKernel {
    std::string symbol;
    std::string code = "s_endpgm\n";
    unsigned vectorRegisters = 64;
    unsigned spills = 0;
};

/// A code object with these kernels. It takes far less time than compiling them would.
inline void assembleCodeObject(const Path& path, const std::vector<AssembledKernel>& kernels,
                               const std::string& target = "gfx942") {
    std::string text;
    std::string metadata = fmt::format(
        ".amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.target: amdgcn-amd-amdhsa--{}\namdhsa.kernels:\n", target);
    for (const AssembledKernel& kernel : kernels) {
        text += fmt::format(
            ".text\n.protected {0}\n.globl {0}\n.p2align 8\n.type {0},@function\n{0}:\n{1}.size {0}, .-{0}\n"
            ".rodata\n.p2align 6\n.amdhsa_kernel {0}\n.amdhsa_next_free_vgpr {2}\n.amdhsa_next_free_sgpr "
            "16\n{3}.end_amdhsa_kernel\n",
            kernel.symbol, kernel.code, kernel.vectorRegisters, target == "gfx942" ? ".amdhsa_accum_offset 4\n" : "");
        metadata += fmt::format(
            "  - {{.name: {0}, .symbol: {0}.kd, .kernarg_segment_size: 0, .kernarg_segment_align: 4, "
            ".group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 16, "
            ".vgpr_count: {1}, .vgpr_spill_count: {2}, .sgpr_spill_count: 0, .max_flat_workgroup_size: 256}}\n",
            kernel.symbol, kernel.vectorRegisters, kernel.spills);
    }
    const Path tools = Path(HEDDLE_LLVM_ROOT) / "bin";
    const std::string object = path.native() + ".o";
    for (const ProcessResult& step :
         {runProcess({tools / "llvm-mc", "-triple=amdgcn-amd-amdhsa", "-mcpu=" + target, "-filetype=obj", "-o", object},
                     Seconds(300), {}, text + metadata + ".end_amdgpu_metadata\n"),
          runProcess({tools / "ld.lld", "-shared", "-o", path, object}, Seconds(300))})
        if (!step.succeeded())
            fail("{}", step.errors);
}

/// Loads, waits, arithmetic and conditional stores for gfx942, in short loops within one long one.
inline std::string busyCode(std::size_t instructions, unsigned seed) {
    constexpr std::size_t inEachStretch = 20;
    std::mt19937 random(seed);
    const auto any = [&] { return 4 + (random() % 60); };
    std::string code = fmt::format(".Louter{}:\n", seed);
    for (std::size_t i = 0; i < instructions / inEachStretch; ++i) {
        const std::string label = fmt::format(".L{}_{}", seed, i);
        code += fmt::format(
            "{}:\nglobal_load_dword v{}, v[0:1], off\nds_read_b32 v{}, v2\ns_waitcnt vmcnt({}) lgkmcnt(0)\n", label,
            any(), any(), random() % 3);
        for (std::size_t k = 0; k < inEachStretch - 6; ++k)
            code += fmt::format("v_fma_f32 v{}, v{}, v{}, v{}\n", any(), any(), any(), any());
        code += fmt::format(
            "s_cbranch_execz {0}_past\nglobal_store_dword v[0:1], v{1}, off\n{0}_past:\ns_cbranch_scc1 {0}\n", label,
            any());
    }
    return code + fmt::format("s_cbranch_scc0 .Lend{0}\ns_getpc_b64 s[0:1]\n.Lbase{0}:\ns_add_u32 s0, s0, "
                              "(.Louter{0}-.Lbase{0})&4294967295\n"
                              "s_addc_u32 s1, s1, -1\ns_setpc_b64 s[0:1]\n.Lend{0}:\ns_endpgm\n",
                              seed);
}

} // namespace heddle::test

#include "engine/run/data/float8.h"
#include "engine/run/data/npy.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

using Values = std::vector<double>;

/// One wave runs `body`, in which `t` is the lane, `in` is 0, 1, 2 and so on, and `out` starts as -1.
RunResult runWave(const std::string& body, const char* target = "gfx942") {
    return run(
        requestFor("__global__ void k(int* in, int* out) { const int t = threadIdx.x;\n" + body + "\n}",
                   {.target = target}),
        launchOf("k", "1", std::to_string(requireTarget(target).waveSize.value), {"i32[256]:iota", "i32[256]:-1"}));
}

Values expected(int count, const std::function<int(int)>& each) {
    Values values(256, -1);
    for (int i = 0; i < count; ++i)
        values[static_cast<std::size_t>(i)] = each(i);
    return values;
}

Buffer smallIntegers(const TemporaryFolder& folder, const char* name, std::size_t count) {
    Buffer buffer{name, ElementType::F32, std::string(4 * count, '\0')};
    for (std::size_t i = 0; i < count; ++i)
        storeElement(buffer.type, &buffer.bytes[4 * i],
                     static_cast<int>(scramble((i << 8) + static_cast<unsigned>(*name)) % 15) - 7);
    put(folder, name, toNpy(buffer));
    return buffer;
}

class IntrinsicsTest : public QObject {
    Q_OBJECT

private slots:

    void matrixInstructionsMultiply() {
        for (const auto& [target, kernels] :
             std::map<std::string, std::size_t>{{"gfx942", 8}, {"gfx950", 9}, {"gfx1100", 3}, {"gfx1201", 3}}) {
            const auto module = std::make_shared<const KernelModule>(
                compileModule(requestForFile(dataPath("kernels/matrices.hip"), {.target = target})));
            QCOMPARE(module->kernels.size(), kernels);
            for (const KernelSignature& kernel : module->kernels) {
                const std::vector<std::string_view> parts = split(kernel.name.name, '_');
                const std::size_t side = must(parseNumber<std::size_t>(parts[1]));
                const std::size_t depth = must(parseNumber<std::size_t>(parts[2]));
                const TemporaryFolder folder;
                const Buffer a = smallIntegers(folder, "a.npy", side * depth);
                const Buffer b = smallIntegers(folder, "b.npy", side * depth);
                const Buffer c = smallIntegers(folder, "c.npy", side * side);
                Experiment experiment =
                    launchOf(kernel.name.name, "1", std::to_string(module->waveSize), {"@a.npy", "@b.npy", "@c.npy"});
                experiment.folder = folder.path();
                const RunResult result = run(module, experiment);
                Values product;
                for (std::size_t at = 0; at < side * side; ++at) {
                    Number sum = c.at(at);
                    for (std::size_t k = 0; k < depth; ++k)
                        sum += a.at((at / side * depth) + k) * b.at((k * side) + (at % side));
                    product.push_back(static_cast<double>(sum));
                }
                QVERIFY2(valuesOf(result, "c") == product, (target + ' ' + kernel.name.name).c_str());
                QCOMPARE(std::ranges::find(profileOf(result).arithmetic, true, &ArithmeticCount::matrix)->operations,
                         2 * side * side * depth);
            }
        }
    }

    void float8HasThePublishedRangesAndRoundsToEven() {
        for (const auto& [format, largest, smallest] : {std::tuple(Float8::E4m3, 448.0F, 0x1p-9F),
                                                        {Float8::E5m2, 57344.0F, 0x1p-16F},
                                                        {Float8::E4m3Fnuz, 240.0F, 0x1p-10F},
                                                        {Float8::E5m2Fnuz, 57344.0F, 0x1p-17F}}) {
            const auto last = static_cast<std::uint8_t>(formatOf(format).largest);
            QCOMPARE(decodeFloat8(format, last), largest);
            QCOMPARE(decodeFloat8(format, 1), smallest);
            QVERIFY(!std::isfinite(decodeFloat8(format, encodeFloat8(format, 2 * largest))));
            for (std::uint8_t code = 1; code < last; ++code) {
                QCOMPARE(encodeFloat8(format, -decodeFloat8(format, code)), code | 0x80);
                QCOMPARE(encodeFloat8(format, (decodeFloat8(format, code) + decodeFloat8(format, code + 1)) / 2),
                         code + (code % 2));
            }
        }
        // 1.0 is 0x40 on gfx942 and 0x38 later, and 2049.5 lies nearer to the half above it.
        const std::string body = "out[t] = __builtin_amdgcn_cvt_pk_fp8_f32(in[1], 0, 7, true) + "
                                 "int(__builtin_amdgcn_cvt_pkrtz(in[1] * 2049.5f, 0)[0]);";
        QCOMPARE(valuesOf(runWave(body), "out")[0], 0x400007 + 2048);
        QCOMPARE(valuesOf(runWave(body, "gfx1201"), "out")[0], 0x380007 + 2048);
    }

    void bufferAccessesAreRangeCheckedByWord() {
        for (const char* target : {"gfx942", "gfx1201"}) {
            const RunResult result =
                runWave("const auto from = __builtin_amdgcn_make_buffer_rsrc(in, 0, 4 * 42, 0x27000), to = "
                        "__builtin_amdgcn_make_buffer_rsrc(out, 0, 4 * 50, 0x27000);\n"
                        "__builtin_amdgcn_raw_buffer_store_b128(__builtin_amdgcn_raw_buffer_load_b128(from, 16 * t, 4, "
                        "0), to, 16 * t, 0, 0);",
                        target);
            QCOMPARE(valuesOf(result, "out"), expected(50, [](int i) { return i < 42 ? i + 1 : 0; }));
            const AccessProfile& load = profileOf(result).accesses.at(0);
            QVERIFY(load.instruction.mnemonic.starts_with("buffer_load"));
            QVERIFY(load.instruction.basis == Basis::Isa);
            QCOMPARE(load.counts.activeLanes, 11U);
        }
        // A descriptor put together by hand, as libraries do it.
        const RunResult byHand = run(
            requestFor(
                "using Int4 = int __attribute__((ext_vector_type(4)));\n"
                "__device__ float add(float, Int4, int, int, int) __asm(\"llvm.amdgcn.raw.buffer.atomic.fadd.f32\");\n"
                "__global__ void k(float* out) { add(1, Int4{int(long(out)), int(long(out) >> 32) & 0xFFFF, 8, "
                "0x20000}, 4 * (threadIdx.x % 4), 0, 0); }"),
            launchOf("k", "1", "64", {"f32[4]"}));
        QCOMPARE(valuesOf(byHand, "out"), (Values{16, 16, 0, 0}));
        VERIFY_CONTAINS(runWave("out[t] = __builtin_amdgcn_raw_buffer_load_b32(__builtin_amdgcn_make_buffer_rsrc(in, "
                                "0, 1 << 20, 0), 64 * t, 0, 0);")
                            .faults.at(0)
                            .message,
                        "of 'in'");
    }

    void aLoadStraightIntoLdsPutsLanesInOrder() {
        const RunResult result = runWave("__shared__ int tile[65];\n__builtin_amdgcn_global_load_lds(in + 63 - t, "
                                         "(__attribute__((address_space(3))) void*)tile, 4, 4, 0);\n"
                                         "asm volatile(\"s_waitcnt vmcnt(0)\\n s_barrier\" ::: \"memory\"); "
                                         "__builtin_amdgcn_sched_barrier(0); out[t] = tile[t + 1];");
        QCOMPARE(valuesOf(result, "out"), expected(64, [](int i) { return 64 - i; }));
        QVERIFY(result.faults.empty());
        QVERIFY(!profileOf(result).totals().estimated);
        QCOMPARE(profileOf(result).totals().shared[1].passes, 2U);
        const RunResult wide = runWave(
            "__shared__ int tile[256];\n__builtin_amdgcn_raw_ptr_buffer_load_lds(__builtin_amdgcn_make_buffer_rsrc(in, "
            "0, 400, 0), (__attribute__((address_space(3))) void*)tile, 16, 16 * t, 0, 0, 0);\n"
            "__syncthreads(); for (int i = t; i < 256; i += 64) out[i] = tile[i];",
            "gfx950");
        QCOMPARE(valuesOf(wide, "out"), expected(256, [](int i) { return i < 100 ? i : 0; }));
    }

    void lanesAreExchangedAsTheManualsSay() {
        const auto check = [](const std::string& call, const char* target, const std::function<int(int)>& each) {
            return valuesOf(runWave("const int v = in[t]; out[t] = __builtin_amdgcn_" + call + ';', target), "out") ==
                   expected(static_cast<int>(requireTarget(target).waveSize.value), each);
        };
        QVERIFY(check("update_dpp(99, v, 0x1B, 15, 15, false)", "gfx942", [](int t) { return t ^ 3; }));
        QVERIFY(
            check("update_dpp(99, v, 0x112, 15, 15, false)", "gfx942", [](int t) { return t % 16 < 2 ? 99 : t - 2; }));
        QVERIFY(
            check("update_dpp(99, v, 0x101, 15, 15, true)", "gfx942", [](int t) { return t % 16 == 15 ? 0 : t + 1; }));
        QVERIFY(check("update_dpp(99, v, 0x142, 10, 15, false)", "gfx942",
                      [](int t) { return t / 16 % 2 == 1 ? (t / 16 * 16) - 1 : 99; }));
        QVERIFY(
            check("update_dpp(99, v, 0x165, 15, 3, false)", "gfx1100", [](int t) { return t % 16 < 8 ? t ^ 5 : 99; }));
        QVERIFY(check("mov_dpp8(v, 0b000001010011100101110111)", "gfx1100", [](int t) { return t ^ 7; }));
        QVERIFY(check("ds_swizzle(v, 0x401F)", "gfx942", [](int t) { return t ^ 16; }));
        QVERIFY(check("ds_swizzle(v, 0x80FF)", "gfx942", [](int t) { return t | 3; }));
        QVERIFY(check("ds_permute(4 * ((t + 1) % 64), v)", "gfx942", [](int t) { return (t + 63) % 64; }));
        QVERIFY(check("readlane(v, 37)", "gfx942", [](int) { return 37; }));
        QVERIFY(
            check("permlanex16(v, v, 0x76543210, 0xFEDCBA98, false, false)", "gfx1100", [](int t) { return t ^ 16; }));
        QVERIFY(
            check("permlane32_swap(v, v + 100, false, false)[0]", "gfx950", [](int t) { return t < 32 ? t : t + 68; }));
        QVERIFY(check("permlane16_swap(v, v + 100, false, false)[1]", "gfx950",
                      [](int t) { return t / 16 % 2 == 0 ? t + 16 : t + 100; }));
    }
};

HEDDLE_SUITE(IntrinsicsTest);

} // namespace

#include "intrinsics_test.moc"

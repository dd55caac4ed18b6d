#include "engine/code/amd/amd_report.h"
#include "engine/code/binary/binary_report.h"
#include "engine/code/report_format.h"
#include "tests/support/support.h"
#include "tests/support/synthetic_code.h"

namespace {

using namespace heddle;
using namespace heddle::test;

std::string assembled(const std::vector<AssembledKernel>& kernels, const std::string& target = "gfx942") {
    const TemporaryFolder folder;
    assembleCodeObject(folder.path() / "code", kernels, target);
    return readFile(folder.path() / "code");
}

/// As clang's own tool makes it.
std::string bundled(const std::vector<std::pair<std::string, std::string>>& objects, bool compressed = false) {
    const TemporaryFolder folder;
    std::vector<std::string> command{llvmTool("clang-offload-bundler"), "-type=o", "-bundle-align=4096",
                                     "-output=" + (folder.path() / "bundle").native(), "-input=/dev/null"};
    std::string targets = "-targets=host-x86_64-unknown-linux-gnu";
    for (const auto& [target, bytes] : objects) {
        targets += ",hipv4-amdgcn-amd-amdhsa--" + target;
        command.push_back("-input=" + put(folder, std::to_string(command.size()), bytes).native());
    }
    command.push_back(targets);
    if (compressed)
        command.emplace_back("-compress");
    outputOf(command);
    return readFile(folder.path() / "bundle");
}

Path hostObject(const TemporaryFolder& folder, const std::string& name, const std::string& bundle) {
    const Path object = folder.path() / name;
    outputOf({llvmTool("llvm-mc"), "-triple=x86_64", "-filetype=obj", "-o", object},
             fmt::format(".section .hip_fatbin,\"a\"\n.p2align 12\n.incbin \"{}\"\n",
                         put(folder, name + ".fatbin", bundle).native()));
    return object;
}

std::string kernelsOf(const std::string& bytes, const std::string& target = {}) {
    std::vector<std::string> names;
    for (const Entry& entry : listKernels(BinaryFile("file", bytes), target).entries)
        names.push_back(entry.name.name);
    return join(names, ", ");
}

class BinaryTest : public QObject {
    Q_OBJECT

private slots:

    void aCodeObjectGivesTheReportOfItsSource() {
        for (const char* target : {"gfx942", "gfx1201"}) {
            const CompileRequest request = requestForFile(examplePath("softmax.hip"), {.target = target});
            const Compiled compiled = compile(request, Artifact::CodeObject);
            CompileReport report = listKernels(BinaryFile("softmax.co", compiled.bytes), "");
            QVERIFY(!report.waitReasons);
            QVERIFY(!report.entries.at(0).listing);
            analyseAll(report);
            Json own = toJson(report);
            Json expected = toJson(buildReport(request, compiled));
            QCOMPARE(dumpJson(toJson(fromJson<CompileReport>(JsonCursor(own)))), dumpJson(own));
            QVERIFY(own["compiler"].is_null());
            QVERIFY(own["target"] == target);
            VERIFY_CONTAINS(report.identity.compilerName, "clang version");
            own["entries"][0]["bytes_digest"] = nullptr;
            for (const char* part : {"entries", "wait_reasons", "waits"})
                QCOMPARE(dumpJson(own[part]), dumpJson(expected[part]));
        }
    }

    void everyContainerOpens() {
        const TemporaryFolder folder;
        const std::string first = assembled({{"one"}, {"shared"}, {"clash"}});
        const std::string second = assembled({{"two"}, {"shared"}, {"clash", "s_nop 0\ns_endpgm\n"}});
        const std::string old = assembled({{"old"}}, "gfx900");
        const std::string plain =
            bundled({{"gfx900", old}, {"gfx942:xnack+", assembled({{"paged"}})}, {"gfx942:xnack-", first}});
        const std::string compressed = bundled({{"gfx942:xnack-", second}}, true);
        QCOMPARE(kernelsOf(plain), "one, shared, clash");
        QCOMPARE(kernelsOf(plain, "GFX942:xnack+"), "paged");
        QCOMPARE(kernelsOf(compressed), "two, shared, clash");
        VERIFY_FAILS(kernelsOf(plain, "gfx90a"), "has no code for gfx90a; it has gfx900, gfx942:xnack+, gfx942:xnack-");

        const Path a = hostObject(folder, "a.o", compressed);
        const Path b = hostObject(folder, "b.o", plain);
        outputOf({llvmTool("ld.lld"), "-shared", "-s", a, b, "-o", folder.path() / "lib.so"});
        outputOf({llvmTool("ld.lld"), a, b, "-o", folder.path() / "program"});
        outputOf({llvmTool("llvm-ar"), "rc", folder.path() / "lib.a", a, b});
        for (const char* name : {"lib.so", "program", "lib.a"})
            QCOMPARE(kernelsOf(readFile(folder.path() / name)), "two, shared, clash, one, clash #2");
        const Path stripped = put(folder, "stripped.co", first);
        outputOf({llvmTool("llvm-strip"), stripped});
        QCOMPARE(kernelsOf(readFile(stripped)), "one, shared, clash");

        const Json foreign = jsonOf({"report", b, "--target", "gfx900"})["entries"][0];
        QVERIFY(foreign["vector_registers"] == 64);
        QVERIFY(foreign["occupancy_percent"].is_null());
        QVERIFY(foreign["waves_per_simd"].is_null());
        const Path saved = folder.path() / "targets.json";
        const Json survey = jsonOf({"report", b, "--target", "all", "-o", saved});
        QVERIFY(survey["targets"].size() == 3);
        QVERIFY(survey["targets"][1]["report"]["entries"][0]["function"] == "paged");
        QVERIFY(jsonOf({"report", saved}) == survey);
    }

    void aListOfTargetsKeepsTheirFeatures() {
        const TemporaryFolder folder;
        const Json survey =
            jsonOf({"report", put(folder, "k.hip", "__global__ void k() {}"), "-t", "gfx942,gfx942:xnack-"});
        QVERIFY(!contains(survey["targets"][0]["report"].dump(), "xnack-"));
        VERIFY_CONTAINS(survey["targets"][1]["report"].dump(), "xnack-");
    }

    void twoBuildsCompareWithTheWorstFirst() {
        const TemporaryFolder folder;
        std::vector<AssembledKernel> kernels(600);
        for (std::size_t i = 0; i < kernels.size(); ++i)
            kernels[i].symbol = fmt::format("k{}", i);
        kernels[1].vectorRegisters = 128;
        const Path before = put(folder, "before.co", assembled(kernels));
        kernels[1].vectorRegisters = 64;
        kernels[2].code = "s_waitcnt vmcnt(0)\ns_endpgm\n";
        kernels[3].vectorRegisters = 72;
        kernels[4].vectorRegisters = 256;
        kernels[5].spills = 1;
        kernels[6].symbol = "renamed";
        const Path after = put(folder, "after.co", assembled(kernels));

        const Path saved = folder.path() / "saved.json";
        const Json comparison = jsonOf({"diff", before, after, "--fail-on", "spills", "-o", saved}, 1);
        std::string order;
        for (std::size_t i = 0; i < 8; ++i)
            order += comparison["changes"][i]["function"].get<std::string>() + ':' +
                     comparison["changes"][i]["status"].get<std::string>() + ' ';
        QCOMPARE(order, "k5:changed k4:changed k3:changed k2:changed k6:removed renamed:added k1:changed k0:same ");
        QVERIFY(comparison["wait_reason_changes"].size() == 1);
        QVERIFY(comparison["forced"] == false);
        VERIFY_CONTAINS(comparison["unchecked"].dump(), "compiler (both are by");
        QVERIFY(jsonOf({"diff", saved})["changes"] == comparison["changes"]);
        QCOMPARE(jsonOf({"diff", before, after, "--filter", "K59"})["changes"].size(), 11U);
        VERIFY_CONTAINS(heddle::test::heddle({"diff", before, after}).output,
                        "601 kernels: 1 worse, 0 better, 3 trade-off, 1 changed, 1 added, 1 removed, 594 same");

        const Json listed = jsonOf({"report", after});
        QVERIFY(listed["entries"].size() == 600);
        QVERIFY(listed["wait_reasons"].is_null());
        QCOMPARE(jsonOf({"report", after, "--kernel", "k2"})["wait_reasons"].size(), 1U);
    }

    void namesAreFilteredAndShortened() {
        QCOMPARE(briefName("void a::b::gemm<c::tile, 4>(d::e*)"), "gemm<tile, 4>(e*)");
        QVERIFY(matchesFilter("a::Gemm<float>", "gemm*FLOAT"));
        QVERIFY(!matchesFilter("a::Gemm<float>", "gemm half"));
    }

    void movingAKernelDoesNotChangeIt() {
        const AssembledKernel caller{
            "caller",
            "s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, first@rel32@lo+4\ns_addc_u32 s1, s1, first@rel32@hi+12\ns_endpgm\n"};
        const auto digest = [](const std::vector<AssembledKernel>& kernels) {
            return listKernels(BinaryFile("", assembled(kernels)), "").entries.back().bytesDigest;
        };
        QCOMPARE(digest({{"first"}, caller}), digest({{"first"}, {"between"}, caller}));
        QVERIFY(digest({{"k", "s_add_u32 s0, s0, 1000\n"}}) != digest({{"k", "s_add_u32 s0, s0, 1001\n"}}));
    }

    void damageGivesAnErrorAndNeverACrash() {
        const std::string object = compile(requestForFile(examplePath("transpose.hip")), Artifact::CodeObject).bytes;
        std::mt19937 random(4);
        int refused = 0;
        for (const std::string& whole : {object, bundled({{"gfx942", object}}), bundled({{"gfx942", object}}, true)}) {
            for (const std::size_t length : {std::size_t{30}, whole.size() / 2, whole.size() - 1})
                VERIFY_FAILS(kernelsOf(whole.substr(0, length)), "damaged");
            for (int round = 0; round < 150; ++round) {
                std::string bytes = whole;
                for (auto left = 1 + (random() % 12); left > 0; --left)
                    bytes[bytes.size() - 1 - (random() % std::min(bytes.size(), object.size()))] =
                        static_cast<char>(random());
                refused += errorOf([&] {
                               CompileReport report = listKernels(BinaryFile("", bytes), "");
                               analyseAll(report);
                           }) != "no error"
                               ? 1
                               : 0;
            }
        }
        QVERIFY(refused > 150);
        VERIFY_CONTAINS(refusalOf({"report", llvmTool("llvm-mc")}), "llvm-mc: is an executable with no device code");
    }

    void tritonsFiguresAreMet() {
        const Path folder = sharedDataPath("code-objects");
        if (!pathExists(folder))
            QSKIP("the real code objects are not beside this checkout");
        for (const auto& [name, scratch, waves] : {std::tuple("64_gfx942", 0, 5), std::tuple("256_gfx942", 360, 1),
                                                   std::tuple("64_gfx1100", 0, 9), std::tuple("128_gfx1201", 140, 5)}) {
            const Json entry = jsonOf({"report", folder / fmt::format("triton_matmul_{}.hsaco", name)})["entries"][0];
            QVERIFY(entry["private_bytes"] == scratch);
            QVERIFY(entry["waves_per_simd"] == waves);
            QVERIFY(entry["peak_live_registers"]["line"] > 0);
            QVERIFY(entry["occupancy"]["uses_dynamic_lds"] == true);
            QVERIFY(entry["occupancy"]["dynamic_lds_bytes"].is_null());
        }
        QVERIFY(jsonOf({"report", folder / "triton_matmul_64_gfx942.hsaco", "--shared",
                        "32768"})["entries"][0]["waves_per_simd"] == 2);
    }
};

HEDDLE_SUITE(BinaryTest);

} // namespace

#include "binary_test.moc"

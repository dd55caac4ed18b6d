#include "engine/compile/project/compile_database.h"
#include "engine/compile/project/revision.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

constexpr const char* sizedKernel =
    "#include \"size.h\"\n__global__ void k(float* p) {\n    __shared__ float s[SIZE];\n"
    "    s[threadIdx.x] = p[0];\n    __syncthreads();\n    p[threadIdx.x] = s[1] + SIZE;\n}\n";

Path putDeep(const TemporaryFolder& folder, const std::string& name, std::string_view text) {
    std::filesystem::create_directories((folder.path() / name).parent_path());
    return put(folder, name, text);
}

std::string describe(const std::string& command, const Path& folder = "/build") {
    const ProjectFlags flags = readCompileFlags(splitCommand(command), folder);
    const CompileOptions& options = flags.options;
    return fmt::format("{}|{}|{}|{}|{}|{}|{}", options.target, options.optimisation, join(options.defines, " "),
                       join(options.includeFolders, " "), join(options.forcedIncludes, " "), join(options.flags, " "),
                       join(flags.ignored, ","));
}

class ProjectTest : public QObject {
    Q_OBJECT

private slots:

    void flagsOfEachCompilerAreRead() {
        QCOMPARE(
            describe(
                R"(ccache hipcc -DA=1 -D "B=x y" -DC -UC -I../inc -isystem /opt/x -include pre.h -O2 -std=gnu++20 -ffast-math )"
                "--offload-arch=gfx906 --offload-arch=gfx90a:xnack- -fPIC -Wall -o -Iout -c a.hip"),
            "gfx90a|2|A=1 B=x y|/inc /opt/x|pre.h|-std=gnu++20 -ffast-math|");
        const TemporaryFolder folder;
        put(folder, "includes.rsp", "-I\"/a b\"\r\n-isystem=/c");
        QCOMPARE(describe("/usr/bin/nvcc -forward-unknown-to-host-compiler -DX=1,Y --options-file includes.rsp -O0 "
                          "-std=c++14 --fmad=false "
                          "--generate-code=arch=compute_80,code=[sm_80] -Xcompiler -O1 -maxrregcount 32 -x cu -c a.cu",
                          folder.path()),
                 "sm_80||X=1 Y|/a b /c||-ffp-contract=off --maxrregcount=32|");
    }

    void noFlagThatLoadsOrRunsIsTaken() {
        const TemporaryFolder folder;
        put(folder, "loop.rsp", "@loop.rsp");
        const std::string taken =
            describe("clang -fplugin=x.so -fpass-plugin=y.so -Xclang -load -Xclang z.so -mllvm -load=w.so -B/evil "
                     "--config=c.cfg -include-pch p.pch -std=c++20\\ -load -ffp-contract=x '-DA\nB' @loop.rsp",
                     folder.path());
        QCOMPARE(taken.substr(0, 6), "||||||");
        VERIFY_CONTAINS(taken, "-fplugin=x.so");
        CompileRequest request = requestFor("__global__ void k() {}");
        request.options.flags = {"-fplugin=/nowhere.so"};
        QCOMPARE(compileReport(request).entries.size(), 1U);
    }

    void theNearestDatabaseGivesTheFlags() {
        const TemporaryFolder folder;
        const Path source = putDeep(folder, "src/k.hip", sizedKernel);
        const Path other = putDeep(folder, "src/new.hip", sizedKernel);
        putDeep(folder, "far/away/size.h", "#define SIZE (64 * SCALE)\n");
        const Json entry{{"directory", folder.path() / "build"},
                         {"file", "../src/k.hip"},
                         {"arguments",
                          {"amdclang++", "-I../far/away", "-DSCALE=2", "-O1", "--offload-arch=gfx90a", "-mllvm", "-x",
                           "-c", "../src/k.hip"}}};
        const Path database = putDeep(
            folder, "build/compile_commands.json",
            "\xEF\xBB\xBF" +
                Json::array({{{"directory", "/"}, {"file", "host.cpp"}, {"command", "g++ -DSCALE=9"}}, entry}).dump());
        const Json report = jsonOf({"report", source});
        QVERIFY(report["target"] == "gfx90a");
        QVERIFY(report["entries"][0]["local_bytes"] == 512);
        QVERIFY(report["options"]["optimisation"] == "1");
        VERIFY_CONTAINS(report["diagnostics"].dump(), "compile_commands.json, except -mllvm -x");
        const Json overridden = jsonOf({"report", other, "-DSCALE=3", "-O3", "--target", "gfx942"});
        QVERIFY(overridden["target"] == "gfx942");
        QVERIFY(overridden["entries"][0]["local_bytes"] == 768);
        QVERIFY(overridden["options"]["optimisation"] == "3");
        VERIFY_CONTAINS(refusalOf({"report", source, "--no-project"}), "'size.h' file not found");
        writeFileAtomically(database, "[{\"file\": 3}]");
        VERIFY_CONTAINS(refusalOf({"report", source}), "without the flags in " + database.native() + ": /0/file");
    }

    void withNoDatabaseHeadersAndTheStandardAreFound() {
        const TemporaryFolder folder;
        const Path header = putDeep(folder, "Common/kernel.h",
                                    "#include <span>\n\ntemplate <typename T> requires(sizeof(T) == 4)\n__global__ "
                                    "void k(T* p) {\n    p[0] += 1;\n}\n");
        const Path source =
            putDeep(folder, "samples/one/main.hip", "#include <kernel.h>\nvoid f() { k<float><<<1, 1>>>(nullptr); }\n");
        const CompileReport report = compileReport(requestForFile(source));
        VERIFY_CONTAINS(report.diagnostics.back().message, "Common was searched too");
        const Listing& listing = *report.entries.at(0).listing;
        QCOMPARE(listing.sourceFile, header.native());
        QVERIFY(std::ranges::count(listing.instructions, 5U, &ListedInstruction::line) > 0);
    }

    void aRevisionBringsItsOwnHeaders() {
        const TemporaryFolder folder;
        const Path source = putDeep(folder, "src dir/k.hip", sizedKernel);
        putDeep(folder, "src dir/size.h",
                "#include \"../lib/base.h\"\n#include <scale.h>\n#define SIZE (BASE * SCALE)\n");
        putDeep(folder, "lib/base.h", "#define BASE 32\n");
        const std::string include = putDeep(folder, "headers/scale.h", "#define SCALE 2\n").parent_path();
        VERIFY_FAILS(sourceAtRevision(source, "HEAD"), "not a git repository");
        commitAll(folder);
        putDeep(folder, "lib/base.h", "#define BASE 64\n");
        const Path added = put(folder, "added.hip", sizedKernel);
        commitAll(folder);
        putDeep(folder, "headers/scale.h", "#define SCALE 3\n");
        // Neither of these may be run.
        const Path trap = putScript(folder, "trap", "touch \"$0.ran\"");
        put(folder, ".gitattributes", "* filter=x\n");
        put(folder, ".git/config",
            readFile(folder.path() / ".git/config") +
                fmt::format("[core]\nfsmonitor = {0}\n[filter \"x\"]\nsmudge = {0}\nclean = {0}\n", trap.native()));

        for (const auto& [revision, bytes] : {std::pair("HEAD~1", 256), std::pair("HEAD", 512)}) {
            const Json comparison = jsonOf({"diff", source, "--rev", revision, "-I", include, "--fail-on", "lds"}, 1);
            QVERIFY(comparison["changes"][0]["before"]["local_bytes"] == bytes);
            QVERIFY(comparison["changes"][0]["after"]["local_bytes"] == 768);
            QVERIFY(comparison["before_report"]["source"]["revision"] == revision);
        }
        QVERIFY(
            jsonOf({"run", source, "--rev", "HEAD", "-I", include, "--grid", "1", "--block", "64", "--arg", "f32[64]"},
                   1)["against"]["agree"] == false);
        QCOMPARE(recentCommits(source).size(), 2U);
        QVERIFY(!pathExists(trap.native() + ".ran"));
        VERIFY_FAILS(sourceAtRevision(source, "--output=x"), "has no revision '--output=x'");
        VERIFY_FAILS(sourceAtRevision(added, "HEAD~1"), "added.hip: there was no such file in the revision HEAD~1");
    }
};

HEDDLE_SUITE(ProjectTest);

} // namespace

#include "project_test.moc"

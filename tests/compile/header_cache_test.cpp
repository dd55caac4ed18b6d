#include "engine/compile/toolchain/cache_folder.h"
#include "tests/support/support.h"

#include <future>

namespace {

using namespace heddle;
using namespace heddle::test;

namespace fs = std::filesystem;

/// A cache of its own, and a source whose LDS size shows which headers it was compiled with.
struct Project {
    TemporaryFolder folder;
    ScopedVariable cache{"HEDDLE_CACHE_DIR", folder.path() / "the cache"};
    Path source = put(folder, "my src/k.hip",
                      "#include <hip/hip_runtime.h>\n#include \"size.h\"\n"
                      "__global__ void k(char* out) { __shared__ char s[SIZE]; s[out[0]] = 1; __syncthreads(); out[1] "
                      "= s[out[2]]; }\n");

    Figure size() const {
        const CompileRequest request =
            requestForFile(source, {.includeFolders = {folder.path() / "first", folder.path() / "second"}});
        const Compiled compiled = compile(request, Artifact::CodeObject);
        return compiled.usedHeaderCache ? buildReport(request, compiled).entries.at(0).metrics[Metric::LocalBytes]
                                        : std::nullopt;
    }

    std::vector<Path> headers() const {
        std::vector<Path> found;
        for (const auto& entry : fs::recursive_directory_iterator(cacheFolder()))
            if (entry.path().extension() == ".pch")
                found.push_back(entry.path());
        return found;
    }
};

class HeaderCacheTest : public QObject {
    Q_OBJECT

private slots:

    void itIsReusedAndNeverStale() {
        const Project project;
        const Path header = put(project.folder, "second/size.h", "#define SIZE 16\n");
        QCOMPARE(project.size(), 16);
        writeFileAtomically(project.source,
                            "// A new comment and a new body.\n" + readFile(project.source) + "int more;\n");
        QCOMPARE(project.size(), 16);
        QCOMPARE(project.headers().size(), 1);

        // The same size and the same time stamp, as after some checkouts.
        const auto stamp = fs::last_write_time(header);
        writeFileAtomically(header, "#define SIZE 32\n");
        fs::last_write_time(header, stamp);
        QCOMPARE(project.size(), 32);

        // A new file that the search now finds first.
        put(project.folder, "first/size.h",
            "#if __has_include(\"local.h\")\n#define SIZE 64\n#else\n#define SIZE 48\n#endif\n");
        QCOMPARE(project.size(), 48);
        put(project.folder, "first/local.h", "");
        QCOMPARE(project.size(), 64);
    }

    void foldersShareItUnlessItNamesAHeaderInQuotes() {
        Project project;
        const std::string body = readFile(project.source).substr(readFile(project.source).find("__global__"));
        for (const std::uint64_t size : {8, 16}) {
            project.source = put(project.folder, fmt::format("{}/k.hip", size),
                                 fmt::format("#include <hip/hip_runtime.h>\n#define SIZE {}\n{}", size, body));
            QCOMPARE(project.size(), size);
            QCOMPARE(project.headers().size(), 1);
        }
        for (const std::uint64_t size : {8, 16}) {
            put(project.folder, fmt::format("{}/size.h", size), fmt::format("#define SIZE {}\n", size));
            project.source = put(project.folder, fmt::format("{}/k.hip", size), "#include \"size.h\"\n" + body);
            QCOMPARE(project.size(), size);
        }
    }

    void itStaysWithinItsLimit() {
        const Project project;
        const ScopedVariable limit("HEDDLE_CACHE_MIB", "1");
        for (const std::uint64_t size : {8, 16}) {
            put(project.folder, "first/size.h", fmt::format("#define SIZE {}\n", size));
            QCOMPARE(project.size(), size);
            QCOMPARE(project.headers().size(), 1);
        }
    }

    void damageCostsOnlyTime() {
        const Project project;
        put(project.folder, "first/size.h", "#define SIZE 16\n");
        QCOMPARE(project.size(), 16);
        for (const auto& entry : fs::recursive_directory_iterator(cacheFolder()))
            if (entry.is_regular_file())
                fs::resize_file(entry.path(), entry.file_size() / 2);
        QCOMPARE(project.size(), 16);
    }

    void processesShareAColdCache() {
        const Project project;
        put(project.folder, "my src/size.h", "#define SIZE 16\n");
        std::vector<std::future<ProcessResult>> racers(4);
        for (auto& racer : racers)
            racer = std::async(std::launch::async,
                               [&] { return heddle::test::heddle({"report", project.source, "--json"}); });
        for (auto& racer : racers) {
            const ProcessResult result = racer.get();
            QCOMPARE(result.errors, "");
            QVERIFY(parseJson(result.output)["entries"][0]["local_bytes"] == 16);
        }
    }

    void warningsInCachedHeadersAreNotLost() {
        const Project project;
        put(project.folder, "my src/size.h", "#define SIZE 16\n#warning careful\n");
        for (int time = 0; time < 2; ++time)
            VERIFY_CONTAINS(compileReport(requestForFile(project.source)).diagnostics.at(0).toString(),
                            "size.h:2:2: warning: careful");
    }
};

HEDDLE_SUITE(HeaderCacheTest);

} // namespace

#include "header_cache_test.moc"

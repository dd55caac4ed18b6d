#pragma once

#include "engine/base/json.h"
#include "engine/code/nvidia/disassembler.h"
#include "engine/code/report_builder.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/launch/run.h"

#include <QFloat16>
#include <QTest>

#include <functional>

/// So that a failed QCOMPARE shows the strings.
template <> inline char* QTest::toString(const std::string& text) {
    return qstrdup(text.c_str());
}

template <> inline char* QTest::toString(const heddle::Message& text) {
    return qstrdup(text.text().c_str());
}

template <> inline char* QTest::toString(const heddle::Json& tree) {
    return qstrdup(tree.dump().c_str());
}

namespace heddle::test {

/// Makes a suite known to main(), which runs the one that its first argument names.
bool registerSuite(const char* name, QObject* (*create)());

#define HEDDLE_SUITE(Suite)                                                                                            \
    const bool registered##Suite = heddle::test::registerSuite(#Suite, []() -> QObject* { return new (Suite); })

Path examplePath(const std::string& name);
Path dataPath(const std::string& name);
/// Real inputs that lie beside a checkout, if at all.
Path sharedDataPath(const std::string& name);
/// A program of the distribution's LLVM.
Path llvmTool(const std::string& name);

/// Writes a file into a test's folder, and gives its path.
Path put(const TemporaryFolder& folder, const std::string& name, std::string_view bytes);
Path putScript(const TemporaryFolder& folder, const std::string& name, const std::string& body);

/// The standard output of a command that must succeed.
std::string outputOf(std::vector<std::string> command, std::string_view input = {});
/// Runs the `heddle` that was built.
ProcessResult heddle(std::vector<std::string> arguments);

/// What `heddle` prints with `--json`. It must exit with `status`.
Json jsonOf(std::vector<std::string> arguments, int status = 0);
/// The message of a `heddle` that must refuse.
std::string refusalOf(const std::vector<std::string>& arguments);
/// Commits all that is in the folder, making it a repository first if need be.
void commitAll(const TemporaryFolder& folder);

/// Whether `text` contains `part`. If not, it is logged.
bool shows(std::string_view text, std::string_view part);

template <std::same_as<Message> Text> bool shows(const Text& message, std::string_view part) {
    return shows(message.text(), part);
}

/// The message of the Error that `action` throws, or "no error".
std::string errorOf(const std::function<void()>& action);

CompileRequest requestFor(std::string text, CompileOptions options = {});
CompileRequest requestForFile(const Path& path, CompileOptions options = {});
/// On the CPU executor, with the profile and the buffers' contents.
RunResult run(const CompileRequest& request, const Experiment& experiment);
RunResult run(const std::shared_ptr<const KernelModule>& module, const Experiment& experiment);
/// Throws an Error if the launch has none.
const MemoryProfile& profileOf(const RunResult& result, std::size_t launch = 0);
/// A library that stands in for the HIP runtime and the CUDA driver. tests/support/fake_gpu.cpp says how it behaves.
Path fakeGpuLibrary();
/// One launch, with its arguments by position.
Experiment launchOf(const std::string& kernel, const std::string& grid, const std::string& block,
                    const std::vector<std::string>& arguments);
std::vector<double> valuesOf(const RunResult& result, std::string_view buffer);

/// The value, for tests that cannot go on without it.
template <typename Value> const Value& must(const std::optional<Value>& value) {
    if (!value)
        fail("a value is missing");
    return *value;
}

template <typename Value> Value must(const std::shared_ptr<const Value>& value) {
    if (!value)
        fail("a value is missing");
    return *value;
}

/// Sets an environment variable for as long as it exists.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value) : m_name(name), m_earlier(qgetenv(name)) {
        qputenv(name, value.c_str());
    }

    ~ScopedVariable() { m_earlier.isNull() ? qunsetenv(m_name) : qputenv(m_name, m_earlier); }

    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

private:
    const char* m_name;
    QByteArray m_earlier;
};

/// Gives the data-driven test a string column `target`, and a row for each kind of AMD's. With
/// `HEDDLE_TEST_ALL_TARGETS` set, it has a row for every one.
void addTargetRows();
std::string fetchTarget();

} // namespace heddle::test

#define VERIFY_CONTAINS(text, part) QVERIFY(heddle::test::shows(text, part))

#define VERIFY_FAILS(statement, part) VERIFY_CONTAINS(heddle::test::errorOf([&] { statement; }), part)

#define REQUIRE_CUDA_TOOLKIT()                                                                                         \
    if (!heddle::hasCudaToolkit(heddle::requireTarget("sm_90"), "", {}))                                               \
    QSKIP("there is no CUDA toolkit here")

#define REQUIRE_NVDISASM()                                                                                             \
    REQUIRE_CUDA_TOOLKIT();                                                                                            \
    if (!heddle::findDisassembler({}))                                                                                 \
    QSKIP("there is no nvdisasm here")

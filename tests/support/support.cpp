#include "tests/support/support.h"

namespace heddle::test {

Path examplePath(const std::string& name) {
    return Path(HEDDLE_SOURCE_FOLDER) / "resources/examples" / name;
}

Path dataPath(const std::string& name) {
    return Path(HEDDLE_SOURCE_FOLDER) / "tests/data" / name;
}

Path sharedDataPath(const std::string& name) {
    return Path(HEDDLE_SOURCE_FOLDER).parent_path() / "shared/data" / name;
}

Path llvmTool(const std::string& name) {
    return Path(HEDDLE_LLVM_ROOT) / "bin" / name;
}

Path put(const TemporaryFolder& folder, const std::string& name, std::string_view bytes) {
    Path path = folder.path() / name;
    std::filesystem::create_directories(path.parent_path());
    writeFileAtomically(path, bytes, Durability::Disposable);
    return path;
}

Path putScript(const TemporaryFolder& folder, const std::string& name, const std::string& body) {
    Path path = put(folder, name, "#!/bin/sh\n" + body + '\n');
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return path;
}

std::string outputOf(std::vector<std::string> command, std::string_view input) {
    command[0] = findOnPath(command[0]).value_or(command[0]);
    ProcessResult result = runProcess(command, Seconds(300), {}, input);
    if (!result.succeeded())
        fail("{} {}: {}", command[0], result.describeEnding(), result.errors);
    return std::move(result.output);
}

ProcessResult heddle(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), ownExecutable().parent_path() / "heddle");
    return runProcess(arguments, Seconds(300));
}

bool shows(std::string_view text, std::string_view part) {
    if (!contains(text, part))
        qInfo("The text is: %s", std::string(text).c_str());
    return contains(text, part);
}

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

CompileRequest requestFor(std::string text, CompileOptions options) {
    return {{dataPath("kernel.hip"), std::move(text)}, std::move(options), {}};
}

CompileRequest requestForFile(const Path& path, CompileOptions options) {
    return {{path, readFile(path)}, std::move(options), {}};
}

RunResult run(const CompileRequest& request, const Experiment& experiment) {
    return runExperiment(compileExperiment(request, experiment, DeviceKind::Cpu), std::nullopt,
                         {.settings = {.returnedBytes = maxBufferBytes}});
}

RunResult run(const std::shared_ptr<const KernelModule>& module, const Experiment& experiment) {
    return runExperiment({module, experiment}, std::nullopt, {.settings = {.returnedBytes = maxBufferBytes}});
}

const MemoryProfile& profileOf(const RunResult& result, std::size_t launch) {
    const std::optional<MemoryProfile>& profile = result.launches.at(launch).memory;
    if (!profile)
        fail("the launch has no profile: {}", result.faults.empty() ? "" : result.faults.back().message);
    return *profile;
}

Path fakeGpuLibrary() {
    return HEDDLE_FAKE_GPU;
}

Experiment launchOf(const std::string& kernel, const std::string& grid, const std::string& block,
                    const std::vector<std::string>& arguments) {
    Launch launch{.kernel = kernel, .grid = grid, .block = block};
    std::ranges::transform(arguments, std::back_inserter(launch.arguments), splitNamed);
    return {.launches = {launch}};
}

std::vector<double> valuesOf(const RunResult& result, std::string_view buffer) {
    if (!result.completed)
        fail("the run stopped at line {}: {}", result.faults.back().line, result.faults.back().message);
    const Buffer& contents = *result.buffer(buffer).contents;
    std::vector<double> values(contents.count());
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<double>(contents.at(i));
    return values;
}

void addTargetRows() {
    QTest::addColumn<QString>("target");
    // The others differ from one of these in little but their names.
    constexpr std::string_view distinct = "gfx908 gfx90a gfx942 gfx950 gfx1030 gfx1100 gfx1103 gfx1201";
    for (const Target& target : allTargets())
        if (target.vendor == Vendor::Amd &&
            (isAmong(target.name, distinct) || qEnvironmentVariableIsSet("HEDDLE_TEST_ALL_TARGETS")))
            QTest::newRow(std::string(target.name).c_str()) << QString::fromStdString(std::string(target.name));
}

std::string fetchTarget() {
    QFETCH(const QString, target);
    return target.toStdString();
}

Json jsonOf(std::vector<std::string> arguments, int status) {
    arguments.emplace_back("--json");
    const ProcessResult result = heddle(arguments);
    if (result.code != status)
        fail("the status is {}: {}", result.code, result.errors);
    return parseJson(result.output);
}

std::string refusalOf(const std::vector<std::string>& arguments) {
    const ProcessResult result = heddle(arguments);
    const std::vector<std::string_view> lines = splitLines(result.errors);
    const auto isRemark = [](std::string_view line) {
        return contains(line, ": note: ") || contains(line, ": warning: ");
    };
    if (result.code != 2 || !result.output.empty() || std::ranges::count_if(lines, std::not_fn(isRemark)) != 1)
        return fmt::format("status {} and {} lines", result.code, lines.size());
    return result.errors;
}

void commitAll(const TemporaryFolder& folder) {
    const std::string git = must(findOnPath("git"));
    outputOf({git, "-C", folder.path(), "init", "-q"});
    outputOf({git, "-C", folder.path(), "add", "-A"});
    outputOf({git, "-C", folder.path(), "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c",
              "commit.gpgsign=false", "commit", "-qm", "<b>A change</b>"});
}

} // namespace heddle::test

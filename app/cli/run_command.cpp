#include "app/cli/output.h"
#include "app/cli/run_job.h"
#include "app/cli/run_text.h"
#include "engine/base/input_guard.h"
#include "engine/launch/measured_counters.h"
#include "engine/run/data/npy.h"

namespace heddle::commands {
namespace {

ExitStatus pack(const RunArguments& arguments, const OpenedFile& file, const RunOptions& options) {
    if (!arguments.saves.empty() || !arguments.output.file.empty() || !arguments.counters.empty())
        fail("--pack only writes the job, so it takes no --save, -o or --counters; heddle-runner's -o saves the "
             "result, which has digests of the buffers and not their contents");
    return packJob(jobOfRun(arguments, file, options), arguments.device.pack, arguments.output,
                   "open the result with heddle");
}

std::shared_ptr<const MeasuredCounters> countersOf(const std::string& path) {
    const OpenedFile file = path.empty() ? OpenedFile() : openFile(path);
    if (path.empty() || file.counters)
        return file.counters;
    fail("{}: is {}, and --counters takes a profiler's CSV", path, file.description);
}

void saveBuffer(const RunResult& result, const NamedText& save, const std::string& file) {
    if (!result.completed) {
        printMessage(fmt::format("{} was not written, because the run stopped early", save.text));
        return;
    }
    const BufferResult& buffer = withPlace("--save", [&]() -> const BufferResult& { return result.buffer(save.name); });
    if (!buffer.contents)
        fail("{}: a saved result holds no buffer contents to save; run the experiment again", file);
    writeOutput(save.text.substr(save.text.starts_with('@') ? 1 : 0), toNpy(*buffer.contents));
}

} // namespace

ExitStatus run(const RunArguments& arguments) {
    RunOptions options = runOptionsOf(arguments.device);
    std::vector<NamedText> saves;
    saves.reserve(arguments.saves.size());
    for (const std::string& save : arguments.saves)
        options.settings.returnedBuffers.push_back(saves.emplace_back(requireNamed(save, "--save")).name);
    const OpenedFile file = openFile(arguments.file);
    if (!arguments.device.pack.empty())
        return pack(arguments, file, options);
    const auto counters = countersOf(arguments.counters);

    RunResult result;
    if (file.run) {
        if (options.settings.device != DeviceKind::Cpu || options.launcher != Launcher())
            fail("{}: is a saved result, which is shown and not run; to measure again, run its source or experiment",
                 arguments.file);
        result = *file.run;
    } else {
        const Job job = jobOfRun(arguments, file, options);
        const ProgressLine line("Running");
        result = withPlace(arguments.file, [&] { return dispatchJob(job, options.launcher, {}, line.progress()); });
    }
    if (counters)
        attachCounters(result, *counters);
    for (const NamedText& save : saves)
        saveBuffer(result, save, arguments.file);
    deliver(
        arguments.output, [&] { return toJson(result); },
        [&] { return runText(result, arguments.details, file.run ? "" : chosenProductOf(file, arguments.compile)); });
    for (const RunResult* each = &result; each != nullptr; each = each->against.get())
        for (const Fault& fault : each->faults)
            printMessage(faultText(each->origin.source, fault));
    if (result.wasRefused())
        return ExitStatus::BadInput;
    return result.hasFinding() ? ExitStatus::Finding : ExitStatus::Done;
}

} // namespace heddle::commands

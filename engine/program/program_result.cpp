#include "engine/program/program_result.h"

#include "engine/run/job/result_format.h"
#include "engine/run/profile/profile_format.h"

#include <numeric>

namespace heddle::program {
namespace {

void kernelSummaryFields(Fields& fields, KernelSummary& kernel) {
    fields.add("kernel", kernel.name);
    fields.addOrNull("source_file", kernel.sourceFile);
    fields.addOrNull("line", kernel.line);
    fields.add("launches", kernel.launches);
    fields.add("repeated_launches", kernel.repeats);
    fields.add("searched_launches", kernel.searchedLaunches);
    fields.add("executor_steps", kernel.steps);
    fields.add("gpu_ns", kernel.gpuNanoseconds);
    fields.add("predicted_ns", kernel.predictedNanoseconds);
    fields.add("prediction", kernel.prediction);
    fields.add("grid", kernel.grid);
    fields.add("block", kernel.block);
    fields.add("dynamic_shared_bytes", kernel.dynamicSharedBytes);
    fields.add("memory", kernel.memory);
    fields.addOrNull("experiment", kernel.experiment);
}

} // namespace

bool ProgramResult::wasRefused() const {
    return std::ranges::count(faults, fault_kind::unsupported, &Fault::kind) > 0;
}

Message ProgramResult::sentence() const {
    const auto launches =
        std::accumulate(kernels.begin(), kernels.end(), std::uint64_t{0},
                        [](std::uint64_t sum, const KernelSummary& each) { return sum + each.launches; });
    Message work = launches == 1 ? phrase("1 launch") : phrase("{} launches", launches);
    if (kernels.size() > 1)
        work = phrase("{} of {} kernels", work, kernels.size());
    Message found = faults.size() == 1 ? phrase("1 fault") : phrase("{} faults", faults.size());
    if (faults.empty())
        found = phrase("no fault");
    return phrase("{} {}, after {}, with {}.", program, ending, work, found);
}

bool ProgramResult::isPredicted() const {
    return std::ranges::all_of(kernels,
                               [](const KernelSummary& each) { return each.predictedNanoseconds.has_value(); });
}

double ProgramResult::costOf(const KernelSummary& kernel) const {
    return kernel.gpuNanoseconds.value_or(isPredicted() ? kernel.predictedNanoseconds.value_or(0)
                                                        : static_cast<double>(kernel.steps.value_or(0)));
}

double ProgramResult::shareOf(const KernelSummary& kernel) const {
    const double all = std::accumulate(kernels.begin(), kernels.end(), 0.0,
                                       [&](double sum, const KernelSummary& each) { return sum + costOf(each); });
    return all > 0 ? costOf(kernel) / all : 0;
}

void listFields(Fields& fields, ProgramResult& result) {
    fields.document("heddle.program_result", 1);
    fields.add("program", result.program);
    fields.add("arguments", result.arguments);
    fields.addOrNull("target", result.target);
    fields.addOrNull("gpu", result.gpu);
    fields.add("device", result.device);
    fields.add("exit_status", result.exitStatus);
    fields.add("ending", result.ending);
    fields.add("stopped_as_asked", result.wasStoppedAsAsked);
    fields.add("faults", result.faults);
    fields.add("notes", result.notes);
    fields.add("kernels", result.kernels, kernelSummaryFields);
    fields.addOrNull("output", result.output);
}

std::string chromeTraceOf(const ProgramResult& result) {
    const std::string device = result.device == DeviceKind::Cpu ? "stand-in, with predicted times" : result.gpu;
    Json events = Json::array();
    // A wait is tied to work by the order of these numbers, so each activity has two, and the first is for its waits.
    const auto add = [&](const char* category, const std::string& name, const StreamActivity& activity, double length,
                         Json arguments) {
        arguments.update({{"device", device}, {"stream", activity.stream}});
        events.push_back({{"ph", "X"},
                          {"cat", category},
                          {"name", name},
                          {"pid", 0},
                          {"tid", activity.stream},
                          {"ts", activity.start / 1000},
                          {"dur", length / 1000},
                          {"args", std::move(arguments)}});
    };
    for (std::size_t i = 0; i < result.activities.size(); ++i) {
        const StreamActivity& activity = result.activities[i];
        for (const std::uint64_t earlier : activity.awaited)
            if (earlier < i && result.activities[earlier].stream != activity.stream)
                add("cuda_sync", "Stream Wait Event", activity, 0,
                    {{"correlation", 2 * i},
                     {"wait_on_stream", result.activities[earlier].stream},
                     {"wait_on_cuda_event_record_corr_id", (2 * earlier) + 2}});
        add(activity.name.starts_with("Mem") ? "gpu_memcpy" : "kernel", activity.name, activity,
            activity.end - activity.start, {{"correlation", (2 * i) + 1}});
    }
    return dumpJson({{"traceEvents", std::move(events)}});
}

} // namespace heddle::program

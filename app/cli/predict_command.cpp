#include "app/cli/launch_flags.h"
#include "app/cli/output.h"
#include "app/cli/prediction_text.h"
#include "app/cli/run_job.h"
#include "engine/launch/devices.h"
#include "engine/predict/calibration.h"

namespace heddle::commands {
namespace {

PredictionReport predictionOf(const RunArguments& arguments, const OpenedFile& file) {
    const Job job = jobOfRun(arguments, file, {onlyPredicting()});
    const RunResult result = withPlace(arguments.file, [&] { return dispatchJob(job, {}); });
    const std::string gpu = job.chain.prediction ? job.chain.prediction->gpu : result.origin.target;
    return {
        result.origin.source, result.origin.sourceText,
        predictionsIn(result, findProduct(gpu) == nullptr && job.chain.prediction ? performanceOf(gpu).title : gpu)};
}

PredictionReport predictionAcross(const PredictArguments& given, const OpenedFile& file) {
    std::vector<const Product*> products;
    if (const std::vector<std::string> names = splitLists(given.gpus); names != std::vector<std::string>{"all"})
        for (const std::string& name : names)
            products.push_back(&requireProduct(name));
    const ProgressLine line("Predicting");
    PredictionReport report = predictAcross(
        products,
        [&](const Product& product) {
            RunArguments arguments = given.run;
            arguments.compile.gpu = product.name;
            arguments.compile.target = product.target;
            return jobOfRun(arguments, file, {onlyPredicting()});
        },
        line.progress());
    report.source = Path(given.run.file).filename();
    return report;
}

std::string calibrationText(const Performance& gpu, const std::string& file) {
    TextTable table({"parameter", ">value"});
    const Json parameters = toJson(gpu);
    for (const auto& [key, value] : parameters.items())
        if (value.is_number() && key != "schema_version")
            table.add({key, fmt::format("{:.5g}", value.get<double>())});
    return fmt::format("{} ({})\n\n{}\n{}\n", gpu.title, gpu.target, table.render("  "),
                       file.empty() ? "Add -o FILE to save these parameters, then give that file to --gpu."
                                    : fmt::format("To predict times for this GPU, give --gpu {}", file));
}

} // namespace

ExitStatus predict(const PredictArguments& given) {
    const RunArguments& arguments = given.run;
    const OpenedFile file = openFile(arguments.file);
    PredictionReport report;
    if (file.prediction)
        report = *file.prediction;
    else
        report = splitLists(given.gpus).empty() ? predictionOf(arguments, file) : predictionAcross(given, file);
    deliver(
        arguments.output, [&] { return toJson(report); }, [&] { return predictionText(report, arguments.details); });
    const auto hasTime = [](const PredictionReport::OnGpu& each) {
        return totalNanoseconds(each.launches).has_value();
    };
    if (std::ranges::any_of(report.allGpus(), hasTime))
        return ExitStatus::Done;
    if (arguments.output.json && !report.first.notes.empty())
        printMessage(worded(report.first.notes.back()));
    return ExitStatus::BadInput;
}

ExitStatus calibrate(const CalibrateArguments& arguments) {
    std::shared_ptr<const RunResult> result;
    if (!arguments.result.empty()) {
        const OpenedFile file = openFile(arguments.result);
        if (!file.run)
            fail("{}: is {}, and calibrate takes the result of a job from calibrate --pack", arguments.result,
                 file.description);
        result = file.run;
    } else {
        const RunOptions options = runOptionsOf(arguments.device);
        const bool packs = !arguments.device.pack.empty();
        if (options.settings.device == DeviceKind::Cpu || (packs && arguments.gpu.empty()))
            fail("calibrating needs a GPU: give --device hip or --device cuda, and with --pack also name the most "
                 "similar product with --gpu");
        const std::optional<GpuInfo> gpu =
            packs ? std::nullopt : std::optional(requireGpu(options.settings, options.launcher));
        const Product& product = gpu ? productOf(targetOf(*gpu), arguments.gpu) : requireProduct(arguments.gpu);
        const Job job = calibrationJob(product, gpu, options.settings, {.toolchain = arguments.toolchain});
        if (packs)
            return packJob(job, arguments.device.pack, {.json = arguments.output.json},
                           "give the result to heddle calibrate");
        result = std::make_shared<const RunResult>(dispatchJob(job, options.launcher));
    }
    const Performance gpu =
        withPlace(arguments.result.empty() ? "calibrating" : arguments.result, [&] { return calibrated(*result); });
    deliver(arguments.output, [&] { return toJson(gpu); }, [&] { return calibrationText(gpu, arguments.output.file); });
    return ExitStatus::Done;
}

} // namespace heddle::commands

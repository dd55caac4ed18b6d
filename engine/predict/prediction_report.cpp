#include "engine/predict/prediction_report.h"

#include "engine/base/add_if_new.h"
#include "engine/base/mapped.h"
#include "engine/base/parallel.h"
#include "engine/launch/launcher.h"

namespace heddle {
namespace {

void predictedLaunchFields(Fields& fields, PredictionReport::Launch& launch) {
    fields.add("kernel", launch.kernel);
    fields.add("grid", launch.grid);
    fields.add("block", launch.block);
    if (fields.hasOptional("predicted_ns", launch.prediction.has_value()))
        listFields(fields, launch.prediction ? *launch.prediction : launch.prediction.emplace());
    else
        fields.derive("predicted_ns", std::optional<double>());
}

void onGpuFields(Fields& fields, PredictionReport::OnGpu& part) {
    fields.add("gpu", part.gpu);
    fields.add("target", part.target);
    fields.derive("predicted_ns", totalNanoseconds(part.launches));
    fields.add("notes", part.notes);
    fields.add("launches", part.launches, predictedLaunchFields);
    fields.add("against", part.against, predictedLaunchFields);
}

} // namespace

PredictionReport::OnGpu predictionsIn(const RunResult& result, const std::string& gpu) {
    const auto launchesOf = [](const RunResult& run) {
        return mapped<PredictionReport::Launch>(run.launches, [](const LaunchResult& each) {
            return PredictionReport::Launch{each.kernel, each.grid, each.block, each.prediction};
        });
    };
    PredictionReport::OnGpu part{gpu, result.origin.target, launchesOf(result), {}, result.origin.notes};
    if (result.against) {
        part.against = launchesOf(*result.against);
        for (const Message& note : result.against->origin.notes)
            addIfNew(part.notes, note);
    }
    return part;
}

std::vector<PredictionReport::OnGpu> PredictionReport::allGpus() const {
    std::vector<OnGpu> all = others;
    all.insert(all.begin(), first);
    return all;
}

PredictionReport predictAcross(std::vector<const Product*> products, const std::function<Job(const Product&)>& jobFor,
                               const Progress& progress, const std::stop_token& stop) {
    if (products.empty())
        products = mapped<const Product*>(allProducts(), [](const Product& each) { return &each; });
    std::map<std::string_view, std::vector<std::size_t>> byTarget;
    for (std::size_t i = 0; i < products.size(); ++i)
        byTarget[products[i]->target].push_back(i);
    PredictionReport report;
    report.others.resize(products.size());
    std::atomic<std::size_t> done = 0;
    forEachIndex(byTarget.size(), coreCount(), [&](std::size_t target) {
        std::optional<Job> job;
        for (const std::size_t i : std::next(byTarget.begin(), static_cast<std::ptrdiff_t>(target))->second) {
            const std::string name(products[i]->name);
            try {
                Job& own = job ? *job : job.emplace(jobFor(*products[i]));
                for (Chain* chain : {&own.chain, own.against ? &*own.against : nullptr})
                    if (chain != nullptr && chain->prediction)
                        chain->prediction->gpu = name;
                report.others[i] = predictionsIn(dispatchJob(own, {}, stop), name);
            } catch (const Error& error) {
                report.others[i] = {
                    .gpu = name, .target = std::string(products[i]->target), .notes = {firstLineOf(error.message())}};
            }
            if (progress)
                progress(static_cast<double>(++done) / static_cast<double>(products.size()));
        }
    });
    report.first = std::move(report.others.at(0));
    report.others.erase(report.others.begin());
    return report;
}

Message describePredictedChange(std::optional<double> before, double after) {
    const std::string now = "≈ " + formatDuration(after);
    if (!before)
        return now;
    switch (changeBetween(*before, after)) {
    case PredictedChange::Faster: return phrase("{}, {:.2f}× as fast", now, *before / after);
    case PredictedChange::Slower: return phrase("{}, {:.2f}× as slow", now, after / *before);
    default: return phrase("{}, about the same", now);
    }
}

bool guessesAreComparable(const RunResult& run) {
    const auto fillsGpu = [](const LaunchResult& launch) {
        return launch.prediction && launch.prediction->rounds >= 1;
    };
    return run.against &&
           std::ranges::equal(run.launches, run.against->launches, [&](const LaunchResult& a, const LaunchResult& b) {
               return (a.grid == b.grid && a.block == b.block) || (fillsGpu(a) && fillsGpu(b));
           });
}

bool guessShows(PredictedChange change, const RunResult& run) {
    return change != PredictedChange::AboutTheSame && guessesAreComparable(run);
}

void listFields(Fields& fields, PredictionReport& report) {
    fields.document("heddle.prediction", 1);
    fields.add("source", report.source);
    onGpuFields(fields, report.first);
    fields.add("other_gpus", report.others, onGpuFields);
    fields.addOrNull("source_text", report.sourceText);
}

} // namespace heddle

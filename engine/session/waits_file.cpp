#include "engine/session/waits_file.h"

#include "engine/predict/prediction_report.h"

namespace heddle {

stalls::MeasuredWaits waitsIn(const OpenedFile& file) {
    if (!file.waits)
        fail("{}: is {}; measured waits come from the code.json of rocprofv3, or from Nsight Compute's source page as "
             "CSV",
             file.path.native(), file.description);
    return *file.waits;
}

void takeBaseline(stalls::MeasuredWaits& measured, const OpenedFile& file) {
    stalls::MeasuredWaits baseline = waitsIn(file);
    if (baseline.unit != measured.unit)
        fail("{} counts {} and {} counts {}, which cannot be compared", baseline.name, baseline.unit, measured.name,
             measured.unit);
    baseline.baseline.reset();
    measured.baseline = std::make_shared<const stalls::MeasuredWaits>(std::move(baseline));
}

void takePrediction(stalls::MeasuredWaits& measured, const OpenedFile& file) {
    if (!file.prediction && !file.run)
        fail("{}: is {}, not a prediction; save one with `heddle predict -o`, and give that file", file.path.native(),
             file.description);
    std::vector<std::pair<std::string, Prediction>> predictions;
    for (const PredictionReport::Launch& launch :
         (file.prediction ? file.prediction->first : predictionsIn(*file.run, "")).launches)
        if (launch.prediction &&
            std::ranges::count(predictions, launch.kernel, &std::pair<std::string, Prediction>::first) == 0)
            predictions.emplace_back(launch.kernel, *launch.prediction);
    withPlace(file.path.native(), [&] { addPredictions(measured, predictions); });
}

} // namespace heddle

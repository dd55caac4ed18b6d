#pragma once

#include "engine/base/fields.h"
#include "engine/base/progress.h"
#include "engine/run/job/run_result.h"
#include "engine/target/product.h"
#include <stop_token>

namespace heddle {

/// The predicted times of one version, and of any that it is compared with, on one GPU or on several.
struct PredictionReport {
    struct Launch {
        std::string kernel;
        Extent grid{};
        Extent block{};
        std::optional<Prediction> prediction;
    };

    struct OnGpu {
        std::string gpu; ///< As `--gpu` takes it, or a calibration's title.
        std::string target;
        std::vector<Launch> launches;
        std::vector<Launch> against;
        Messages notes;
    };

    std::string source;
    std::string sourceText;
    OnGpu first;
    std::vector<OnGpu> others;

    /// The first, and then the others.
    std::vector<OnGpu> allGpus() const;
};

PredictionReport::OnGpu predictionsIn(const RunResult& result, const std::string& gpu);

/// `jobFor` makes a job that only predicts, and is called once for each target. A GPU for which it throws has a note in
/// the place of times. With no `products`, all are taken.
PredictionReport predictAcross(std::vector<const Product*> products, const std::function<Job(const Product&)>& jobFor,
                               const Progress& progress = {}, const std::stop_token& stop = {});

/// Such as "≈ 41 µs, 1.60× as fast", or with no `before`, the time alone.
Message describePredictedChange(std::optional<double> before, double after);

/// Whether the predicted times of a run's two versions say anything, where their launches are guesses. They do not if
/// one merely has more threads to spread over an idle GPU.
bool guessesAreComparable(const RunResult& run);

/// Whether a verdict may rest on the change that is predicted for guessed launches, which may be too small to show one.
bool guessShows(PredictedChange change, const RunResult& run);

void listFields(Fields& fields, PredictionReport& report);

} // namespace heddle

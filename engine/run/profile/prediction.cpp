#include "engine/run/profile/prediction.h"

#include "engine/base/fields.h"

namespace heddle {

Message describe(Limiter limiter) {
    constexpr std::array words{FixedPhrase("instruction issue"),
                               FixedPhrase("vector arithmetic"),
                               FixedPhrase("scalar arithmetic"),
                               FixedPhrase("double arithmetic"),
                               FixedPhrase("transcendentals and conversions"),
                               FixedPhrase("matrix instructions"),
                               FixedPhrase("LDS"),
                               FixedPhrase("the L1 cache"),
                               FixedPhrase("the L2 cache"),
                               FixedPhrase("the last-level cache"),
                               FixedPhrase("DRAM"),
                               FixedPhrase("atomics"),
                               FixedPhrase("the start of workgroups"),
                               FixedPhrase("memory latency"),
                               FixedPhrase("dependent instructions"),
                               FixedPhrase("barriers"),
                               FixedPhrase("a grid too small for the GPU"),
                               FixedPhrase("the cost of a launch")};
    return words.at(static_cast<std::size_t>(limiter));
}

double Prediction::shareOf(Limiter resource) const {
    const auto found = std::ranges::find(resources, resource, &ResourceUse::resource);
    return found == resources.end() ? 0 : found->share;
}

double Prediction::timeOf(std::uint32_t line) const {
    const auto found = std::ranges::find(lines, line, &LineTime::line);
    return found == lines.end() ? 0 : found->nanoseconds;
}

Message Prediction::label() const {
    return medianError ? phrase("predicted for {}, with a median error of {:.0f}%", gpu, 100 * *medianError)
                       : phrase("predicted for {}, not validated", gpu);
}

PredictedChange changeBetween(double before, double after) {
    if (std::max(before, after) < std::min(before, after) * (1 + predictionNoise))
        return PredictedChange::AboutTheSame;
    return after < before ? PredictedChange::Faster : PredictedChange::Slower;
}

void listFields(Fields& fields, Prediction& prediction) {
    fields.add("gpu", prediction.gpu);
    fields.add("predicted_ns", prediction.nanoseconds);
    if (fields.isReading() && !(prediction.nanoseconds > 0))
        fields.source()["predicted_ns"].reject(phrase("must be above 0"));
    fields.add("range_ns", prediction.range);
    fields.add("median_error", prediction.medianError);
    fields.add("bound", prediction.bound);
    fields.add("resident_workgroups", prediction.residentWorkgroups);
    fields.add("rounds", prediction.rounds);
    fields.add("resources", prediction.resources, [](Fields& inner, ResourceUse& use) {
        inner.add("resource", use.resource);
        inner.add("share_of_peak", use.share);
    });
    fields.add("lines", prediction.lines, [](Fields& inner, LineTime& time) {
        inner.addOrNull("line", time.line);
        inner.add("predicted_ns", time.nanoseconds);
    });
    fields.add("waits", prediction.waits, [](Fields& inner, WaitTime& time) {
        inner.add("offset", time.offset);
        inner.addOrNull("line", time.line);
        inner.add("counter", time.counter);
        inner.add("predicted_ns", time.nanoseconds);
    });
    fields.add("notes", prediction.notes);
}

} // namespace heddle

#include "engine/studies/stalls/measured_waits.h"

#include "engine/base/mapped.h"
#include "engine/base/sorting.h"
#include "engine/compile/names/traced_names.h"

namespace heddle::stalls {
namespace {

void addPrediction(MeasuredKernel& kernel, const Prediction& prediction) {
    // A profiler sees waves, and not the cost of their launch, which has no line.
    const double ofWaves = prediction.nanoseconds - prediction.timeOf(0);
    const double whole = std::max(ofWaves > 0 ? ofWaves : prediction.nanoseconds, 1.0);
    std::map<std::uint32_t, double> byOffset;
    kernel.predictedShares.clear();
    kernel.predictionLabel = prediction.label();
    for (const WaitTime& wait : prediction.waits) {
        kernel.predictedShares[wait.counter] += wait.nanoseconds / whole;
        byOffset[wait.offset] += wait.nanoseconds / whole;
    }
    double predicted = 0;
    double found = 0;
    for (const auto& [offset, share] : byOffset)
        predicted += share;
    for (MeasuredWait& wait : kernel.waits)
        found += wait.predictedShare.emplace(byOffset[wait.place.offset]);
    // Other machine code has its waits at other offsets.
    if (found < 0.9 * predicted)
        for (MeasuredWait& wait : kernel.waits)
            wait.predictedShare.reset();
}

void operationFields(Fields& fields, MeasuredOperation& operation) {
    fields.add("offset", operation.offset);
    fields.add("instruction", operation.instruction);
    fields.addOrNull("source", operation.source);
}

void measuredWaitFields(Fields& fields, MeasuredWait& wait) {
    operationFields(fields, wait.place);
    fields.add("counter", wait.counter);
    fields.add("reason", wait.reason);
    fields.add("hits", wait.hits);
    fields.add("stall", wait.stall);
    fields.add("predicted_share", wait.predictedShare);
    fields.add("waits_for", wait.operations, operationFields);
}

void reasonFields(Fields& fields, const ReasonShare& each) {
    fields.derive("counter", each.counter);
    fields.derive("reason", unlessEmpty(each.reason));
    fields.derive("waits", each.waits);
    fields.derive("stall", each.stall);
    fields.derive("share", each.share);
    fields.derive("stall_before", each.stallBefore);
    fields.derive("share_before", each.shareBefore);
    fields.derive("predicted_share", each.predictedShare);
}

} // namespace

const MeasuredKernel* MeasuredWaits::baselineOf(const MeasuredKernel& kernel) const {
    if (!baseline)
        return nullptr;
    const auto found = std::ranges::find(baseline->kernels, kernel.name, &MeasuredKernel::name);
    if (found != baseline->kernels.end())
        return &*found;
    return baseline->kernels.size() == 1 && kernels.size() == 1 ? baseline->kernels.data() : nullptr;
}

std::vector<ReasonShare> sharesByReason(const MeasuredWaits& measured, const MeasuredKernel& kernel) {
    const MeasuredKernel* before = measured.baselineOf(kernel);
    std::map<std::pair<std::string, std::string>, ReasonShare> rows;
    for (const MeasuredWait& wait : kernel.waits) {
        for (ReasonShare* row : {&rows[{wait.counter, ""}], &rows[{wait.counter, wait.reason}]}) {
            ++row->waits;
            row->stall += wait.stall;
        }
    }
    for (const MeasuredWait& wait : before != nullptr ? std::span(before->waits) : std::span<const MeasuredWait>())
        for (ReasonShare* row : {&rows[{wait.counter, ""}], &rows[{wait.counter, wait.reason}]})
            row->stallBefore = row->stallBefore.value_or(0) + wait.stall;
    for (const auto& [counter, share] : kernel.predictedShares)
        rows[{counter, ""}].predictedShare = share;
    std::vector<ReasonShare> shares;
    for (auto& [key, row] : rows) {
        std::tie(row.counter, row.reason) = key;
        row.share = kernel.shareOf(row.stall);
        if (before != nullptr)
            row.shareBefore = before->shareOf(row.stallBefore.emplace(row.stallBefore.value_or(0)));
        if (!kernel.predictionLabel.empty() && row.reason.empty())
            row.predictedShare = row.predictedShare.value_or(0);
        shares.push_back(row);
    }
    stableSort(shares, std::greater(), [&](const ReasonShare& row) {
        return std::tuple(rows.at({row.counter, ""}).stall, row.counter, row.reason.empty(), row.stall);
    });
    return shares;
}

Message waitsSentence(const MeasuredWaits& measured, const MeasuredKernel& kernel) {
    const auto waitingOf = [](const MeasuredKernel& each) {
        double share = 0;
        for (const MeasuredWait& wait : each.waits)
            share += each.shareOf(wait.stall);
        return 100 * share;
    };
    Message text = phrase("The kernel's waves wait for memory or for each other in {:.0f}% of {}.", waitingOf(kernel),
                          measured.unit == "cycles" ? phrase("{} measured cycles", kernel.total)
                                                    : phrase("{} samples", kernel.total));
    if (const MeasuredKernel* before = measured.baselineOf(kernel))
        text += phrase(" In the baseline, {}, the share is {:.0f}% of {}. Compare shares rather than totals, since the "
                       "two profiles may cover different numbers of waves.",
                       measured.baseline->name, waitingOf(*before), before->total);
    else if (measured.baseline)
        text += phrase(" The baseline, {}, has no kernel of this name.", measured.baseline->name);
    return kernel.predictionLabel.empty()
               ? text
               : text + phrase(" The shares in the predicted column are {}.", kernel.predictionLabel);
}

void addPredictions(MeasuredWaits& measured, const std::vector<std::pair<std::string, Prediction>>& predictions) {
    const auto names = mapped<KernelName>(
        predictions, [](const auto& each) { return KernelName{each.first, each.first, each.first}; });
    bool any = false;
    for (MeasuredKernel& kernel : measured.kernels) {
        if (const std::optional<std::size_t> found = findTracedKernel(names, kernel.name)) {
            addPrediction(kernel, predictions[*found].second);
            any = true;
        }
    }
    if (!any)
        fail("the prediction covers none of the kernels of {}, of which the first is {}", measured.name,
             readableName(measured.kernels.front().name));
}

void listFields(Fields& fields, MeasuredWaits& measured) {
    fields.document("heddle.measured_waits", 1);
    fields.add("name", measured.name);
    fields.add("unit", measured.unit);
    fields.add("kernels", measured.kernels, [&](Fields& inner, MeasuredKernel& kernel) {
        inner.add("name", kernel.name);
        inner.add("total", kernel.total);
        inner.addOrNull("prediction", kernel.predictionLabel);
        inner.add("predicted_shares", kernel.predictedShares);
        inner.derive("reasons", [&] { return sharesByReason(measured, kernel); }, reasonFields);
        inner.add("waits", kernel.waits, measuredWaitFields);
    });
    fields.add("baseline", measured.baseline);
    if (fields.isReading() && measured.kernels.empty())
        fields.source()["kernels"].reject(phrase("is empty"));
}

} // namespace heddle::stalls

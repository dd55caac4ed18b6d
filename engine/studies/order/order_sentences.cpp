#include "engine/studies/order/order_sentences.h"

namespace heddle::order {
namespace {

double percentOf(Nanoseconds part, Nanoseconds whole) {
    return 100 * static_cast<double>(part) / static_cast<double>(std::max<Nanoseconds>(whole, 1));
}

Message lengthSentence(const Message& subject, const WhatIf::Length& length) {
    return phrase("{} would take ≈ {} instead of {} ({:+.1f}%).", subject, timeText(length.predicted),
                  timeText(length.recorded), percentOf(length.predicted - length.recorded, length.recorded));
}

} // namespace

Message breakdownSentence(const Orders& orders) {
    const Breakdown& whole = orders.breakdowns.whole;
    const Nanoseconds total = whole.total();
    const auto devices = std::ranges::count(orders.breakdowns.parts, "", &Breakdown::step);
    return phrase("Of {}, {:.0f}% is compute, {:.0f}% exposed communication, {:.0f}% exposed copies and {:.0f}% idle.",
                  devices > 1 ? phrase("{} on {} devices together", timeText(total), devices) : timeText(total),
                  percentOf(whole.exposedOf(Work::Compute), total),
                  percentOf(whole.exposedOf(Work::Communication), total), percentOf(whole.exposedOf(Work::Copy), total),
                  percentOf(whole.idle, total));
}

Message stragglerSentence(const Orders& orders) {
    const Collectives& collectives = orders.collectives;
    if (collectives.ranks.empty())
        return {};
    const RankDelays& worst = collectives.ranks.front();
    if (worst.caused == 0)
        return phrase("No rank waits for another.");
    return phrase("The straggler is {}. It comes last to {} of {} collectives, and others wait {} for it.",
                  worst.device, worst.timesLast,
                  std::ranges::count_if(collectives.all, [](const Collective& each) { return each.events.size() > 1; }),
                  timeText(worst.caused));
}

Message whatIfSentence(const Orders& orders, const WhatIf& answer, std::size_t trace) {
    Messages sentences{lengthSentence(phrase("The recording"), answer.whole)};
    if (answer.traces.size() > 1 && trace < answer.traces.size())
        sentences.push_back(lengthSentence(orders.log.traces[trace].id, answer.traces[trace]));
    sentences.push_back(
        phrase("This is predicted from the dependencies, with {} events changed.", answer.changedEvents));
    if (answer.whole.predicted == answer.whole.recorded)
        sentences.push_back(phrase(
            "The changed events do not decide when the recording ends; the host's launches or other events do."));
    if (answer.assumesWaits)
        sentences.push_back(phrase("The file lacks the waits between streams, so each event is assumed to wait for "
                                   "every event that was launched before it and had ended by the time it started."));
    return join(sentences, " ");
}

} // namespace heddle::order

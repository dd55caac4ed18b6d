#include "app/cli/order_command.h"

#include "app/cli/exports.h"
#include "app/cli/inputs.h"
#include "app/cli/order_text.h"
#include "app/cli/output.h"
#include "engine/analysis/comparison_writeups.h"
#include "engine/base/strings.h"
#include "engine/session/events_file.h"
#include "engine/studies/order/order_format.h"
#include "engine/studies/order/order_pictures.h"
#include "engine/studies/order/readers/readers.h"

namespace heddle::commands {
namespace {

using SharedOrders = std::shared_ptr<const order::Orders>;

order::TableOptions tableOptionsOf(const EventArguments& arguments) {
    constexpr std::array roles{"case", "activity", "start", "end", "duration", "lifecycle"};
    order::TableOptions options{.unit = order::timeUnitNamed(arguments.timeUnit)};
    for (const std::string& text : arguments.columns) {
        const NamedText column = requireNamed(text, "--column");
        if (std::ranges::count(roles, column.name) == 0)
            fail("--column: '{}' is not one of {}", column.name, join({roles.begin(), roles.end()}, ", "));
        options.columns[column.name] = column.text;
    }
    if (!arguments.dates.empty())
        options.dayFirst = arguments.dates == "day-first";
    return options;
}

SharedOrders ordersOf(const OrderArguments& arguments) {
    const EventChoices choices{tableOptionsOf(arguments.events), arguments.events.split,
                               arguments.device.name.empty() ? KernelRunner()
                                                             : runnerOn(runOptionsOf(arguments.device), {})};
    const ProgressLine line("Reading");
    return arguments.files.size() == 1
               ? openOrders(arguments.files.front(), choices, line.progress())
               : openRanks({arguments.files.begin(), arguments.files.end()}, choices, line.progress());
}

std::vector<order::Supposition> suppositionsOf(const OrderArguments& arguments) {
    std::vector<order::Supposition> changes;
    for (const std::string& text : arguments.faster) {
        const std::size_t sign = std::min(text.rfind('='), text.size());
        const double factor = parseNumber<double>(trim(text.substr(std::min(sign + 1, text.size())))).value_or(0);
        if (std::isnan(factor) || factor < 0.001 || factor > 1e9)
            fail("--faster: '{}' must be a name, an equals sign and a factor of at least 0.001, as in aten::mm=2",
                 text);
        changes.push_back({text.substr(0, sign), factor});
    }
    for (const std::string& name : arguments.noWait)
        changes.push_back({.name = name, .removesWaits = true});
    return changes;
}

void warnAbout(const order::Orders& orders) {
    for (const std::string& warning : textsOf(orders.log.warnings))
        printMessage(fmt::format("warning: {}: {}", orders.log.name, warning));
}

} // namespace

std::shared_ptr<const order::Orders> ordersOfFile(const OpenedFile& file, const EventArguments& arguments) {
    const ProgressLine line("Reading");
    return ordersIn(file, {tableOptionsOf(arguments), arguments.split}, line.progress());
}

ExitStatus orderEvents(const OrderArguments& arguments) {
    const std::vector<order::Supposition> changes = suppositionsOf(arguments);
    SharedOrders orders = ordersOf(arguments);
    if (!changes.empty()) {
        order::Orders supposed = *orders;
        supposed.whatIf = order::Replay(orders->log, orders->collectives).suppose(changes);
        orders = std::make_shared<const order::Orders>(std::move(supposed));
    }
    warnAbout(*orders);
    if (!orders->fallbackReason.empty())
        printMessage("the figures were computed on the CPU, since " + orders->fallbackReason.text());
    const auto picture = [&](bool asDot) {
        const order::Timeline timeline(orders, orders->traceNamed(arguments.trace));
        return asDot ? dotOf(timeline, foldTrace(timeline)) : svgOf(timeline, timeline.whole(1), foldTrace(timeline));
    };
    writeExports(arguments.output, {{".svg", [&] { return picture(false); }},
                                    {".png", [&] { return pngWithoutDisplay(picture(false)); }},
                                    {".dot", [&] { return picture(true); }},
                                    {".json", [&] { return dumpJson(toJson(*orders)); }}});
    deliver(arguments.output, [&] { return toJson(*orders); }, [&] { return ordersText(*orders, arguments); });
    return ExitStatus::Done;
}

ExitStatus diffOrders(const DiffArguments& arguments, const OpenedFile& before,
                      const std::optional<OpenedFile>& after) {
    const std::vector<std::string> rules = rulesOf(arguments);
    for (const std::string& rule : rules)
        if (rule != "slower" && rule != "added" && rule != "removed")
            fail("--fail-on: the only rules for traces are slower, added and removed");
    const auto& saved = before.orderComparison;
    if (!after && saved == nullptr)
        fail("give a second trace or log to compare with");
    const order::OrderComparison comparison =
        after ? order::compareOrders(ordersOfFile(before, arguments.events), ordersOfFile(*after, arguments.events))
              : *saved;
    warnAbout(*comparison.before);
    warnAbout(*comparison.after);
    deliverWithWriteup(
        arguments.output, [&] { return toJson(comparison); }, [&] { return analysis::writeupOf(comparison); },
        [&] { return orderComparisonText(comparison); });
    const auto found = std::ranges::count_if(
        comparison.changes, [&](const auto& each) { return std::ranges::count(rules, each.status) > 0; });
    if (found > 0)
        printMessage(fmt::format("--fail-on: {} kernels are {}", found, join(rules, " or ")));
    return found > 0 ? ExitStatus::Finding : ExitStatus::Done;
}

} // namespace heddle::commands

#include "engine/studies/order/device_orders.h"

#include "engine/base/error.h"

#include <chrono>
#include <cstring>

namespace heddle::order {
namespace {

constexpr std::size_t wordsOfATrace = 5;

template <typename Row, typename Value> std::vector<Value> valuesOf(const std::vector<Row>& rows, Value Row::* member) {
    std::vector<Value> column(rows.size());
    std::ranges::transform(rows, column.begin(), member);
    return column;
}

} // namespace

BundledWork workOf(const EventLog& log) {
    EventId longest = 0;
    for (const Trace& trace : log.traces) {
        longest = std::max(longest, trace.end - trace.begin);
        if (longest > longestTraceOnDevice)
            fail("the trace {} has more than the {} events that Heddle can process on a device", trace.id,
                 longestTraceOnDevice);
    }
    // Tables that are no longer than they need be leave LDS for more waves.
    const std::string table = std::to_string(std::min(longest + 1, 32U));
    BundledWork work{.experiment = {.title = "The figures of many traces",
                                    .source = "order_figures.hip",
                                    .options = {.defines = {"BLOCK=${BLOCK}", "SHORT=${SHORT}"}},
                                    .parameters = {{"TRACES", std::to_string(log.traces.size())},
                                                   {"BLOCK", "128"},
                                                   {"SHORT", table}},
                                    .buffers = {{"scratch", fmt::format("u32[{} + TRACES]", log.events.size())},
                                                {"out", fmt::format("u64[{} * TRACES]", wordsOfATrace)}},
                                    .launches = {{"order_figures",
                                                  "ceil_div(TRACES, BLOCK)",
                                                  "BLOCK",
                                                  "0",
                                                  {{"", "starts"},
                                                   {"", "ends"},
                                                   {"", "names"},
                                                   {"", "bounds"},
                                                   {"", "scratch"},
                                                   {"", "out"},
                                                   {"", "TRACES"}}}}},
                     .output = "out"};
    const auto add = [&](const char* name, ElementType type, const auto& column) {
        work.addInput(name, type, std::as_bytes(std::span(column)));
    };
    add("starts", ElementType::I64, valuesOf(log.events, &Event::start));
    add("ends", ElementType::I64, valuesOf(log.events, &Event::end));
    add("names", ElementType::U32, valuesOf(log.events, &Event::name));
    std::vector<EventId> bounds = valuesOf(log.traces, &Trace::begin);
    bounds.push_back(static_cast<EventId>(log.events.size()));
    add("bounds", ElementType::U32, bounds);
    return work;
}

std::vector<OrderFigures> figuresOf(const Buffer& output) {
    std::vector<OrderFigures> figures(output.count() / wordsOfATrace);
    for (std::size_t trace = 0; trace < figures.size(); ++trace) {
        const auto word = [&](std::size_t index) {
            std::uint64_t value = 0;
            std::memcpy(&value, &output.bytes[((index * figures.size()) + trace) * sizeof value], sizeof value);
            return value;
        };
        figures[trace] = {static_cast<std::uint32_t>(word(0)), static_cast<std::uint32_t>(word(0) >> 32), word(1),
                          static_cast<Nanoseconds>(word(2)),   static_cast<Nanoseconds>(word(3)),         word(4)};
    }
    return figures;
}

Orders deriveOn(const KernelRunner& runner, EventLog log, const std::stop_token& stop) {
    const auto start = std::chrono::steady_clock::now();
    std::vector<OrderFigures> figures;
    std::string device = "cpu";
    Message reason;
    try {
        const RunResult result = runner(workOf(log), stop);
        figures = figuresOf(*result.buffer("out").contents);
        device = result.gpu ? result.gpu->name : "cpu_executor";
    } catch (const Error& error) {
        reason = error.message();
    }
    Orders orders = derive(std::move(log), stop, std::move(figures));
    orders.device = device;
    orders.fallbackReason = reason;
    orders.microseconds =
        std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start).count();
    return orders;
}

} // namespace heddle::order

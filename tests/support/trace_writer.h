#pragma once

#include "tests/support/support.h"

namespace heddle::test {

/// Writes small traces as PyTorch's profiler does. Times are microseconds.
class TraceWriter {
public:
    explicit TraceWriter(int rank = 0) : m_rank(rank) {}

    /// A call of the host, whose number it returns.
    int call(const std::string& name, int start, int length = 1) {
        add("cuda_runtime", name, start, length, {{"correlation", ++m_calls}});
        return m_calls;
    }

    void kernel(const std::string& name, int stream, int launched, int start, int length,
                Json arguments = Json::object()) {
        arguments.update({{"stream", stream}, {"device", 0}, {"correlation", call("cudaLaunchKernel", launched)}});
        add(name.starts_with("Memcpy") ? "gpu_memcpy" : "kernel", name, start, length, arguments);
    }

    void allReduce(int launched, int start, int end) {
        kernel("ncclDevKernel_AllReduce", 7, launched, start, end - start,
               {{"Collective name", "allreduce"},
                {"Process Group Name", "0"},
                {"In msg nelems", 1024},
                {"dtype", "Float"}});
    }

    /// It takes two microseconds of the host's time.
    void wait(int stream, int awaited, int time) {
        const int record = call("cudaEventRecord", time);
        add("cuda_sync", "Stream Wait Event", time + 1, 1,
            {{"stream", stream},
             {"device", 0},
             {"wait_on_stream", awaited},
             {"wait_on_cuda_event_record_corr_id", record},
             {"correlation", call("cudaStreamWaitEvent", time + 1)}});
    }

    void add(const char* category, const std::string& name, int start, int length, const Json& arguments) {
        m_events.push_back({{"ph", "X"},
                            {"cat", category},
                            {"name", name},
                            {"pid", 0},
                            {"tid", arguments.value("stream", 1)},
                            {"ts", start},
                            {"dur", length},
                            {"args", arguments}});
    }

    std::string text() const { return Json{{"distributedInfo", {{"rank", m_rank}}}, {"traceEvents", m_events}}.dump(); }

private:
    int m_rank;
    int m_calls = 0;
    Json m_events = Json::array();
};

/// Three ranks compute and then reduce, twice. Rank 1 computes for 300 µs where the others take 100.
inline Path threeRanks(const TemporaryFolder& folder) {
    for (int rank = 0; rank < 3; ++rank) {
        TraceWriter trace(rank);
        const int length = rank == 1 ? 300 : 100;
        for (int turn = 0; turn < 2; ++turn) {
            const int start = 20 + (350 * turn);
            trace.kernel(rank == 1 ? "slow" : "fast", 7, 2 * turn, start, length);
            trace.allReduce((2 * turn) + 1, start + length, start + 350);
        }
        put(folder, fmt::format("ranks/{}.json", rank), trace.text());
    }
    return folder.path() / "ranks";
}

} // namespace heddle::test

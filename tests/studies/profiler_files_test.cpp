// The databases of Nsight Systems and rocprofv3, and Perfetto's protobuf.

#include "engine/studies/order/order_format.h"
#include "engine/studies/order/readers/readers.h"
#include "tests/support/support.h"

#include <protozero/pbf_writer.hpp>
#include <sqlite3.h>

namespace profiler_files_tests {
namespace {

using namespace heddle;
using namespace heddle::test;

constexpr const char* nsight = R"(
    CREATE TABLE StringIds(id, value);
    INSERT INTO StringIds VALUES (1, 'gemm'), (2, 'cudaLaunchKernel_v7000');
    CREATE TABLE CUPTI_ACTIVITY_KIND_KERNEL(globalPid, start, end, deviceId, streamId, correlationId, demangledName);
    INSERT INTO CUPTI_ACTIVITY_KIND_KERNEL VALUES (1 << 24, 100, 400, 0, 7, 5, 1);
    CREATE TABLE CUPTI_ACTIVITY_KIND_MEMCPY(globalPid, start, end, deviceId, streamId, correlationId, copyKind);
    INSERT INTO CUPTI_ACTIVITY_KIND_MEMCPY VALUES (1 << 24, 300, 600, 0, 8, NULL, 1);
    CREATE TABLE CUPTI_ACTIVITY_KIND_RUNTIME(globalTid, start, end, nameId, correlationId);
    INSERT INTO CUPTI_ACTIVITY_KIND_RUNTIME VALUES ((1 << 24) + 3, 20, 30, 2, 5);
    CREATE TABLE NVTX_EVENTS(globalTid, start, end, text, textId);
    INSERT INTO NVTX_EVENTS VALUES ((1 << 24) + 3, 10, 40, 'aten::mm, op_id = 9, sizes = [[2, 3]]', NULL);)";

constexpr const char* rocpd = R"(
    CREATE TABLE rocpd_string(id, string);
    CREATE TABLE kernels(pid, name, start, end, stack_id, stream_id, queue_id, agent_abs_index);
    INSERT INTO kernels VALUES (1, 'gemm', 100, 400, 5, 0, 2, 4);
    CREATE TABLE memory_copies(pid, name, start, end, stack_id, stream_id, dst_agent_type, dst_agent_abs_index,
                               src_agent_abs_index);
    INSERT INTO memory_copies VALUES (1, 'MEMORY_COPY_HOST_TO_DEVICE', 300, 600, NULL, 0, 'GPU', 4, 0);
    CREATE TABLE regions(pid, name, start, end, stack_id, tid, category, extdata);
    INSERT INTO regions VALUES (1, 'hipLaunchKernel', 20, 30, 5, 3, 'HIP_RUNTIME_API', '{}'),
        (1, 'roctxThreadRangeA', 10, 40, 4, 3, 'MARKER_CORE_RANGE_API', '{"message": "aten::mm, op_id = 9"}');)";

Path databaseOf(const TemporaryFolder& folder, const std::string& name, const std::string& statements) {
    const Path path = folder.path() / name;
    sqlite3* connection = nullptr;
    sqlite3_open(path.c_str(), &connection);
    const int status = sqlite3_exec(connection, statements.c_str(), nullptr, nullptr, nullptr);
    sqlite3_close(connection);
    if (status != SQLITE_OK)
        fail("the test's statements are wrong");
    return path;
}

std::string perfettoTrace() {
    std::string bytes;
    protozero::pbf_writer trace(bytes);
    const auto slice = [&](std::uint64_t track, const char* category, const char* name, int start, int end) {
        for (const int type : {1, 2}) {
            protozero::pbf_writer packet(trace, 1);
            packet.add_int64(8, type == 1 ? start : end);
            protozero::pbf_writer event(packet, 11);
            event.add_int32(9, type);
            event.add_uint64(11, track);
            event.add_string(22, category);
            event.add_string(23, name);
            protozero::pbf_writer argument(event, 4);
            argument.add_string(10, "corr_id");
            argument.add_int64(3, track == 3 ? 6 : 5);
        }
    };
    slice(1, "hip_api", "hipLaunchKernel", 20, 30);
    slice(1, "cpu_op", "aten::mm", 10, 40);
    slice(2, "kernel_dispatch", "gemm", 100, 400);
    slice(3, "memory_copy", "MEMORY_COPY_HOST_TO_DEVICE", 300, 600);
    return bytes;
}

class ProfilerFilesTest : public QObject {
    Q_OBJECT

private slots:

    void oneRecordingReadsAlikeFromEachFormat() {
        const TemporaryFolder folder;
        for (const Path& file : {databaseOf(folder, "a ?#%.sqlite", nsight), databaseOf(folder, "b.db", rocpd),
                                 put(folder, "c.pftrace", perfettoTrace())}) {
            const order::Orders orders = derive(must(order::readEvents(file, {})));
            QCOMPARE(orders.breakdowns.whole.exposed, (std::array<order::Nanoseconds, 3>{300, 0, 200}));
            const order::Group& first = orders.groupedBy(order::Grouping::Operator).at(0);
            QCOMPARE(first.name, "aten::mm");
            QCOMPARE(first.total, 300);
        }
    }

    void aCallOfAnotherProcessIsNoLaunch() {
        const TemporaryFolder folder;
        const std::string more = "INSERT INTO CUPTI_ACTIVITY_KIND_RUNTIME VALUES (2 << 24, 900, 910, 2, 6);"
                                 "UPDATE CUPTI_ACTIVITY_KIND_MEMCPY SET correlationId = 6";
        const order::EventLog log = must(order::readEvents(databaseOf(folder, "a", nsight + more), {}));
        QCOMPARE(log.events.at(1).launch, order::none);
    }

    void aDamagedOrForeignDatabaseIsRefusedAndLeftAsItWas() {
        const TemporaryFolder folder;
        const std::string whole = readFile(databaseOf(folder, "whole", nsight));
        const std::vector<std::pair<Path, std::string>> cases{
            {put(folder, "cut", whole.substr(0, whole.size() / 2)), "damaged or cut short"},
            {databaseOf(folder, "foreign", "PRAGMA journal_mode = WAL; CREATE TABLE songs(title)"),
             "neither an export of Nsight Systems nor a rocpd database"},
            {databaseOf(folder, "typed", rocpd + std::string("UPDATE kernels SET start = 'soon'")),
             "kernels, row 1: start is 'soon'"},
            {databaseOf(folder, "other", "CREATE TABLE StringIds(number)"),
             "StringIds does not have the layout that Heddle expects"},
            {databaseOf(folder, "endless",
                        "CREATE VIEW StringIds AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) "
                        "SELECT id, '' AS value FROM n WHERE id < 0"),
             "far more work"}};
        for (const auto& [file, reason] : cases) {
            const std::string before = readFile(file);
            const std::string refusal = refusalOf({"order", file});
            VERIFY_CONTAINS(refusal, reason);
            VERIFY_CONTAINS(refusal, file.filename().string());
            QVERIFY(readFile(file) == before);
        }
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 6);
    }

    void aPerfettoTraceThatIsCutShortKeepsItsWholeSlices() {
        const TemporaryFolder folder;
        const std::string whole = perfettoTrace();
        const order::EventLog log = must(order::readEvents(put(folder, "cut", whole.substr(0, whole.size() - 5)), {}));
        QCOMPARE(log.events.size(), 1U);
        QCOMPARE(log.warnings.size(), 1U);
    }

    void aRealExportHasTheTimeThatSqlAddsUp() {
        const Path file = sharedDataPath("measured/nsys_h100_2gpu_1s.sqlite");
        if (!exists(file))
            QSKIP("The shared measurements are not here.");
        const order::Orders orders = derive(must(order::readEvents(file, {})));
        QCOMPARE(orders.log.events.size(), 4368U);
        QCOMPARE(orders.eventTime(), 1925700952.0);
    }
};

HEDDLE_SUITE(ProfilerFilesTest);

} // namespace
} // namespace profiler_files_tests

#include "profiler_files_test.moc"

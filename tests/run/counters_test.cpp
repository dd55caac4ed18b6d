#include "engine/base/csv.h"
#include "engine/session/opened_file.h"
#include "tests/support/support.h"

namespace {

using namespace heddle;
using namespace heddle::test;

constexpr std::string_view rocprof =
    R"csv("Correlation_Id","Dispatch_Id","Process_Id","Kernel_Name","Counter_Name","Counter_Value"
1,1,7,"void blas::gemm<64>(float const*, int) [clone .kd]","SQ_INSTS_LDS",1000.000000
1,1,7,"void blas::gemm<64>(float const*, int) [clone .kd]","SQ_INSTS_LDS",5.00000000e+02
2,2,7,"void blas::gemm<64>(float const*, int) [clone .kd]","SQ_INSTS_LDS",2500.000000
2,2,7,"void blas::gemm<64>(float const*, int) [clone .kd]","OccupancyPercent",62.5
3,3,7,"_Z5scalePf.kd","SQ_WAVES",4.000000
)csv";

std::string summaryOf(const MeasuredCounters& counters) {
    std::string text;
    for (const MeasuredCounters::Kernel& kernel : counters.kernels)
        for (const CounterReading& reading : kernel.readings)
            text += fmt::format("{}={}{}/{} ", reading.name, reading.measured, reading.unit, reading.dispatches);
    return text;
}

RunResult runOf(const std::string& kernel) {
    const AccessProfile access{.space = MemorySpace::Shared, .counts = {.requests = 1900, .passes = 1536}};
    return {.launches = {{.kernel = kernel, .memory = MemoryProfile{.accesses = {access}}}}};
}

class CountersTest : public QObject {
    Q_OBJECT

private slots:

    void rocprofSumsPartsAndAveragesDispatches() {
        const MeasuredCounters counters = must(readCounters(rocprof));
        QCOMPARE(summaryOf(counters), "SQ_WAVES=4/1 OccupancyPercent=62.5/1 SQ_INSTS_LDS=2000/2 ");
        RunResult result = runOf("blas::gemm<64>");
        attachCounters(result, counters);
        const std::vector<CounterReading>& readings = result.launches[0].counters;
        QCOMPARE(readings.size(), 2U);
        QVERIFY(readings[0].modelled == 1900U);
        QVERIFY(!readings[1].modelled);

        RunResult mangled = runOf("scale");
        attachCounters(mangled, counters);
        QCOMPARE(mangled.launches[0].counters.at(0).name, "SQ_WAVES");
        RunResult other = runOf("blas::gemm<128>");
        attachCounters(other, counters);
        QVERIFY(other.launches[0].counters.empty());
        VERIFY_CONTAINS(other.origin.notes.at(0), "none of these kernels");
    }

    void theLaunchOfTheSameSizeIsChosen() {
        const MeasuredCounters counters = must(readCounters(R"csv(Kernel Name,Block Size,Grid Size,global_load_sectors
"k<(bool)1, (unsigned int)64>","(64, 1, 1)","(2, 1, 1)",16
"k<(bool)1, (unsigned int)64>","(64, 1, 1)","(2, 2, 1)",32
)csv"));
        RunResult result = runOf("k<true, 64u>");
        result.launches[0].block = {64, 1, 1};
        result.launches[0].grid = {4, 1, 1};
        attachCounters(result, counters);
        QVERIFY(result.launches[0].counters.at(0).measured == 32);
        QVERIFY(result.origin.notes.empty());
        result.launches[0].grid = {5, 1, 1};
        attachCounters(result, counters);
        VERIFY_CONTAINS(result.origin.notes.at(0), "a launch of 128 threads, but this launch has 320");
    }

    void nsightOpensByItsContent() {
        RunResult result = runOf("gemm_16");
        attachCounters(result, must(openFile(dataPath("memory/nsight-details.csv")).counters));
        const auto loads =
            std::ranges::find(result.launches[0].counters, phrase("LDS load passes"), &CounterReading::meaning);
        QVERIFY(loads->measured == 1536);
        QVERIFY(loads->modelled == 1536U);
        QCOMPARE(
            summaryOf(must(readCounters("==PROF== Connected\n\"ID\",\"Kernel "
                                        "Name\",\"device__attribute_x.y\",\"dram__bytes.sum\"\n\"\",\"\",\"\","
                                        "\"byte\"\n\"0\",\"k\",\"3\",\"1,234,567\"\n\"1\",\"k\",\"3\",\"n/a\"\n"))),
            "dram__bytes.sum=1234567byte/1 ");
    }

    void aFileAsASpreadsheetSavesItReadsTheSame() {
        const TemporaryFolder folder;
        const Path path = put(folder, "counters.txt",
                              "\xEF\xBB\xBFsep=;\r\nMy run\r\n\r\nKERNEL NAME;counter name;Counter "
                              "Value;\r\n;;;\r\n\"a;b\";SQ_INSTS_LDS;1.536;\r\n\"a;b\"; Busy ;62,5;\r\n");
        QCOMPARE(summaryOf(must(openFile(path).counters)), "Busy=62.5/1 SQ_INSTS_LDS=1536/1 ");
        for (const auto& [text, value] : std::map<std::string, double>{{"1,536", 1536},
                                                                       {"1.536", 1.536},
                                                                       {"0,125", 0.125},
                                                                       {"1.234,5", 1234.5},
                                                                       {"1,234.5", 1234.5},
                                                                       {"1 234", 1234},
                                                                       {"16384,000000", 16384},
                                                                       {"1,5e+03", 1500},
                                                                       {"1.234.567", 1234567}})
            QCOMPARE(parseCsvNumber(text), value);
        QVERIFY(!parseCsvNumber(""));
        QVERIFY(!parseCsvNumber("nan"));
        QVERIFY(!parseCsvNumber("12x"));
    }

    void badFilesNameThePlace() {
        const TemporaryFolder folder;
        const auto open = [&](const std::string& text) { openFile(put(folder, "c.csv", text)); };
        VERIFY_FAILS(
            open("Kernel_Name,Counter_Name,Counter_Value\n\"two\nlines\",SQ_INSTS_LDS,1\nk,SQ_INSTS_LDS,many\n"),
            "c.csv: line 4: the value of SQ_INSTS_LDS is 'many'");
        VERIFY_FAILS(open("Kernel_Name,Counter_Name,Counter_Value\n\"k,SQ_WAVES,1\n"),
                     "c.csv: line 2: a quote is not closed");
        VERIFY_FAILS(open("Kernel_Name,Counter_Name,Counter_Value\n"), "but no values");
        VERIFY_FAILS(open("a,b\n1,2\n"), "of no kind that Heddle knows");
    }
};

HEDDLE_SUITE(CountersTest);

} // namespace

#include "counters_test.moc"

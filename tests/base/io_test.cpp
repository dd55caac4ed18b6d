#include "engine/base/digest.h"
#include "engine/base/fields.h"
#include "engine/base/sha256.h"
#include "engine/base/text_file.h"
#include "tests/support/support.h"

#include <csignal>
#include <thread>

namespace {

using namespace heddle;
using namespace heddle::test;

struct ManyRows {
    std::vector<int> rows;
};

void listFields(Fields& fields, ManyRows& table) {
    fields.group("inner", [&](Fields& inner) {
        inner.add("rows", table.rows, [&](Fields& row, const int& value) {
            row.derive("note", phrase("is empty"));
            row.derive("numbers", std::vector<std::ptrdiff_t>{value, table.rows.data() - &value});
        });
    });
}

class IoTest : public QObject {
    Q_OBJECT

private slots:

    void textIsWrittenBackAsItCame() {
        using namespace std::string_literals;
        for (const std::string& bytes : {"caf\xC3\xA9\r\n"s,
                                         "\xEF\xBB\xBF"
                                         "caf\xC3\xA9\r\n"s,
                                         "caf\xE9\r\n"s,
                                         "\xFF\xFE"
                                         "c\0a\0f\0\xE9\0\r\0\n\0"s,
                                         "\xFE\xFF\0c\0a\0f\0\xE9\0\r\0\n"s}) {
            const DecodedText decoded = decodeText(bytes).value_or(DecodedText());
            QCOMPARE(decoded.text, "caf\xC3\xA9\r\n");
            QCOMPARE(encodeText(decoded.text, decoded.encoding), bytes);
        }
        QVERIFY(!decodeText("\177ELF\2\1\1\0"s));
    }

    void bytesThatWereNotEditedStayAsTheyWere() {
        std::mt19937 random(3);
        for (int round = 0; round < 500; ++round) {
            std::string bytes = round % 3 == 0 ? "\xEF\xBB\xBF" : "//";
            for (std::size_t count = random() % 12; count > 0; --count)
                bytes += static_cast<char>(' ' + (random() % 224));
            const DecodedText decoded = must(decodeText(bytes));
            QCOMPARE(encodeText(decoded.text + "中", decoded.encoding), bytes + "中");
        }
    }

    void linesEndThreeWays() {
        QCOMPARE(splitLines("a\r\nb\rc\n\nd\n"), (std::vector<std::string_view>{"a", "b", "c", "", "d"}));
    }

    void sha256MatchesTheStandardsExample() {
        QCOMPARE(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        QVERIFY(digestOf({"ab", "c"}) != digestOf({"a", "bc"}));
    }

    void savingKeepsLinksAndPermissions() {
        namespace fs = std::filesystem;
        const TemporaryFolder folder;
        const Path real = putScript(folder, "real", "old");
        fs::create_symlink(real, folder.path() / "link");
        writeFileAtomically(folder.path() / "link", "new");
        QVERIFY(fs::is_symlink(folder.path() / "link"));
        QCOMPARE(readFile(real), "new");
        QVERIFY(isExecutable(real));
        QCOMPARE(std::distance(fs::directory_iterator(folder.path()), {}), 2);
        VERIFY_FAILS(writeFileAtomically(folder.path() / "no/such", ""), "no/such: cannot write");
    }

    void readingHasLimits() {
        VERIFY_FAILS(readFile("/dev/zero", MiB), "larger than the limit of 1 MiB");
        VERIFY_FAILS(readFile(dataPath("")), "is a folder");
        VERIFY_FAILS(parseJson(std::string(100000, '[')), "nested more than 128");
        VERIFY_FAILS(parseJson("{\n\"a\": [1,"), "cut short");
        VERIFY_FAILS(parseJson("{\n\"a\": oops}"), "line 2");
    }

    void jsonSurvivesPrinting() {
        const Json json = parseJson("{\"a\\\"\": [1, -2, 0.5, null, {\"b\": \"\\u0001 é\"}], \"c\": {}, \"d\": []}");
        QVERIFY(parseJson(dumpJson(json)) == json);
        VERIFY_FAILS(JsonCursor(json)["c"]["x"].count(), "/c/x is missing");
    }

    void manyRowsArePrintedAsFewAre() {
        const ManyRows table{std::vector<int>(10'000, 7)};
        const Json printed = toPrintedJson(table);
        QVERIFY(printed["inner"]["rows"][0].is_binary());
        QVERIFY(dumpJson(printed) == dumpJson(toJson(table)));
    }

    void aChildGetsItsInputAndItsArgumentsAsTheyAre() {
        const std::string large(3 * MiB, 'x');
        QVERIFY(outputOf({"/bin/cat"}, large) == large);
        QCOMPARE(outputOf({"/bin/echo", "$(true); *"}, large), "$(true); *\n");
    }

    void aChildCanCrashHangOrBeCancelled() {
        const ProcessResult crashed = runProcess({"/bin/sh", "-c", "kill -SEGV $$"}, Seconds(60));
        QCOMPARE(crashed.ending, ProcessResult::Ending::Crashed);
        QCOMPARE(crashed.code, SIGSEGV);
        QCOMPARE(runProcess({"/bin/sleep", "1000"}, Seconds(0.05)).ending, ProcessResult::Ending::TimedOut);
        std::stop_source stop;
        const std::jthread canceller([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(30));
            stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, runProcess({"/bin/sleep", "1000"}, Seconds(1000), stop.get_token()));
    }
};

HEDDLE_SUITE(IoTest);

} // namespace

#include "io_test.moc"

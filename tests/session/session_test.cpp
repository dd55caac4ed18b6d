#include "engine/code/report_format.h"
#include "engine/kernel/version/history.h"
#include "engine/run/job/verifier.h"
#include "engine/session/agenda.h"
#include "engine/session/opened_file.h"
#include "tests/support/support.h"

#include <random>

namespace {

using namespace heddle;
using namespace heddle::test;

using Step = Agenda::Step;

Version versionWithDigest(const std::string& digest) {
    return {.source = SourceFile(),
            .report = std::make_shared<const CompileReport>(CompileReport{.identity = {.sourceDigest = digest}})};
}

/// What the window rests on, tested with no window.
class SessionTest : public QObject {
    Q_OBJECT

private slots:

    void anEditOutdatesAllThatFollowsFromIt() {
        Agenda agenda;
        agenda.noteEdit(Step::Report);
        agenda.setTyping(true);
        agenda.want(Step::Run);
        QCOMPARE(agenda.revision(), 1U);
        QCOMPARE(agenda.next(), std::nullopt);
        agenda.setTyping(false);
        QCOMPARE(agenda.next(), Step::Report);
        agenda.finish(Step::Report, true);
        QCOMPARE(agenda.next(), Step::Module);
        QCOMPARE(agenda.next(), Step::Comparison);
        agenda.finish(Step::Comparison, true);
        QCOMPARE(agenda.next(), std::nullopt);
        agenda.finish(Step::Module);
        QCOMPARE(agenda.next(), Step::Guess);
        QCOMPARE(agenda.next(), std::nullopt);
        agenda.finish(Step::Guess, true);
        QCOMPARE(agenda.next(), Step::Glance);
        QCOMPARE(agenda.next(), Step::Run);
    }

    void aRunNeverStartsOnOldCodeAndAllWorkEnds() {
        std::mt19937 random(14);
        for (int round = 0; round < 500; ++round) {
            Agenda agenda;
            std::set<Step> underWay;
            for (int turn = 0; turn < 20 || !underWay.empty(); ++turn) {
                if (turn < 20 && random() % 2 == 0) {
                    agenda.noteEdit(static_cast<Step>(random() % 8));
                } else if (!underWay.empty()) {
                    const auto chosen = std::next(underWay.begin(), static_cast<int>(random() % underWay.size()));
                    agenda.finish(underWay.extract(chosen).value(), random() % 4 != 0);
                }
                while (const std::optional<Step> step = agenda.next()) {
                    underWay.insert(*step);
                    QVERIFY(*step < Step::Glance || *underWay.begin() >= Step::Glance);
                }
            }
            QVERIFY(!agenda.isCompiling());
            QVERIFY(!agenda.isDue(Step::Run));
        }
    }

    void theHistoryKeepsEachStateOnceAndNeverDropsTheBaseline() {
        VersionHistory history;
        history.promise("opened", true);
        history.promise("saved", false);
        QCOMPARE(history.keepPromises(versionWithDigest("first")), 0U);
        QCOMPARE(history.versions().size(), 1U);
        history.setBaseline(history.add("baseline", versionWithDigest("second")));
        for (int i = 0; i < 150; ++i) {
            history.promise(std::to_string(i), false);
            QCOMPARE(history.keepPromises(versionWithDigest(std::to_string(i))), std::nullopt);
        }
        QCOMPARE(history.versions().size(), VersionHistory::mostVersions);
        QCOMPARE(history.versions().back().label, "149");
        history.remove(0);
        QCOMPARE(history.at(must(history.baseline())).label, "baseline");
        history.remove(0);
        QCOMPARE(history.baseline(), std::nullopt);
    }

    /// With HEDDLE_WRITE_SCHEMAS set, this rewrites the files.
    void thePublishedSchemasAreThoseOfTheFormats() {
        const Path folder = Path(HEDDLE_SOURCE_FOLDER) / "resources/schemas";
        const std::vector<Json> schemas = allSchemas();
        for (const Json& schema : schemas) {
            const Path file = folder / (schema["title"].get<std::string>().substr(7) + ".schema.json");
            if (qEnvironmentVariableIsSet("HEDDLE_WRITE_SCHEMAS"))
                writeFileAtomically(file, dumpJson(schema));
            QVERIFY2(readFile(file) == dumpJson(schema), file.c_str());
        }
        QCOMPARE(std::ranges::distance(std::filesystem::directory_iterator(folder)), std::ssize(schemas));
    }

    void aReportThatLacksWhatComparingRestsOnIsRefused() {
        const Json whole = Json::parse(readFile(dataPath("formats/report-1.json")));
        for (const char* place : {"/target", "/options", "/processor_mode", "/isa", "/entries/0/function",
                                  "/entries/0/name", "/isa/0/symbol", "/wait_reasons/0/isa_counter"}) {
            const Json lacking = whole.patch(Json::array({{{"op", "remove"}, {"path", place}}}));
            QCOMPARE(errorOf([&] { fromJson<CompileReport>(JsonCursor(lacking)); }),
                     place + std::string(" is missing"));
        }
    }

    void theRecipeIsSavedAndDoesNotDependOnEarlierCompiles() {
        const TemporaryFolder folder;
        put(folder, "include/near.h", "\n");
        const auto recipeOf = [&](const std::string& code) {
            const Path source = put(folder, "src/k.cpp", "#include \"near.h\"\n__global__ void k(int* p) {}\n" + code);
            return jsonOf({"report", source})["source"]["recipe"];
        };
        const Json newer = recipeOf("template <class T> concept Any = true;\nint main() { cudaDeviceSynchronize(); }");
        QCOMPARE(newer["runtime"], "cuda");
        QCOMPARE(newer["needs_cpp20"], true);
        QCOMPARE(newer["found_folders"], Json::array({folder.path() / "include"}));
        const Json plain = recipeOf("");
        QCOMPARE(plain["runtime"], "hip");
        QCOMPARE(plain["needs_cpp20"], false);
    }

    void aHeaderThatAppearsIsFound() {
        const TemporaryFolder folder;
        const Path source = put(folder, "k.hip", "#include \"late.h\"\n__global__ void k(int* p) { *p = LATE; }\n");
        VERIFY_CONTAINS(refusalOf({"report", source}), "'late.h' file not found");
        put(folder, "late.h", "#define LATE 1\n");
        QCOMPARE(jsonOf({"report", source})["source"]["recipe"]["missing_headers"], Json::array());
    }

    void aHeaderBesideTheSourceIsFoundInAngleBrackets() {
        const TemporaryFolder folder;
        put(folder, "first.h", "#define FIRST 1\n");
        put(folder, "second.h", "#define SECOND 2\n");
        const Path source = put(folder, "k.hip",
                                "#include <first.h>\n#include <second.h>\n"
                                "__global__ void k(int* p) { *p = FIRST + SECOND; }\n");
        QCOMPARE(jsonOf({"report", source})["source"]["recipe"]["found_folders"].size(), 1U);
    }

    void theVerifierRefusesWhatTheExecutorWouldMisread() {
        using namespace executor;
        const auto verdictOn = [](Operation operation) {
            if (operation.code < Opcode::Store)
                operation.results = {0};
            return errorOf([&] {
                verify({.functions = {{"k", {{operation, op::plain(Opcode::Return)}}, {}, 2}}, .sites = {{}}});
            });
        };
        QCOMPARE(verdictOn(op::signExtend(1, 8, 32)), "no error");
        QCOMPARE(verdictOn(op::access(Opcode::Load, Space::Global, {1}, 4, {{0, 4}})), "no error");
        for (const Operation& wrong :
             {op::plain(Opcode::SignExtend, {1}, 32), op::signExtend(2, 8, 32), op::plain(Opcode::Add, {0, 1}),
              op::jump(1), op::refuse(0), op::access(Opcode::Load, Space::Global, {1}, 4, {{2, 4}})})
            VERIFY_CONTAINS(verdictOn(wrong), "for k is not valid at operation 0");
    }
};

HEDDLE_SUITE(SessionTest);

} // namespace

#include "session_test.moc"

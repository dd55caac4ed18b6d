#include "engine/launch/experiment/experiment_file.h"
#include "engine/launch/experiment/experiment_text.h"
#include "tests/app/window_driver.h"

#include <QMessageBox>
#include <QStandardPaths>

namespace {

using namespace heddle;
using namespace heddle::test;

namespace fs = std::filesystem;

const std::string fillKernel = "__global__ void fill(int* p) { p[threadIdx.x] = 1; }\n";

/// Does `action`, clicks that button of the question that it brings up, and gives the question.
std::string asked(Driver& user, const QString& button, const std::function<void()>& action) {
    std::string question;
    user.answering<QMessageBox>(
        [&](QMessageBox& box) {
            question = box.text().toStdString();
            for (QAbstractButton* each : box.buttons())
                if (each->text().remove(u'&') == button)
                    each->click();
        },
        action);
    return question;
}

void saveFront(Driver& user) {
    user.window().saver().saveSource(user.pane(), false);
}

class LostWorkTest : public QObject {
    Q_OBJECT

private slots:

    void noOutputReplacesAnInput() {
        const TemporaryFolder folder;
        const Path& at = folder.path();
        const Path source = put(folder, "k.hip", "#include \"h.h\"\n" + fillKernel);
        const Path experiment =
            put(folder, "k.toml",
                "source = 'k.hip'\n[[launch]]\nkernel = 'fill'\ngrid = 1\nblock = 32\nargs = ['@in.npy']\n");
        const Path header = put(folder, "h.h", "// mine\n");
        const Path array = put(folder, "in.npy", readFile(dataPath("kernels/cuda_functions_warps.npy")));
        const Path trace = put(folder, "t.json", readFile(dataPath("traces/two_streams.json")));
        const Path job = put(folder, "j.job", readFile(dataPath("formats/job-5.job")));
        fs::create_symlink("k.hip", at / "soft.json");
        fs::create_hard_link(source, at / "hard.json");
        const auto stamps = [&] {
            std::string all;
            for (const Path& file : {source, experiment, header, array, trace, job})
                all += readFile(file);
            return all;
        };
        const std::string before = stamps();
        for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
                 {"report", source, "-o", source},
                 {"report", source, "-o", at / "soft.json"},
                 {"report", source, "-o", at / "hard.json"},
                 {"report", source, "-o", header},
                 {"report", experiment, "-o", source},
                 {"run", experiment, "--pack", source},
                 {"run", experiment, "--save", "p=" + array.native()},
                 {"order", trace, "--export", trace},
                 {"diff", trace, dataPath("traces/two_streams.json"), "-o", at / "." / "t.json"}})
            VERIFY_CONTAINS(refusalOf(command), "would replace the input");
        VERIFY_CONTAINS(runProcess({runnerPath(), job, "-o", job}, Seconds(60)).errors, "would replace the input");
        QVERIFY(stamps() == before);
    }

    void twoOutputsCannotShareAName() {
        const TemporaryFolder folder;
        const Path both = folder.path() / "both.npy";
        VERIFY_CONTAINS(refusalOf({"run", put(folder, "k.hip", fillKernel), "--grid", "1", "--block", "4", "--arg",
                                   "i32[4]", "--save", "p=" + both.native(), "-o", both}),
                        "two outputs have this name");
        VERIFY_CONTAINS(readFile(both), "NUMPY");
    }

    void patchesApplyToTheBytesOnDisk() {
        const std::string text = "// Größe\r\n__global__ void k(float* p) { p[threadIdx.x] *= 0.1; } // é\r\n";
        for (const Encoding encoding : {Encoding::Latin1, Encoding::Utf8WithMark, Encoding::Utf16Little}) {
            const TemporaryFolder folder;
            fs::create_directory(folder.path() / "sub");
            const Path source = put(folder, "sub/k.hip", encodeText(text, encoding));
            commitAll(folder);
            const auto inFolder = [&](std::vector<std::string> command, std::string_view input = {}) {
                command.insert(command.begin(), {"env", "-C", source.parent_path()});
                return outputOf(command, input);
            };
            const Path program = runnerPath().parent_path() / "heddle";
            for (const std::string& patch : {inFolder({program, "advise", "k.hip", "--try"}),
                                             parseJson(inFolder({program, "advise", "k.hip", "--try",
                                                                 "--json"}))["suggestions"][0]["trial"]["patch"]
                                                 .get<std::string>()}) {
                put(folder, "sub/k.hip", encodeText(text, encoding));
                inFolder({"git", "apply"}, patch);
                QVERIFY(readFile(source) == encodeText(std::string(text).insert(text.find(';'), "f"), encoding));
            }
        }
    }

    void anExperimentKeepsItsCommentsAndLayout() {
        const std::string text =
            "# Über\r\nsource = 'k.hip' # mine\r\n\r\n[parameters]\r\n\"größe\" = 3  # why\r\nN   = 0x10\r\n\r\n"
            "# the launch\r\n[[launch]]\r\nkernel = 'fill'\r\ngrid = 1\r\nblock = [\r\n  32, # x\r\n]\r\nshared = 8";
        Experiment experiment = parseExperiment(text, {});
        QCOMPARE(rewriteExperiment(text, experiment), text);
        QCOMPARE(withParameter(text, {"größe", "4"}), std::string(text).replace(text.find("3  #"), 1, "4"));
        experiment.parameters.push_back({"M", "2"});
        experiment.launches[0].block = "64";
        experiment.launches[0].shared = "0";
        experiment.buffers = {{"p", "i32[64]"}};
        QCOMPARE(rewriteExperiment(text, experiment),
                 "# Über\r\nsource = 'k.hip' # mine\r\n\r\n[parameters]\r\n\"größe\" = 3  # why\r\nN   = 0x10\r\nM = "
                 "2\r\n\r\n"
                 "# the launch\r\n[[launch]]\r\nkernel = 'fill'\r\ngrid = 1\r\nblock = [64]\r\n\r\n[buffers]\r\np = "
                 "\"i32[64]\"");
        const std::string afresh = rewriteExperiment("source = 'k.hip'\n# kept\nparameters = { N = 1 }\n", experiment);
        VERIFY_CONTAINS(afresh, "# kept");
        QVERIFY(parseExperiment(afresh, {}).parameters == experiment.parameters);
    }

    void aFileThatComesBackWithItsFolderIsReloaded() {
        const TemporaryFolder folder;
        fs::create_directory(folder.path() / "k");
        Driver user;
        user.open(put(folder, "k/a.hip", fillKernel));
        fs::remove_all(folder.path() / "k");
        Driver::waitFor([&] { return user.window().files().tabText(0).contains("deleted"); });
        fs::create_directory(folder.path() / "k");
        put(folder, "k/a.hip", fillKernel + "// newer\n");
        Driver::waitFor([&] { return user.editor().text().contains("newer"); });
        QVERIFY(!user.pane().isModified());
    }

    void noSaveReplacesANewerFileWithoutAsking() {
        const TemporaryFolder folder;
        const Path source = put(folder, "k.hip", fillKernel);
        Driver user;
        user.open(source);
        user.retype("= 1", "= 2");
        // The window has had no time to hear of this.
        put(folder, "k.hip", "// theirs\n");
        VERIFY_CONTAINS(asked(user, "Cancel", [&] { saveFront(user); }), "Another program changed k.hip");
        VERIFY_CONTAINS(asked(user, "Cancel", [&] { saveFront(user); }), "Another program changed k.hip");
        QCOMPARE(readFile(source), "// theirs\n");
        asked(user, "Replace", [&] { saveFront(user); });
        VERIFY_CONTAINS(readFile(source), "= 2");
    }

    void closingTheOnlyCopyAsks() {
        const TemporaryFolder folder;
        const Path source = put(folder, "k.hip", fillKernel);
        Driver user;
        user.open(source);
        fs::remove(source);
        VERIFY_CONTAINS(asked(user, "Save", [&] { user.window().saver().closePane(0); }), "no longer on disk");
        QCOMPARE(readFile(source), fillKernel);
    }

    void typingIntoAnotherEncodingLeavesTheRestAlone() {
        const TemporaryFolder folder;
        const std::string gbk = "// \xC4\xDA\xBA\xCB\r\n" + fillKernel;
        const Path source = put(folder, "k.hip", gbk);
        Driver user;
        user.open(source);
        user.editor().append("// 中");
        saveFront(user);
        QCOMPARE(readFile(source), gbk + "// 中");
        VERIFY_CONTAINS(user.banner("sourceBanner"), "saved as UTF-8");
    }

    void aResultIsNotSavedOverAnOpenFile() {
        const TemporaryFolder folder;
        const Path source = put(folder, "k.hip", fillKernel);
        Driver user;
        user.open(source);
        QString message;
        connect(&user.window().files(), &window::OpenFiles::failed, [&](const QString& text) { message = text; });
        user.window().saver().saveWorkspace(source, {});
        user.settle();
        VERIFY_CONTAINS(message.toStdString(), "is open in Heddle");
        QCOMPARE(readFile(source), fillKernel);
    }

    void aDamagedRecoveryCopyIsNamedAndKept() {
        const Path folder =
            Path(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation).toStdString()) / "recovery";
        fs::create_directories(folder);
        writeFileAtomically(folder / "cut.json", R"({"kind": "heddle.unsaved_work", "text": "precious)");
        Driver user;
        QString message;
        connect(&user.window().files(), &window::OpenFiles::failed, [&](const QString& text) { message = text; });
        user.window().opener().recoverUnsavedWork();
        VERIFY_CONTAINS(message.toStdString(), "cut.json");
        QVERIFY(fs::remove(folder / "cut.json"));
    }

    void aKernelInAHeaderHasLinesAndCanBeEdited() {
        const TemporaryFolder folder;
        const std::string kernel = "__global__ void k(float* __restrict__ p) {\n__shared__ float tile[32][32];\n"
                                   "tile[threadIdx.y][threadIdx.x] = threadIdx.x;\n__syncthreads();\n"
                                   "p[threadIdx.y * 32 + threadIdx.x] = tile[threadIdx.x][threadIdx.y];\n}\n";
        const Path header = put(folder, "k.h", kernel);
        put(folder, "main.hip", "#include <hip/hip_runtime.h>\n#include \"k.h\"\n");
        const Path experiment =
            put(folder, "main.toml",
                "source = 'main.hip'\n[[launch]]\nkernel = 'k'\ngrid = 1\nblock = [32, 32]\nargs = ['f32[1024]']\n");
        const Json suggestion = jsonOf({"advise", experiment, "--try"})["suggestions"][0];
        QCOMPARE(suggestion["file"], header.native());
        QCOMPARE(suggestion["lines"].back(), 5);
        QCOMPARE(suggestion["trial"]["verdict"], "better");
        VERIFY_CONTAINS(suggestion["trial"]["patch"].get<std::string>(), "+++ b/k.h");

        Driver user;
        user.open(experiment);
        user.pane().guide().tryEdit(0, {});
        user.settle();
        user.click("Apply");
        QCOMPARE(user.pane().path(), header);
        VERIFY_CONTAINS(user.editor().text().toStdString(), "tile[32][32 + 1]");
        QCOMPARE(readFile(header), kernel);
    }
};

HEDDLE_SUITE(LostWorkTest);

} // namespace

#include "lost_work_test.moc"

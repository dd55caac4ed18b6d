#include "engine/session/opened_file.h"
#include "tests/support/support.h"

#include <QProcess>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace {

using namespace heddle;
using namespace heddle::test;

using Arguments = std::vector<std::string>;

ProcessResult transpose(const Arguments& flags) {
    Arguments arguments{"run", examplePath("transpose.toml"), "--against", examplePath("transpose_naive.hip"),
                        "--json"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return heddle::test::heddle(arguments);
}

/// What is the same wherever the job ran.
std::string essenceOf(const std::string& output) {
    Json json = parseJson(output);
    json["launches"][0].erase("executor_cpu_seconds");
    json["against"]["run"]["launches"][0].erase("executor_cpu_seconds");
    return dumpJson(json);
}

/// The message of a run that must fail with one line.
std::string failureOf(const Arguments& flags) {
    const ProcessResult result = transpose(flags);
    return result.code == 2 && splitLines(result.errors).size() == 1
               ? result.errors
               : fmt::format("status {} and {} lines", result.code, splitLines(result.errors).size());
}

std::uint16_t freeLoopbackPort() {
    const Descriptor socket(::socket(AF_INET, SOCK_STREAM, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    if (!socket.isOpen() || ::bind(socket.get(), reinterpret_cast<sockaddr*>(&address), size) != 0 ||
        ::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size) != 0)
        fail("no port is free: {}", systemError());
    return ntohs(address.sin_port);
}

/// An sshd of the test's own on loopback, which takes one key that is made for it.
class SshServer {
public:
    static constexpr const char* program = "/usr/sbin/sshd";

    SshServer() {
        const Path& home = m_folder.path();
        for (const char* key : {"host", "user"})
            outputOf({must(findOnPath("ssh-keygen")), "-q", "-t", "ed25519", "-N", "", "-f", home / key});
        // Run as root, sshd wants this folder, which its service would have made.
        std::error_code ignored;
        if (::geteuid() == 0)
            std::filesystem::create_directory("/run/sshd", ignored);
        const Path settings =
            put(m_folder, "sshd_config",
                fmt::format(
                    "ListenAddress 127.0.0.1:{}\nHostKey {}\nAuthorizedKeysFile {}\nStrictModes no\nPidFile "
                    "none\nPasswordAuthentication no\nKbdInteractiveAuthentication no\nSetEnv HEDDLE_HIP_LIBRARY={}\n",
                    m_port, (home / "host").string(), (home / "user.pub").string(), fakeGpuLibrary().string()));
        put(m_folder, "known_hosts", fmt::format("[127.0.0.1]:{} {}", m_port, readFile(home / "host.pub")));
        m_process.start(program, {"-D", "-e", "-f", settings.c_str()});
        QByteArray log;
        if (!QTest::qWaitFor([&] { return (log += m_process.readAllStandardError()).contains("Server listening"); },
                             30000))
            fail("sshd did not start: {}", log.toStdString());
    }

    SshServer(const SshServer&) = delete;
    SshServer& operator=(const SshServer&) = delete;

    ~SshServer() { stop(); }

    void stop() {
        m_process.kill();
        m_process.waitForFinished();
    }

    std::string launcher() const {
        return fmt::format("ssh -F none -p {} -i '{}' -o IdentitiesOnly=yes -o IdentityAgent=none -o "
                           "'UserKnownHostsFile={}' 127.0.0.1",
                           m_port, (m_folder.path() / "user").string(), (m_folder.path() / "known_hosts").string());
    }

private:
    TemporaryFolder m_folder;
    std::uint16_t m_port = freeLoopbackPort();
    QProcess m_process;
};

class LauncherTest : public QObject {
    Q_OBJECT

private slots:

    void aLauncherIsSplitWithoutAShell() {
        QCOMPARE(splitCommand(" srun  --comment \"a b\" it\\'s '$HOME;\\' \"\" "),
                 (Arguments{"srun", "--comment", "a b", "it's", "$HOME;\\", ""}));
        VERIFY_FAILS(splitCommand("ssh 'host"), "not closed");
    }

    void anyPrefixRunsTheJobEvenIfItChatters() {
        const TemporaryFolder folder;
        const Path queue = putScript(folder, "a queue", "printf 'Welcome'; echo queued >&2; shift; \"$@\"; echo done");
        QCOMPARE(essenceOf(transpose({"--launcher", fmt::format("'{}' --gpus=1", queue.string())}).output),
                 essenceOf(transpose({}).output));
        // Where the runner is not at the path that it has here, the PATH is tried.
        const Path elsewhere = putScript(
            folder, "elsewhere",
            fmt::format("case $1 in /*) exit 127;; esac; PATH='{}' exec \"$@\"", runnerPath().parent_path().string()));
        QCOMPARE(transpose({"--launcher", elsewhere}).code, 0);
    }

    void aPackedJobIsSmallAndItsResultOpens() {
        const TemporaryFolder folder;
        const Path job = folder.path() / "t.job";
        const Path saved = folder.path() / "result";
        QVERIFY(parseJson(transpose({"--set", "N=8192", "--pack", job}).output)["bytes"] < 50000);
        QCOMPARE(transpose({"--pack", job}).code, 0);
        outputOf({runnerPath(), job, "-o", saved});
        QVERIFY(readFile(saved).size() < 100000);
        const std::string expected = essenceOf(transpose({}).output);
        QCOMPARE(essenceOf(dumpJson(toJson(must(openFile(saved).run)))), expected);
        QCOMPARE(essenceOf(outputOf({runnerPath()}, readFile(job))), expected);
        VERIFY_FAILS(openFile(job), "is a packed job");
        VERIFY_CONTAINS(failureOf({"--pack", job, "--save", "out=x.npy"}), "digests");
    }

    void aJobOfAnotherVersionOrADamagedOneIsRefused() {
        const TemporaryFolder folder;
        // If this sample no longer runs, the job format has changed, and its version must.
        const std::string bytes = readFile(dataPath("formats/job-5.job"));
        const auto refusal = [&](const std::string& changed) {
            return runProcess({runnerPath(), put(folder, "j", changed)}, Seconds(60)).errors;
        };
        const Json result = parseJson(outputOf({runnerPath()}, bytes));
        QVERIFY(result["buffers"][1]["sum"] == 4032);
        QVERIFY(result["launches"][0]["memory"]["global_load_sectors"] == 8);
        VERIFY_CONTAINS(refusal(std::string(bytes).replace(jobMark.size() + 1, 1, "9")),
                        "(job format 9), and this is heddle-runner");
        VERIFY_CONTAINS(refusal(bytes.substr(0, bytes.size() - 1)), "cut short");
        VERIFY_CONTAINS(refusal(std::string(bytes).replace(bytes.size() / 2, 2, "\r\n")), "changed on its way");
        VERIFY_CONTAINS(refusal("{}"), "not a job");
        VERIFY_CONTAINS(refusal(readFile(dataPath("formats/job-1.job"))),
                        "0.1.0 (job format 1), and this is heddle-runner");
    }

    void eachWayToLoseTheRunnerHasOneMessage() {
        const TemporaryFolder folder;
        const auto through = [&](const std::string& script) {
            return failureOf({"--launcher", putScript(folder, "launcher", script)});
        };
        VERIFY_CONTAINS(failureOf({"--launcher", "no-such-launcher host"}), "there is no program no-such-launcher");
        VERIFY_CONTAINS(failureOf({"--launcher", "env", "--runner", "/no/such/runner"}),
                        "finds no /no/such/runner on the machine that it reaches");
        VERIFY_CONTAINS(through("exit 0"), "no answer from a heddle-runner");
        VERIFY_CONTAINS(through("\"$@\" | head -c 2000"), "the connection was lost while the job ran");
        VERIFY_CONTAINS(through("LC_ALL=C sed '1s/^heddle-job [0-9]*/heddle-job 0/' | \"$@\""),
                        "use a heddle and a heddle-runner of the same version");
        {
            const ScopedVariable impatient("HEDDLE_SILENCE_SECONDS", "0.5");
            VERIFY_CONTAINS(through("\"$@\" | head -n 1; exec sleep 100"), "nothing came from the runner for 0.5 s");
        }
        QCOMPARE(transpose({"--launcher", "env"}).code, 0);
    }

    void anOpenedFileCannotNameALauncher() {
        const TemporaryFolder folder;
        const Path marker = folder.path() / "ran";
        const Path experiment = put(folder, "e.toml",
                                    fmt::format("format = 1\nsource = \"{}\"\nlauncher = \"touch {}\"\n",
                                                examplePath("starter.hip").string(), marker.string()));
        VERIFY_CONTAINS(heddle::test::heddle({"run", experiment}).errors, "launcher");
        QVERIFY(!pathExists(marker));
    }

    void throughARealSshd() {
        if (!isExecutable(SshServer::program) || !findOnPath("ssh"))
            QSKIP("install openssh-server and openssh-client for this test");
        SshServer server;
        const TemporaryFolder folder;
        const Path awkward = folder.path() / "it's $(a) runner";
        std::filesystem::copy(runnerPath(), awkward);
        const ProcessResult remote = transpose({"--launcher", server.launcher(), "--runner", awkward});
        if (contains(remote.errors, "Permission denied"))
            QSKIP("sshd does not let this account log in");
        QCOMPARE(essenceOf(remote.output), essenceOf(transpose({}).output));

        const Arguments onGpu{"run",        dataPath("kernels/fake_gpu.hip"),
                              "--pair",     "twice=twice_slowly",
                              "--grid",     "4",
                              "--block",    "64",
                              "--arg",      "f32[256]:iota",
                              "--arg",      "f32[256]",
                              "--device",   "hip",
                              "--launcher", server.launcher(),
                              "--save",     "out=" + (folder.path() / "out.npy").string()};
        VERIFY_CONTAINS(heddle::test::heddle(onGpu).output, "Faster: ");
        QVERIFY(readFile(folder.path() / "out.npy").size() > 1024);
        VERIFY_CONTAINS(heddle::test::heddle({"devices", "--launcher", server.launcher()}).output, "Fake GPU (gfx942");
        server.stop();
        VERIFY_CONTAINS(failureOf({"--launcher", server.launcher()}), "Connection refused");
    }
};

HEDDLE_SUITE(LauncherTest);

} // namespace

#include "launcher_test.moc"

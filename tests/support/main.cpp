#include "tests/support/support.h"

#include <QApplication>

#include <iostream>

namespace {

std::map<std::string, QObject* (*)()>& suites() {
    static std::map<std::string, QObject* (*)()> registered;
    return registered;
}

} // namespace

bool heddle::test::registerSuite(const char* name, QObject* (*create)()) {
    return suites().emplace(name, create).second;
}

/// `heddle-tests SUITE [Qt Test's arguments]`. All suites share one program, because each link costs time.
int main(int argc, char** argv) {
    if (argc < 2 || !suites().contains(argv[1])) {
        for (const auto& suite : suites())
            std::cerr << suite.first << '\n';
        return 2;
    }
    // None of the user's settings, caches or recovery files is read or written.
    const heddle::TemporaryFolder home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().c_str());
    qputenv("HEDDLE_CACHE_DIR", (heddle::ownExecutable().parent_path().parent_path() / "test-cache").c_str());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("HEDDLE_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("QTEST_FUNCTION_TIMEOUT", "900000");

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("heddle");
    QApplication::setApplicationName("heddle");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const std::unique_ptr<QObject> suite(suites()[argv[1]]());
    return QTest::qExec(suite.get(), argc - 1, argv + 1);
}

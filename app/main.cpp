#include "app/cli/command_line.h"
#include "app/cli/inputs.h"
#include "app/window/common/appearance.h"
#include "app/window/common/examples.h"
#include "app/window/main_window.h"
#include "engine/compile/toolchain/bundle.h"

#include <QApplication>

namespace {

using namespace heddle;

int openWindow(const commands::WindowArguments& arguments, char* programName) {
    // Qt would abort for want of a display, and a mistyped command would pass for a file to open.
    for (const std::string& file : arguments.files)
        if (!pathExists(file))
            fail("{}: no such file or command; see heddle --help", file);
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        fail("there is no display to open the window on; the commands in heddle --help need none");

    // The bundle's fontconfig would otherwise look where it was built.
    if (const std::optional<Path>& parts = bundledParts(); parts && qEnvironmentVariableIsEmpty("FONTCONFIG_FILE"))
        qputenv("FONTCONFIG_FILE", (*parts / "fonts/fonts.conf").c_str());

    int count = 1;
    std::array<char*, 2> qtArguments{programName, nullptr};
    const QApplication application(count, qtArguments.data());
    QApplication::setOrganizationName(QStringLiteral("heddle"));
    QApplication::setApplicationName(QStringLiteral("heddle"));
    window::applyAppearance();

    window::MainWindow window;
    CompilerSettings settings = commands::settingsOf(arguments.compile);
    if (settings.toolchain.empty())
        settings.toolchain = window.files().settings().toolchain;
    if (settings.python.empty())
        settings.python = window.files().settings().python;
    window.files().setSettings(settings);
    window.show();
    window.opener().recoverUnsavedWork();
    const auto applyFlags = [flags = arguments.compile](Experiment& experiment) {
        commands::applyFlags(experiment, flags);
    };
    if (!arguments.example.empty())
        window.opener().open(window::installExample(QString::fromStdString(arguments.example)), applyFlags);
    for (const std::string& file : arguments.files)
        window.opener().open(file, applyFlags);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    return commands::dispatch(
        argc, argv, [argv](const commands::WindowArguments& arguments) { return openWindow(arguments, argv[0]); });
}

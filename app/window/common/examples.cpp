#include "app/window/common/examples.h"

#include "engine/launch/experiment/experiment_file.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"

#include <QDir>
#include <QStandardPaths>

namespace heddle::window {
namespace {

/// From the simplest on.
QStringList exampleNames() {
    return {"transpose", "reduction", "gemm", "softmax", "stencil", "histogram", "spill", "mlp"};
}

std::string bundled(const QString& name) {
    QFile file(QStringLiteral(":/examples/") + name);
    if (!file.open(QIODevice::ReadOnly))
        fail("the bundled file {} is missing", name.toStdString());
    return file.readAll().toStdString();
}

} // namespace

std::vector<widgets::Example> bundledExamples() {
    std::vector<widgets::Example> examples;
    for (const QString& name : exampleNames()) {
        const Experiment experiment = parseExperiment(bundled(name + ".toml"), name.toStdString());
        examples.push_back({name, widgets::engineText(Message::of(experiment.title)),
                            widgets::engineText(Message::of(experiment.description))});
    }
    return examples;
}

Path installExample(const QString& name) {
    if (!exampleNames().contains(name))
        fail("there is no example '{}'; the examples are {}", name.toStdString(),
             exampleNames().join(", ").toStdString());
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QStringLiteral("/examples"));
    folder.mkpath(QStringLiteral("."));
    for (const QString& file : QDir(QStringLiteral(":/examples")).entryList({name + u'*'}))
        if (!folder.exists(file))
            writeFileAtomically(folder.filePath(file).toStdString(), bundled(file));
    return folder.filePath(name + ".toml").toStdString();
}

std::string starterSource() {
    return bundled(QStringLiteral("starter.hip"));
}

} // namespace heddle::window

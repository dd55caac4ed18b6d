#include "app/window/common/examples.h"

#include "app/window/common/data_folder.h"
#include "engine/base/mapped.h"
#include "engine/launch/experiment/experiment_file.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/text.h"

#include <QDir>
#include <QDirIterator>

namespace heddle::window {
namespace {

/// The example that has a file's stem as its name opens that file. Kernels come first, from the simplest on.
QStringList exampleFiles() {
    return {"transpose.toml",     "reduction.toml", "gemm.toml",       "softmax.toml",
            "stencil.toml",       "histogram.toml", "spill.toml",      "mlp.toml",
            "triton_matmul.toml", "training.json",  "classifier.onnx", "poisson.mtx"};
}

QString stemOf(const QString& file) {
    return file.section(u'.', 0, 0);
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
    for (const QString& file : exampleFiles().filter(QStringLiteral(".toml"))) {
        const Experiment experiment = parseExperiment(bundled(file), file.toStdString());
        examples.push_back({stemOf(file), widgets::engineText(Message::of(experiment.title)),
                            widgets::engineText(Message::of(experiment.description))});
    }
    examples.push_back(
        {"training", QObject::tr("A trace"),
         QObject::tr("Three made-up training steps, in which the GPU idles while the host loads a batch."),
         widgets::Icon::Trace});
    examples.push_back(
        {"classifier", QObject::tr("A model"),
         QObject::tr("A small image classifier in ONNX, with its tensors packed into one allocation, the arena."),
         widgets::Icon::Model});
    examples.push_back({"poisson", QObject::tr("A sparse matrix"),
                        QObject::tr("The five-point Laplacian, and its size in six storage formats."),
                        widgets::Icon::Matrix});
    return examples;
}

Path installExample(const QString& name) {
    const auto names = mapped<QString>(exampleFiles(), stemOf);
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        fail("there is no example '{}'; the examples are {}", name.toStdString(),
             QStringList(names.begin(), names.end()).join(", ").toStdString());
    const QDir folder(widgets::toQt((dataFolder() / "examples").native()));
    folder.mkpath(QStringLiteral("."));
    const QDir bundle(QStringLiteral(":/examples"));
    for (QDirIterator each(bundle.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        if (const QString file = bundle.relativeFilePath(each.next());
            file.startsWith(name) && !folder.exists(file) && folder.mkpath(QFileInfo(file).path()))
            writeFileAtomically(folder.filePath(file).toStdString(), bundled(file));
    return folder.filePath(exampleFiles().at(found - names.begin())).toStdString();
}

std::string starterSource() {
    return bundled(QStringLiteral("starter.hip"));
}

} // namespace heddle::window

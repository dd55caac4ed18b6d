#include "engine/session/workpiece.h"
#include "tests/support/support.h"

#include <cmath>
#include <numeric>

namespace {

using namespace heddle;
using namespace heddle::test;

using Values = std::vector<double>;

struct Reference {
    std::string buffer;
    Values values;
    double tolerance = 0;
};

Reference transposed(const RunResult& run) {
    const Values in = valuesOf(run, "in");
    Values out(in.size());
    for (std::size_t i = 0; i < in.size(); ++i)
        out[(i % 512 * 512) + (i / 512)] = in[i];
    return {"out", out};
}

Reference summed(const RunResult& run) {
    const Values in = valuesOf(run, "in");
    return {"total", {std::accumulate(in.begin(), in.end(), 0.0)}, 0.05};
}

Reference multiplied(const RunResult& run) {
    constexpr std::size_t n = 256;
    const Values a = valuesOf(run, "a");
    const Values b = valuesOf(run, "b");
    Values c(n * n);
    for (std::size_t i = 0; i < c.size(); ++i)
        for (std::size_t k = 0; k < n; ++k)
            c[i] += a[(i / n * n) + k] * b[(k * n) + (i % n)];
    return {"c", c, 1e-4};
}

Reference softmaxed(const RunResult& run) {
    constexpr std::ptrdiff_t columns = 1000;
    Values values = valuesOf(run, "in");
    for (double& value : values)
        value = std::exp(value);
    for (auto row = values.begin(); row != values.end(); row += columns) {
        const double sum = std::accumulate(row, row + columns, 0.0);
        std::for_each(row, row + columns, [&](double& value) { value /= sum; });
    }
    return {"out", values, 5e-6};
}

Reference filtered(const RunResult& run) {
    constexpr int width = 300;
    constexpr int height = 200;
    const Values in = valuesOf(run, "image");
    Values out;
    for (int i = 0; i < width * height; ++i) {
        double& sum = out.emplace_back();
        for (int dy = -1; dy <= 1; ++dy) {
            for (int dx = -1; dx <= 1; ++dx) {
                const int at =
                    (std::clamp((i / width) + dy, 0, height - 1) * width) + std::clamp((i % width) + dx, 0, width - 1);
                sum += in[static_cast<std::size_t>(at)] * (2 - std::abs(dy)) * (2 - std::abs(dx)) / 16;
            }
        }
    }
    return {"filtered", out, 1e-6};
}

Reference counted(const RunResult& run) {
    Values counts(256);
    for (const double byte : valuesOf(run, "data"))
        ++counts.at(static_cast<std::size_t>(byte));
    return {"counts", counts};
}

Reference averaged(const RunResult& run) {
    const Values signal = valuesOf(run, "signal");
    Values energy(1024);
    for (std::size_t me = 0; me < energy.size(); ++me) {
        for (int mode = 0; mode < 208; ++mode) {
            double average = 0;
            for (std::size_t at = me; at < signal.size(); at += energy.size())
                average += (signal[at] - average) / (mode + 2);
            energy[me] += average * average;
        }
    }
    return {"energy", energy, 1e-4};
}

Reference layered(const RunResult& run) {
    constexpr std::size_t batch = 64;
    Values values = valuesOf(run, "x");
    for (const std::string_view name : {"w1", "w2", "w3"}) {
        const Values weights = valuesOf(run, name);
        const std::size_t inner = values.size() / batch;
        const std::size_t columns = weights.size() / inner;
        Values next(batch * columns);
        for (std::size_t at = 0; at < next.size(); ++at) {
            for (std::size_t k = 0; k < inner; ++k)
                next[at] += values[(at / columns * inner) + k] * weights[(k * columns) + (at % columns)];
            next[at] /= name == "w3" ? 1 : 1 + std::exp(-next[at]);
        }
        values = next;
    }
    return {"y", values, 1e-5};
}

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:

    void eachMatchesAPlainReference_data() { addTargetRows(); }

    void eachMatchesAPlainReference() {
        const std::map<std::string, Reference (*)(const RunResult&)> references{
            {"transpose", transposed}, {"reduction", summed},  {"gemm", multiplied}, {"softmax", softmaxed},
            {"stencil", filtered},     {"histogram", counted}, {"spill", averaged},  {"mlp", layered}};
        std::size_t examples = 0;
        for (const auto& file : std::filesystem::directory_iterator(examplePath(""))) {
            // The Triton example is compiled for one target, and has a suite of its own.
            if (file.path().extension() != ".toml" || file.path().stem() == "triton_matmul")
                continue;
            ++examples;
            Workpiece piece = openForEditing(file.path());
            QCOMPARE(piece.warning, "");
            const Version current = completeVersion(piece.current, fetchTarget(), {}, {});
            if (piece.baseline)
                piece.baseline = completeVersion(*piece.baseline, fetchTarget(), {}, {});
            for (const KernelSignature& kernel : current.module->kernels) {
                const RunResult result = dispatchJob(
                    jobOfVersions(current, kernel.name.name, piece.baseline, "", {.returnedBytes = maxBufferBytes}, {}),
                    {});
                QVERIFY2(!result.hasFinding() && result.origin.notes.empty(), kernel.name.name.c_str());
                QVERIFY(std::ranges::all_of(result.launches,
                                            [](const LaunchResult& launch) { return launch.memory.has_value(); }));
                QCOMPARE(result.agrees().has_value(), piece.baseline.has_value());
                const Reference reference = references.at(file.path().stem())(result);
                const Values actual = valuesOf(result, reference.buffer);
                QVERIFY2(std::ranges::equal(actual, reference.values,
                                            [&](double a, double b) { return std::abs(a - b) <= reference.tolerance; }),
                         kernel.name.name.c_str());
            }
        }
        QCOMPARE(examples, references.size());
    }
};

HEDDLE_SUITE(ExamplesTest);

} // namespace

#include "examples_test.moc"

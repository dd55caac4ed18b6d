#include "engine/base/digest.h"
#include "engine/base/parallel.h"
#include "engine/base/strings.h"
#include "engine/launch/experiment/experiment_file.h"
#include "engine/run/data/npy.h"
#include "engine/studies/order/device_orders.h"
#include "engine/studies/sparse/device_product.h"
#include "engine/studies/sparse/study.h"
#include "tests/bench/generated.h"
#include "tests/bench/measuring.h"

#include <cmath>
#include <iostream>

namespace heddle::bench {
namespace {

/// Jobs are kept beside the program, so that its folder can be carried to a GPU machine that has no compiler.
RunResult runOnCuda(BundledWork work, const std::stop_token& stop) {
    const Path file = besideThis("jobs") / digestOf({toToml(work.experiment), bundledSource(work.experiment.source),
                                                     work.timed ? "timed" : ""});
    std::filesystem::create_directories(file.parent_path());
    if (!pathExists(file))
        writeFileAtomically(
            file, encodeJob(jobWithoutData(work, requireTarget("sm_90"), {.device = DeviceKind::Cuda}, {}, stop)));
    return runWithData(decodeJob(readFile(file)), std::move(work), {}, stop);
}

void benchOrderKernel(const order::EventLog& log) {
    for (const auto& [block, shortest] :
         {std::pair("128", "1"), {"64", "32"}, {"128", "32"}, {"256", "32"}, {"128", "17"}}) {
        BundledWork work = workOf(log);
        work.timed = true;
        setNamed(work.experiment.parameters, {"BLOCK", block});
        setNamed(work.experiment.parameters, {"SHORT", shortest});
        try {
            const RunResult result = runOnCuda(std::move(work), {});
            std::cout << fmt::format("  the kernel alone, BLOCK={} SHORT={}: {}\n", block, shortest,
                                     result.time ? formatDuration(result.time->median()) : "not timed");
        } catch (const Error& error) {
            std::cout << fmt::format("  only packed: {}\n", error.what());
        }
    }
}

void benchOrdersOnDevice() {
    for (const std::size_t events : {100000, 1000000, 10000000}) {
        const order::EventLog log = generateLog(events);
        std::cout << fmt::format("{} events in {} cases, with {} CPU threads\n", log.events.size(), log.traces.size(),
                                 coreCount());
        const order::Orders onCpu = derive(log);
        const order::Orders onGpu = order::deriveOn(runOnCuda, log);
        if (onGpu.figures != onCpu.figures)
            fail("the GPU's figures differ from the CPU's");
        printRatio(onGpu.device, static_cast<double>(onGpu.microseconds) / 1e6, "the CPU",
                   static_cast<double>(onCpu.microseconds) / 1e6, 0);
        if (events == 10000000)
            benchOrderKernel(log);
    }
}

double cusparseNanoseconds(const sparse::Matrix& matrix, const sparse::Study& study, const Path& folder) {
    writeExperiment(matrix, study.structure, sparse::deviceKernels[1], folder);
    return parseNumber<double>(trim(timed({peer("python3"), "tests/hardware/cusparse_product.py", folder}).output))
        .value_or(NAN);
}

void benchProductsOnDevice(const Path& folder) {
    double product = 1;
    for (const char* kind : matrixKinds) {
        const sparse::Matrix matrix = generateMatrix(kind);
        sparse::Study study{structureOf(matrix)};
        std::cout << fmt::format("A {} matrix with {} entries\n", kind, matrix.nnz());
        try {
            timeOnDevice(study, matrix, runOnCuda);
        } catch (const Error& error) {
            std::cout << fmt::format("  only packed: {}\n", error.what());
            product = NAN;
            continue;
        }
        for (const sparse::Product& each : study.products)
            std::cout << fmt::format("  {:<4}{:<20}{}\n", nameOf(each.format), each.kernel,
                                     each.time ? formatDuration(each.time->median()) : each.problem.text());
        const sparse::Product& best = *study.choices().at(0).best;
        const double own = best.time ? best.time->median() : NAN;
        const double theirs = cusparseNanoseconds(matrix, study, folder);
        printRatio("1000 of " + best.kernel, own / 1e6, "cuSPARSE's CSR", theirs / 1e6, 0);
        product *= theirs / own;
    }
    if (const double mean = std::pow(product, 1.0 / matrixKinds.size()); !std::isnan(mean))
        std::cout << fmt::format("Geometric mean: {:.2f} times as fast   target 0.9: {}\n", mean,
                                 mean >= 0.9 ? "met" : "MISSED");
}

} // namespace

void benchDevice(const Path& folder) {
    benchProductsOnDevice(folder);
    benchOrdersOnDevice();
}

} // namespace heddle::bench

#include "engine/base/parallel.h"
#include "engine/studies/sparse/cpu_product.h"
#include "engine/studies/sparse/readers.h"
#include "engine/studies/sparse/study.h"
#include "tests/bench/generated.h"
#include "tests/bench/measuring.h"

#include <Eigen/SparseCore>
#include <unsupported/Eigen/SparseExtra>

#include <iostream>

namespace heddle::bench {
namespace {

using namespace sparse;

void benchMatrix(const Path& file) {
    Matrix matrix;
    Eigen::SparseMatrix<double, Eigen::RowMajor> theirs;
    const double reading =
        median({secondsOf([&] { matrix = readMatrix(file); }), secondsOf([&] { matrix = readMatrix(file); }),
                secondsOf([&] { matrix = readMatrix(file); })});
    printRatio(fmt::format("read {} entries", matrix.nnz()), reading, "loadMarket",
               secondsOf([&] { Eigen::loadMarket(theirs, file); }), 3);

    Study study{structureOf(matrix)};
    timeOnCpu(study, matrix, coreCount());
    const FormatSize& chosen = study.structure[study.choices().at(0).best->format];
    Team team(coreCount());
    const std::vector<double> x = vectorFor(matrix.header);
    const Values vector = valuesOf(x, Scalar::Double);
    const sparse::StoredMatrix layout = layoutOf(matrix, chosen);
    const sparse::StoredMatrix csr = layoutOf(matrix, study.structure[Format::Csr]);
    CpuProduct own(layout, vector, team);
    const std::vector<Index> bounds = CpuProduct(csr, vector, team).bounds();
    Eigen::VectorXd y(theirs.rows());
    const auto eigen = [&](std::size_t member) {
        const Index count = bounds[member + 1] - bounds[member];
        y.segment(bounds[member], count).noalias() =
            theirs.middleRows(bounds[member], count) * Eigen::Map<const Eigen::VectorXd>(x.data(), theirs.cols());
    };
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 31; ++round) {
        times[0].push_back(secondsOf([&] { own.run(); }));
        times[1].push_back(secondsOf([&] { team.run(eigen); }));
    }
    printRatio("100 products as " + chosen.label(), 100 * median(times[0]), "Eigen's CSR", 100 * median(times[1]), 1);
}

} // namespace

void benchMatrices(const Path& folder) {
    for (const char* kind : matrixKinds) {
        std::cout << fmt::format("A {} matrix, on {} threads\n", kind, coreCount());
        writeMatrix(folder / "matrix.mtx", generateMatrix(kind));
        benchMatrix(folder / "matrix.mtx");
    }
}

} // namespace heddle::bench

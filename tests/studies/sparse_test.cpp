#include "engine/base/text_file.h"
#include "engine/studies/sparse/device_product.h"
#include "engine/studies/sparse/readers.h"
#include "engine/studies/sparse/reference.h"
#include "engine/studies/sparse/study.h"
#include "tests/support/support.h"

#include <set>

namespace sparse_tests {
namespace {

using namespace heddle;
using namespace heddle::sparse;
using namespace heddle::test;

Matrix matrixOf(const std::string& text) {
    const TemporaryFolder folder;
    return readMatrix(put(folder, "m.mtx", text));
}

Matrix marketOf(const std::string& rest) {
    return matrixOf("%%MatrixMarket matrix " + rest);
}

std::string entriesOf(const Matrix& matrix) {
    std::string text;
    for (std::size_t i = 0; i < matrix.nnz(); ++i)
        text += fmt::format("{}{}={}{} ", matrix.rows[i], matrix.columns[i], matrix.values[i * matrix.parts()],
                            matrix.parts() == 2 ? fmt::format("{:+}i", matrix.values[(2 * i) + 1]) : "");
    return text;
}

Matrix randomMatrix(std::mt19937& random, Index rows, Index columns, std::size_t entries, Scalar scalar) {
    Matrix matrix{{"random", "real", "general", rows, columns, static_cast<std::uint32_t>(sizeOf(scalar)), scalar}};
    for (std::size_t i = 0; i < entries; ++i) {
        const auto row = static_cast<Index>(i % 2 == 0 ? rows / 3 : random() % rows);
        matrix.add(row, static_cast<Index>(random() % columns), static_cast<double>(random() % 17) - 8,
                   static_cast<double>(random() % 5));
    }
    matrix.finish();
    return matrix;
}

template <typename Key> double distinct(const Matrix& matrix, const Key& key) {
    std::set<decltype(key(0, 0))> seen;
    for (std::size_t i = 0; i < matrix.nnz(); ++i)
        seen.insert(key(static_cast<int>(matrix.rows[i]), static_cast<int>(matrix.columns[i])));
    return static_cast<double>(seen.size());
}

std::string problemsOf(const Study& study) {
    std::string text;
    for (const Product& each : study.products)
        text += each.problem.empty()
                    ? ""
                    : fmt::format("{} {}: {}; ", nameOf(each.format), each.kernel, each.problem.text());
    return text;
}

class SparseTest : public QObject {
    Q_OBJECT

private slots:

    void everyKindOfMatrixMarketIsRead() {
        QCOMPARE(entriesOf(marketOf("coordinate real general\n2 3 4\n2 3 -.5\n1 1 0\n2 3 2\n1 2 +1.5D+1\n")),
                 "00=0 01=15 12=1.5 ");
        QCOMPARE(entriesOf(marketOf("coordinate pattern symmetric\n2 2 2\n1 1\n2 1\n")), "00=1 01=1 10=1 ");
        QCOMPARE(entriesOf(marketOf("coordinate integer skew-symmetric\n2 2 1\n2 1 3\n")), "01=-3 10=3 ");
        QCOMPARE(entriesOf(marketOf("coordinate complex hermitian\n2 2 1\n2 1 3 4\n")), "01=3-4i 10=3+4i ");
        QCOMPARE(entriesOf(marketOf("array real general\n2 2\n1\n2\n0\n4")), "00=1 01=0 10=2 11=4 ");
        QCOMPARE(entriesOf(marketOf("array real symmetric\n2 2\n1\n2\n3\n")), "00=1 01=2 10=2 11=3 ");
        QCOMPARE(entriesOf(marketOf("array real skew-symmetric\n3 3\n1\n2\n3\n")), "01=-1 02=-2 10=1 12=-3 20=2 21=3 ");
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne() {
        const std::string clean = "%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 1.5\n2 2 3\n";
        for (const std::string& text :
             {std::string("\xEF\xBB\xBF%%matrixmarket MATRIX Coordinate REAL General\r\n\r\n% a\r\n2 2 2\r\n 1\t1  "
                          "1,5\r\n\r\n2.0 2 3\r\n\r\n"),
              std::string("A title\r%%MatrixMarket matrix coordinate real general,,\r2,2,2\r1,1,1.5\r2,2,3"),
              encodeText(clean, Encoding::Utf16Little), encodeText(clean, Encoding::Utf16Big),
              outputOf({"/bin/gzip"}, clean)})
            QCOMPARE(entriesOf(matrixOf(text)), "00=1.5 11=3 ");
    }

    void badInputIsNamedWithItsLine() {
        VERIFY_FAILS(marketOf("coordinate real general\n%\n2 2 1\n3 1 1\n"),
                     "m.mtx: line 4: the row 3 is out of range");
        VERIFY_FAILS(marketOf("coordinate real general\n2 2 1\n1 0 1\n"), "line 3: the column 0 is out of range");
        VERIFY_FAILS(marketOf("coordinate real general\n2 2 1\n1 1 1\n2 2 1\n"),
                     "line 4: this is one entry more than the 1");
        VERIFY_FAILS(marketOf("coordinate real general\n9 9 900000000\n1 1 1\n"),
                     "ends after 1 entries, and line 2 promises 900000000");
        VERIFY_FAILS(marketOf("coordinate quaternion general\n"), "line 1: the header's field is 'quaternion'");
        VERIFY_FAILS(marketOf("coordinate real symmetric\n2 3 0\n"), "line 2: a symmetric matrix must be square");
        VERIFY_FAILS(marketOf("coordinate real general\n2 2 1\n1 1 x\n"), "line 3: the value 'x' is not a number");
        VERIFY_FAILS(marketOf("coordinate complex general\n2 2 1\n1 1 1\n"), "has 4 numbers, and this line has 3");
    }

    void entriesAreSortedAndSummedOnAllCores() {
        std::mt19937 random(3);
        for (const Index rows : {1U, 700U, 2000000000U}) {
            Matrix matrix{{.rows = rows, .columns = 900}};
            std::map<std::pair<Index, Index>, double> sums;
            constexpr std::size_t entries = 140000;
            for (std::size_t i = 0; i < entries; ++i) {
                const std::pair<Index, Index> place(random() % rows, random() % 900);
                const double value = 1.0 / static_cast<double>(1 + (random() % 100));
                matrix.add(place.first, place.second, value);
                sums[place] += value;
            }
            matrix.finish();
            QCOMPARE(matrix.nnz(), sums.size());
            QCOMPARE(matrix.duplicates, entries - sums.size());
            for (std::size_t i = 0; const auto& [place, sum] : sums) {
                QVERIFY(place == std::pair(matrix.rows[i], matrix.columns[i]));
                QVERIFY(sum == matrix.values[i]);
                ++i;
            }
        }
    }

    void aHugeEmptyMatrixIsSizedAndNotBuilt() {
        const Matrix matrix =
            marketOf("coordinate real general\n2000000000 2000000000 3\n2000000000 1 1\n5 5 1\n4 9 1\n");
        Study study{structureOf(matrix)};
        timeOnCpu(study, matrix, 0);
        QVERIFY(matrix.rows == std::vector<Index>({3, 4, 1999999999}));
        QVERIFY(study.structure[Format::Csr].bytes() == 8000000040.0);
        QVERIFY(study.smallest().format == Format::Coo);
        QVERIFY(study.choices().empty());
        QVERIFY(study.products[1].problem.text().starts_with("not built"));
    }

    void eachOfSciPysFormatsIsRead() {
        for (const char* name : {"csr", "csc", "coo", "bsr", "dia"}) {
            const Matrix matrix = readMatrix(dataPath(fmt::format("matrices/{}.npz", name)));
            std::string entries;
            for (const std::string all = entriesOf(matrix); const std::string_view entry : split(all, ' '))
                entries += entry.empty() || entry.ends_with("=0") ? "" : std::string(entry) + ' ';
            QCOMPARE(entries, "00=1 01=2 13=3 32=4 35=5 ");
        }
        QCOMPARE(readMatrix(dataPath("matrices/csc.npz")).header.valueBytes, 4U);
        QCOMPARE(entriesOf(readMatrix(dataPath("matrices/complex.npz"))), "01=1-2i ");
        const TemporaryFolder folder;
        VERIFY_FAILS(readMatrix(put(folder, "cut.npz", readFile(dataPath("matrices/csr.npz")).substr(0, 300))),
                     "cut.npz: it is a damaged");
    }

    void sizesEqualBruteForceAndEveryFormatMultipliesRightly() {
        std::mt19937 random(2);
        for (int round = 0; round < 18; ++round) {
            const auto rows = static_cast<Index>(1 + (random() % 40));
            const Matrix matrix = randomMatrix(random, rows, static_cast<Index>(1 + (random() % 40)),
                                               1 + (random() % 300), static_cast<Scalar>(round % 3));
            Study study{structureOf(matrix)};
            const double each = matrix.header.valueBytes;
            QCOMPARE(study.structure[Format::Dia].bytes(), distinct(matrix, std::minus()) * ((rows * each) + 4));
            double least = 1e18;
            for (int side = 2; side <= 8; ++side)
                least = std::min(least, (distinct(matrix, [&](int r, int c) { return std::pair(r / side, c / side); }) *
                                         ((side * side * each) + 4)) +
                                            (4 * (std::ceil(1.0 * rows / side) + 1)));
            QCOMPARE(study.structure[Format::Bsr].bytes(), least);
            study.structure.sizes[5].width = 2 + (round % 7);
            study.structure.sizes[5].valueBytes = 48 * 48 * each;
            timeOnCpu(study, matrix, 1 + (round % 4));
            QCOMPARE(problemsOf(study), "");
            QCOMPARE(study.products.size(), 6U);
        }
    }

    void aTieGoesToTheFormatThatMovesTheFewestBytes() {
        // A full diagonal, for which DIA has no indices to read.
        Study study{structureOf(marketOf("coordinate real general\n4 4 4\n1 1 1\n2 2 1\n3 3 1\n4 4 1\n"))};
        const auto choose = [&](const std::map<Format, double>& medians) {
            study.products.clear();
            for (const auto& [format, median] : medians)
                study.products.push_back({.format = format,
                                          .device = "cpu",
                                          .conversionNs = 1000,
                                          .time = Timing{.samplesNs = {median - 1, median, median + 1}}});
            const Choice choice = study.choices().at(0);
            std::string text = study.labelOf(*choice.best);
            for (const Product* each : choice.ties)
                text += " = " + study.labelOf(*each);
            return fmt::format("{}, repaid by {}", text, choice.productsToRepay.value_or(0));
        };
        QCOMPARE(choose({{Format::Csr, 200}, {Format::Coo, 100}, {Format::Dia, 104}}), "DIA = COO, repaid by 11");
        QCOMPARE(choose({{Format::Csr, 200}, {Format::Coo, 100}, {Format::Dia, 120}}), "COO, repaid by 10");
        QCOMPARE(choose({{Format::Csr, 104}, {Format::Csc, 100}, {Format::Coo, 150}}), "CSR = CSC, repaid by 0");
        QCOMPARE(choose({{Format::Csr, 100}, {Format::Dia, 104}}), "DIA = CSR, repaid by 0");
    }

    void aWrongProductIsFoundOut() {
        const Reference reference(marketOf("coordinate real general\n2 2 2\n1 1 1\n2 2 1\n"));
        std::vector<double> product = reference.product();
        QCOMPARE(reference.check(std::as_bytes(std::span(product))), "");
        product[1] *= 1 + 1e-12;
        VERIFY_CONTAINS(reference.check(std::as_bytes(std::span(product))), "row 2 of the result");
    }

    void theBundledKernelsAgreeWithEigenOnTheExecutor() {
        std::mt19937 random(4);
        for (const auto& [scalar, target] : {std::pair(Scalar::Double, "gfx942"), {Scalar::Complex, "gfx1100"}}) {
            const Matrix matrix = randomMatrix(random, 30, 1500, 5000, scalar);
            Study study{structureOf(matrix)};
            timeOnDevice(study, matrix, [name = target](const BundledWork& work, const std::stop_token&) {
                return runWithData(jobWithoutData(work, requireTarget(name), {}, {}, {}), work, {}, {});
            });
            QCOMPARE(problemsOf(study), "");
            QVERIFY(study.products.size() == deviceKernels.size());
            QVERIFY(!study.products[0].time);
            QVERIFY(study.choices().empty());
        }
    }

    void aKernelRunsAsAnExperimentOnItsMatrix() {
        const TemporaryFolder folder;
        std::mt19937 random(6);
        const Matrix matrix = randomMatrix(random, 50, 3000, 4000, Scalar::Float);
        const Json result =
            jsonOf({"run", writeExperiment(matrix, structureOf(matrix), deviceKernels[4], folder.path())});
        QVERIFY(result["expectations"][0]["agree"] == true);
        QVERIFY(result["launches"].size() == 2);
        QVERIFY(result["faults"].empty());
    }

    void publicMatricesHaveTheirPublishedCounts() {
        if (!pathExists(sharedDataPath("matrices")))
            QSKIP("there is no ../shared/data");
        for (const auto& [name, nnz] : {std::pair("bcsstk13", 83883U),
                                        {"Erdos971", 2628},
                                        {"rajat01", 43250},
                                        {"young1c", 4089},
                                        {"lp_e226", 2768},
                                        {"west0479", 1910}})
            QCOMPARE(readMatrix(sharedDataPath(fmt::format("matrices/{}.mtx", name))).nnz(), nnz);
        QCOMPARE(structureOf(readMatrix(sharedDataPath("matrices/west0479.mtx"))).explicitZeros, 22U);
        QCOMPARE(structureOf(readMatrix(sharedDataPath("matrices/rajat01.mtx")))[Format::Ell].width, 1442U);
    }
};

HEDDLE_SUITE(SparseTest);

} // namespace
} // namespace sparse_tests

#include "sparse_test.moc"

#include "tests/bench/generated.h"

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <random>

namespace heddle::bench {

sparse::Matrix generateMatrix(std::string_view kind) {
    using sparse::Index;
    std::mt19937_64 random(11);
    const auto unit = [&] { return static_cast<double>(random() >> 11) * 0x1p-53; };
    const Index size = kind == "blocked" ? 400000 : 1000000;
    sparse::Matrix matrix{{std::string(kind), "real", "general", size, size}};
    for (Index row = 0; row < size; ++row) {
        if (kind == "banded") {
            for (Index column = std::max(row, 5U) - 5; column < std::min(row + 6, size); ++column)
                matrix.add(row, column, unit() - 0.5);
        } else if (kind == "power-law") {
            // Rows and columns both have heavy tails, and the popular columns lie anywhere.
            const auto length = static_cast<Index>(std::min(3.9 * std::pow(1 - unit(), -1 / 1.5), 1e5));
            for (Index i = 0; i < length; ++i)
                matrix.add(
                    row, static_cast<Index>(static_cast<std::uint64_t>(size * std::pow(unit(), 2)) * 2654435761 % size),
                    unit() - 0.5);
        } else if (row % 4 == 0) {
            for (int block = 0; block < 7; ++block) {
                const auto first = static_cast<Index>(4 * (((row / 4) + (random() % 4000)) % (size / 4)));
                for (Index i = 0; i < 16; ++i)
                    matrix.add(row + (i / 4), first + (i % 4), unit() - 0.5);
            }
        }
    }
    matrix.finish();
    return matrix;
}

order::EventLog generateLog(std::size_t events) {
    std::mt19937 random(5);
    order::EventLog log{.names = {"a", "b", "c", "d", "e", "f", "g", "h"}};
    std::vector<std::string> ids;
    while (log.events.size() < events) {
        order::Nanoseconds start = 0;
        for (std::size_t left = 4 + (random() % 13); left > 0; --left) {
            start += static_cast<order::Nanoseconds>(random() % 1000);
            log.events.push_back({start, start + static_cast<order::Nanoseconds>(random() % 1500),
                                  static_cast<std::uint32_t>(random() % 8), order::none, order::none,
                                  static_cast<std::uint32_t>(ids.size())});
        }
        ids.push_back(std::to_string(ids.size()));
    }
    arrange(log, ids);
    return log;
}

std::uint64_t writeTrace(const Path& file, std::int64_t bytes) {
    std::ofstream out(file);
    out << "{\"traceEvents\": [";
    std::uint64_t count = 0;
    for (; out.tellp() < bytes; ++count)
        out << fmt::format(
            R"({{"ph": "X", "cat": "cuda_runtime", "name": "cudaLaunchKernel", "pid": 9, "tid": 9, "ts": {0}, "dur": 3, "args": {{"correlation": {1}}}}},
{{"ph": "X", "cat": "kernel", "name": "kernel_{2}", "pid": 0, "tid": {3}, "ts": {0}.5, "dur": 25, "args": {{"device": 0, "stream": {3}, "correlation": {1}, "grid": [64, 1, 1], "block": [256, 1, 1]}}}},
)",
            1700000000000000 + (10 * count), count, count % 97, count % 4);
    out << "{}]}";
    return count;
}

void writeMatrix(const Path& file, const sparse::Matrix& matrix) {
    std::ofstream out(file);
    out << fmt::format("%%MatrixMarket matrix coordinate real general\n{} {} {}\n", matrix.header.rows,
                       matrix.header.columns, matrix.nnz());
    // Transposed, so that it comes column by column, as the public collections' files do.
    for (std::size_t i = 0; i < matrix.nnz(); ++i)
        out << fmt::format("{} {} {}\n", matrix.columns[i] + 1, matrix.rows[i] + 1, matrix.values[i]);
}

} // namespace heddle::bench

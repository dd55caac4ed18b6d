#pragma once

#include "engine/base/files.h"

#include <functional>
#include <memory>
#include <stop_token>

struct sqlite3;      // NOLINT(readability-identifier-naming): these two are SQLite's.
struct sqlite3_stmt; // NOLINT(readability-identifier-naming)

namespace heddle::order {

/// An SQLite database that is only read. No lock is taken on it, and no file is made beside it.
class Database {
public:
    class Row {
    public:
        explicit Row(sqlite3_stmt* statement) : m_statement(statement) {}

        bool isNull(int column) const;
        /// Throws an Error if it is no whole number.
        std::int64_t number(int column) const;
        /// The same, for a number that must be a time in nanoseconds.
        std::int64_t time(int column) const;
        /// It holds until the next row. Empty for null.
        std::string_view text(int column) const;

    private:
        sqlite3_stmt* m_statement;
    };

    Database(const Path& path, std::stop_token stop);

    bool hasTable(std::string_view table);
    bool hasColumn(std::string_view table, std::string_view column);
    /// `table` is what an Error names.
    void forEachRow(std::string_view table, const std::string& query, const std::function<void(const Row&)>& each);

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
    std::stop_token m_stop;
    std::uint64_t m_workLeft = 0;
};

} // namespace heddle::order

#include "engine/studies/order/readers/database.h"

#include "engine/base/error.h"
#include "engine/base/markup.h"
#include "engine/base/strings.h"
#include "engine/studies/order/times.h"

#include <sqlite3.h>

namespace heddle::order {

bool Database::Row::isNull(int column) const {
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
}

std::int64_t Database::Row::number(int column) const {
    if (sqlite3_column_type(m_statement, column) != SQLITE_INTEGER)
        fail("{} is '{}', which is not a whole number", sqlite3_column_name(m_statement, column),
             shortened(text(column), 40));
    return sqlite3_column_int64(m_statement, column);
}

std::int64_t Database::Row::time(int column) const {
    if (number(column) < -furthestTime || number(column) > furthestTime)
        fail("{} is {}, which is out of range for a time in nanoseconds", sqlite3_column_name(m_statement, column),
             number(column));
    return number(column);
}

std::string_view Database::Row::text(int column) const {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(m_statement, column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(m_statement, column))};
}

Database::Database(const Path& path, std::stop_token stop)
    : m_connection(nullptr, sqlite3_close), m_stop(std::move(stop)) {
    std::string address = "file:";
    for (const Path whole = absolute(path); const char byte : whole.native())
        address +=
            isIdentifierCharacter(byte) ? std::string{byte} : fmt::format("%{:02x}", static_cast<unsigned char>(byte));
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2((address + "?immutable=1").c_str(), &opened,
                                       SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(opened);
    if (status != SQLITE_OK)
        fail("cannot be opened as a database: {}", sqlite3_errstr(status));
    sqlite3_exec(opened, "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON", nullptr, nullptr, nullptr);
    // A view may be written so that it never ends. Real ones take a few of SQLite's instructions for each byte.
    constexpr int instructionsOfTurn = 10000;
    m_workLeft = 1000 + (file_size(path) / 200);
    sqlite3_progress_handler(
        opened, instructionsOfTurn,
        [](void* self) {
            auto& database = *static_cast<Database*>(self);
            database.m_workLeft -= database.m_workLeft > 0 ? 1 : 0;
            return database.m_workLeft == 0 || database.m_stop.stop_requested() ? 1 : 0;
        },
        this);
}

bool Database::hasTable(std::string_view table) {
    bool found = false;
    forEachRow("sqlite_master", "SELECT name FROM sqlite_master",
               [&](const Row& row) { found = found || row.text(0) == table; });
    return found;
}

bool Database::hasColumn(std::string_view table, std::string_view column) {
    bool found = false;
    forEachRow(table, fmt::format("PRAGMA table_info({})", table),
               [&](const Row& row) { found = found || row.text(1) == column; });
    return found;
}

void Database::forEachRow(std::string_view table, const std::string& query,
                          const std::function<void(const Row&)>& each) {
    sqlite3_stmt* prepared = nullptr;
    int status = sqlite3_prepare_v2(m_connection.get(), query.c_str(), -1, &prepared, nullptr);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
    std::uint64_t count = 0;
    try {
        for (status = status == SQLITE_OK ? sqlite3_step(prepared) : status; status == SQLITE_ROW;
             status = sqlite3_step(prepared)) {
            ++count;
            each(Row(prepared));
        }
    } catch (const Error& error) {
        fail("{}, row {}: {}", table, count, error.message());
    }
    throwIfStopped(m_stop);
    if (status == SQLITE_INTERRUPT)
        fail("reading {} was stopped, because it takes far more work than a database of this size should need", table);
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
        fail("the database is damaged or cut short: {}", sqlite3_errmsg(m_connection.get()));
    if (status != SQLITE_DONE)
        fail("the table {} does not have the layout that Heddle expects: {}", table,
             sqlite3_errmsg(m_connection.get()));
}

} // namespace heddle::order

#pragma once

#include "engine/base/fields.h"
#include "engine/code/report/report.h"

namespace heddle {

/// Whether `root` is one of Loom's three containers, of whatever version.
bool isLoomContainer(const Json& root);

/// Reads a bare document, the hrx crate's envelope or a benchmark envelope. docs/formats.md gives the rules.
CompileReport readLoomReport(const Json& root);

/// The document within any of the containers.
JsonCursor loomDocumentOf(const Json& root);
/// The rows of a `{count, rows}` table, or nothing if it was not collected.
std::optional<std::vector<JsonCursor>> loomRowsOf(const JsonCursor& table);

// Heddle's reports have these two under Loom's field names.
void listFields(Fields& fields, WaitCounts& counts);
void listFields(Fields& fields, Expansion& expansion);

} // namespace heddle

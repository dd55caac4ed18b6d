// libFuzzer's entry, for the parser that HEDDLE_FUZZ names.

#include "engine/base/child_process.h"
#include "tests/fuzz/parsers.h"

// NOLINTNEXTLINE(readability-identifier-naming, misc-use-internal-linkage)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t count) {
    static const std::string parser = heddle::environmentValue("HEDDLE_FUZZ");
    heddle::test::feed(parser, {bytes, count});
    return 0;
}

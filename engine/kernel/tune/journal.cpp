#include "engine/kernel/tune/journal.h"

#include "engine/base/digest.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/kernel/tune/sweep_format.h"

namespace heddle {

Journal::Journal(const std::vector<std::string>& key) : m_folder(cacheFolder() / "sweeps" / digestOf(key)) {
    constexpr std::size_t mostSweeps = 32;
    trimFolder(m_folder.parent_path(), 256 * MiB, mostSweeps);
}

Path Journal::fileOf(const Candidate& candidate) const {
    return m_folder / (digestOf({candidate.label()}) + ".json");
}

std::optional<Candidate> Journal::find(const Candidate& wanted) const {
    try {
        const Json json = parseJson(readFile(fileOf(wanted)));
        auto found = fromJson<Candidate>(JsonCursor(json));
        return found.values == wanted.values ? std::optional(std::move(found)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void Journal::keep(const Candidate& candidate) const {
    std::error_code ignored;
    std::filesystem::create_directories(m_folder, ignored);
    try {
        writeFileAtomically(fileOf(candidate), dumpJson(toJson(candidate)), Durability::Disposable);
    } catch (const Error&) {
        return; // A full cache costs only the chance to resume.
    }
}

void Journal::clear() const {
    std::error_code ignored;
    std::filesystem::remove_all(m_folder, ignored);
}

} // namespace heddle

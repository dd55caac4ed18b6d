#include "engine/studies/sparse/readers.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"

namespace heddle::sparse {
namespace {

bool isZip(std::string_view start) {
    return start.starts_with("PK\3\4");
}

constexpr std::size_t tarBlock = 512;

bool isTar(std::string_view start) {
    constexpr std::size_t markAt = 257;
    return start.size() >= tarBlock && start.substr(markAt).starts_with("ustar");
}

/// SuiteSparse serves NAME/NAME.mtx, beside right-hand sides and coordinates such as NAME_b.mtx.
void confineToMatrixIn(ByteStream& archive) {
    constexpr std::size_t nameBytes = 100;
    constexpr std::size_t sizeAt = 124;
    std::vector<std::string> names;
    std::pair<std::uint64_t, std::uint64_t> place;
    for (std::uint64_t at = 0;;) {
        std::string header;
        archive.confineTo(at, tarBlock);
        if (!archive.appendTo(header) || !isTar(header))
            break;
        const Path name = header.substr(0, std::min(header.find('\0'), nameBytes));
        const std::uint64_t size = std::strtoull(&header[sizeAt], nullptr, 8) % ByteStream::limit;
        if (toLower(name.extension().native()) == ".mtx" && !name.filename().native().starts_with('.')) {
            place = {at + tarBlock, size};
            if (name.stem() == name.parent_path().filename()) {
                names = {name};
                break;
            }
            names.push_back(name);
        }
        at += tarBlock + ((size + tarBlock - 1) / tarBlock * tarBlock);
    }
    if (names.empty())
        fail("it is an archive with no .mtx file in it");
    if (names.size() > 1)
        fail("it is an archive of {} matrices, such as {} and {}; unpack the one that you want", names.size(), names[0],
             names[1]);
    archive.confineTo(place.first, place.second);
}

} // namespace

bool holdsMatrix(const Path& path) {
    try {
        if (const std::string name = toLower(path.filename().string());
            name.ends_with(".mtx") || name.ends_with(".mtx.gz") || name.ends_with(".npz"))
            return true;
        std::string start;
        if (std::filesystem::is_regular_file(path))
            ByteStream(path).appendTo(start);
        if (isTar(start))
            return true;
        start.resize(std::min<std::size_t>(start.size(), 1024));
        std::erase(start, '\0');
        return isZip(start) ? contains(start, ".npy")
                            : contains(toLower(start), "%matrixmarket") && !trim(start).starts_with('{');
    } catch (const std::exception&) {
        return false;
    }
}

Matrix readMatrix(const Path& path, const Progress& progress, const std::stop_token& stop) {
    return withPlace(path.native(), [&] {
        ByteStream bytes(path, progress, stop);
        std::string start;
        bytes.appendTo(start);
        if (isTar(start)) {
            confineToMatrixIn(bytes);
            start.clear();
            bytes.appendTo(start);
        }
        Matrix matrix = isZip(start) ? readNpz(path, stop) : readMatrixMarket(bytes, std::move(start));
        matrix.header.name = path.filename().string();
        matrix.finish();
        return matrix;
    });
}

} // namespace heddle::sparse

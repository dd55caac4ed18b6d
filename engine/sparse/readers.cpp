#include "engine/sparse/readers.h"

#include "engine/io/error.h"
#include "engine/io/strings.h"

namespace heddle::sparse {
namespace {

bool isZip(std::string_view start) {
    return start.starts_with("PK\3\4");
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
        Matrix matrix = isZip(start) ? readNpz(path, stop) : readMatrixMarket(bytes, std::move(start));
        matrix.header.name = path.filename().string();
        matrix.finish();
        return matrix;
    });
}

} // namespace heddle::sparse

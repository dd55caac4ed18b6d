#include "engine/base/sha256.h"

#include <fmt/format.h>
#include <nettle/sha2.h>

#include <array>
#include <nettle/sha1.h>

namespace heddle {

std::string sha256(std::string_view bytes) {
    sha256_ctx context{};
    sha256_init(&context);
    sha256_update(&context, bytes.size(), reinterpret_cast<const std::uint8_t*>(std::to_address(bytes.begin())));
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
    sha256_digest(&context, digest.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string gitBlobId(std::string_view bytes) {
    const std::string blob = fmt::format("blob {}{}{}", bytes.size(), '\0', bytes);
    sha1_ctx context{};
    sha1_init(&context);
    sha1_update(&context, blob.size(), reinterpret_cast<const std::uint8_t*>(blob.data()));
    std::array<std::uint8_t, SHA1_DIGEST_SIZE> digest{};
    sha1_digest(&context, digest.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

} // namespace heddle

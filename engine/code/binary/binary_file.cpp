#include "engine/code/binary/binary_file.h"

#include "engine/base/add_if_new.h"
#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/code/binary/crash_guard.h"
#include "engine/code/nvidia/cubin.h"
#include "engine/target/target.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/DataExtractor.h>

#include <algorithm>
#include <zlib.h>
#include <zstd.h>

namespace heddle {
namespace {

constexpr std::string_view elfMark = "\177ELF";
constexpr std::string_view archiveMark = "!<arch>\n";
constexpr std::string_view bundleMark = "__CLANG_OFFLOAD_BUNDLE__";
constexpr std::string_view compressedMark = "CCOB";
constexpr std::string_view kpackMark = "KPAK";
constexpr std::string_view amdTriple = "amdgcn-amd-amdhsa-";
constexpr std::uint64_t mostExpandedInOneBundle = 2048 * MiB;
constexpr std::uint64_t mostExpanded = 32768 * MiB;

template <typename Value> Value take(llvm::Expected<Value> expected) {
    if (!expected)
        fail("is damaged or cut short: {}", llvm::toString(expected.takeError()));
    return std::move(*expected);
}

/// Reads little-endian fields one after another.
class Fields {
public:
    Fields(std::string_view bytes, std::uint64_t start) : m_bytes(bytes), m_position(start) {}

    std::string_view text(std::uint64_t size) {
        if (m_position > m_bytes.size() || size > m_bytes.size() - m_position)
            fail("has an offload bundle that is damaged or cut short");
        return m_bytes.substr(std::exchange(m_position, m_position + size), size);
    }

    std::uint64_t number(std::uint32_t size) {
        std::uint64_t start = 0;
        return llvm::DataExtractor(text(size), true, 8).getUnsigned(&start, size);
    }

    std::uint64_t position() const { return m_position; }

private:
    std::string_view m_bytes;
    std::uint64_t m_position;
};

/// A compressed bundle, at the start of some bytes.
struct Compressed {
    explicit Compressed(std::string_view bytes) {
        Fields fields(bytes, compressedMark.size());
        const std::uint64_t version = fields.number(2);
        const std::uint64_t method = fields.number(2);
        if (version < 1 || version > 3 || method > 1)
            fail("has a compressed bundle of version {} and method {}; Heddle reads versions 1 to 3, with zlib or zstd",
                 version, method);
        format = method == 0 ? llvm::compression::Format::Zlib : llvm::compression::Format::Zstd;
        const std::uint32_t width = version == 3 ? 8 : 4;
        std::uint64_t total = version == 1 ? 0 : fields.number(width);
        expandedSize = fields.number(width);
        fields.number(8);
        // The first version does not say where it ends, and the next bundle may follow it.
        if (version == 1)
            total = fields.position() + lengthOfStream(bytes.substr(fields.position()));
        data = fields.text(total - fields.position());
        whole = bytes.substr(0, total);
    }

    llvm::SmallVector<std::uint8_t, 0> expand() const {
        if (expandedSize > mostExpandedInOneBundle)
            fail("has a compressed bundle of {} MiB; the limit is {} MiB", expandedSize / MiB,
                 mostExpandedInOneBundle / MiB);
        constexpr std::uint64_t zstdsLargestRatio = 32768;
        if (expandedSize / zstdsLargestRatio > data.size())
            fail("has a compressed bundle that is damaged: {}",
                 phrase("its stated size is more than its data can hold"));
        if (const char* lack = llvm::compression::getReasonIfUnsupported(format))
            fail("has a compressed bundle that cannot be unpacked: {}", lack);
        llvm::SmallVector<std::uint8_t, 0> bytes;
        if (llvm::Error error = llvm::compression::decompress(
                format, llvm::arrayRefFromStringRef(llvm::StringRef(data)), bytes, expandedSize))
            fail("has a compressed bundle that is damaged: {}", llvm::toString(std::move(error)));
        return bytes;
    }

    /// All of `bytes` if the stream is damaged, which expanding it then reports.
    std::uint64_t lengthOfStream(std::string_view bytes) const {
        const char* const start = std::to_address(bytes.begin());
        if (format == llvm::compression::Format::Zstd)
            return std::min(::ZSTD_findFrameCompressedSize(start, bytes.size()), bytes.size());
        z_stream stream{.next_in = reinterpret_cast<const Bytef*>(start),
                        .avail_in = static_cast<uInt>(std::min<std::size_t>(bytes.size(), UINT32_MAX))};
        std::vector<Bytef> discarded(MiB / 16);
        int status = inflateInit(&stream);
        while (status == Z_OK && stream.total_out <= std::min(expandedSize, mostExpandedInOneBundle)) {
            stream.next_out = discarded.data();
            stream.avail_out = discarded.size();
            status = ::inflate(&stream, Z_NO_FLUSH);
        }
        ::inflateEnd(&stream);
        return status == Z_STREAM_END ? stream.total_in : bytes.size();
    }

    llvm::compression::Format format{};
    std::uint64_t expandedSize = 0;
    std::string_view data;
    std::string_view whole;
};

/// What follows the triple in a bundle's entry or in metadata. Empty if the text has none.
std::string targetIn(std::string_view text) {
    const auto at = text.find(amdTriple);
    const std::string_view rest = at == std::string_view::npos ? "" : text.substr(at + amdTriple.size(), 80);
    const std::string_view id = rest.substr(std::min(rest.find("gfx"), rest.size()));
    return {id.begin(), std::ranges::find_if_not(
                            id, [](char each) { return isIdentifierCharacter(each) || contains(":+-", {&each, 1}); })};
}

/// As the runtime decides it: a feature that either side leaves open suits both of its settings.
bool loadsOn(std::string_view built, std::string_view device) {
    for (const std::string_view feature : split(built, ':'))
        if (feature.ends_with('+') || feature.ends_with('-'))
            if (contains(device, fmt::format(":{}{}", feature.substr(0, feature.size() - 1),
                                             feature.back() == '+' ? '-' : '+')))
                return false;
    return runsOn(processorOf(built), processorOf(device));
}

std::string targetOfCodeObject(const llvm::object::ELF64LEObjectFile& object) {
    for (const llvm::object::ELFSectionRef section : object.sections())
        if (section.getType() == llvm::ELF::SHT_NOTE)
            if (std::string target = targetIn(take(section.getContents())); !target.empty())
                return target;
    // Before version 4 only the header says. LLVM must not be asked about a number that it does not know.
    const unsigned machine = object.getPlatformFlags() & llvm::ELF::EF_AMDGPU_MACH;
    if (machine < llvm::ELF::EF_AMDGPU_MACH_AMDGCN_GFX801 || machine > llvm::ELF::EF_AMDGPU_MACH_AMDGCN_GFX90A)
        fail("is a code object that names no target, or is damaged");
    return object.tryGetCPUName().value_or("").str();
}

} // namespace

class BinaryFile::Scanner {
public:
    explicit Scanner(std::vector<Image>& images) : m_images(images) {}

    /// Returns what kind of file it is.
    Message scan(std::string_view bytes) {
        if (bytes.starts_with(elfMark))
            return scanElf(bytes);
        if (bytes.starts_with(fatBinaryMark)) {
            scanFatBinaries(bytes);
            return phrase("a fat binary");
        }
        if (bytes.starts_with(kpackMark)) {
            m_excuse = phrase("Heddle does not read that format; extract a code object with ROCm's kpack tools");
            return phrase("a kpack archive of device code");
        }
        if (!bytes.starts_with(archiveMark)) {
            scanBundles(bytes);
            return phrase("an offload bundle");
        }
        const auto archive = take(llvm::object::Archive::create(llvm::MemoryBufferRef(bytes, "")));
        std::vector<std::string_view> members;
        llvm::Error error = llvm::Error::success();
        for (const llvm::object::Archive::Child& member : archive->children(error))
            members.emplace_back(llvm::expectedToOptional(member.getBuffer()).value_or(""));
        if (error)
            fail("is damaged or cut short: {}", llvm::toString(std::move(error)));
        for (const std::string_view member : members)
            if (looksLikeBinary(member) && !member.starts_with(archiveMark))
                scan(member);
        return phrase("a static library");
    }

    /// Why there may be no code objects. Empty if nothing says.
    const Message& excuse() const { return m_excuse; }

private:
    Message scanElf(std::string_view bytes) {
        if (llvm::object::getElfArchType(bytes) !=
            std::pair<unsigned char, unsigned char>(llvm::ELF::ELFCLASS64, llvm::ELF::ELFDATA2LSB))
            return phrase("an ELF file");
        const auto object = take(llvm::object::ELF64LEObjectFile::create(llvm::MemoryBufferRef(bytes, "")));
        const auto& header = object.getELFFile().getHeader();
        if (header.e_machine == llvm::ELF::EM_AMDGPU) {
            m_images.push_back({targetOfCodeObject(object), bytes, false, 0, bytes.size()});
            return phrase("a code object");
        }
        if (header.e_machine == llvm::ELF::EM_CUDA) {
            m_images.push_back({targetOfCubin(bytes), bytes, false, 0, bytes.size()});
            return phrase("a cubin");
        }
        // Splitting leaves a .hip_fatbin that is empty, or holds only a reference.
        const bool isSplit = llvm::any_of(object.sections(), [](const llvm::object::SectionRef& section) {
            return take(section.getName()) == ".rocm_kpack_ref";
        });
        if (isSplit)
            m_excuse = phrase(
                "ROCm's kpack has moved its device code into .kpack archives, which Heddle does not read; open a "
                "build that is not split, or a code object extracted from the archive");
        bool isProgram = false;
        for (const llvm::object::SectionRef section : object.sections()) {
            const llvm::StringRef name = take(section.getName());
            isProgram = isProgram || name == ".interp";
            if (name == ".hip_fatbin" && !isSplit)
                scanBundles(take(section.getContents()));
            else if (name == ".nv_fatbin")
                scanFatBinaries(take(section.getContents()));
            else if (name == ".llvm.offloading" || name.starts_with(bundleMark))
                m_excuse = notYetLinked;
        }
        if (header.e_type == llvm::ELF::ET_REL)
            return phrase("an object file");
        return isProgram || header.e_type == llvm::ELF::ET_EXEC ? phrase("an executable") : phrase("a shared library");
    }

    void scanFatBinaries(std::string_view bytes) {
        for (const FatBinaryEntry& entry : readFatBinaries(bytes)) {
            if (entry.isCubin)
                m_images.push_back(
                    {.target = entry.target, .size = std::min(entry.expandedSize, maxBinaryBytes), .entry = entry});
            else
                m_excuse = phrase("its device code is only PTX, which the driver compiles when it is loaded; build it "
                                  "for a GPU, or take the PTX out with cuobjdump -ptx and open that");
        }
    }

    /// The linker puts those of all sources end to end, with zeros between them.
    void scanBundles(std::string_view bytes) {
        const std::size_t imagesBefore = m_images.size();
        std::vector<std::string_view> bundles;
        for (auto at = bytes.find_first_not_of('\0'); at != std::string_view::npos;
             at = bytes.find_first_not_of('\0', at)) {
            const std::string_view rest = bundles.emplace_back(bytes.substr(at));
            if (!rest.starts_with(compressedMark)) {
                at += scanBundle(rest, {});
                continue;
            }
            const Compressed bundle(rest);
            m_expanded += std::min(bundle.expandedSize, mostExpandedInOneBundle);
            if (m_expanded > mostExpanded)
                fail("expands to more than the limit of {} MiB", mostExpanded / MiB);
            at += bundle.whole.size();
        }
        // That pass only measured them, so that too much is refused before any of it is expanded.
        m_images.resize(imagesBefore);
        for (const std::string_view rest : bundles) {
            if (rest.starts_with(compressedMark)) {
                const Compressed bundle(rest);
                scanBundle(llvm::toStringRef(bundle.expand()), bundle.whole);
            } else {
                scanBundle(rest, {});
            }
        }
    }

    /// Returns its length.
    std::uint64_t scanBundle(std::string_view bytes, std::string_view compressed) {
        Fields fields(bytes, 0);
        if (fields.text(bundleMark.size()) != bundleMark)
            fail("has an offload bundle that is damaged: its header is missing");
        std::uint64_t end = 0;
        for (std::uint64_t left = fields.number(8); left > 0; --left) {
            const std::uint64_t offset = fields.number(8);
            const std::uint64_t size = fields.number(8);
            const std::string_view id = fields.text(fields.number(8));
            const std::string target = targetIn(id);
            if (size == 0)
                continue;
            const std::string_view contents = Fields(bytes, offset).text(size);
            end = std::max(end, offset + size);
            if (contains(id, "spirv"))
                m_excuse =
                    phrase("its device code is SPIR-V, which the runtime compiles when it is loaded; build it with "
                           "--offload-arch for a GPU, or open its source");
            if (target.empty())
                continue;
            if (contents.starts_with("BC\xC0\xDE"))
                m_excuse = notYetLinked;
            else
                m_images.push_back(
                    {target, compressed.empty() ? bytes : compressed, !compressed.empty(), offset, size});
        }
        return std::max(end, fields.position());
    }

    static constexpr auto notYetLinked = FixedPhrase(
        "its device code is not yet linked, as with -fgpu-rdc, so open the program or library that it goes into");

    std::vector<Image>& m_images;
    Message m_excuse;
    std::uint64_t m_expanded = 0;
};

bool looksLikeBinary(std::string_view bytes) {
    return bytes.starts_with(elfMark) || bytes.starts_with(archiveMark) || bytes.starts_with(bundleMark) ||
           bytes.starts_with(fatBinaryMark) ||
           ((bytes.starts_with(compressedMark) || bytes.starts_with(kpackMark)) &&
            contains(bytes.substr(0, 8), {"\0", 1}));
}

std::string processorOf(std::string_view target) {
    return std::string(target.substr(0, target.starts_with("sm_") ? target.find_first_of("af") : target.find(':')));
}

BinaryFile::BinaryFile(std::string name, std::string bytes) : m_name(std::move(name)), m_bytes(std::move(bytes)) {
    Scanner scanner(m_images);
    guardAgainstCrashes([&] { m_kind = scanner.scan(m_bytes); });
    if (m_images.empty() && scanner.excuse().empty())
        fail("is {} with no device code", m_kind);
    if (m_images.empty())
        fail("is {}, and {}", m_kind, scanner.excuse());
    constexpr std::size_t mostTargets = 256;
    for (const Image& image : m_images) {
        addIfNew(m_targets, image.target);
        if (m_targets.size() > mostTargets)
            fail("has code for more than {} targets", mostTargets);
    }
}

BinaryFile::BinaryFile(std::string name, TritonCache cache)
    : m_name(std::move(name)), m_kind(phrase("a cache of Triton kernels")), m_tritonCache(std::move(cache)) {
    for (const TritonKernel& kernel : m_tritonCache.kernels)
        addIfNew(m_targets, kernel.target);
}

std::string BinaryFile::chooseTarget(std::string_view wanted) const {
    const std::string name = toLower(trim(wanted));
    const auto fit = [&](const std::string& target) {
        const std::string processor = processorOf(target);
        const int generation = processor.starts_with("sm_") ? parseNumber<int>(processor.substr(3)).value_or(0) : 0;
        const bool usual = !contains(target, "xnack+");
        if (name.empty())
            return std::tuple(processor == defaultTargetName || processor == "sm_90", findTarget(processor) != nullptr,
                              false, usual, generation);
        return std::tuple(loadsOn(target, name), target == name, processor == processorOf(name), usual, generation);
    };
    const std::string& best = *std::ranges::max_element(m_targets, {}, fit);
    if (!name.empty() && !loadsOn(best, name))
        fail("has no code for {}; it has {}", wanted, join(m_targets, ", "));
    return best;
}

std::vector<std::string> BinaryFile::codeObjects(const std::string& target) const {
    std::vector<std::string> objects;
    std::uint64_t bytes = 0;
    for (const Image& image : m_images) {
        if (image.target != target)
            continue;
        bytes += image.size;
        if (bytes > maxBinaryBytes)
            fail("has more than the limit of {} MiB of code for {}", maxBinaryBytes / MiB, target);
        if (image.entry)
            objects.push_back(image.entry->expand());
        else if (image.compressed)
            objects.emplace_back(llvm::toStringRef(Compressed(image.holder).expand()).substr(image.offset, image.size));
        else
            objects.emplace_back(image.holder.substr(image.offset, image.size));
    }
    return objects;
}

} // namespace heddle

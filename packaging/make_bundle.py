"""Builds the relocatable bundle, heddle-VERSION.tar.gz, in the folder that is given.

Heddle is compiled anew against conda-forge's packages, since Debian's LLVM and C++ library need too new a glibc. The bundle
keeps conda's layout under lib/heddle/bundled, so each copied program still finds its libraries by a relative path.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
TRIPLE = "x86_64-conda-linux-gnu"
NEWEST_GLIBC = (2, 35)
NEWEST_GLIBC_OF_RUNNER = (2, 17)
# These are loaded into a user's Python, which has loaded the system's C++ library already. This is Ubuntu 22.04's.
NEWEST_GLIBCXX = (3, 4, 30)
LOADED_BY_PYTHON = re.compile(r"libheddle-|libLLVM")
GLIBC_LIBRARIES = re.compile(r"ld-linux|lib(c|m|mvec|dl|rt|pthread|resolv|util)\.so")

# These come from this machine's packages, as {package: {file: its folder in the environment}}. conda-forge has no protozero and
# no Qt 6 build of the two widgets. HIP's headers and device libraries must be of one release, and are those that the tests use.
FROM_DEBIAN = {
    "libqscintilla2-qt6-dev": {"/usr/include/x86_64-linux-gnu/qt6/Qsci": "include", "/usr/lib/x86_64-linux-gnu/libqscintilla2_qt6.so": "lib"},
    "libqcustomplot-dev": {"/usr/include/qcustomplot.h": "include", "/usr/lib/x86_64-linux-gnu/libQCustomPlotQt6.so": "lib"},
    "libprotozero-dev": {"/usr/include/protozero": "include"},
    "libamdhip64-dev": {"/usr/include/hip": f"{TRIPLE}/sysroot/usr/include", "/usr/share/hip": f"{TRIPLE}/sysroot/usr/share"},
}
DEVICE_LIBRARIES = {"rocm-device-libs": "/usr/lib/x86_64-linux-gnu/amdgcn", "rocm-device-libs-17": "/usr/lib/llvm-17/lib/clang/17/amdgcn"}
FROM_DEBIAN |= {name: {folder: f"{TRIPLE}/sysroot/usr"} for name, folder in DEVICE_LIBRARIES.items() if Path(folder).is_dir()}

# What is run, read or loaded by name. The libraries that these link are found from them.
KEPT_IN_PLACE = """
    bin/clang bin/ld.lld bin/llvm-ar bin/clang-offload-bundler lib/clang/22/include lib/libomp.so
    lib/gcc/*/*/include lib/gcc/*/*/crt*.o lib/gcc/*/*/libgcc*.a lib/gcc/*/*/libgcc_s.so lib/gcc/*/*/libstdc++fs.a
    lib/qt6/plugins/platforms/libqxcb.so lib/qt6/plugins/platforms/libqoffscreen.so lib/qt6/plugins/platforminputcontexts
    lib/qt6/plugins/platformthemes lib/qt6/plugins/iconengines lib/qt6/plugins/imageformats/libqsvg.so
    share/qt6/translations/qtbase_de.qm share/qt6/translations/qtbase_zh_CN.qm
    fonts/DejaVuSans.ttf fonts/DejaVuSans-*.ttf fonts/DejaVuSansMono*.ttf
""".split()
KEPT_OF_SYSROOT = """
    usr/amdgcn usr/include usr/share/hip usr/lib64/*crt*.o usr/lib64/libc_nonshared.a
    usr/lib64/libpthread.a usr/lib64/libdl.a usr/lib64/librt.a usr/lib64/libutil.a
    lib64/libc.so.6 lib64/libm.so.6 lib64/libmvec.so.1 lib64/ld-linux-x86-64.so.2
""".split()
# These are compiled into Heddle, so no file of theirs shows that their licences belong in the bundle.
COMPILED_IN = {"cereal", "cli11", "eigen", "fmt", "llvmdev", "nettle", "nlohmann_json", "tomlplusplus"}
# These packages keep no text of their licence in the usual place.
LICENCES_ELSEWHERE = {
    "libfreetype6": "/usr/share/doc/libfreetype6",
    "libgcc": "share/licenses/gcc-libs",
    "libsqlite": "/usr/share/doc/libsqlite3-dev",
    "libstdcxx": "share/licenses/libstdc++",
}


def run(*words: str | Path) -> None:
    if subprocess.run(words, check=False, stdout=sys.stderr).returncode != 0:
        sys.exit(f"The bundle was not built, because {Path(words[0]).name} failed.")


def output_of(*words: str | Path) -> str:
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


def files_under(path: Path) -> Iterator[Path]:
    return (file for file in ([path] if path.is_file() else sorted(path.rglob("*"))) if file.is_file())


def is_linked_elf(file: Path) -> bool:
    with file.open("rb") as stream:
        head = stream.read(17)
    return head.startswith(b"\x7fELF") and head[16] in (2, 3)


def dynamic_entries(file: Path, tag: str) -> list[str]:
    return re.findall(rf"\({tag}\).*\[(.*)\]", output_of("readelf", "--dynamic", "--wide", file))


def check_symbol_versions(binaries: Iterable[Path], advice: str = "") -> None:
    problems = []
    for file in binaries:
        needs = output_of("readelf", "--version-info", "--wide", file).partition("Version needs")[2]
        limits: dict[str, tuple[int, ...]] = {"GLIBC": NEWEST_GLIBC_OF_RUNNER if file.name == "heddle-runner" else NEWEST_GLIBC}
        if LOADED_BY_PYTHON.match(file.name):
            limits["GLIBCXX"] = NEWEST_GLIBCXX
        for library, version in re.findall(r"Name: (GLIBC|GLIBCXX)_(\S+)", needs):
            # A name that is no number, as GLIBC_ABI_DT_RELR, is newer than any limit here.
            if library in limits and not (version[0].isdigit() and tuple(map(int, version.split("."))) <= limits[library]):
                problems.append(f"  {file} needs {library}_{version}")
    if problems:
        sys.exit("\n".join([f"The bundle was not built, because it would not run on older systems. {advice}", *problems]))


def prepare_environment(environment: Path) -> None:
    wanted, installed = HERE / "environment.yml", environment / "environment.yml"
    if installed.exists() and installed.read_text() == wanted.read_text():
        return
    shutil.rmtree(environment.parent, ignore_errors=True)
    run("micromamba", "create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix", environment, "--file", wanted)
    for parts in FROM_DEBIAN.values():
        for source, folder in parts.items():
            copy = environment / folder / Path(source).name
            run("cp", "--recursive", "--dereference", "--no-target-directory", source, copy)
            if copy.suffix == ".so":
                copy.with_name(dynamic_entries(copy, "SONAME")[0]).hardlink_to(copy)
    shutil.copy(wanted, installed)


def build_heddle(environment: Path, build: Path) -> str:
    """Returns Heddle's version."""
    cmake = environment / "bin/cmake"
    linking = "-fuse-ld=lld -Wl,--as-needed"
    settings = {
        "BUILD_TESTING": "OFF",
        "CMAKE_C_COMPILER": environment / "bin/clang",
        "CMAKE_CXX_COMPILER": environment / "bin/clang++",
        "CMAKE_MAKE_PROGRAM": environment / "bin/ninja",
        "CMAKE_CXX_FLAGS_RELEASE": "-O2",
        "CMAKE_EXE_LINKER_FLAGS": linking,
        "CMAKE_MODULE_LINKER_FLAGS": f"{linking} -static-libstdc++",
        "CMAKE_SHARED_LINKER_FLAGS": f"{linking} -static-libstdc++",
        "CMAKE_PREFIX_PATH": environment,
        "CMAKE_IGNORE_PREFIX_PATH": "/usr;/usr/local;/",
        "CMAKE_INSTALL_LIBDIR": "lib",
        "LLVM_DIR": environment / "lib/cmake/llvm",
    }
    run(cmake, "-G", "Ninja", "-S", HERE.parent, "-B", build, *(f"-D{name}={value}" for name, value in settings.items()))
    run(cmake, "--build", build, "--parallel", str(len(os.sched_getaffinity(0))))
    return output_of(build / "bin/heddle", "--version").split()[-1]


class Bundle:
    """The folder that becomes the archive."""

    def __init__(self, root: Path, environment: Path) -> None:
        self.root = root
        self.parts = root / "lib/heddle/bundled"
        self.environment = environment
        self.sources: set[Path] = set()

    def install_heddle(self, build: Path) -> None:
        run(self.environment / "bin/cmake", "--install", build, "--strip", "--prefix", self.root)
        for file in list(self.binaries()):
            if file.name == "heddle-runner":  # It is copied alone to other machines.
                run(self.environment / "bin/patchelf", "--remove-rpath", file)
            else:
                libraries = os.path.relpath(self.parts / "lib", file.parent)
                run(self.environment / "bin/patchelf", "--force-rpath", "--set-rpath", f"$ORIGIN/{libraries}", file)

    def binaries(self) -> Iterator[Path]:
        """The programs and libraries that run. The sysroot's C library is only linked against."""
        return (file for file in files_under(self.root)
                if not file.is_symlink() and not file.is_relative_to(self.parts / "sysroot") and is_linked_elf(file))

    def copy(self, source: Path, destination: Path) -> None:
        self.sources.add(source.resolve())
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, destination)

    def copy_matches(self, source: Path, patterns: Iterable[str], destination: Path) -> None:
        for pattern in patterns:
            files = [file for match in source.glob(pattern) for file in files_under(match)]
            if not files:
                sys.exit(f"{source / pattern}: the environment has no such file")
            for file in files:
                self.copy(file, destination / file.relative_to(source))

    def add_parts(self) -> None:
        self.copy_matches(self.environment, KEPT_IN_PLACE, self.parts)
        self.copy_matches(self.environment / TRIPLE / "sysroot", KEPT_OF_SYSROOT, self.parts / "sysroot")
        self.copy_matches(self.environment / TRIPLE / "sysroot/usr/lib64", ["libc.so", "libm.so"], self.parts / "sysroot/fallback")
        shutil.copy(HERE / "clang.cfg", self.parts / f"bin/{TRIPLE}.cfg")
        shutil.copy(HERE / "fonts.conf", self.parts / "fonts")
        shutil.copy(HERE / "qt.conf", self.root / "bin")
        # Users' programs look for libraries beside the stand-in runtime, and must not find the rest of the bundle's.
        for link, library in ("libstdc++.so", "libstdc++.so.6"), ("libstdc++.so.6",) * 2, ("libgcc_s.so.1",) * 2, ("libomp.so",) * 2:
            (self.parts.parent / link).symlink_to(f"bundled/lib/{library}")

    def add_libraries(self) -> None:
        waiting = list(self.binaries())
        while waiting:
            for name in dynamic_entries(waiting.pop(), "NEEDED"):
                copy = self.parts / "lib" / name
                if not GLIBC_LIBRARIES.match(name) and not copy.exists():
                    self.copy(self.environment / "lib" / name, copy)
                    run("strip", "--strip-debug", copy)
                    waiting.append(copy)

    def point_at_system_data(self) -> None:
        """conda writes the environment's path into libraries that read data, such as X11's tables of keys."""
        path = re.compile(re.escape(bytes(self.environment)) + rb"([^\0]*)")
        for file in self.binaries():
            contents = file.read_bytes()
            file.write_bytes(path.sub(lambda found: (b"/usr" + found[1]).ljust(len(found[0]), b"\0"), contents))

    def add_licences(self) -> None:
        folder = self.root / "share/doc/heddle/licences"
        lines = ["The bundle holds parts of these packages. Each one's licence is in the folder of its name, and its source is",
                 "available from the distribution that is named.", ""]
        for record in sorted(self.environment.glob("conda-meta/*.json")):
            package = json.loads(record.read_text())
            if package["name"] in COMPILED_IN or any(self.environment / file in self.sources for file in package["files"]):
                texts = Path(package["extracted_package_dir"]) / "info/licenses"
                if not texts.is_dir():
                    texts = self.environment / LICENCES_ELSEWHERE[package["name"].removesuffix("-devel_linux-64")]
                shutil.copytree(texts, folder / package["name"], ignore=shutil.ignore_patterns("*.gz"))
                lines.append(f"{package['name']} {package['version']} {package['build']}, conda-forge: {package['license']}")
        for name in FROM_DEBIAN:
            self.copy(Path("/usr/share/doc", name, "copyright"), folder / name / "copyright")
            lines.append(f"{name} {output_of('dpkg-query', '--show', '--showformat=${Version}', name)}, Debian")
        shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
        (folder / "README").write_text("\n".join(lines) + "\n")


def main(output: Path) -> None:
    work = output / "bundle"
    environment = work / "environment"
    check_symbol_versions((Path(file) for parts in FROM_DEBIAN.values() for file in parts if file.endswith(".so")), "Build it on Debian 12.")
    prepare_environment(environment)
    name = f"heddle-{build_heddle(environment, work / 'build')}"
    shutil.rmtree(work / name, ignore_errors=True)
    bundle = Bundle(work / name, environment)
    bundle.install_heddle(work / "build")
    bundle.add_parts()
    bundle.add_libraries()
    bundle.point_at_system_data()
    bundle.add_licences()
    check_symbol_versions(bundle.binaries())
    archive = output / f"{name}.tar.gz"
    run("tar", "--create", "--gzip", "--owner=0", "--group=0", "--sort=name", "--file", archive, "--directory", work, name)
    print(archive)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())

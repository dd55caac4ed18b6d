// Lets the runner start on x86-64 systems back to glibc 2.17, though it is built against a newer one. The linker sends
// each symbol that would need a newer version to the `__wrap_` of it here; engine/CMakeLists.txt lists them.

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage)

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <span>

#ifdef __clang__
#pragma clang diagnostic ignored "-Wreserved-identifier"
#endif

// These have a first version that does the same.
asm(R"(
    .irp name, exp, expf, exp2, exp2f, fmod, fmodf, log, logf, log2, log2f, pow, powf, dlerror, dlopen, dlsym, __pthread_key_create, pthread_create, pthread_detach, pthread_getspecific, pthread_join, pthread_key_create, pthread_key_delete, pthread_mutex_trylock, pthread_once, pthread_rwlock_rdlock, pthread_rwlock_unlock, pthread_rwlock_wrlock, pthread_setspecific
    .symver first_\name, \name@GLIBC_2.2.5
    .pushsection .text
    .globl __wrap_\name
    .type __wrap_\name, @function
__wrap_\name:
    jmp first_\name@PLT
    .popsection
    .endr
    // C23's forms of these differ only in that they take binary numbers.
    .irp name, strtol, strtoll, strtoul, strtoull
    .pushsection .text
    .globl __wrap___isoc23_\name
    .type __wrap___isoc23_\name, @function
__wrap___isoc23_\name:
    jmp \name@PLT
    .popsection
    .endr
    .symver firstStartMain, __libc_start_main@GLIBC_2.2.5
)");

extern "C" {

using Main = int (*)(int, char**, char**);
using Initialiser = void (*)(int, char**, char**);

extern const Initialiser __init_array_start;
extern const Initialiser __init_array_end;
int firstStartMain(Main, int, char**, Initialiser, void (*)(), void (*)(), void*);

/// An old glibc leaves it to the program to run its constructors, and a new one does if it is given the means.
int __wrap___libc_start_main(Main main, int count, char** arguments, Initialiser /*unused*/, void (*finish)(),
                             void (*finishLoader)(), void* stack) {
    const Initialiser construct = [](int argc, char** argv, char** environment) {
        for (const Initialiser each : std::span(&__init_array_start, &__init_array_end))
            each(argc, argv, environment);
    };
    return firstStartMain(main, count, arguments, construct, finish, finishLoader, stack);
}

char __wrap___libc_single_threaded = 0;

/// The C++ library refers to it, for a type that Heddle never parses.
__float128 __wrap_strtof128(const char* text, char** end) {
    return std::strtold(text, end);
}

int __wrap_stat(const char* path, void* status) {
    return static_cast<int>(::syscall(SYS_stat, path, status));
}

int __wrap_lstat(const char* path, void* status) {
    return static_cast<int>(::syscall(SYS_lstat, path, status));
}

int __wrap_fstat(int file, void* status) {
    return static_cast<int>(::syscall(SYS_fstat, file, status));
}

int __wrap_fstat64(int file, void* status) {
    return __wrap_fstat(file, status);
}

int __wrap_memfd_create(const char* name, unsigned flags) {
    return static_cast<int>(::syscall(SYS_memfd_create, name, flags));
}

int __wrap_getentropy(void* bytes, std::size_t count) {
    return ::syscall(SYS_getrandom, bytes, count, 0) == static_cast<long>(count) ? 0 : -1;
}

std::uint32_t __wrap_arc4random() {
    std::uint32_t value = 0;
    if (__wrap_getentropy(&value, sizeof value) != 0)
        std::abort();
    return value;
}

int __wrap_pthread_cond_clockwait(pthread_cond_t* condition, pthread_mutex_t* mutex, clockid_t clock,
                                  const timespec* until) {
    constexpr std::int64_t second = 1000000000;
    timespec now{};
    timespec wall{};
    ::clock_gettime(clock, &now);
    ::clock_gettime(CLOCK_REALTIME, &wall);
    const std::int64_t nanoseconds = wall.tv_nsec + until->tv_nsec - now.tv_nsec + second;
    wall = {wall.tv_sec + until->tv_sec - now.tv_sec - 1 + (nanoseconds / second), nanoseconds % second};
    return ::pthread_cond_timedwait(condition, mutex, &wall);
}

#if __GLIBC_PREREQ(2, 35)
/// The unwinder asks it where the tables for an address are.
int __wrap__dl_find_object(void* address, dl_find_object* result) {
    *result = {};
    result->dlfo_map_start = address;
    const auto search = [](dl_phdr_info* object, std::size_t, void* data) {
        auto& found = *static_cast<dl_find_object*>(data);
        bool holds = false;
        for (const ElfW(Phdr) & segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
            const std::uintptr_t start = object->dlpi_addr + segment.p_vaddr;
            holds = holds || (segment.p_type == PT_LOAD &&
                              reinterpret_cast<std::uintptr_t>(found.dlfo_map_start) - start < segment.p_memsz);
            if (segment.p_type == PT_GNU_EH_FRAME)
                found.dlfo_eh_frame = reinterpret_cast<void*>(start); // NOLINT(performance-no-int-to-ptr)
        }
        if (!holds)
            found.dlfo_eh_frame = nullptr;
        return holds ? 1 : 0;
    };
    return ::dl_iterate_phdr(search, result) == 1 ? 0 : -1;
}
#endif
}

// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)

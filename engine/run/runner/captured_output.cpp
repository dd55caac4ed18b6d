#include "engine/run/runner/captured_output.h"

#include "engine/base/error.h"
#include "engine/run/executor/executor.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>

namespace heddle {

CapturedOutput::CapturedOutput() : m_file(::memfd_create("output", MFD_CLOEXEC)) {
    if (!m_file.isOpen())
        fail("cannot make a file in memory: {}", systemError());
    ::fcntl(m_file.get(), F_SETFL, O_APPEND);
}

void CapturedOutput::redirect() const {
    ::dup2(m_file.get(), STDOUT_FILENO);
    ::dup2(m_file.get(), STDERR_FILENO);
}

void CapturedOutput::discardFromNowOn() const {
    const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
    ::dup2(nowhere.get(), STDOUT_FILENO);
}

std::string CapturedOutput::take() {
    std::fflush(nullptr);
    std::string text(executor::maxPrintedBytes, '\0');
    text.resize(static_cast<std::size_t>(std::max<ssize_t>(::pread(m_file.get(), text.data(), text.size(), 0), 0)));
    if (text.size() == executor::maxPrintedBytes)
        text += "\n[further output was dropped]\n";
    if (::ftruncate(m_file.get(), 0) != 0)
        fail("cannot empty a file in memory: {}", systemError());
    return text;
}

std::string CapturedOutput::lastWords() const {
    std::string text(4096, '\0');
    const off_t start = std::max<off_t>(::lseek(m_file.get(), 0, SEEK_END) - std::ssize(text), 0);
    text.resize(static_cast<std::size_t>(std::max<ssize_t>(::pread(m_file.get(), text.data(), text.size(), start), 0)));
    return text;
}

} // namespace heddle

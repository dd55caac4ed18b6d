#pragma once

#include "engine/base/files.h"

namespace heddle {

/// A file in memory that takes the place of standard output and error. A GPU's driver writes a kernel's printf there,
/// and its own last words. A forked process shares it.
class CapturedOutput {
public:
    CapturedOutput();

    void redirect() const;
    void discardFromNowOn() const;
    /// What has come since the last call, up to a limit.
    std::string take();
    /// The end of that, however much came before it.
    std::string lastWords() const;

private:
    Descriptor m_file;
};

} // namespace heddle

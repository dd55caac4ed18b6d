// heddle-runner reads one job on standard input, runs it, and writes the result to standard output. It is a process of
// its own so that a kernel can be stopped at any moment and cannot harm the window.

#include "engine/dispatch/cpu/executor.h"
#include "engine/io/error.h"

#include <iostream>
#include <sstream>

int main(int argc, char** argv) {
    try {
        if (argc > 1) {
            const bool asksVersion = std::string_view(argv[1]) == "--version";
            std::cout << (asksVersion ? "heddle-runner " HEDDLE_VERSION "\n"
                                      : "heddle-runner runs jobs for heddle; see `heddle run --help`\n");
            return asksVersion ? 0 : 2;
        }
        std::ios::sync_with_stdio(false);
        std::ostringstream input;
        input << std::cin.rdbuf();
        std::cout << heddle::encode(heddle::cpu::execute(heddle::decodeJob(std::move(input).str())));
        return std::cout.flush() ? 0 : 2;
    } catch (const std::bad_alloc&) {
        std::cerr << "there is not enough memory for the job's buffers\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 2;
}

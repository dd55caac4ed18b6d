#include "app/commands/command_line.h"

int main(int argc, char** argv) {
    return heddle::commands::dispatch(argc, argv, [](const auto&) { return 2; });
}

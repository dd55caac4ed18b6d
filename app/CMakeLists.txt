add_library(heddle_commands STATIC
    commands/command_line.cpp
    commands/devices_command.cpp
    commands/diff_command.cpp
    commands/inputs.cpp
    commands/output.cpp
    commands/report_command.cpp
    commands/run_command.cpp
)
target_link_libraries(heddle_commands PUBLIC heddle_engine PRIVATE CLI11::CLI11)
target_precompile_headers(heddle_commands PRIVATE <fmt/format.h> <nlohmann/json.hpp> <chrono> <filesystem> <stop_token>)

add_executable(heddle main.cpp)
target_link_libraries(heddle PRIVATE heddle_commands)
add_dependencies(heddle heddle-runner)
install(TARGETS heddle)

add_library(heddle_commands STATIC
    commands/advise_command.cpp
    commands/analyze_command.cpp
    commands/code_text.cpp
    commands/command_line.cpp
    commands/devices_command.cpp
    commands/diff_command.cpp
    commands/diff_text.cpp
    commands/exports.cpp
    commands/inputs.cpp
    commands/interruption.cpp
    commands/launch_flags.cpp
    commands/order_command.cpp
    commands/order_text.cpp
    commands/output.cpp
    commands/plan_command.cpp
    commands/plan_text.cpp
    commands/profile_text.cpp
    commands/report_command.cpp
    commands/run_command.cpp
    commands/run_text.cpp
    commands/tune_command.cpp
)
target_link_libraries(heddle_commands PUBLIC heddle_engine PRIVATE heddle_widgets CLI11::CLI11)
target_precompile_headers(heddle_commands PRIVATE <fmt/format.h> <nlohmann/json.hpp> <chrono> <filesystem> <stop_token>)

add_library(heddle_window STATIC
    window/appearance.cpp
    window/device_list.cpp
    window/devices_dialog.cpp
    window/disk_file.cpp
    window/document.cpp
    window/document_runs.cpp
    window/document_targets.cpp
    window/engine_thread.cpp
    window/examples.cpp
    window/guide.cpp
    window/main_window.cpp
    window/main_window_menus.cpp
    window/main_window_settings.cpp
    window/matrix_pane.cpp
    window/open_files.cpp
    window/open_files_overview.cpp
    window/open_files_projects.cpp
    window/open_files_studies.cpp
    window/open_files_workspaces.cpp
    window/order_pane.cpp
    window/overview_pane.cpp
    window/plan_pane.cpp
    window/progress_banner.cpp
    window/recovery.cpp
    window/results_pane.cpp
    window/results_pane_guidance.cpp
    window/settings_dialog.cpp
    window/source_pane.cpp
    window/study_pane.cpp
    window/sweeper.cpp
    window/version_list.cpp
    window/workbench_bar.cpp
)
set_target_properties(heddle_window PROPERTIES AUTOMOC ON)
target_link_libraries(heddle_window PUBLIC heddle_widgets)
target_precompile_headers(heddle_window REUSE_FROM heddle_widgets)
heddle_compile_by_folder(heddle_commands heddle_window)
qt_add_resources(heddle_window examples PREFIX /examples BASE ../resources/examples
    FILES
        ../resources/examples/gemm.hip
        ../resources/examples/gemm.toml
        ../resources/examples/histogram.hip
        ../resources/examples/histogram.toml
        ../resources/examples/mlp.hip
        ../resources/examples/mlp.toml
        ../resources/examples/reduction.hip
        ../resources/examples/reduction.toml
        ../resources/examples/reduction_tree.hip
        ../resources/examples/softmax.hip
        ../resources/examples/softmax.toml
        ../resources/examples/spill.hip
        ../resources/examples/spill.toml
        ../resources/examples/starter.hip
        ../resources/examples/stencil.hip
        ../resources/examples/stencil.toml
        ../resources/examples/transpose.hip
        ../resources/examples/transpose.toml
        ../resources/examples/transpose_naive.hip
)

qt_add_resources(heddle_window desktop PREFIX /desktop BASE ../resources/desktop FILES ../resources/desktop/heddle.svg)
qt_add_translation(translations ../translations/heddle_de.ts ../translations/heddle_zh_CN.ts OPTIONS -silent)
qt_add_resources(heddle_window translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${translations})
qt_add_resources(heddle_window phrases PREFIX /translations BASE ../translations
    FILES ../translations/engine_de.ts ../translations/engine_zh_CN.ts)

add_executable(heddle main.cpp)
target_link_libraries(heddle PRIVATE heddle_commands heddle_window)
target_precompile_headers(heddle REUSE_FROM heddle_widgets)
add_dependencies(heddle heddle-runner)
install(TARGETS heddle)

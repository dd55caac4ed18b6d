add_library(heddle_commands STATIC
    cli/advise_command.cpp
    cli/analyze_command.cpp
    cli/cc_command.cpp
    cli/code_text.cpp
    cli/command_line.cpp
    cli/devices_command.cpp
    cli/diff_command.cpp
    cli/diff_text.cpp
    cli/diff_verdict.cpp
    cli/exec_command.cpp
    cli/exports.cpp
    cli/inputs.cpp
    cli/interruption.cpp
    cli/launch_flags.cpp
    cli/order_command.cpp
    cli/order_text.cpp
    cli/waits_command.cpp
    cli/output.cpp
    cli/plan_command.cpp
    cli/plan_text.cpp
    cli/profile_text.cpp
    cli/report_command.cpp
    cli/predict_command.cpp
    cli/prediction_text.cpp
    cli/run_command.cpp
    cli/run_job.cpp
    cli/run_text.cpp
    cli/tune_command.cpp
)
target_link_libraries(heddle_commands PUBLIC heddle_engine PRIVATE heddle_widgets CLI11::CLI11)
target_precompile_headers(heddle_commands PRIVATE <fmt/format.h> <nlohmann/json.hpp> <chrono> <filesystem> <stop_token>)

add_library(heddle_window STATIC
    window/common/appearance.cpp
    window/common/device_list.cpp
    window/common/devices_dialog.cpp
    window/common/engine_thread.cpp
    window/common/examples.cpp
    window/common/progress_banner.cpp
    window/common/progress_watch.cpp
    window/common/settings_dialog.cpp
    window/kernel/disk_file.cpp
    window/kernel/document.cpp
    window/kernel/document_checks.cpp
    window/kernel/document_problems.cpp
    window/kernel/document_runs.cpp
    window/kernel/document_targets.cpp
    window/kernel/guide.cpp
    window/kernel/rail.cpp
    window/kernel/recovery.cpp
    window/kernel/result_pages.cpp
    window/kernel/results_pane.cpp
    window/kernel/results_pane_guidance.cpp
    window/kernel/results_pane_verdict.cpp
    window/kernel/source_pane.cpp
    window/kernel/source_pane_marks.cpp
    window/kernel/sweeper.cpp
    window/kernel/variant_keeper.cpp
    window/kernel/workbench_bar.cpp
    window/main_window.cpp
    window/main_window_menus.cpp
    window/main_window_settings.cpp
    window/files/file_opener.cpp
    window/files/file_saver.cpp
    window/files/open_files.cpp
    window/files/overview_keeper.cpp
    window/files/project_files.cpp
    window/studies/predictions_pane.cpp
    window/studies/program_pane.cpp
    window/studies/study_panes.cpp
    window/studies/matrix_pane.cpp
    window/studies/order_pane.cpp
    window/studies/overview_pane.cpp
    window/studies/plan_pane.cpp
    window/studies/study_pane.cpp
    window/studies/waits_pane.cpp
)
set_target_properties(heddle_window PROPERTIES AUTOMOC ON)
target_link_libraries(heddle_window PUBLIC heddle_widgets)
target_precompile_headers(heddle_window REUSE_FROM heddle_widgets)
heddle_compile_by_folder(heddle_commands heddle_window)
qt_add_resources(heddle_window examples PREFIX /examples BASE ../resources/examples
    FILES
        ../resources/examples/classifier.onnx
        ../resources/examples/gemm.hip
        ../resources/examples/gemm.toml
        ../resources/examples/histogram.hip
        ../resources/examples/histogram.toml
        ../resources/examples/mlp.hip
        ../resources/examples/mlp.toml
        ../resources/examples/poisson.mtx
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
        ../resources/examples/training.json
        ../resources/examples/transpose.hip
        ../resources/examples/transpose.toml
        ../resources/examples/transpose_naive.hip
        ../resources/examples/triton_matmul.compiled/heddle-request
        ../resources/examples/triton_matmul.compiled/matmul.hsaco
        ../resources/examples/triton_matmul.compiled/matmul.json
        ../resources/examples/triton_matmul.compiled/matmul.llir
        ../resources/examples/triton_matmul.compiled/matmul.ttgir
        ../resources/examples/triton_matmul.py
        ../resources/examples/triton_matmul.toml
)

qt_add_resources(heddle_window desktop PREFIX /desktop BASE ../resources/desktop FILES ../resources/desktop/heddle.svg)
qt_add_translation(translations ../translations/heddle_de.ts ../translations/heddle_zh_CN.ts OPTIONS -silent)
qt_add_resources(heddle_window translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${translations})

add_executable(heddle main.cpp)
target_link_libraries(heddle PRIVATE heddle_commands heddle_window)
add_dependencies(heddle heddle-runner heddle-runtime)
install(TARGETS heddle)

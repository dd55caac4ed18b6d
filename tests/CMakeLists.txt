# Each file holds one suite, and each suite is one test to CTest. The slowest come first.
set(suites
    LlvmOracleTest   code/llvm_oracle_test.cpp
    WindowTest       app/window_test.cpp
    AnsweringTest    app/answering_test.cpp
    ProgramTest      run/program_test.cpp
    TritonTest       run/triton_test.cpp
    GuidanceTest     kernel/guidance_test.cpp
    WrongAnswersTest trust/wrong_answers_test.cpp
    SanitizerTest    trust/sanitizer_test.cpp
    ProjectCodeTest  trust/project_code_test.cpp
    LostWorkTest     trust/lost_work_test.cpp
    StudyAnswersTest trust/study_answers_test.cpp
    NativeTest       run/native_test.cpp
    ProfileTest      run/profile_test.cpp
    PredictionTest   kernel/prediction_test.cpp
    GuidingTest      app/guiding_test.cpp
    VerdictTest      kernel/verdict_test.cpp
    TuneTest         kernel/tune_test.cpp
    HardwareCountsTest run/hardware_counts_test.cpp
    CudaTest         compile/cuda_test.cpp
    ProjectTest      compile/project_test.cpp
    PlanningTest     app/planning_test.cpp
    PlacementTest    studies/placement_test.cpp
    ModelTest        studies/model_test.cpp
    OrderTest        studies/order_test.cpp
    StepTest         studies/step_test.cpp
    ProfilerFilesTest studies/profiler_files_test.cpp
    MeasuredWaitsTest studies/measured_waits_test.cpp
    TotalMemoryTest  studies/total_memory_test.cpp
    OrderViewTest    studies/view_test.cpp
    OrderingTest     app/ordering_test.cpp
    SparseTest       studies/sparse_test.cpp
    AnalysingTest    app/analysing_test.cpp
    DesktopTest      app/desktop_test.cpp
    EnduranceTest    app/endurance_test.cpp
    BinaryTest       code/binary_test.cpp
    OpeningTest      app/opening_test.cpp
    LivenessTest     code/liveness_test.cpp
    MeasuringTest    app/measuring_test.cpp
    GpuTest          run/gpu_test.cpp
    LauncherTest     run/launcher_test.cpp
    IntrinsicsTest   run/intrinsics_test.cpp
    NvidiaReportTest code/nvidia_report_test.cpp
    PtxTest          run/ptx_test.cpp
    SassTest         code/sass_test.cpp
    CountersTest     run/counters_test.cpp
    CommandsTest     app/commands_test.cpp
    HeaderCacheTest  compile/header_cache_test.cpp
    ExecutorTest     run/executor_test.cpp
    ExamplesTest     run/examples_test.cpp
    CompilerTest     compile/compiler_test.cpp
    WaitsTest        code/waits_test.cpp
    AgainstHostTest  run/against_host_test.cpp
    ComparisonTest   code/comparison_test.cpp
    ExperimentTest   run/experiment_test.cpp
    LoomTest         code/loom_test.cpp
    LoomRulesTest    kernel/loom_rules_test.cpp
    OccupancyTest    target/occupancy_test.cpp
    TableTest        widgets/table_test.cpp
    EngineTextTest   widgets/engine_text_test.cpp
    SessionTest      session/session_test.cpp
    IoTest           base/io_test.cpp
)

add_compile_definitions(HEDDLE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" HEDDLE_LLVM_ROOT="${LLVM_INSTALL_PREFIX}")

add_executable(heddle-tests fuzz/parsers.cpp support/main.cpp support/random_kernels.cpp support/support.cpp)
set_target_properties(heddle-tests PROPERTIES AUTOMOC ON)
target_link_libraries(heddle-tests PRIVATE heddle_window Qt6::Test SQLite::SQLite3)
target_precompile_headers(heddle-tests PRIVATE <QTest> <fmt/format.h> <nlohmann/json.hpp> <filesystem> <random> <stop_token>)
# Optimising the tests' own code would cost more time than it saves.
target_compile_options(heddle-tests PRIVATE -O0)

add_library(fake-gpu MODULE support/fake_gpu.cpp support/driver_headers.cpp)
target_compile_definitions(fake-gpu PRIVATE __HIP_PLATFORM_AMD__)
target_link_libraries(fake-gpu PRIVATE fmt::fmt)
target_compile_definitions(heddle-tests PRIVATE HEDDLE_FAKE_GPU="$<TARGET_FILE:fake-gpu>")
add_dependencies(heddle-tests heddle fake-gpu)

while(suites)
    list(POP_FRONT suites name file)
    target_sources(heddle-tests PRIVATE ${file})
    add_test(NAME ${name} COMMAND heddle-tests ${name})
endwhile()
heddle_compile_by_folder(heddle-tests)

add_test(NAME SchemaTest COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/schemas/check_outputs.py" $<TARGET_FILE:heddle>)
set_tests_properties(SchemaTest PROPERTIES ENVIRONMENT "HEDDLE_CACHE_DIR=${PROJECT_BINARY_DIR}/test-cache" SKIP_RETURN_CODE 77)
add_test(NAME PtxBitsTest COMMAND /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/hardware/compare_ptx.py" check $<TARGET_FILE:heddle>)
set_tests_properties(PtxBitsTest PROPERTIES ENVIRONMENT "HEDDLE_CACHE_DIR=${PROJECT_BINARY_DIR}/test-cache")
# A sanitizer reserves more memory than the cap allows.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
    add_test(NAME LimitsTest COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/limits/try_limits.py" $<TARGET_FILE:heddle>)
    set_tests_properties(LimitsTest PROPERTIES ENVIRONMENT "HEDDLE_CACHE_DIR=${PROJECT_BINARY_DIR}/test-cache")
endif()
add_test(NAME GuidesTest COMMAND /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/guides/run_guides.py" $<TARGET_FILE:heddle>)
set_tests_properties(GuidesTest PROPERTIES ENVIRONMENT "HEDDLE_CACHE_DIR=${PROJECT_BINARY_DIR}/test-cache")
add_test(NAME InstallTest COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/install/check_install.sh" "${PROJECT_BINARY_DIR}")

add_executable(heddle-fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
target_sources(heddle-fuzzer PRIVATE $<$<BOOL:${HEDDLE_FUZZING}>:fuzz/parsers.cpp>)
target_link_libraries(heddle-fuzzer PRIVATE heddle_engine)
target_link_options(heddle-fuzzer PRIVATE -fsanitize=fuzzer)

add_library(heddle_measuring STATIC EXCLUDE_FROM_ALL bench/generated.cpp bench/measuring.cpp)
target_link_libraries(heddle_measuring PUBLIC heddle_engine)
add_executable(heddle-bench EXCLUDE_FROM_ALL
    bench/device_bench.cpp bench/executor_bench.cpp bench/kernel_bench.cpp bench/main.cpp bench/matrix_bench.cpp
    bench/order_bench.cpp bench/plain_sums.cpp bench/plan_bench.cpp bench/prediction_bench.cpp
)
target_link_libraries(heddle-bench PRIVATE heddle_measuring Eigen3::Eigen)
# Eigen is measured as its users build it.
set_source_files_properties(bench/matrix_bench.cpp PROPERTIES COMPILE_OPTIONS "-O3;-DNDEBUG")
set_source_files_properties(bench/plain_sums.cpp PROPERTIES
    COMPILE_OPTIONS "-O3;-march=native;-mprefer-vector-width=512;-ffp-contract=fast;-fno-math-errno"
)
heddle_compile_by_folder(heddle_measuring heddle-bench)
add_executable(heddle-window-bench EXCLUDE_FROM_ALL bench/window_bench.cpp)
target_link_libraries(heddle-window-bench PRIVATE heddle_measuring heddle_window)
add_dependencies(heddle-bench heddle heddle-window-bench)
# It names the library and does not look for it, since that may be installed after the build was configured.
add_executable(opencl-peer EXCLUDE_FROM_ALL bench/opencl_peer.cpp)
target_link_libraries(opencl-peer PRIVATE heddle_core OpenCL)
add_dependencies(heddle-bench opencl-peer)

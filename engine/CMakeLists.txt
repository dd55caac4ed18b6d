# What the runner needs: no Qt and no LLVM.
add_library(heddle_core STATIC
    dispatch/buffer.cpp
    dispatch/buffer_check.cpp
    dispatch/cpu/access.cpp
    dispatch/cpu/arithmetic_steps.cpp
    dispatch/cpu/check_steps.cpp
    dispatch/cpu/device_memory.cpp
    dispatch/cpu/executor.cpp
    dispatch/cpu/float_arithmetic.cpp
    dispatch/cpu/group_ordering.cpp
    dispatch/cpu/happens_before.cpp
    dispatch/cpu/integer_arithmetic.cpp
    dispatch/cpu/lane_meetings.cpp
    dispatch/cpu/lane_steps.cpp
    dispatch/cpu/matrix_steps.cpp
    dispatch/cpu/memory_steps.cpp
    dispatch/cpu/print_steps.cpp
    dispatch/cpu/profile_steps.cpp
    dispatch/cpu/profiler.cpp
    dispatch/cpu/race_detector.cpp
    dispatch/cpu/residents.cpp
    dispatch/cpu/search.cpp
    dispatch/cpu/shadow_memory.cpp
    dispatch/cpu/steps.cpp
    dispatch/cpu/wave.cpp
    dispatch/cpu/workgroup.cpp
    dispatch/element_type.cpp
    dispatch/gpu/device.cpp
    dispatch/gpu/driver.cpp
    dispatch/gpu/loaded_chain.cpp
    dispatch/gpu/probes.cpp
    dispatch/gpu/stopwatch.cpp
    dispatch/job.cpp
    dispatch/run_json.cpp
    dispatch/run_result.cpp
    dispatch/runner/captured_output.cpp
    dispatch/runner/checkpoint.cpp
    dispatch/runner/outcomes.cpp
    dispatch/runner/replay.cpp
    dispatch/runner/run_job.cpp
    dispatch/runner/worker.cpp
    dispatch/timing.cpp
    dispatch/timing_json.cpp
    io/files.cpp
    io/fmt_library.cpp
    io/input_guard.cpp
    io/json.cpp
    io/quantities.cpp
    io/sha256.cpp
    io/strings.cpp
    profile/footprint.cpp
    profile/layout_replay.cpp
    profile/profile.cpp
    profile/profile_changes.cpp
    profile/profile_json.cpp
    target/banks.cpp
    target/product.cpp
    target/target.cpp
)
target_link_libraries(heddle_core PUBLIC nlohmann_json::nlohmann_json Threads::Threads PRIVATE cereal::cereal ${NETTLE_LIBRARY} ${CMAKE_DL_LIBS})
target_compile_options(heddle_core PRIVATE -fno-math-errno)
target_include_directories(heddle_core SYSTEM PUBLIC $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
target_precompile_headers(heddle_core PRIVATE <fmt/format.h> <algorithm> <chrono> <filesystem> <functional> <map> <stop_token>)

add_executable(heddle-runner dispatch/runner_main.cpp)
target_link_libraries(heddle-runner PRIVATE heddle_core)
# It is copied alone to machines that have other versions of these.
target_link_options(heddle-runner PRIVATE -static-libstdc++ -static-libgcc)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
    target_sources(heddle-runner PRIVATE dispatch/runner/old_glibc.cpp)
    foreach(symbol
        exp expf exp2 exp2f log logf log2 log2f pow powf dlerror dlopen dlsym _dl_find_object __pthread_key_create
        pthread_create pthread_detach pthread_getspecific pthread_join pthread_key_create pthread_key_delete pthread_once
        pthread_rwlock_rdlock pthread_rwlock_unlock pthread_rwlock_wrlock pthread_setspecific pthread_cond_clockwait
        __libc_start_main __libc_single_threaded stat lstat fstat fstat64 memfd_create getentropy arc4random
    )
        target_link_options(heddle-runner PRIVATE "LINKER:--wrap=${symbol}")
    endforeach()
    # An old glibc has threads and dlopen in libraries of their own.
    target_link_options(heddle-runner PRIVATE "LINKER:--push-state,--no-as-needed,-l:libpthread.so.0,-l:libdl.so.2,--pop-state")
endif()
install(TARGETS heddle-runner)

# The only sources that see LLVM's headers.
add_library(heddle_llvm OBJECT
    binary/binary_file.cpp
    binary/crash_guard.cpp
    compile/bitcode.cpp
    compile/wide_copies.cpp
    dispatch/kernel_module.cpp
    dispatch/lower/arithmetic_counts.cpp
    dispatch/lower/buffer_intrinsics.cpp
    dispatch/lower/calls.cpp
    dispatch/lower/cast_alignment.cpp
    dispatch/lower/checking_build.cpp
    dispatch/lower/debug_types.cpp
    dispatch/lower/emitter.cpp
    dispatch/lower/function_lowering.cpp
    dispatch/lower/instructions.cpp
    dispatch/lower/ir_accesses.cpp
    dispatch/lower/isa_matching.cpp
    dispatch/lower/lds_arrays.cpp
    dispatch/lower/leaves.cpp
    dispatch/lower/math_intrinsics.cpp
    dispatch/lower/matrix_intrinsics.cpp
    dispatch/lower/memory_traits.cpp
    dispatch/lower/pinned_accesses.cpp
    dispatch/lower/profile_planner.cpp
    dispatch/lower/program_builder.cpp
    dispatch/lower/ptxas_model.cpp
    dispatch/lower/register_allocation.cpp
    dispatch/lower/tagged_code.cpp
    dispatch/lower/wave_intrinsics.cpp
    guidance/kernel_facts.cpp
    io/digest.cpp
    isa/code_object.cpp
    isa/cubin.cpp
    isa/disassembler.cpp
    isa/names.cpp
    version/expansions.cpp
)
target_include_directories(heddle_llvm SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(heddle_llvm PRIVATE heddle_core)
target_compile_definitions(heddle_llvm PRIVATE ZLIB_CONST)
# Loading the shared libLLVM would take an eighth of the time that `heddle report` has.
llvm_map_components_to_libnames(llvm_libraries AMDGPUDesc AMDGPUDisassembler AMDGPUInfo Analysis BitReader BitWriter DebugInfoDWARF Demangle Object ScalarOpts TransformUtils)
target_precompile_headers(heddle_llvm PRIVATE <fmt/format.h> <filesystem> <llvm/IR/IntrinsicInst.h> <llvm/IR/Module.h>)

add_library(heddle_engine STATIC
    analysis/analyser.cpp
    analysis/analysis.cpp
    analysis/analysis_json.cpp
    analysis/analysis_writeup.cpp
    analysis/charts.cpp
    analysis/comparison_writeups.cpp
    analysis/kernel_findings.cpp
    analysis/machine.cpp
    analysis/memory_findings.cpp
    analysis/trace_findings.cpp
    binary/binary_report.cpp
    compile/back_end.cpp
    compile/cache_folder.cpp
    compile/cmake_lists.cpp
    compile/compile_database.cpp
    compile/compile_flags.cpp
    compile/compile_job.cpp
    compile/compile_options.cpp
    compile/compiler.cpp
    compile/cuda_toolkit.cpp
    compile/dependencies.cpp
    compile/diagnostics.cpp
    compile/dialect.cpp
    compile/front_end.cpp
    compile/header_cache.cpp
    compile/header_search.cpp
    compile/instantiation.cpp
    compile/lane_assumptions.cpp
    compile/makefile.cpp
    compile/missing_headers.cpp
    compile/omissions.cpp
    compile/preamble.cpp
    compile/source_outline.cpp
    compile/source_tokens.cpp
    compile/support_files.cpp
    compile/syntax_tree.cpp
    compile/toolchain.cpp
    compile/vendor_libraries.cpp
    dispatch/buffer_spec.cpp
    dispatch/bundled_kernels.cpp
    dispatch/chain_builder.cpp
    dispatch/device_code.cpp
    dispatch/devices.cpp
    dispatch/equal_inputs.cpp
    dispatch/experiment.cpp
    dispatch/experiment_file.cpp
    dispatch/experiment_text.cpp
    dispatch/expression.cpp
    dispatch/launch_guess.cpp
    dispatch/launch_limits.cpp
    dispatch/launch_selection.cpp
    dispatch/launcher.cpp
    dispatch/measured_counters.cpp
    dispatch/npy.cpp
    dispatch/profile_views.cpp
    dispatch/run.cpp
    guidance/advice.cpp
    guidance/advice_json.cpp
    guidance/adviser.cpp
    guidance/code_rules.cpp
    guidance/loom_rules.cpp
    guidance/memory_rules.cpp
    guidance/patch.cpp
    guidance/resource_rules.cpp
    guidance/rules.cpp
    guidance/source_edits.cpp
    guidance/trial.cpp
    guidance/work_rules.cpp
    io/byte_stream.cpp
    io/csv.cpp
    io/json_stream.cpp
    io/markup.cpp
    io/svg.cpp
    io/text_file.cpp
    io/writeup.cpp
    isa/control_flow.cpp
    isa/instruction_class.cpp
    isa/kernel_labels.cpp
    isa/liveness.cpp
    isa/memory_operands.cpp
    isa/mnemonics.cpp
    isa/pending_operations.cpp
    isa/traced_names.cpp
    isa/wait_analysis.cpp
    layout/layers.cpp
    open/events_file.cpp
    open/graph_file.cpp
    open/opened_file.cpp
    open/workpiece.cpp
    open/workspace.cpp
    order/dependencies.cpp
    order/device_orders.cpp
    order/event_log.cpp
    order/folding.cpp
    order/interval_order.cpp
    order/order_comparison.cpp
    order/order_json.cpp
    order/order_pictures.cpp
    order/orders.cpp
    order/readers/case_events.cpp
    order/readers/chrome_trace.cpp
    order/readers/device_events.cpp
    order/readers/event_table.cpp
    order/readers/readers.cpp
    order/readers/rocprof_json.cpp
    order/readers/xes.cpp
    order/timeline.cpp
    order/times.cpp
    plan/blocks.cpp
    plan/diagnostics.cpp
    plan/exact_search.cpp
    plan/foreign_graphs.cpp
    plan/fusion.cpp
    plan/fusion_summary.cpp
    plan/graph.cpp
    plan/graph_json.cpp
    plan/greedy_placement.cpp
    plan/grouping.cpp
    plan/growth.cpp
    plan/hazards.cpp
    plan/kernel_chain.cpp
    plan/lifetime_table.cpp
    plan/onnx/declared_shapes.cpp
    plan/onnx/elementwise_rules.cpp
    plan/onnx/indexing_rules.cpp
    plan/onnx/inference.cpp
    plan/onnx/layer_rules.cpp
    plan/onnx/layout_rules.cpp
    plan/onnx/model.cpp
    plan/onnx/onnx_import.cpp
    plan/onnx/sequence_rules.cpp
    plan/onnx/signal_rules.cpp
    plan/operators.cpp
    plan/placement.cpp
    plan/plan.cpp
    plan/plan_checker.cpp
    plan/plan_comparison.cpp
    plan/plan_display.cpp
    plan/plan_json.cpp
    plan/size.cpp
    plan/size_parser.cpp
    plan/training.cpp
    plan/transformer_fusion.cpp
    process/child_process.cpp
    process/team.cpp
    project/revision.cpp
    report/alignment.cpp
    report/code_analysis.cpp
    report/code_shape.cpp
    report/comparison.cpp
    report/comparison_json.cpp
    report/expansion_changes.cpp
    report/loom_reader.cpp
    report/metrics.cpp
    report/nvidia_report.cpp
    report/ptx_reader.cpp
    report/regressions.cpp
    report/report.cpp
    report/report_builder.cpp
    report/report_notes.cpp
    report/report_reader.cpp
    report/report_writer.cpp
    sparse/cpu_product.cpp
    sparse/device_product.cpp
    sparse/layout.cpp
    sparse/matrix.cpp
    sparse/matrix_market.cpp
    sparse/npz.cpp
    sparse/readers.cpp
    sparse/reference.cpp
    sparse/structure.cpp
    sparse/study.cpp
    sparse/study_json.cpp
    target/occupancy.cpp
    tune/journal.cpp
    tune/search.cpp
    tune/sweep.cpp
    tune/sweep_json.cpp
    tune/tuner.cpp
    tune/tuning_text.cpp
    version/side_by_side.cpp
    version/target_survey.cpp
    version/version.cpp
    version/wait_frequencies.cpp
)
target_link_libraries(heddle_engine
    PUBLIC heddle_core
    PRIVATE heddle_llvm ${llvm_libraries} tomlplusplus::tomlplusplus EXPAT::EXPAT ZLIB::ZLIB Eigen3::Eigen ${ZIP_LIBRARY}
)
target_compile_definitions(heddle_engine PRIVATE HEDDLE_LLVM_ROOT="${LLVM_INSTALL_PREFIX}")
target_precompile_headers(heddle_engine PRIVATE <fmt/format.h> <nlohmann/json.hpp> <chrono> <filesystem> <future> <ranges> <set> <stop_token>)

heddle_compile_by_folder(heddle_core heddle_llvm heddle_engine)

include("${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake")
heddle_embed_files(embeddedSupportFiles "${PROJECT_SOURCE_DIR}/resources/compat"
    cuda/builtin_types.h
    cuda/cooperative_groups.h
    cuda/cooperative_groups/memcpy_async.h
    cuda/cooperative_groups/reduce.h
    cuda/cooperative_groups/scan.h
    cuda/cuComplex.h
    cuda/cuda.h
    cuda/cuda_bf16.h
    cuda/cuda_fp16.h
    cuda/cuda_fp8.h
    cuda/cuda_profiler_api.h
    cuda/cuda_runtime.h
    cuda/cuda_runtime_api.h
    cuda/detail/device_functions.h
    cuda/detail/host_api.h
    cuda/detail/nvidia_only.h
    cuda/detail/vectors.h
    cuda/device_atomic_functions.h
    cuda/device_functions.h
    cuda/device_launch_parameters.h
    cuda/driver_types.h
    cuda/math_constants.h
    cuda/math_functions.h
    cuda/nvToolsExt.h
    cuda/nvToolsExtCuda.h
    cuda/nvToolsExtCudaRt.h
    cuda/nvtx3/nvToolsExt.h
    cuda/nvtx3/nvToolsExtCuda.h
    cuda/nvtx3/nvToolsExtCudaRt.h
    cuda/vector_functions.h
    cuda/vector_types.h
    device_probes.hip
    executor_hooks.ll
    heddle/cooperative_groups.h
    heddle/float8.h
    heddle/math_constants.h
    heddle/small_floats.h
    heddle/warp_sync.h
    heddle_compat.h
    hip/amd_detail/amd_hip_bf16.h
    hip/amd_detail/amd_hip_runtime.h
    hip/hip_bf16.h
    hip/hip_cooperative_groups.h
    hip/hip_fp16.h
    hip/hip_fp8.h
    hip/hip_math_constants.h
    hip/hip_runtime.h
    last/heddle_pytorch.h
    last/omp.h
    nvidia/hip/hip_bf16.h
    nvidia/hip/hip_bfloat16.h
    nvidia/hip/hip_cooperative_groups.h
    nvidia/hip/hip_fp16.h
    nvidia/hip/hip_runtime.h
    nvidia/hip/hip_runtime_api.h
    nvidia/nvcc_functions.h
)
heddle_embed_files(embeddedKernels "${PROJECT_SOURCE_DIR}/resources/kernels" order_figures.hip spmv.hip)

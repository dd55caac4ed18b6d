# What the runner needs: no Qt and no LLVM.
add_library(heddle_core STATIC
    base/child_process.cpp
    base/fields.cpp
    base/files.cpp
    base/message.cpp
    base/progress.cpp
    base/fmt_library.cpp
    base/input_guard.cpp
    base/json.cpp
    base/quantities.cpp
    base/sha256.cpp
    base/strings.cpp
    run/data/npy.cpp
    run/data/number_format.cpp
    run/data/buffer.cpp
    run/data/buffer_check.cpp
    run/data/element_type.cpp
    run/executor/access.cpp
    run/executor/arithmetic_steps.cpp
    run/executor/check_steps.cpp
    run/executor/cluster.cpp
    run/executor/device_memory.cpp
    run/executor/executor.cpp
    run/executor/float_arithmetic.cpp
    run/executor/formula_steps.cpp
    run/executor/fragment_steps.cpp
    run/executor/grid_run.cpp
    run/executor/group_ordering.cpp
    run/executor/happens_before.cpp
    run/executor/hot_kernels.cpp
    run/executor/integer_arithmetic.cpp
    run/executor/lane_meetings.cpp
    run/executor/lane_steps.cpp
    run/executor/matrix_steps.cpp
    run/executor/memory_steps.cpp
    run/executor/print_steps.cpp
    run/executor/profile_steps.cpp
    run/executor/profiler.cpp
    run/executor/race_detector.cpp
    run/executor/race_detector_copies.cpp
    run/executor/residents.cpp
    run/executor/sample.cpp
    run/executor/search.cpp
    run/executor/shadow_memory.cpp
    run/executor/side_search.cpp
    run/executor/steps.cpp
    run/executor/sync_steps.cpp
    run/executor/tensor_copy.cpp
    run/executor/texture_steps.cpp
    run/executor/tile.cpp
    run/executor/warp_steps.cpp
    run/executor/wave.cpp
    run/executor/workgroup.cpp
    run/gpu/device.cpp
    run/gpu/driver.cpp
    run/gpu/loaded_chain.cpp
    run/gpu/probes.cpp
    run/gpu/stopwatch.cpp
    run/job/job.cpp
    run/job/result_format.cpp
    run/job/run_result.cpp
    run/job/timing.cpp
    run/job/verifier.cpp
    run/profile/footprint.cpp
    run/profile/layout_replay.cpp
    run/profile/profile.cpp
    run/profile/prediction.cpp
    run/model/grid_sample.cpp
    run/model/lazy_memory.cpp
    run/model/loop_skipper.cpp
    run/model/memory_system.cpp
    run/model/predictor.cpp
    run/model/requests.cpp
    run/model/sharing.cpp
    run/model/tracer.cpp
    run/model/unit_simulation.cpp
    run/model/wave_stream.cpp
    run/profile/profile_changes.cpp
    run/profile/profile_format.cpp
    run/runner/captured_output.cpp
    run/runner/checkpoint.cpp
    run/runner/outcomes.cpp
    run/runner/replay.cpp
    run/runner/run_job.cpp
    run/runner/sampled_checks.cpp
    run/runner/worker.cpp
    target/banks.cpp
    target/occupancy.cpp
    target/product.cpp
    target/performance.cpp
    target/target.cpp
    target/vendor_words.cpp
)
target_link_libraries(heddle_core PUBLIC nlohmann_json::nlohmann_json Threads::Threads PRIVATE cereal::cereal ${NETTLE_LIBRARY} ${CMAKE_DL_LIBS})
target_compile_options(heddle_core PRIVATE -fno-math-errno)
target_include_directories(heddle_core SYSTEM PUBLIC $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
target_precompile_headers(heddle_core PRIVATE <fmt/format.h> <algorithm> <chrono> <filesystem> <functional> <map> <stop_token>)

add_executable(heddle-runner run/runner/main.cpp)
target_link_libraries(heddle-runner PRIVATE heddle_core)
# It is copied alone to machines that have other versions of these. A sanitizer needs them shared, to intercept them.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
    target_link_options(heddle-runner PRIVATE -static-libstdc++ -static-libgcc)
endif()
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
    target_sources(heddle-runner PRIVATE run/runner/old_glibc.cpp)
    foreach(symbol
        exp expf exp2 exp2f fmod fmodf log logf log2 log2f pow powf dlerror dlopen dlsym _dl_find_object __pthread_key_create
        pthread_create pthread_detach pthread_getspecific pthread_join pthread_key_create pthread_key_delete pthread_once
        pthread_mutex_trylock pthread_rwlock_rdlock pthread_rwlock_unlock pthread_rwlock_wrlock pthread_setspecific pthread_cond_clockwait
        __libc_start_main __libc_single_threaded stat lstat fstat fstat64 memfd_create getentropy arc4random
        strtof128 __isoc23_strtol __isoc23_strtoll __isoc23_strtoul __isoc23_strtoull
    )
        target_link_options(heddle-runner PRIVATE "LINKER:--wrap=${symbol}")
    endforeach()
    # An old glibc has threads and dlopen in libraries of their own.
    target_link_options(heddle-runner PRIVATE "LINKER:--push-state,--no-as-needed,-l:libpthread.so.0,-l:libdl.so.2,--pop-state")
endif()
install(TARGETS heddle-runner)

# The only sources that see LLVM's headers.
add_library(heddle_llvm OBJECT
    base/digest.cpp
    code/amd/code_object.cpp
    code/amd/amd_decoder.cpp
    code/binary/binary_file.cpp
    code/binary/crash_guard.cpp
    code/nvidia/cubin.cpp
    compile/bitcode.cpp
    compile/linking.cpp
    compile/names/names.cpp
    compile/nvcc.cpp
    compile/ptx_preparation.cpp
    lower/amd/arithmetic_counts.cpp
    lower/amd/buffer_intrinsics.cpp
    lower/amd/calls.cpp
    lower/amd/cast_alignment.cpp
    lower/amd/checking_build.cpp
    lower/amd/debug_types.cpp
    lower/amd/emitter.cpp
    lower/amd/expansions.cpp
    lower/amd/function_lowering.cpp
    lower/amd/instructions.cpp
    lower/amd/ir_accesses.cpp
    lower/amd/isa_matching.cpp
    lower/amd/kernel_facts.cpp
    lower/amd/lds_arrays.cpp
    lower/amd/leaves.cpp
    lower/amd/linked_bitcode.cpp
    lower/amd/math_intrinsics.cpp
    lower/amd/matrix_intrinsics.cpp
    lower/amd/memory_traits.cpp
    lower/amd/pinned_accesses.cpp
    lower/amd/probe_placer.cpp
    lower/amd/amd_steps.cpp
    lower/amd/program_builder.cpp
    lower/amd/ptxas_model.cpp
    lower/amd/tagged_code.cpp
    lower/amd/wave_intrinsics.cpp
    lower/module/kernel_module.cpp
    lower/nvptx_module.cpp
    lower/triton_module.cpp
    lower/module/lowering.cpp
    lower/amd/amd_lowering.cpp
    lower/compile_module.cpp
    lower/module/register_allocation.cpp
    program/host_lines.cpp
)
target_include_directories(heddle_llvm SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(heddle_llvm PRIVATE heddle_core)
target_compile_definitions(heddle_llvm PRIVATE ZLIB_CONST)
# Loading the shared libLLVM would take an eighth of the time that `heddle report` has.
llvm_map_components_to_libnames(llvm_libraries AMDGPUDesc AMDGPUDisassembler AMDGPUInfo Analysis BitReader BitWriter DebugInfoDWARF Demangle Linker Object ScalarOpts TransformUtils)
target_precompile_headers(heddle_llvm PRIVATE <fmt/format.h> <filesystem> <llvm/IR/IntrinsicInst.h> <llvm/IR/Module.h>)

add_library(heddle_engine STATIC
    analysis/analyser.cpp
    analysis/analysis.cpp
    analysis/analysis_format.cpp
    analysis/analysis_writeup.cpp
    analysis/charts.cpp
    analysis/comparison_writeups.cpp
    analysis/kernel_findings.cpp
    analysis/machine.cpp
    analysis/memory_findings.cpp
    analysis/trace_findings.cpp
    base/byte_stream.cpp
    base/csv.cpp
    base/json_stream.cpp
    base/layers.cpp
    base/markup.cpp
    base/svg.cpp
    base/team.cpp
    base/text_file.cpp
    base/writeup.cpp
    code/amd/amd_report.cpp
    code/amd/memory_operands.cpp
    code/amd/mnemonics.cpp
    code/amd/pending_operations.cpp
    code/amd/listing_text.cpp
    code/amd/wait_analysis.cpp
    code/binary/binary_report.cpp
    code/binary/cubin_code.cpp
    code/binary/distinct_names.cpp
    code/binary/fat_binary.cpp
    code/binary/triton_code.cpp
    code/triton_entry.cpp
    code/code_shape.cpp
    code/comparison_format.cpp
    code/isa/control_flow.cpp
    code/isa/liveness.cpp
    lower/nvidia/block_order.cpp
    lower/nvidia/conversions.cpp
    lower/nvidia/floats.cpp
    lower/nvidia/function_translator.cpp
    lower/nvidia/integers.cpp
    lower/nvidia/linked_ptx.cpp
    lower/nvidia/machine_accesses.cpp
    lower/nvidia/machine_blocks.cpp
    lower/nvidia/machine_program.cpp
    lower/nvidia/sass_steps.cpp
    lower/nvidia/matrices.cpp
    lower/nvidia/memory.cpp
    lower/nvidia/ptx_lowering.cpp
    lower/nvidia/program_translator.cpp
    lower/nvidia/ptx_source.cpp
    lower/nvidia/synchronisation.cpp
    lower/nvidia/tensor_maps.cpp
    lower/nvidia/textures.cpp
    lower/nvidia/translator.cpp
    lower/nvidia/video.cpp
    code/nvidia/disassembler.cpp
    code/nvidia/nvidia_report.cpp
    code/nvidia/ptx_expansions.cpp
    code/nvidia/ptx_parser.cpp
    code/nvidia/ptx_reader.cpp
    code/nvidia/ptx_tokens.cpp
    code/nvidia/sass.cpp
    code/nvidia/scoreboard_waits.cpp
    code/report/alignment.cpp
    code/report/changed_waits.cpp
    code/report/comparison.cpp
    code/report/expansion_changes.cpp
    code/report/loom_reader.cpp
    code/report/listing_builder.cpp
    code/report/metrics.cpp
    code/report/regressions.cpp
    code/report/report.cpp
    code/report/wait_words.cpp
    code/instruction_class.cpp
    code/report_builder.cpp
    code/report_notes.cpp
    code/report_format.cpp
    compile/back_end.cpp
    compile/compile_job.cpp
    compile/compiler.cpp
    compile/dependencies.cpp
    compile/diagnostic_kinds.cpp
    compile/front_end.cpp
    compile/header_cache.cpp
    compile/recipe_search.cpp
    compile/names/instantiation.cpp
    compile/names/kernel_labels.cpp
    compile/names/traced_names.cpp
    compile/project/cmake_lists.cpp
    compile/project/compile_database.cpp
    compile/project/compile_flags.cpp
    compile/project/makefile.cpp
    compile/project/revision.cpp
    compile/source/compile_options.cpp
    compile/source/diagnostics.cpp
    compile/source/dialect.cpp
    compile/source/lane_assumptions.cpp
    compile/source/missing_headers.cpp
    compile/source/nvcc_leniencies.cpp
    compile/source/omissions.cpp
    compile/source/portable_ptx.cpp
    compile/source/preamble.cpp
    compile/source/source_outline.cpp
    compile/source/source_tokens.cpp
    compile/source/vendor_libraries.cpp
    compile/syntax_tree.cpp
    compile/warm_compiler.cpp
    compile/triton/python_support.cpp
    compile/triton/triton_cache.cpp
    compile/triton/ttgir.cpp
    compile/triton_compiler.cpp
    compile/toolchain/bundle.cpp
    compile/toolchain/cache_folder.cpp
    compile/toolchain/cuda_toolkit.cpp
    compile/toolchain/support_files.cpp
    compile/toolchain/toolchain.cpp
    kernel/guidance/advice.cpp
    kernel/guidance/advice_format.cpp
    kernel/guidance/adviser.cpp
    kernel/guidance/code_rules.cpp
    kernel/guidance/illustration.cpp
    kernel/guidance/loom_rules.cpp
    kernel/guidance/memory_rules.cpp
    kernel/guidance/patch.cpp
    kernel/guidance/proposed_edit.cpp
    kernel/guidance/resource_rules.cpp
    kernel/guidance/rules.cpp
    kernel/guidance/source_edits.cpp
    kernel/guidance/body_edits.cpp
    kernel/guidance/gains.cpp
    kernel/guidance/time_rules.cpp
    kernel/guidance/trial.cpp
    kernel/guidance/triton_rules.cpp
    kernel/guidance/try_all.cpp
    kernel/guidance/work_rules.cpp
    kernel/tune/journal.cpp
    kernel/tune/search.cpp
    kernel/tune/sweep.cpp
    kernel/tune/sweep_format.cpp
    kernel/tune/tuner.cpp
    kernel/tune/tuning_text.cpp
    kernel/version/cost_changes.cpp
    kernel/version/glance.cpp
    kernel/version/side_by_side.cpp
    kernel/version/target_survey.cpp
    kernel/version/variants.cpp
    kernel/version/verdict.cpp
    kernel/version/version.cpp
    kernel/version/wait_frequencies.cpp
    launch/bundled_kernels.cpp
    launch/captured_launch.cpp
    launch/certainty.cpp
    launch/chain_builder.cpp
    launch/device_code.cpp
    launch/devices.cpp
    launch/equal_inputs.cpp
    launch/launch_fit.cpp
    launch/experiment/buffer_spec.cpp
    launch/experiment/experiment.cpp
    launch/experiment/experiment_file.cpp
    launch/experiment/experiment_text.cpp
    launch/experiment/expression.cpp
    launch/launch_guess.cpp
    launch/launch_limits.cpp
    launch/launch_selection.cpp
    launch/launcher.cpp
    launch/measured_counters.cpp
    launch/profile_views.cpp
    launch/run.cpp
    predict/calibration.cpp
    predict/prediction_report.cpp
    launch/prediction_plan.cpp
    program/build/build.cpp
    program/build/build_command.cpp
    program/build/clang_objects.cpp
    program/build/linker.cpp
    program/build/nvcc_objects.cpp
    program/build/source_survey.cpp
    program/build/tools.cpp
    program/captured_experiment.cpp
    program/captured_triton.cpp
    program/code_server.cpp
    program/journal_reader.cpp
    program/loaded_images.cpp
    program/program_result.cpp
    program/program_run.cpp
    program/written_parameters.cpp
    session/events_file.cpp
    session/graph_file.cpp
    session/guessed_launches.cpp
    session/opened_file.cpp
    session/waits_file.cpp
    session/workpiece.cpp
    session/agenda.cpp
    session/device_listing.cpp
    session/planning.cpp
    session/version_view.cpp
    kernel/version/history.cpp
    kernel/version/kernel_text.cpp
    kernel/version/profiled_results.cpp
    session/workspace.cpp
    studies/order/breakdown.cpp
    studies/order/collectives.cpp
    studies/order/dependencies.cpp
    studies/order/device_orders.cpp
    studies/order/event_log.cpp
    studies/order/folding.cpp
    studies/order/interval_order.cpp
    studies/order/order_comparison.cpp
    studies/order/order_format.cpp
    studies/order/order_pictures.cpp
    studies/order/order_sentences.cpp
    studies/order/orders.cpp
    studies/order/origins.cpp
    studies/order/readers/case_events.cpp
    studies/order/readers/chrome_trace.cpp
    studies/order/readers/database.cpp
    studies/order/readers/device_events.cpp
    studies/order/readers/event_table.cpp
    studies/order/readers/host_frames.cpp
    studies/order/readers/perfetto.cpp
    studies/order/readers/profiler_databases.cpp
    studies/order/readers/readers.cpp
    studies/order/readers/rocprof_json.cpp
    studies/order/readers/xes.cpp
    studies/order/replay.cpp
    studies/order/stream_folding.cpp
    studies/order/timeline.cpp
    studies/order/times.cpp
    studies/plan/diagnostics.cpp
    studies/plan/exact_search.cpp
    studies/plan/fusion_summary.cpp
    studies/plan/graph/blocks.cpp
    studies/plan/graph/foreign_graphs.cpp
    studies/plan/graph/fusion.cpp
    studies/plan/graph/graph.cpp
    studies/plan/graph/graph_format.cpp
    studies/plan/graph/grouping.cpp
    studies/plan/graph/operators.cpp
    studies/plan/graph/size.cpp
    studies/plan/graph/size_parser.cpp
    studies/plan/graph/training.cpp
    studies/plan/graph/transformer_fusion.cpp
    studies/plan/graph/variants.cpp
    studies/plan/greedy_placement.cpp
    studies/plan/growth.cpp
    studies/plan/hazards.cpp
    studies/plan/kernel_chain.cpp
    studies/plan/lifetime_table.cpp
    studies/plan/memory_total.cpp
    studies/plan/onnx/declared_shapes.cpp
    studies/plan/onnx/elementwise_rules.cpp
    studies/plan/onnx/indexing_rules.cpp
    studies/plan/onnx/inference.cpp
    studies/plan/onnx/layer_rules.cpp
    studies/plan/onnx/layout_rules.cpp
    studies/plan/onnx/loops.cpp
    studies/plan/onnx/model.cpp
    studies/plan/onnx/onnx_import.cpp
    studies/plan/onnx/other_domain_rules.cpp
    studies/plan/onnx/sequence_rules.cpp
    studies/plan/onnx/signal_rules.cpp
    studies/plan/placement.cpp
    studies/plan/plan.cpp
    studies/plan/plan_checker.cpp
    studies/plan/plan_comparison.cpp
    studies/plan/plan_display.cpp
    studies/plan/plan_format.cpp
    studies/sparse/cpu_product.cpp
    studies/sparse/device_product.cpp
    studies/sparse/matrix.cpp
    studies/sparse/matrix_market.cpp
    studies/sparse/npz.cpp
    studies/sparse/readers.cpp
    studies/sparse/reference.cpp
    studies/sparse/stored_matrix.cpp
    studies/sparse/structure.cpp
    studies/sparse/study.cpp
    studies/sparse/study_format.cpp
    studies/stalls/decoded_code.cpp
    studies/stalls/measured_waits.cpp
    studies/stalls/source_page.cpp
)
target_link_libraries(heddle_engine
    PUBLIC heddle_core
    PRIVATE heddle_llvm ${llvm_libraries} tomlplusplus::tomlplusplus EXPAT::EXPAT Iconv::Iconv SQLite::SQLite3 ZLIB::ZLIB ${LZ4_LIBRARY} Eigen3::Eigen ${ZIP_LIBRARY}
)
target_compile_definitions(heddle_engine PRIVATE HEDDLE_LLVM_ROOT="${LLVM_INSTALL_PREFIX}")
target_precompile_headers(heddle_engine PRIVATE <fmt/format.h> <nlohmann/json.hpp> <chrono> <filesystem> <future> <ranges> <set> <stop_token>)

# The stand-in runtime, which users' programs are linked with.
add_library(heddle-runtime SHARED
    program/runtime/capture.cpp
    program/runtime/code.cpp
    program/runtime/compiler_entries.cpp
    program/runtime/copies.cpp
    program/runtime/error_names.cpp
    program/runtime/graphs.cpp
    program/runtime/host_crashes.cpp
    program/runtime/journal_writer.cpp
    program/runtime/launch_times.cpp
    program/runtime/launches.cpp
    program/runtime/libraries.cpp
    program/runtime/memory.cpp
    program/runtime/repeats.cpp
    program/runtime/runtime.cpp
    program/runtime/script_calls.cpp
    program/runtime/streams.cpp
    program/runtime/textures.cpp
)
set(runtime_folder "${CMAKE_INSTALL_LIBDIR}/heddle")
file(RELATIVE_PATH runtime_from_bin "/${CMAKE_INSTALL_BINDIR}" "/${runtime_folder}")
file(RELATIVE_PATH bin_from_runtime "/${runtime_folder}" "/${CMAKE_INSTALL_BINDIR}")
target_compile_definitions(heddle-runtime PRIVATE HEDDLE_BIN_FROM_RUNTIME="${bin_from_runtime}")
target_compile_definitions(heddle_core PRIVATE HEDDLE_RUNTIME_FROM_BIN="${runtime_from_bin}")
target_link_libraries(heddle-runtime PRIVATE heddle_core Eigen3::Eigen)
target_link_options(heddle-runtime PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/program/runtime/exports.map" "LINKER:-Bsymbolic")
# A sanitizer's own functions come with the program that loads the library.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
    target_link_options(heddle-runtime PRIVATE "LINKER:--no-undefined")
endif()
set_target_properties(heddle-runtime PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
install(TARGETS heddle-runtime LIBRARY DESTINATION "${runtime_folder}")

# Compiles hot kernels for this processor. The executor loads it only then, and runs without it.
add_library(heddle-native MODULE
    base/digest.cpp
    compile/toolchain/cache_folder.cpp
    run/native/accesses.cpp
    run/native/arithmetic_methods.cpp
    run/native/bound_wave.cpp
    run/native/emitter.cpp
    run/native/float_code.cpp
    run/native/flow.cpp
    run/native/integer_code.cpp
    run/native/kernel_emitter.cpp
    run/native/library.cpp
    run/native/methods.cpp
    run/native/operations.cpp
    run/native/shape.cpp
    run/native/transfers.cpp
)
target_include_directories(heddle-native SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(heddle-native PRIVATE heddle_core LLVM)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "undefined")
    # This check reads a mark ahead of each function that is called, which generated code does not have.
    target_compile_options(heddle-native PRIVATE -fno-sanitize=function)
endif()
target_link_options(heddle-native PRIVATE "LINKER:--exclude-libs,ALL,-Bsymbolic,--gc-sections")
set_target_properties(heddle-native PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" CXX_VISIBILITY_PRESET hidden)
target_precompile_headers(heddle-native PRIVATE
    <fmt/format.h> <filesystem> <llvm/Analysis/VectorUtils.h> <llvm/ExecutionEngine/Orc/LLJIT.h> <llvm/IR/IRBuilder.h> <llvm/Passes/PassBuilder.h>
)
install(TARGETS heddle-native LIBRARY DESTINATION "${runtime_folder}")
add_dependencies(heddle-runner heddle-native)

# clang's front end and back end, as a process that stays warm from one compile to the next.
find_library(CLANG_LIBRARY clang-cpp HINTS "${LLVM_LIBRARY_DIR}" REQUIRED)
add_executable(heddle-compiler compile/warm/main.cpp)
target_include_directories(heddle-compiler SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(heddle-compiler PRIVATE ${CLANG_LIBRARY} LLVM Threads::Threads)
# clang's libraries are built with no sanitizer, and share their allocators' code with this.
target_compile_options(heddle-compiler PRIVATE -fno-sanitize=all)
target_link_options(heddle-compiler PRIVATE -fno-sanitize=all)
install(TARGETS heddle-compiler RUNTIME DESTINATION "${runtime_folder}")
add_dependencies(heddle-runner heddle-compiler)

heddle_compile_by_folder(heddle-native heddle_core heddle_llvm heddle_engine heddle-runtime)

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
    cuda/detail/heddle_pipeline.h
    cuda/detail/heddle_portable_ptx.h
    cuda/detail/heddle_ptx.h
    cuda/detail/heddle_wmma.h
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
    runtime/begin_calls.h
    runtime/blas_calls.h
    runtime/blas_lt_calls.h
    runtime/calls.cpp
    runtime/cuda_overloads.h
    runtime/device_calls.h
    runtime/driver_calls.h
    runtime/end_calls.h
    runtime/headers/cublas_v2.h
    runtime/headers/curand.h
    runtime/headers/heddle_random.h
    runtime/headers/hipblas.h
    runtime/headers/hipblas/hipblas.h
    runtime/headers/hiprand.h
    runtime/headers/hiprand/hiprand.h
    runtime/heddle_device.h
    runtime/memory_calls.h
    runtime/random_calls.h
    runtime/stream_calls.h
    runtime/texture_calls.h
)
heddle_embed_files(embeddedPython "${PROJECT_SOURCE_DIR}/resources/python"
    compile_kernel.py
    heddle_triton/__init__.py
    heddle_triton/arguments.py
    heddle_triton/captures.py
    heddle_triton/definitions.py
    heddle_triton/driver.py
    heddle_triton/grids.py
    heddle_triton/imports.py
    heddle_triton/runtime.py
    heddle_triton/signatures.py
    heddle_triton/timing.py
    heddle_triton/torch_cuda.py
    heddle_triton/torch_devices.py
    sitecustomize.py
)
heddle_embed_files(embeddedKernels "${PROJECT_SOURCE_DIR}/resources/kernels" calibration.hip calibration.toml order_figures.hip spmv.hip)

add_library(heddle_widgets STATIC
    code/flow_graph.cpp
    code/flow_page.cpp
    code/registers_page.cpp
    common/banner.cpp
    common/elided_label.cpp
    common/graph_view.cpp
    common/layouts.cpp
    common/page_stack.cpp
    common/pictures.cpp
    common/plot_style.cpp
    common/table.cpp
    common/text.cpp
    common/theme.cpp
    compare/diff_page.cpp
    compare/expansions_page.cpp
    compare/isa_cells.cpp
    compare/kernels_page.cpp
    compare/launch_fields.cpp
    compare/occupancy_plot.cpp
    compare/resources_page.cpp
    compare/targets_page.cpp
    compare/vocabulary.cpp
    compare/waits_page.cpp
    guidance/guidance_page.cpp
    guidance/json_tree.cpp
    memory/lane_picture.cpp
    memory/memory_page.cpp
    memory/profile_tables.cpp
    order/columns_dialog.cpp
    order/order_pages.cpp
    order/order_words.cpp
    order/timeline_view.cpp
    order/trace_page.cpp
    plan/arena_map.cpp
    plan/growth_page.cpp
    plan/plan_controls.cpp
    plan/plan_pages.cpp
    plan/plan_words.cpp
    run/buffer_view.cpp
    run/launch_choice.cpp
    run/launch_form.cpp
    run/output_page.cpp
    source/find_bar.cpp
    source/options_dialog.cpp
    source/problems_view.cpp
    source/source_editor.cpp
    timing/roofline_plot.cpp
    timing/samples_plot.cpp
    timing/timing_page.cpp
    tune/sweep_plot.cpp
    tune/tune_page.cpp
    welcome/welcome_page.cpp
)
set_target_properties(heddle_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(heddle_widgets PUBLIC heddle_engine Qt6::Widgets Qt6::PrintSupport Qt6::Svg ${QCUSTOMPLOT_LIBRARY} ${QSCINTILLA_LIBRARY})
target_compile_definitions(heddle_widgets PUBLIC QCUSTOMPLOT_USE_LIBRARY)
target_precompile_headers(heddle_widgets PRIVATE <QtWidgets> <fmt/format.h> <filesystem> <stop_token>)

#include "widgets/studies/plan/counter_words.h"

namespace heddle::widgets {

QString CounterWords::meaningOf(std::string_view counter) {
    static constexpr std::array<std::pair<std::string_view, const char*>, 43> meanings{{
        {"graph_id", QT_TR_NOOP("A hash of the dispatches, which stays the same when buffers move.")},
        {"device_capability_identity", QT_TR_NOOP("A hash of the device, its driver and its limits.")},
        {"node_count", QT_TR_NOOP("Steps that run after fusion, not counting views.")},
        {"barrier_count", QT_TR_NOOP("Places where a step must wait for an earlier use of a buffer.")},
        {"semantic_operation_count", QT_TR_NOOP("Operations of the graph before fusion.")},
        {"semantic_autograd_attachment_count", QT_TR_NOOP("Forward operations that the backward pass refers to.")},
        {"semantic_autograd_expanded_count",
         QT_TR_NOOP("Forward operations for which all backward operations are present.")},
        {"semantic_backward_operation_count", QT_TR_NOOP("Operations of the backward pass.")},
        {"schema_owned_node_count", QT_TR_NOOP("Steps that come from an operation of the graph.")},
        {"compatibility_node_count", QT_TR_NOOP("Steps that come from no operation, such as bare dispatches.")},
        {"semantic_fused_operation_count", QT_TR_NOOP("Operations that lie in a fused step.")},
        {"semantic_fused_node_count", QT_TR_NOOP("Steps that hold two operations or more.")},
        {"maximum_semantic_operations_per_node", QT_TR_NOOP("The most operations that one step holds.")},
        {"dnn_graph_hash", QT_TR_NOOP("A hash of the operators and shapes, which ignores their names.")},
        {"dnn_value_count", QT_TR_NOOP("Tensors whose type and shape are known.")},
        {"dnn_external_value_count", QT_TR_NOOP("Known tensors that come from outside, such as inputs and weights.")},
        {"dnn_virtual_value_count", QT_TR_NOOP("Tensors within a fused step, which are never stored.")},
        {"dnn_captured_operation_count", QT_TR_NOOP("Operations whose tensors are all known.")},
        {"dnn_partition_count",
         QT_TR_NOOP("Groups formed from the operations whose tensors are known, including groups of one.")},
        {"dnn_recognized_partition_count", QT_TR_NOOP("Groups that match a fusion pattern, whether fused or not.")},
        {"dnn_portable_partition_count", QT_TR_NOOP("Groups that match no fusion pattern.")},
        {"dnn_applied_partition_count", QT_TR_NOOP("Fusions that the plan makes.")},
        {"dnn_inherited_partition_count", QT_TR_NOOP("Operators that were fused already, such as Gemm with a bias.")},
        {"dnn_fallback_partition_count", QT_TR_NOOP("Fusions that were refused, each with its reason.")},
        {"dnn_unexpected_fallback_count", QT_TR_NOOP("Fusions that failed Heddle's own check. There should be none.")},
        {"input_binding_count", QT_TR_NOOP("Buffers that are read and never written, weights included.")},
        {"captured_resource_count", QT_TR_NOOP("Buffers, counted before any of them share memory.")},
        {"physical_resource_count", QT_TR_NOOP("Separate pieces of storage that remain after sharing.")},
        {"stable_replay_input_count", QT_TR_NOOP("Inputs that can be given new data when the graph is replayed.")},
        {"stable_transient_count", QT_TR_NOOP("Temporary buffers that keep their addresses in every replay.")},
        {"semantic_binding_count", QT_TR_NOOP("Tensors that have storage, views included.")},
        {"observed_output_count", QT_TR_NOOP("Outputs and kept tensors, which are never overwritten.")},
        {"alias_candidate_count", QT_TR_NOOP("Buffers that may share their bytes.")},
        {"planned_alias_group_count", QT_TR_NOOP("Groups of two buffers or more that share bytes.")},
        {"potential_alias_savings", QT_TR_NOOP("The bytes that sharing saves in the plan.")},
        {"alias_materialized_count", QT_TR_NOOP("Buffers that really shared bytes in the run.")},
        {"materialized_alias_savings", QT_TR_NOOP("The bytes that sharing saved in the run.")},
        {"command_recording_count", QT_TR_NOOP("Times that the launches were recorded as a graph.")},
        {"command_cache_hit_count", QT_TR_NOOP("Times that a recorded graph was used again.")},
        {"submission_count", QT_TR_NOOP("Times that the chain was sent to the device.")},
        {"input_rebinding_count", QT_TR_NOOP("Times that an input moved to another buffer.")},
        {"input_upload_count", QT_TR_NOOP("Times that an input was copied from the host.")},
        {"fallback_count", QT_TR_NOOP("Refused fusions, plus one if sharing memory failed in the run.")},
    }};
    for (const auto& [name, meaning] : meanings)
        if (name == counter)
            return tr(meaning);
    return {};
}

} // namespace heddle::widgets

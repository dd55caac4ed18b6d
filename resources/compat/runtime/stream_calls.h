// Streams, events, launches and graphs.
#ifdef HEDDLE_DEFINES_CALLS
namespace {
Launch launchOf(const GPU(KernelNodeParams)* given) {
    return {kernelOf(out(given).func), dimOf(given->gridDim), dimOf(given->blockDim), given->sharedMemBytes, given->kernelParams, given->extra};
}

Fill fillOf(const GPU(MemsetParams)* given) { return {out(given).dst, given->pitch, given->width, given->height, given->value, given->elementSize}; }

template <class Handle> void give(Handle* place, void* handle) { out(place) = static_cast<Handle>(handle); }

void callBack(GPU(Stream_t) stream, GPU(StreamCallback_t) function, void* data) {
    struct Context { GPU(Stream_t) stream; GPU(StreamCallback_t) function; void* data; } context{stream, function, data};
    require(function != nullptr);
    require(captureStateOf(stream) == 0, CaptureUnsupported);
    submit(stream, Task(Task::CallsHost, &context, [](void* given) {
        const Context& own = *static_cast<Context*>(given);
        own.function(own.stream, GPU(Success), own.data);
    }));
}

GPU(GraphNodeType) typeOfNode(void* node) {
    constexpr GPU(GraphNodeType) types[] = {GPU(GraphNodeTypeKernel), GPU(GraphNodeTypeMemcpy), GPU(GraphNodeTypeMemset), GPU(GraphNodeTypeHost), GPU(GraphNodeTypeGraph), GPU(GraphNodeTypeEmpty)};
    return types[std::min(taskOf(node).kind, Task::DoesNothing)];
}

#ifndef HEDDLE_FOR_HIP
// The other attributes are hints.
template <class Attribute> void applyAttributes(Launch& launch, const Attribute* attributes, unsigned count) {
    for (const Attribute* each = attributes; each != attributes + count; ++each) {
        cudaLaunchAttribute attribute;
        std::memcpy(&attribute, each, sizeof attribute);
        if (attribute.id == cudaLaunchAttributeCooperative)
            launch.isCooperative = attribute.val.cooperative != 0;
        else if (attribute.id == cudaLaunchAttributeClusterDimension)
            launch.cluster = {attribute.val.clusterDim.x, attribute.val.clusterDim.y, attribute.val.clusterDim.z};
    }
}

Launch launchOf(const cudaLaunchConfig_t* shape, const void* kernel, void** arguments) {
    Launch launch{kernelOf(kernel), dimOf(out(shape).gridDim), dimOf(shape->blockDim), shape->dynamicSmemBytes, arguments};
    applyAttributes(launch, shape->attrs, shape->numAttrs);
    return launch;
}
#endif
} // namespace
#endif

CALL(StreamCreate, (GPU(Stream_t)* stream), give(stream, createStream(0, 0)))
CALL(StreamCreateWithFlags, (GPU(Stream_t)* stream, unsigned flags), give(stream, createStream(flags, 0)))
CALL(StreamCreateWithPriority, (GPU(Stream_t)* stream, unsigned flags, int priority), give(stream, createStream(flags, priority)))
CALL(StreamDestroy, (GPU(Stream_t) stream), destroyStream(stream))
CALL(StreamGetFlags, (GPU(Stream_t) stream, unsigned* flags), int priority; describeStream(stream, &out(flags), &priority))
CALL(StreamGetPriority, (GPU(Stream_t) stream, int* priority), unsigned flags; describeStream(stream, &flags, &out(priority)))
CALL(StreamSynchronize, (GPU(Stream_t) stream), synchronise(stream))
CALL(StreamQuery, (GPU(Stream_t) stream), synchronise(stream))
CALL(StreamWaitEvent, (GPU(Stream_t) stream, GPU(Event_t) event, unsigned OR(0)), submit(stream, Task(Task::AwaitsEvent, event)))
CALL(StreamAddCallback, (GPU(Stream_t) stream, GPU(StreamCallback_t) function, void* data, unsigned), callBack(stream, function, data))
CALL(LaunchHostFunc, (GPU(Stream_t) stream, GPU(HostFn_t) function, void* data), submit(stream, Task(Task::CallsHost, data, function)))
CALL(EventCreate, (GPU(Event_t)* event), give(event, createEvent(0)))
CALL(EventCreateWithFlags, (GPU(Event_t)* event, unsigned flags), give(event, createEvent(flags)))
CALL(EventDestroy, (GPU(Event_t) event), destroyEvent(event))
CALL(EventRecord, (GPU(Event_t) event, GPU(Stream_t) stream OR(nullptr)), submit(stream, Task(Task::RecordsEvent, event)))
CALL(EventRecordWithFlags, (GPU(Event_t) event, GPU(Stream_t) stream OR(nullptr), unsigned flags OR(0)),
     if (flags != 0) lack("an external event"); submit(stream, Task(Task::RecordsEvent, event)))
CALL(EventSynchronize, (GPU(Event_t) event), awaitEvent(event))
CALL(EventQuery, (GPU(Event_t) event), awaitEvent(event))
CALL(EventElapsedTime, (float* milliseconds, GPU(Event_t) start, GPU(Event_t) end), out(milliseconds) = millisecondsBetween(start, end))

CALL(StreamBeginCapture, (GPU(Stream_t) stream, GPU(StreamCaptureMode)), beginCapture(stream))
CALL(StreamEndCapture, (GPU(Stream_t) stream, GPU(Graph_t)* graph), out(graph) = nullptr, give(graph, endCapture(stream)))
CALL(StreamIsCapturing, (GPU(Stream_t) stream, GPU(StreamCaptureStatus)* state), out(state) = GPU(StreamCaptureStatus)(captureStateOf(stream)))
CALL(GraphCreate, (GPU(Graph_t)* graph, unsigned), give(graph, createGraph()))
CALL(GraphClone, (GPU(Graph_t)* clone, GPU(Graph_t) graph), give(clone, cloneGraph(graph)))
CALL(GraphDestroy, (GPU(Graph_t) graph), destroyGraph(graph))
CALL(GraphExecDestroy, (GPU(GraphExec_t) graph), destroyGraph(graph))
CALL(GraphInstantiateWithFlags, (GPU(GraphExec_t)* instance, GPU(Graph_t) graph, unsigned long long OR(0)), give(instance, cloneGraph(graph)))
CALL(GraphInstantiate, (GPU(GraphExec_t)* instance, GPU(Graph_t) graph, unsigned long long OR(0)), give(instance, cloneGraph(graph)))
CALL(GraphLaunch, (GPU(GraphExec_t) graph, GPU(Stream_t) stream), submit(stream, Task(Task::RunsGraph, graph)))
CALL(GraphUpload, (GPU(GraphExec_t) graph, GPU(Stream_t)), size_t count; listNodes(graph, nullptr, &count, false))
CALL(GraphGetNodes, (GPU(Graph_t) graph, GPU(GraphNode_t)* nodes, size_t* count), listNodes(graph, nodes, count, false))
CALL(GraphGetRootNodes, (GPU(Graph_t) graph, GPU(GraphNode_t)* nodes, size_t* count), listNodes(graph, nodes, count, true))
CALL(GraphNodeGetType, (GPU(GraphNode_t) node, GPU(GraphNodeType)* type), out(type) = typeOfNode(node))
#define HEDDLE_NODE(name, task, ...)                                                                                  \
    CALL(GraphAdd##name, (GPU(GraphNode_t)* node, GPU(Graph_t) graph, const GPU(GraphNode_t)* after, size_t count, ##__VA_ARGS__), give(node, addNode(graph, after, count, task)))
#define HEDDLE_CHANGING_NODE(kind, task, parameter)                                                                   \
    HEDDLE_NODE(kind##Node, task, parameter)                                                                          \
    CALL(Graph##kind##NodeSetParams, (GPU(GraphNode_t) node, parameter), setNode(node, task))                         \
    CALL(GraphExec##kind##NodeSetParams, (GPU(GraphExec_t) graph, GPU(GraphNode_t) node, parameter), setNode(node, task, graph))
HEDDLE_CHANGING_NODE(Kernel, launchOf(given), const GPU(KernelNodeParams)* given)
HEDDLE_CHANGING_NODE(Memcpy, volumeOf(given), const GPU(Memcpy3DParms)* given)
HEDDLE_CHANGING_NODE(Memset, fillOf(given), const GPU(MemsetParams)* given)
HEDDLE_CHANGING_NODE(Host, Task(Task::CallsHost, out(given).userData, out(given).fn), const GPU(HostNodeParams)* given)
HEDDLE_NODE(MemcpyNode1D, line(to, from, bytes, kind), void* to, const void* from, size_t bytes, GPU(MemcpyKind) kind)
HEDDLE_NODE(ChildGraphNode, Task(Task::RunsGraph, child), GPU(Graph_t) child)
HEDDLE_NODE(EventRecordNode, Task(Task::RecordsEvent, event), GPU(Event_t) event)
HEDDLE_NODE(EventWaitNode, Task(Task::AwaitsEvent, event), GPU(Event_t) event)
HEDDLE_NODE(EmptyNode, Task())

#if defined(HEDDLE_FOR_HIP) || CUDART_VERSION < 13000
CALL(GraphAddDependencies, (GPU(Graph_t) graph, const GPU(GraphNode_t)* from, const GPU(GraphNode_t)* to, size_t count), for (size_t i = 0; i < count; ++i) addDependency(graph, from[i], to[i]))
#else
CALL(GraphAddDependencies, (void* graph, void* const* from, void* const* to, const void*, size_t count), for (size_t i = 0; i < count; ++i) addDependency(graph, from[i], to[i]))
#endif

#ifdef HEDDLE_FOR_HIP
CALL(LaunchCooperativeKernel, (const void* kernel, dim3 grid, dim3 block, void** arguments, unsigned shared, void* stream),
     submit(stream, Launch{kernelOf(kernel), dimOf(grid), dimOf(block), shared, arguments, nullptr, true}))
CALL(ModuleLaunchKernel, (void* kernel, unsigned across, unsigned down, unsigned deep, unsigned x, unsigned y, unsigned z, unsigned shared, void* stream, void** arguments, void** extra),
     submit(stream, Launch{kernelOf(kernel), {across, down, deep}, {x, y, z}, shared, arguments, extra}))
CALL(GraphExecUpdate, (void* instance, void* graph, void** node, hipGraphExecUpdateResult* result),
     out(node) = nullptr, out(result) = hipGraphExecUpdateErrorTopologyChanged, require(updateGraph(instance, graph), UpdateFailed), *result = hipGraphExecUpdateSuccess)
#else
CALL(LaunchKernel, (const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared OR(0), cudaStream_t stream OR(nullptr)),
     submit(stream, Launch{kernelOf(kernel), dimOf(grid), dimOf(block), shared, arguments}))
CALL(LaunchCooperativeKernel, (const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared OR(0), cudaStream_t stream OR(nullptr)),
     submit(stream, Launch{kernelOf(kernel), dimOf(grid), dimOf(block), shared, arguments, nullptr, true}))
CALL(LaunchKernelExC, (const cudaLaunchConfig_t* shape, const void* kernel, void** arguments), submit(out(shape).stream, launchOf(shape, kernel, arguments)))
CALL(OccupancyMaxActiveClusters, (int* clusters, const void* kernel, const cudaLaunchConfig_t* shape),
     const Launch launch = launchOf(shape, kernel, nullptr);
     out(clusters) = residentBlocks(launch.kernel, launch.block.x * launch.block.y * launch.block.z, launch.shared) * properties().computeUnits / (launch.cluster.x * launch.cluster.y * launch.cluster.z))
// What a stream's attributes set is a policy for the cache.
CALL(StreamSetAttribute, (cudaStream_t stream, cudaStreamAttrID, const cudaStreamAttrValue* value), captureStateOf(stream), out(value))
#if CUDART_VERSION >= 12000
CALL(GraphExecUpdate, (cudaGraphExec_t instance, cudaGraph_t graph, cudaGraphExecUpdateResultInfo* outcome),
     out(outcome) = {cudaGraphExecUpdateErrorTopologyChanged}, require(updateGraph(instance, graph), UpdateFailed), outcome->result = cudaGraphExecUpdateSuccess)
#endif
#endif
